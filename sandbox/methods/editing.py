"""Edits and deletions. Each kind of change has a public method and an ephemeral one."""

from collections.abc import Callable
from dataclasses import replace

from sandbox.chats import Message
from sandbox.content import Content
from sandbox.groups import Group
from sandbox.keyboards import read_keyboard
from sandbox.methods.validation import (
    apply_flood_limit,
    reachable_chat,
    read_caption,
    read_file,
    read_text,
)
from sandbox.protocol import ErrorResponse, Json, bad_request
from sandbox.telegram import Telegram

DELETABLE_SECONDS = 48 * 3600

Change = Callable[[Telegram, Message, Json], Content]


def new_text(tg: Telegram, message: Message, params: Json) -> Content:
    if message.content.file:
        raise bad_request("there is no text in the message to edit")
    return Content(read_text(params))


def new_caption(tg: Telegram, message: Message, params: Json) -> Content:
    if not message.content.file:
        raise bad_request("there is no caption in the message to edit")
    return Content(read_caption(params), message.content.file)


def new_media(tg: Telegram, message: Message, params: Json) -> Content:
    media = params.get("media", {})
    if media.get("type") not in ("photo", "document"):
        raise bad_request("can't parse InputMedia: the sandbox takes only photos and documents")
    caption = read_caption(media)
    return Content(caption, read_file(tg, message.chat, media["type"], media.get("media")))


def same_content(tg: Telegram, message: Message, params: Json) -> Content:
    return message.content


def public(change: Change) -> Callable[[Telegram, Json], Json]:
    def edit(tg: Telegram, params: Json) -> Json:
        message = _find_public(tg, params, "edit")
        if not message.from_bot:
            raise bad_request("message can't be edited")
        _apply(tg, change, message, params)
        return message.to_json()

    return edit


def ephemeral(change: Change) -> Callable[[Telegram, Json], bool]:
    def edit(tg: Telegram, params: Json) -> bool:
        _apply(tg, change, _find_ephemeral(tg, params, "edit"), params)
        return True

    return edit


def delete_message(tg: Telegram, params: Json) -> bool:
    message = _find_public(tg, params, "delete")
    needs_admin = isinstance(message.chat, Group) and not message.from_bot
    if needs_admin or tg.clock() - message.date > DELETABLE_SECONDS:
        raise bad_request("message can't be deleted")
    message.delete()
    return True


def delete_ephemeral_message(tg: Telegram, params: Json) -> bool:
    _find_ephemeral(tg, params, "delete").delete()
    return True


def _apply(tg: Telegram, change: Change, message: Message, params: Json) -> None:
    content = change(tg, message, params)
    # An edit that does not repeat the keyboard removes it.
    content = replace(content, keyboard=read_keyboard(params.get("reply_markup")))
    if content == message.content and not message.lost:
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly "
            "the same as a current content and reply markup of the message"
        )
    apply_flood_limit(message.chat, ephemeral=message.receiver is not None)
    message.edit(content)


def _find_public(tg: Telegram, params: Json, verb: str) -> Message:
    chat = reachable_chat(tg, params)
    message = chat.messages.get(params.get("message_id", 0))
    if message is None or message.receiver or message.chat_json["id"] != chat.id:
        raise bad_request(f"message to {verb} not found")
    return message


def _find_ephemeral(tg: Telegram, params: Json, verb: str) -> Message:
    if tg.ephemeral == "ignored":
        raise ErrorResponse(404, "Not Found")
    chat = reachable_chat(tg, params)
    if tg.ephemeral == "refused":
        raise bad_request("ephemeral messages are not available in the chat")
    message = chat.messages.get(params.get("ephemeral_message_id", 0))
    if (
        message is None
        or message.receiver is None
        or message.receiver.id != params.get("receiver_user_id")
        or message.chat_json["id"] != chat.id
    ):
        raise bad_request(f"message to {verb} not found")
    return message
