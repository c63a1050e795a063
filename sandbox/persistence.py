"""The demo's chats in a JSON file, so that they last as long as the bot's database does."""

import asyncio
import base64
import json
import logging
from dataclasses import asdict
from pathlib import Path

from sandbox.chats import Chat, Message
from sandbox.content import Content
from sandbox.files import File
from sandbox.groups import Group
from sandbox.keyboards import read_keyboard, write_keyboard
from sandbox.markup import FormattedText
from sandbox.private_chats import PrivateChat
from sandbox.protocol import Json
from sandbox.telegram import Telegram
from sandbox.users import OTHER_BOT, POST_FORWARDER

# A kill loses the changes of this last moment.
DEBOUNCE_SECONDS = 0.3
# After a kill, the bot may remember ids that were never saved here. None may be given out twice.
ID_GAP = 1000
RECENT_FILES = 20
PLAIN_FIELDS = (
    "id",
    "topic",
    "anonymous",
    "lost",
    "date",
    "edited",
    "revision",
    "as_channel",
    "thread",
    "missed_deletion",
    "mentioned",
    "seen_by",
    "reply_to",
    "extras",
    "inline_message_id",
)

log = logging.getLogger(__name__)


async def autosave(tg: Telegram, path: Path) -> None:
    saved = tg.revision

    def behind() -> bool:
        return tg.revision != saved

    try:
        while True:
            await tg.until(behind, None)
            await asyncio.sleep(DEBOUNCE_SECONDS)
            saved = tg.revision
            save(tg, path)
    finally:
        save(tg, path)


def save(tg: Telegram, path: Path) -> None:
    _prune(tg)
    state = {
        "last_update_id": tg.last_update_id,
        "ephemeral": tg.ephemeral,
        "flood_limits": tg.flood_limits,
        "profile": asdict(tg.bot_settings),
        "files": [
            asdict(file) | {"content": base64.b64encode(file.content).decode()}
            for file in tg.files.by_id.values()
        ],
        "reused": sorted(tg.files.reused),
        "directs": [[person.id for person in chat.members] for chat in tg.directs],
        "chats": {chat.id: _write_chat(chat) for chat in tg.chats.values()},
        "read": {id: list(person.read.items()) for id, person in tg.people.items()},
        "pending_starts": {id: person.pending_start for id, person in tg.people.items()},
    }
    # Renaming is atomic, so a kill leaves the old state or the new one, never half of either.
    draft = path.with_name(f"{path.name}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps(state), encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        log.warning("The sandbox's chats were not saved: %s", error)


def restore(tg: Telegram, path: Path) -> None:
    """Refill the chats of a Telegram that already has its people and groups."""
    state = json.loads(path.read_text(encoding="utf-8"))
    tg.updates.last_id = state["last_update_id"] + ID_GAP
    tg.ephemeral, tg.flood_limits = state["ephemeral"], state["flood_limits"]
    for name in asdict(tg.bot_settings):
        getattr(tg.bot_settings, name).update(state["profile"][name])
    for fields in state["files"]:
        file = File(**fields | {"content": base64.b64decode(fields["content"])})
        tg.files.by_id[file.id] = file
    tg.files.reused = set(state["reused"])
    for one, other in state["directs"]:
        tg.direct(tg.people[one], tg.people[other])
    for id, fields in state["chats"].items():
        _read_chat(tg, tg.chats[int(id)], fields)
    for id, marks in state["read"].items():
        tg.people[int(id)].read = {(chat, topic): last for (chat, topic), last in marks}
    for id, payload in state["pending_starts"].items():
        tg.people[int(id)].pending_start = payload


def _prune(tg: Telegram) -> None:
    tg.calls.clear()
    wanted = {*tg.files.reused, *list(tg.files.by_id)[-RECENT_FILES:]}
    for chat in tg.chats.values():
        chat.trim()
        for message in chat.messages.values():
            wanted |= {one.file.id for one in (message.content, message.stored) if one.file}
    tg.files.by_id = {id: file for id, file in tg.files.by_id.items() if id in wanted}


def _write_chat(chat: Chat) -> Json:
    fields: Json = {
        "last_message_id": chat.last_message_id,
        "messages": [_write_message(message) for message in chat.messages.values()],
    }
    if isinstance(chat, PrivateChat):
        fields |= {"started": chat.started, "blocked": chat.blocked}
    if isinstance(chat, Group):
        fields["group"] = {
            "members": [one.id for one in chat.members],
            "admins": [one.id for one in chat.admins],
            "closed_topics": list(chat.closed_topics),
            "bot_status": chat.bot_status,
            "bot_spoke_last": chat.bot_spoke_last,
        }
    return fields


def _read_chat(tg: Telegram, chat: Chat, fields: Json) -> None:
    chat.last_message_id = fields["last_message_id"] + ID_GAP
    chat.messages = {saved["id"]: _read_message(tg, chat, saved) for saved in fields["messages"]}
    tg.revision = max([tg.revision, *(one.revision for one in chat.messages.values())])
    if isinstance(chat, PrivateChat):
        chat.started, chat.blocked = fields["started"], fields["blocked"]
    if isinstance(chat, Group):
        group = fields["group"]
        chat.members = [tg.people[id] for id in group["members"]]
        chat.admins = [tg.people[id] for id in group["admins"]]
        chat.closed_topics = set(group["closed_topics"])
        chat.bot_status, chat.bot_spoke_last = group["bot_status"], group["bot_spoke_last"]


def _write_message(message: Message) -> Json:
    return {name: getattr(message, name) for name in PLAIN_FIELDS} | {
        **_write_content(message.content),
        "missed_edit": message.missed_edit and _write_content(message.missed_edit),
        "address": message.chat_json,
        "sender": message.sender and message.sender.id,
        "receiver": message.receiver and message.receiver.id,
    }


def _read_message(tg: Telegram, chat: Chat, fields: Json) -> Message:
    senders = {one.id: one for one in (OTHER_BOT, POST_FORWARDER, *tg.people.values())}
    missed_edit = fields["missed_edit"]
    return Message(
        chat,
        _read_content(tg, fields),
        missed_edit=_read_content(tg, missed_edit) if missed_edit else None,
        sender=fields["sender"] and senders[fields["sender"]],
        receiver=fields["receiver"] and tg.people[fields["receiver"]],
        chat_json=fields["address"],
        **{name: fields[name] for name in PLAIN_FIELDS},
    )


def _write_content(content: Content) -> Json:
    return {
        "words": asdict(content.formatted),
        "file": content.file and content.file.id,
        "keyboard": write_keyboard(content.keyboard),
    }


def _read_content(tg: Telegram, fields: Json) -> Content:
    file = fields["file"] and tg.files.by_id[fields["file"]]
    return Content(FormattedText(**fields["words"]), file, read_keyboard(fields["keyboard"]))
