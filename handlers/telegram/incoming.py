"""Telegram's updates, reduced to the few facts that the bot acts on."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal
from zlib import crc32

from telegram import Bot, CallbackQuery, ChatMemberUpdated, Message, Update, User

from handlers.i18n.languages import detect_language
from handlers.i18n.translator import clean_name
from handlers.telegram.addresses import COMMENTS, TOPIC, Address, Ephemeral, Group, Inline, Private
from handlers.telegram.outgoing import Trigger
from rummy.names import undecorated
from rummy.tables.public import Room

UPDATE_TYPES = ("message", "edited_message", "callback_query", "inline_query", "my_chat_member")

# A command copied from right-to-left text brings these marks along, and often its punctuation.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_COMMAND = re.compile(
    r"""[\s\u200b-\u200d\u2060\ufeff«“"]*/(?P<name>[A-Za-z0-9_]++|\w++)(?!/)"""
    r"""(?:@(?P<bot>[A-Za-z0-9_]+))?"""
    r"""[\s\u200b-\u200d\u2060\ufeff»”".,:!?،؟]*(?P<rest>.*)""",
    re.DOTALL,
)


@dataclass(frozen=True)
class Incoming:
    """A message or a press. Who it is from is Telegram's word, never the button's."""

    update: str
    """The same if Telegram sends it twice. An update's id alone may be used again."""
    person: int
    name: str
    language: str | None
    """That of their app, if Telegram said."""
    chat: int
    title: str = ""
    room: Room | None = None
    text: str = ""
    """What was typed, or the button's data."""
    anonymous: bool = False
    """Sent in the name of a group or a channel."""
    anonymous_admin: bool = False
    query: str | None = None
    """Set for a press."""
    message: int = 0
    ephemeral: bool = False
    """The command, or the pressed message, is seen by this person alone."""
    has_photo: bool = False
    genuine: bool = False
    """The pressed message is text, and does have a button with this data."""
    edited: bool = False
    forwarded: bool = False
    replies_to: str = ""
    """The text of the bot's message that this one answers."""
    inline_message: str = ""
    """The id of the pressed message, if it was posted in inline mode. `chat` is then the person."""
    chat_instance: str = ""
    """For such a press, the same for every message of one chat."""

    @property
    def own_words(self) -> str:
        return "" if self.query or self.forwarded else self.text

    @property
    def sender(self) -> int:
        """Whose rate limit this counts toward. All anonymous senders share one stand-in user."""
        return self.chat if self.anonymous else self.person

    @property
    def in_group(self) -> bool:
        return self.chat < 0

    @property
    def trigger(self) -> Trigger:
        return Trigger(self.query, None if self.query else self.message)

    @property
    def address(self) -> Address:
        """Where the command was typed, or where the pressed message is."""
        if self.inline_message:
            return Inline(self.inline_message, self.chat_instance)
        return Ephemeral(self.chat, self.person) if self.ephemeral else self.chat_address

    @property
    def chat_address(self) -> Address:
        return Group(self.chat) if self.in_group else Private(self.person)


@dataclass(frozen=True)
class ChatEvent:
    update: str
    chat: int
    what: Literal[
        "added", "reopened", "blocked", "left", "removed", "moved", "shut", "topic-closed"
    ]
    subject: int = 0
    """Who left, added the bot or shut it out, or the group's new id."""
    language: str | None = None
    room: Room | None = None
    """The topic that was closed. It is None for General."""
    by: int = 0
    """The admin who removed a member."""


@dataclass(frozen=True)
class InlineQuery:
    """What someone has typed so far after the bot's name, in any chat."""

    id: str
    person: int
    name: str
    language: str | None
    text: str


def parse(body: dict[str, Any], bot: Bot) -> Update:
    """A press on a picture comes with its whole keyboard, which is dear to parse and never read."""
    if "photo" in (message := body.get("callback_query", {}).get("message", {})):
        message.pop("reply_markup", None)
        message.pop("caption_entities", None)
    return Update.de_json(body, bot)


def read(update: Update, bot: User) -> Incoming | ChatEvent | InlineQuery | None:
    if typing := update.inline_query:
        return InlineQuery(
            typing.id, *_who(typing.from_user), _DIRECTION_MARKS.sub("", typing.query)
        )
    if update.callback_query:
        return _press(update.callback_query)
    if update.my_chat_member:
        return _membership(_key(update, update.my_chat_member.date), update.my_chat_member)
    if update.message:
        return _message(_key(update, update.message.date), update.message, bot)
    if (edit := update.edited_message) and edit.edit_date and (text := edit.text or edit.caption):
        # Telegram also reports changes that leave the text alone. Those repeat this key.
        version = f"{edit.edit_date.timestamp():.0f}/{crc32(text.encode(errors='replace')):x}"
        return _message(f"{edit.chat.id}/{edit.message_id}/{version}", edit, bot, edited=True)
    return None


def _key(update: Update, date: datetime) -> str:
    return f"{update.update_id}/{date.timestamp():.0f}"


def _who(user: User) -> tuple[int, str, str | None]:
    return user.id, clean_name(undecorated(user.first_name)), detect_language(user.language_code)


def _press(query: CallbackQuery) -> Incoming:
    user, message = query.from_user, query.message
    who = (query.id, *_who(user))
    if message is None:
        inline = query.inline_message_id or ""
        data = (query.data or "") if inline else ""
        return Incoming(
            *who,
            chat=user.id,
            query=query.id,
            text=data,
            inline_message=inline,
            chat_instance=query.chat_instance,
        )
    ephemeral = message.api_kwargs.get("ephemeral_message_id")
    whole = message if isinstance(message, Message) else None  # an old one is "inaccessible"
    keyboard = whole.reply_markup.inline_keyboard if whole and whole.reply_markup else ()
    return Incoming(
        *who,
        chat=message.chat.id,
        title=clean_name(message.chat.title or ""),
        room=_room(whole) if whole else None,
        text=query.data or "",
        query=query.id,
        message=ephemeral or message.message_id,
        ephemeral=ephemeral is not None,
        genuine=any(each.callback_data == query.data for row in keyboard for each in row),
        has_photo=bool(whole and whole.photo),
    )


def _membership(id: str, change: ChatMemberUpdated) -> ChatEvent | None:
    was, now = change.old_chat_member.status, change.new_chat_member.status
    if change.chat.type == "private":
        return ChatEvent(id, change.chat.id, "blocked") if now == "kicked" else None
    if change.chat.type == "channel":
        return None
    if now in ("left", "kicked") or not getattr(change.new_chat_member, "can_send_messages", True):
        return ChatEvent(id, change.chat.id, "shut", change.from_user.id)
    what: Literal["added", "reopened"] = "added" if was in ("left", "kicked") else "reopened"
    by = change.from_user
    return ChatEvent(id, change.chat.id, what, by.id, detect_language(by.language_code))


def _message(
    id: str, message: Message, bot: User, *, edited: bool = False
) -> Incoming | ChatEvent | None:
    chat, user = message.chat, message.from_user
    if message.migrate_to_chat_id:
        return ChatEvent(id, chat.id, "moved", message.migrate_to_chat_id)
    if message.left_chat_member:
        gone = message.left_chat_member.id
        if user and user.id != gone and gone != bot.id:
            return ChatEvent(id, chat.id, "removed", gone, by=user.id)
        return ChatEvent(id, chat.id, "left", gone)
    if message.forum_topic_closed and user:
        return ChatEvent(id, chat.id, "topic-closed", user.id, room=_room(message))
    if message.forum_topic_reopened:
        return ChatEvent(id, chat.id, "reopened")
    text = _DIRECTION_MARKS.sub("", message.text or message.caption or "")
    if message.via_bot and message.via_bot.id == bot.id:
        return None  # an inline message of ours, which is nobody's own words
    if user is None or not (message.text or message.effective_attachment):
        return None
    private, forwarded = chat.type == "private", message.forward_origin is not None
    parent = message.reply_to_message
    ours = parent and parent.from_user and parent.from_user.id == bot.id
    replies_to = (parent.text or "") if parent and ours else ""
    if command := _COMMAND.match(text):
        for_us = (command["bot"] or bot.username or "").lower() == (bot.username or "").lower()
        if forwarded or not for_us:
            text = ""
        else:
            text = f"/{command['name'].lower()} {command['rest']}".rstrip()
    if not private and (forwarded or not text or not (command or replies_to)):
        return None
    if message.media_group_id and not text:  # an album comes as a message for each picture
        id = f"{chat.id}/album/{message.media_group_id}"
    ephemeral = message.api_kwargs.get("ephemeral_message_id")
    return Incoming(
        id,
        *_who(user),
        chat.id,
        title=clean_name(chat.title or ""),
        room=_room(message),
        text=text,
        anonymous=message.sender_chat is not None,
        anonymous_admin=bool(message.sender_chat and message.sender_chat.id == chat.id),
        message=ephemeral or 0,
        ephemeral=ephemeral is not None,
        edited=edited,
        forwarded=forwarded,
        replies_to=replies_to,
    )


def _room(message: Message) -> Room | None:
    """Plain reply threads have a thread id too. Replying in one would keep alerting its author."""
    thread, parent = message.message_thread_id, message.reply_to_message
    if not thread:
        return None
    if message.is_topic_message:
        return Room(TOPIC, thread)
    if message.chat.id > 0:
        return None
    ours = message.from_user and message.from_user.is_bot and not message.sender_chat
    return Room(COMMENTS, thread) if ours or (parent and parent.is_automatic_forward) else None
