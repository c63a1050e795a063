"""What every chat has, and the chats for two: with the bot, or with another person."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from sandbox.flood import Budget
from sandbox.messages import Message
from sandbox.watching import Watched
from sandbox.wire import Json, bad_request, forbidden

if TYPE_CHECKING:
    from sandbox.people import Person
    from sandbox.world import Telegram

RECENT_MESSAGES = 50
MEMBER = {"status": "member"}
KICKED = {"status": "kicked", "until_date": 0}


class Chat(Watched, ABC):
    def __init__(self, tg: Telegram, id: int, members: list[Person]) -> None:
        super().__init__()
        self.tg = tg
        self.id = id
        self.members = members
        self.topics: dict[int, str] = {}
        self.closed_topics: set[int | None] = set()
        self.messages: dict[int, Message] = {}
        self.last_message_id = 0
        self.budget = Budget(group=id < 0)
        tg.chats[id] = self

    @abstractmethod
    def to_json(self) -> Json: ...

    @abstractmethod
    def admit_bot(self) -> None:
        """Raise Telegram's error if the bot may not act here at all."""

    def admit_to_topic(self, topic: int | None) -> None:
        """Raise Telegram's error if the bot may not post in this topic."""
        if topic and topic not in self.topics:
            raise bad_request("message thread not found")
        if topic in self.closed_topics:
            raise bad_request("TOPIC_CLOSED")

    def next_message_id(self) -> int:
        self.last_message_id += 1
        return self.last_message_id

    def post(self, message: Message) -> Message:
        message.id = self.next_message_id()
        message.address = self.to_json()
        message.date = self.tg.clock()
        message.revision = self.changed()
        self.messages[message.id] = message
        if not self.tg.keep_history:
            self.trim()
        return message

    def trim(self) -> None:
        """Forget the messages untouched for longest, so that one still being edited stays."""
        while len(self.messages) > RECENT_MESSAGES:
            del self.messages[min(self.messages.values(), key=lambda old: old.revision).id]

    def changed(self) -> int:
        self.wake()
        return self.tg.changed()

    def report_bot_status(self, by: Person, old: Json, new: Json) -> None:
        self.tg.updates.add(
            "my_chat_member",
            {
                "chat": self.to_json(),
                "from": by.to_json(),
                "date": int(self.tg.clock()),
                "old_chat_member": {"user": self.tg.bot_user, **old},
                "new_chat_member": {"user": self.tg.bot_user, **new},
            },
        )
        self.changed()


class PrivateChat(Chat):
    def __init__(self, person: Person) -> None:
        super().__init__(person.tg, person.id, [person])
        self.person = person
        self.started = False
        self.blocked = False

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.person.name}

    def admit_bot(self) -> None:
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.started:
            raise forbidden("bot can't initiate conversation with a user")


class DirectChat(Chat):
    """Between two people, so that one can pass the other an invitation link."""

    def __init__(self, id: int, one: Person, other: Person) -> None:
        super().__init__(one.tg, id, [one, other])

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private"}

    def admit_bot(self) -> None:
        raise bad_request("chat not found")
