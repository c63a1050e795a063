"""A person, and all that they can do with a phone."""

import re
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import replace
from typing import Literal

from sandbox.backend import Backend
from sandbox.chats import KICKED, MEMBER, Chat, Message
from sandbox.content import Content
from sandbox.files import File
from sandbox.groups import Group
from sandbox.inline_queries import QUERY_CHARACTERS, InlineQuery, InlineResult, RecentQueries
from sandbox.keyboards import Button, forwarded_keyboard
from sandbox.links import read_link
from sandbox.markup import plain
from sandbox.presses import Answer, Press, RecentPresses
from sandbox.private_chats import PrivateChat
from sandbox.protocol import Json
from sandbox.users import User

COMMAND = re.compile(r"/([A-Za-z0-9_]+)(?:@(\w+))?")
_FILE = {"file_id": "media", "file_unique_id": "media"}
_STILL = {"type": "regular", "is_animated": False, "is_video": False}
MEDIA: dict[str, Json] = {
    "sticker": {**_FILE, **_STILL, "width": 512, "height": 512},
    "voice": {**_FILE, "duration": 2},
}


class Person(User):
    def __init__(
        self,
        tg: Backend,
        presses: RecentPresses,
        queries: RecentQueries,
        menu: Callable[[User, Chat], list[Json]],
        chats: dict[int, Chat],
        id: int,
        name: str,
        language: str | None,
    ) -> None:
        super().__init__(id, name, language)
        self.tg = tg
        self._presses = presses
        self._queries = queries
        self._menu = menu
        self._chats = chats
        # An offline phone shows these copies of the messages that it had.
        self._cached: dict[Chat, dict[Message, Message]] = {}
        self.chat = PrivateChat(tg, self)
        # A newcomer has followed a link with this payload, and has yet to tap Start.
        self.pending_start: str | None = None
        # The page counts unread messages from the last id read in each chat and topic.
        self.read: dict[tuple[int, int | None], int] = {}

    def sees(self, chat: Chat | None = None, thread: Message | None = None) -> list[Message]:
        """The chat's messages in all its topics, or a post and its comments, oldest first."""
        chat = chat or self.chat
        if self not in chat.members:
            return []
        return [
            message
            for message in self._delivered(chat)
            if message.receiver in (None, self)
            and not message.lost
            and (thread is None or thread.id in (message.id, message.thread))
        ]

    def _delivered(self, chat: Chat) -> Iterable[Message]:
        if self.online:
            return chat.messages.values()
        cached = self._cached.get(chat, {})
        return (live if live.revision == old.revision else old for live, old in cached.items())

    def mentions(self, chat: Chat) -> list[Message]:
        """The messages that mentioned this person when they were sent."""
        return [message for message in self.sees(chat) if self.id in message.mentioned]

    def say(
        self,
        text: str,
        chat: Chat | None = None,
        topic: int | None = None,
        anonymous: bool = False,
        *,
        as_channel: bool = False,
        thread: Message | None = None,
        reply_to: Message | None = None,
        photo: File | None = None,
        ephemeral: bool = True,
    ) -> Message:
        """Send exactly this text, or caption. With `ephemeral=False`, the app is too old to hide a
        command."""
        chat = chat or self.chat
        content = Content(plain(text), photo)
        message = Message(chat, content, self, topic, anonymous=anonymous, as_channel=as_channel)
        message.thread = thread.id if thread else None
        message.reply_to = reply_to.id if reply_to else None
        if isinstance(chat, Group) and chat.has_bot and (command := COMMAND.match(message.text)):
            name, addressee = command.groups("")
            ours = addressee.lower() in ("", self.tg.username.lower())
            can_hide = ephemeral and not (anonymous or as_channel or photo)
            if can_hide and ours and self._is_ephemeral(name, chat):
                message.receiver = self
        return self._send(message)

    def send_media(self, kind: Literal["sticker", "voice"]) -> Message:
        return self._send(Message(self.chat, Content(), self, extras={kind: MEDIA[kind]}))

    def type_inline(self, text: str = "", chat: Chat | None = None) -> InlineQuery:
        """Type the bot's name and this text. While an answer is cached, the bot is not asked."""
        chat = chat or self.chat
        if not self.tg.inline_mode:
            raise ValueError("the bot's inline mode is off")
        if self not in chat.members:
            raise ValueError(f"{self.name} is not in that chat")
        query = InlineQuery(self, chat, text[:QUERY_CHARACTERS], self.tg.clock())
        query.reply = self._queries.cached(query)
        if query.reply is None:
            self._queries.add(query)
            self.tg.updates.add("inline_query", query.to_json())
        return query

    def post_inline(
        self, query: InlineQuery, result: InlineResult, topic: int | None = None
    ) -> Message:
        """Tap one of the query's results."""
        if query.person is not self or not query.reply or result not in query.reply.results:
            raise ValueError(f"{self.name} was not offered {result.title!r}")
        extras = {"via_bot": self.tg.bot_user}
        return self._send(Message(query.chat, result.content, self, topic, extras=extras))

    def forward(self, message: Message, chat: Chat | None = None) -> Message:
        author = message.sender.to_json() if message.sender else self.tg.bot_user
        origin = {"type": "user", "sender_user": author, "date": int(message.date)}
        keyboard = forwarded_keyboard(message.keyboard, via_bot=message.via_bot)
        content = replace(message.content, keyboard=keyboard)
        extras = {"forward_origin": origin} | message.extras
        return self._send(Message(chat or self.chat, content, self, extras=extras))

    def edit(self, message: Message, text: str) -> None:
        if message.sender is not self or message.forwarded or message.via_bot:
            raise ValueError(f"{self.name} cannot edit {message!r}")
        message.edit(replace(message.content, formatted=plain(text)))
        if self._reaches_bot(message):
            self.tg.updates.add("edited_message", message.to_json())

    def _send(self, message: Message) -> Message:
        chat = message.chat
        if self not in chat.members:
            raise ValueError(f"{self.name} is not in that chat")
        if chat is self.chat:
            self.unblock()
            self.chat.started, self.pending_start = True, None
        heard = self._reaches_bot(message)
        chat.post(message)
        if heard:
            self.tg.updates.add("message", message.to_json())
        return message

    def _reaches_bot(self, message: Message) -> bool:
        """By the rules of privacy mode: core.telegram.org/bots/features#privacy-mode."""
        chat = message.chat
        if not (isinstance(chat, Group) and chat.has_bot):
            return chat is self.chat
        parent = chat.messages.get(message.reply_to or 0)
        if message.receiver or message.via_bot or (parent and parent.from_bot):
            return True
        if not (command := COMMAND.match(message.text)):
            return False
        return command[2].lower() == self.tg.username.lower() if command[2] else chat.bot_spoke_last

    def _is_ephemeral(self, command: str, group: Group) -> bool:
        return self.tg.ephemeral not in ("ignored", "refused") and any(
            entry["command"] == command and entry.get("is_ephemeral")
            for entry in self._menu(self, group)
        )

    def tap_command(self, message: Message, command: str) -> Message:
        """Tap a command in a message. In a group, the app names the bot that wrote it."""
        if command not in message.text:
            raise LookupError(f"no command {command!r} in {message!r}")
        if isinstance(message.chat, Group) and message.from_bot and "@" not in command:
            command += f"@{self.tg.username}"
        post = message.chat.messages.get(message.thread or 0)
        return self.say(command, message.chat, message.topic, thread=post)

    def open_link(self, url: str, chat: Group | None = None) -> Message | None:
        """Follow a link to the bot. A newcomer sends nothing yet; `startgroup` needs the group."""
        link = read_link(url, self.tg.username)
        if link is None:
            raise ValueError(f"{url} is not a link to @{self.tg.username}")
        if chat:
            if not chat.has_bot:
                chat.add_bot()
            return self.say(f"/start@{self.tg.username} {link.payload or ''}", chat)
        self.pending_start = link.payload or ""
        self.tg.changed()
        return self.tap_start() if self.chat.started else None

    def tap_start(self) -> Message:
        return self.say(f"/start {self.pending_start or ''}")

    def go_offline(self) -> None:
        """Nothing reaches the phone. Ordinary messages will catch up; ephemeral ones never do.

        A later edit mends a stale ephemeral message, but not one that never arrived.
        """
        if self.online:
            chats = self._chats.values()
            self._cached = {chat: {one: copy(one) for one in self.sees(chat)} for chat in chats}
            self.online = False
            self.tg.changed()

    def go_online(self) -> None:
        self.online, self._cached = True, {}
        self.tg.changed()

    def press(
        self, message: Message, button: Button | str | None = None, *, data: str | None = None
    ) -> Press:
        """Press a button, or send any `data` at all, as an altered app could."""
        if message.receiver not in (None, self):
            raise ValueError(f"{self.name} cannot see {message!r}")
        if isinstance(button, str):
            button = message.button(button)
        if button and button.url:
            # The bot hears nothing of a link button, so the press is over at once.
            link = read_link(button.url, self.tg.username)
            if link and not link.to_group:  # that one waits for a group: see `open_link`
                self.open_link(button.url)
            return Press(self, message, "", self.tg.clock(), reply=Answer(url=button.url))
        if button and button.switch_query is not None:
            # The app only fills the composer: see `type_inline`.
            return Press(self, message, "", self.tg.clock(), reply=Answer())
        if message.via_bot and not message.inline_message_id:
            raise ValueError(f"no press on {message!r} can reach the bot")
        data = button.data if button else data
        if data is None:
            raise ValueError("a press needs a button or data")
        press = Press(self, message, data, self.tg.clock())
        self._presses.add(press)
        message.pressed[self.id] = data
        self.tg.updates.add("callback_query", press.to_json())
        return press

    def block(self) -> None:
        if not self.chat.blocked:
            self.chat.blocked = True
            self.chat.report_bot_status(self, MEMBER, KICKED)

    def unblock(self) -> None:
        if self.chat.blocked:
            self.chat.blocked = False
            self.chat.report_bot_status(self, KICKED, MEMBER)
