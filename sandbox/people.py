"""A person, and all that they can do with a phone."""

import re

from sandbox.backend import Backend
from sandbox.chats import KICKED, MEMBER, Chat, Message
from sandbox.content import Content
from sandbox.groups import Group
from sandbox.keyboards import Button
from sandbox.links import read_link
from sandbox.markup import plain
from sandbox.presses import Answer, Press, RecentPresses
from sandbox.private_chats import PrivateChat
from sandbox.users import User

COMMAND = re.compile(r"(/[A-Za-z0-9_]+)(?:@(\w+))?")


class Person(User):
    def __init__(
        self, tg: Backend, presses: RecentPresses, id: int, name: str, language: str | None
    ) -> None:
        super().__init__(id, name, language)
        self.tg = tg
        self._presses = presses
        self.chat = PrivateChat(tg, self)
        # The page counts unread messages from the last id read in each chat and topic.
        self.read: dict[tuple[int, int | None], int] = {}

    def sees(self, chat: Chat | None = None) -> list[Message]:
        """The chat's messages in all its topics, oldest first."""
        chat = chat or self.chat
        if self not in chat.members:
            return []
        return [
            message
            for message in chat.messages.values()
            if message.receiver in (None, self) and not message.lost
        ]

    def say(
        self, text: str, chat: Chat | None = None, topic: int | None = None, anonymous: bool = False
    ) -> Message:
        chat = chat or self.chat
        text = text.strip()
        if self not in chat.members:
            raise ValueError(f"{self.name} is not in that chat")
        heard = False
        if isinstance(chat, Group):
            # In privacy mode the bot hears only the commands that name it.
            if command := COMMAND.match(text):
                addressee = command[2] or self.tg.username
                text = f"{command[1]}@{addressee}{text[command.end() :]}"
                heard = chat.has_bot and addressee.lower() == self.tg.username.lower()
        elif chat is self.chat:
            self.unblock()
            heard = self.chat.started = True
        message = chat.post(Message(chat, Content(plain(text)), self, topic, anonymous=anonymous))
        if heard:
            self.tg.updates.add("message", message.to_json())
        return message

    def open_link(self, url: str, chat: Group | None = None) -> Message:
        """Follow a link to the bot and press Start. A `startgroup` link needs the group."""
        link = read_link(url, self.tg.username)
        if link is None:
            raise ValueError(f"{url} is not a link to @{self.tg.username}")
        if chat and not chat.has_bot:
            chat.add_bot()
        return self.say(f"/start {link.payload or ''}", chat)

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
