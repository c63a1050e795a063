"""A person, and all that they can do with a phone."""

import re
from collections.abc import Callable, Iterable
from copy import copy

from sandbox.backend import Backend
from sandbox.chats import KICKED, MEMBER, Chat, Message
from sandbox.content import Content
from sandbox.groups import Group
from sandbox.keyboards import Button
from sandbox.links import read_link
from sandbox.markup import plain
from sandbox.presses import Answer, Press, RecentPresses
from sandbox.private_chats import PrivateChat
from sandbox.protocol import Json
from sandbox.users import User

COMMAND = re.compile(r"/([A-Za-z0-9_]+)(?:@(\w+))?")


class Person(User):
    def __init__(
        self,
        tg: Backend,
        presses: RecentPresses,
        menu: Callable[[User, Chat], list[Json]],
        chats: dict[int, Chat],
        id: int,
        name: str,
        language: str | None,
    ) -> None:
        super().__init__(id, name, language)
        self.tg = tg
        self._presses = presses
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
        ephemeral: bool = True,
    ) -> Message:
        """Send exactly this text. With `ephemeral=False`, the app is too old to hide a command."""
        chat = chat or self.chat
        if self not in chat.members:
            raise ValueError(f"{self.name} is not in that chat")
        message = Message(
            chat, Content(plain(text)), self, topic, anonymous=anonymous, as_channel=as_channel
        )
        message.thread = thread.id if thread else None
        heard = False
        if isinstance(chat, Group) and chat.has_bot and (command := COMMAND.match(message.text)):
            name, addressee = command.groups("")
            named = addressee.lower() == self.tg.username.lower()
            can_hide = ephemeral and not anonymous and not as_channel
            if can_hide and (named or not addressee) and self._is_ephemeral(name, chat):
                message.receiver = self
            heard = named or bool(message.receiver) or (not addressee and chat.bot_spoke_last)
        elif chat is self.chat:
            self.unblock()
            heard = self.chat.started = True
            self.pending_start = None
        chat.post(message)
        if heard:
            self.tg.updates.add("message", message.to_json())
        return message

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
        """Nothing reaches the phone. Ordinary messages will catch up; ephemeral ones never do."""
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
            if read_link(button.url, self.tg.username):
                self.open_link(button.url)
            return Press(self, message, "", self.tg.clock(), reply=Answer(url=button.url))
        data = button.data if button else data
        if data is None:
            raise ValueError("a press needs a button or data")
        press = Press(self, message, data, self.tg.clock())
        self._presses.add(press)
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
