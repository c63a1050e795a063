"""A call's parameters, read from a query string, a form, a multipart body or JSON."""

import json
from typing import Any

from aiohttp import BodyPartReader, web

from sandbox.protocol import Json, Upload, bad_request

# A form carries only strings; a parameter's name tells what its string stands for.
NAMES_BY_TYPE: dict[type, str] = {
    int: """chat_id message_id message_thread_id receiver_user_id ephemeral_message_id user_id
        offset limit timeout cache_time max_connections""",
    bool: """show_alert drop_pending_updates disable_notification protect_content has_spoiler
        show_caption_above_media disable_content_type_detection allow_paid_broadcast
        return_bots is_personal""",
    dict: """reply_markup media scope reply_parameters link_preview_options
        ephemeral_message_parameters button""",
    list: "commands allowed_updates entities caption_entities results",
    str: "text caption description short_description url secret_token language_code parse_mode",
}
TYPES = {name: kind for kind, names in NAMES_BY_TYPE.items() for name in names.split()}


async def read_params(request: web.Request) -> Json:
    try:
        fields = {**request.query, **await _read_body(request)}
    except ValueError:
        raise bad_request("can't parse the request's body") from None
    params = {name: _decode(name, value) for name, value in fields.items() if value is not None}
    media = params.get("media", {})
    if str(media.get("media")).startswith("attach://"):
        media["media"] = params.pop(media["media"].removeprefix("attach://"), None)
    return params


async def _read_body(request: web.Request) -> Json:
    if request.content_type == "application/json":
        body = await request.json()
        if not isinstance(body, dict):
            raise ValueError("not an object")
        return body
    if request.content_type != "multipart/form-data":
        return dict(await request.post())
    # `request.post` would put each upload through a temporary file and a thread.
    fields: Json = {}
    async for part in await request.multipart():
        if isinstance(part, BodyPartReader) and part.name:
            content = await part.read()
            if part.filename is None:
                fields[part.name] = content.decode()
            else:
                fields[part.name] = upload = Upload(content)
                upload.name = part.filename
    return fields


def _decode(name: str, value: object) -> Any:
    kind = TYPES.get(name)
    if kind is None or type(value) is kind:
        return value
    if isinstance(value, str):
        try:
            value = json.loads(value.lower() if kind is bool else value)
        except ValueError:
            value = None
    if kind in (str, bool) and isinstance(value, int):
        return kind(value)
    if type(value) is not kind:
        raise bad_request("chat not found" if name == "chat_id" else f"can't parse {name}")
    return value
