"""The checks that sends and edits share."""

from sandbox.chats import Chat
from sandbox.files import File
from sandbox.markup import FormattedText, parse_html, plain
from sandbox.protocol import Json, bad_request, utf16_length
from sandbox.telegram import Telegram

TEXT_UNITS = 4096
CAPTION_UNITS = 1024
QUERY_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


def known_chat(tg: Telegram, params: Json) -> Chat:
    if "chat_id" not in params:
        raise bad_request("chat_id is empty")
    chat = tg.find_chat(params["chat_id"])
    if chat is None:
        raise bad_request("chat not found")
    return chat


def reachable_chat(tg: Telegram, params: Json) -> Chat:
    chat = known_chat(tg, params)
    if chat.id != params["chat_id"]:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id
        )
    chat.check_access()
    return chat


def read_text(
    params: Json, name: str = "text", too_long: str = "message is too long"
) -> FormattedText:
    formatted = _read_formatted(params, name)
    if not formatted.text:
        raise bad_request("message text is empty")
    if utf16_length(formatted.text) > TEXT_UNITS:
        raise bad_request(too_long)
    return formatted


def read_caption(params: Json) -> FormattedText:
    formatted = _read_formatted(params, "caption")
    if utf16_length(formatted.text) > CAPTION_UNITS:
        raise bad_request("message caption is too long")
    return formatted


def read_file(tg: Telegram, kind: str, source: object) -> File:
    return tg.files.take(kind, source, keep=tg.keep_history)


def apply_flood_limit(chat: Chat, *, ephemeral: bool) -> None:
    tg = chat.tg
    if tg.flood_limits and (not ephemeral or tg.ephemeral == "counted"):
        chat.flood_control.spend(tg.clock())


def _read_formatted(params: Json, name: str) -> FormattedText:
    mode = str(params.get("parse_mode", "")).lower()
    if mode not in ("", "html") or params.get("entities") or params.get("caption_entities"):
        raise bad_request("unsupported parse_mode: the sandbox reads only HTML and plain text")
    source = str(params.get(name, ""))
    return parse_html(source) if mode else plain(source)
