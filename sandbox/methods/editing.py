"""Edits and deletions. Each kind of change has a public method and an ephemeral one."""

from collections.abc import Callable
from dataclasses import replace

from sandbox.chats import Chat, Message
from sandbox.content import Content
from sandbox.groups import Group
from sandbox.inline_ids import read_inline_id
from sandbox.keyboards import read_keyboard
from sandbox.methods.validation import (
    CAPTION_UNITS,
    apply_flood_limit,
    known_chat,
    read_caption,
    read_file,
    read_text,
)
from sandbox.protocol import ErrorResponse, Json, Upload, bad_request, utf16_length
from sandbox.telegram import Telegram

DELETABLE_SECONDS = 48 * 3600

Change = Callable[[Telegram, Message, Json], Content]


def new_text(tg: Telegram, message: Message, params: Json) -> Content:
    if message.stored.file:
        raise bad_request("there is no text in the message to edit")
    formatted = read_text(params)
    # Telegram holds an edit of an ephemeral text to a caption's limit.
    if message.receiver and utf16_length(formatted.text) > CAPTION_UNITS:
        raise bad_request("MEDIA_CAPTION_TOO_LONG")
    return Content(formatted)


def new_caption(tg: Telegram, message: Message, params: Json) -> Content:
    if not message.stored.file:
        raise bad_request("there is no caption in the message to edit")
    return Content(read_caption(params), message.stored.file)


def new_media(tg: Telegram, message: Message, params: Json) -> Content:
    media = params.get("media", {})
    if media.get("type") not in ("photo", "document"):
        raise bad_request("can't parse InputMedia: the sandbox takes only photos and documents")
    # An edit of an inline message cannot upload a file.
    if message.via_bot and isinstance(media.get("media"), Upload):
        raise bad_request("invalid message content specified")
    caption = read_caption(media)
    return Content(caption, read_file(tg, media["type"], media.get("media")))


def same_content(tg: Telegram, message: Message, params: Json) -> Content:
    return message.stored


def public(change: Change) -> Callable[[Telegram, Json], Json | bool]:
    def edit(tg: Telegram, params: Json) -> Json | bool:
        if "inline_message_id" in params and not params.keys() & {"chat_id", "message_id"}:
            _apply(tg, change, _find_inline(tg, params["inline_message_id"]), params)
            return True
        message = _find_public(tg, params, "edit")
        if not message.from_bot or _left_behind(message):
            raise bad_request("message can't be edited")
        _apply(tg, change, message, params)
        return message.to_json()

    return edit


def ephemeral(change: Change) -> Callable[[Telegram, Json], bool]:
    def edit(tg: Telegram, params: Json) -> bool:
        _apply(tg, change, _find_ephemeral(tg, params), params)
        return True

    return edit


def delete_message(tg: Telegram, params: Json) -> bool:
    message = _find_public(tg, params, "delete")
    needs_admin = isinstance(message.chat, Group) and not message.from_bot
    if needs_admin or _left_behind(message) or tg.clock() - message.date > DELETABLE_SECONDS:
        raise bad_request("message can't be deleted")
    message.delete()
    return True


def delete_ephemeral_message(tg: Telegram, params: Json) -> bool:
    _find_ephemeral(tg, params).withdraw()
    return True


def _apply(tg: Telegram, change: Change, message: Message, params: Json) -> None:
    content = change(tg, message, params)
    if not message.via_bot:
        message.chat.check_rights(content.file.kind if content.file else None)
    # An edit that does not repeat the keyboard removes it.
    content = replace(content, keyboard=read_keyboard(params.get("reply_markup")))
    # An edit that changes nothing is an error, unless the message is ephemeral.
    if content == message.content and not message.receiver:
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly "
            "the same as a current content and reply markup of the message"
        )
    apply_flood_limit(message.chat, ephemeral=message.receiver is not None)
    message.edit(content)


def _find_public(tg: Telegram, params: Json, verb: str) -> Message:
    message = _editable_chat(tg, params).messages.get(params.get("message_id", 0))
    if message is None or message.receiver or message.chat_json["id"] != params["chat_id"]:
        raise bad_request(f"message to {verb} not found")
    return message


def _find_inline(tg: Telegram, id: object) -> Message:
    """The bot needs no access to the chat that holds it, but meets that chat's flood limits."""
    address = read_inline_id(id)
    if address is None:
        raise bad_request("invalid inline message identifier specified")
    chat = tg.find_chat(address.chat)
    message = chat.messages.get(address.message) if chat else None
    if message is None or message.inline_message_id != id:
        raise bad_request("MESSAGE_ID_INVALID")
    return message


def _find_ephemeral(tg: Telegram, params: Json) -> Message:
    """A server that ignores ephemeral messages does not know their methods either."""
    if tg.ephemeral == "ignored":
        raise ErrorResponse(404, "Not Found")
    chat = _editable_chat(tg, params)
    if tg.ephemeral == "refused":
        raise bad_request("ephemeral messages are not available in the chat")
    message = chat.messages.get(params.get("ephemeral_message_id", 0))
    if (
        message is None
        or not message.from_bot
        or message.receiver is None
        or message.receiver.id != params.get("receiver_user_id")
        or message.missed_deletion
        or _left_behind(message)
    ):
        raise bad_request("MESSAGE_NOT_FOUND")
    return message


def _editable_chat(tg: Telegram, params: Json) -> Chat:
    """Unlike a send, an edit under a group's old id is not told of the upgrade."""
    chat = known_chat(tg, params)
    chat.check_access()
    return chat


def _left_behind(message: Message) -> bool:
    return bool(message.chat_json["id"] != message.chat.id)
