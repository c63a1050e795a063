"""The checks that sends and edits share."""

from sandbox.chats import Chat
from sandbox.files import File
from sandbox.groups import Group
from sandbox.markup import Formatted, parse_html, plain
from sandbox.wire import Json, bad_request, units
from sandbox.world import Telegram

TEXT_UNITS = 4096
CAPTION_UNITS = 1024


def reachable_chat(tg: Telegram, params: Json) -> Chat:
    if "chat_id" not in params:
        raise bad_request("chat_id is empty")
    chat = tg.chats.get(params["chat_id"])
    if chat is None:
        raise bad_request("chat not found")
    if chat.id != params["chat_id"]:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id
        )
    chat.admit_bot()
    return chat


def read_text(params: Json) -> Formatted:
    words = _read_words(params, "text")
    if not words.text:
        raise bad_request("message text is empty")
    if units(words.text) > TEXT_UNITS:
        raise bad_request("message is too long")
    return words


def read_caption(params: Json) -> Formatted:
    words = _read_words(params, "caption")
    if units(words.text) > CAPTION_UNITS:
        raise bad_request("message caption is too long")
    return words


def read_file(chat: Chat, kind: str, source: object) -> File:
    if kind == "photo" and isinstance(chat, Group):
        chat.admit_photo()
    return chat.tg.files.take(kind, source, keep=chat.tg.keep_history)


def spend_budget(chat: Chat, *, ephemeral: bool) -> None:
    tg = chat.tg
    if tg.flood_limits and (not ephemeral or tg.ephemeral == "counted"):
        chat.budget.spend(tg.clock())


def _read_words(params: Json, name: str) -> Formatted:
    mode = str(params.get("parse_mode", "")).lower()
    if mode not in ("", "html") or params.get("entities") or params.get("caption_entities"):
        raise bad_request("unsupported parse_mode: the sandbox reads only HTML and plain text")
    source = str(params.get(name, ""))
    return parse_html(source) if mode else plain(source)
