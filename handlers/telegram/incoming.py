"""Telegram's updates, reduced to the few facts that the bot acts on."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from telegram import CallbackQuery, ChatMemberUpdated, Message, Update, User

from handlers.i18n.languages import DEFAULT_LANGUAGE, detect_language
from handlers.i18n.translator import clean_name
from handlers.outbox.destinations import Destination

UPDATE_TYPES = ("message", "callback_query", "my_chat_member")


@dataclass(frozen=True)
class Incoming:
    """A command or a press. Who it is from is Telegram's word, never the button's."""

    update: str
    """The same if Telegram sends it twice. An update's id alone may be used again."""
    person: int
    name: str
    language: str
    chat: int
    title: str = ""
    topic: int | None = None
    """A forum topic's id or, negated, that of the channel post whose comments these are."""
    text: str = ""
    """What was typed, or the button's data."""
    anonymous: bool = False
    """Sent in the name of a group or a channel."""
    anonymous_admin: bool = False
    query: str | None = None
    """Set for a press."""
    message: int = 0
    date: int = 0
    ephemeral: bool = False
    """The command, or the pressed message, is seen by this person alone."""
    has_photo: bool = False
    genuine: bool = False
    """The pressed message is text, and does have a button with this data."""

    @property
    def in_group(self) -> bool:
        return self.chat < 0

    @property
    def trigger(self) -> str:
        """What an ephemeral message must name as its cause, within 15 seconds."""
        return f"press {self.query}" if self.query else f"command {self.message}"

    @property
    def destination(self) -> Destination:
        return Destination(self.chat, self.person if self.ephemeral else 0)


@dataclass(frozen=True)
class ChatEvent:
    update: str
    chat: int
    what: Literal["added", "reopened", "blocked", "left", "moved", "shut"]
    subject: int = 0
    """Who left or shut the bot out, or the group's new id."""
    language: str = DEFAULT_LANGUAGE
    topic: int | None = None
    """Set if only this topic was shut."""


def read(update: Update, bot: User) -> Incoming | ChatEvent | None:
    if update.callback_query:
        return _press(update.callback_query)
    if update.my_chat_member:
        return _membership(_key(update, update.my_chat_member.date), update.my_chat_member)
    if update.message:
        return _message(_key(update, update.message.date), update.message, bot)
    return None


def _key(update: Update, date: datetime) -> str:
    return f"{update.update_id}/{date.timestamp():.0f}"


def _press(query: CallbackQuery) -> Incoming:
    user, message = query.from_user, query.message
    who = (query.id, user.id, clean_name(user.first_name), detect_language(user.language_code))
    if message is None:
        return Incoming(*who, chat=user.id, query=query.id)
    ephemeral = message.api_kwargs.get("ephemeral_message_id")
    whole = message if isinstance(message, Message) else None  # an old one is "inaccessible"
    markup = whole.reply_markup if whole and not whole.photo else None
    keyboard = markup.inline_keyboard if markup else ()
    return Incoming(
        *who,
        chat=message.chat.id,
        title=clean_name(message.chat.title or ""),
        topic=_topic(whole) if whole else None,
        text=query.data or "",
        query=query.id,
        message=ephemeral or message.message_id,
        date=int(message.date.timestamp()),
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
    return ChatEvent(
        id, change.chat.id, what, language=detect_language(change.from_user.language_code)
    )


def _message(id: str, message: Message, bot: User) -> Incoming | ChatEvent | None:
    chat, user, text = message.chat, message.from_user, message.text or ""
    if message.migrate_to_chat_id:
        return ChatEvent(id, chat.id, "moved", message.migrate_to_chat_id)
    if message.left_chat_member:
        return ChatEvent(id, chat.id, "left", message.left_chat_member.id)
    if message.forum_topic_closed and user:
        return ChatEvent(id, chat.id, "shut", user.id, topic=_topic(message))
    if message.forum_topic_reopened:
        return ChatEvent(id, chat.id, "reopened")
    if user is None or not text:
        return None
    if text.startswith("/"):
        command, *rest = text.split(maxsplit=1)
        command, _, addressee = command.partition("@")
        if addressee and addressee.lower() != (bot.username or "").lower():
            return None
        text = " ".join([command.lower(), *rest])
    elif chat.type != "private":
        return None
    ephemeral = message.api_kwargs.get("ephemeral_message_id")
    return Incoming(
        id,
        user.id,
        clean_name(user.first_name),
        detect_language(user.language_code),
        chat.id,
        title=clean_name(chat.title or ""),
        topic=_topic(message),
        text=text,
        anonymous=message.sender_chat is not None,
        anonymous_admin=bool(message.sender_chat and message.sender_chat.id == chat.id),
        message=ephemeral or 0,
        ephemeral=ephemeral is not None,
    )


def _topic(message: Message) -> int | None:
    """Plain reply threads have a thread id too. Replying in one would keep alerting its author."""
    thread, parent = message.message_thread_id, message.reply_to_message
    if not thread or message.chat.id > 0:
        return None
    if message.is_topic_message:
        return thread
    ours = message.from_user and message.from_user.is_bot and not message.sender_chat
    return -thread if ours or (parent and parent.is_automatic_forward) else None
