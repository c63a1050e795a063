"""A button press, and the bot's answer to it."""

import secrets
import zlib
from dataclasses import dataclass, field

from sandbox.chats import Message
from sandbox.protocol import Json
from sandbox.users import User

FRESH_SECONDS = 15
# This bounds memory under a clock that stands still.
MAX_PRESSES = 20_000


@dataclass(frozen=True)
class Answer:
    text: str = ""
    alert: bool = False
    url: str | None = None

    @property
    def opens(self) -> str | None:
        """An app that has a text to show ignores the URL."""
        return None if self.text else self.url


@dataclass(eq=False)
class Press:
    person: User
    message: Message
    data: str
    at: float
    id: str = field(default_factory=lambda: str(secrets.randbits(63)))
    reply: Answer | None = None

    @property
    def answered(self) -> bool:
        return self.reply is not None

    async def answer(self, timeout: float | None = 10) -> Answer:  # noqa: ASYNC109
        return await self.message.chat.until(lambda: self.reply, timeout)

    def to_json(self) -> Json:
        # It tells chats apart, but is not their id.
        instance = str(zlib.crc32(str(self.message.chat_json["id"]).encode()))
        fields = {
            "id": self.id,
            "from": self.person.to_json(),
            "chat_instance": instance,
            "data": self.data,
        }
        if self.message.inline_message_id:
            return fields | {"inline_message_id": self.message.inline_message_id}
        message = self.message.to_json()
        if self.message.id not in self.message.chat.messages and not self.message.receiver:
            # It was deleted after the person saw it. Telegram calls such a message inaccessible.
            message = {"chat": message["chat"], "message_id": message["message_id"], "date": 0}
        return fields | {"message": message}


class RecentPresses:
    """The presses that the bot may still answer, or follow with an ephemeral message."""

    def __init__(self) -> None:
        self._by_id: dict[str, Press] = {}

    def add(self, press: Press) -> None:
        self._by_id[press.id] = press
        while True:
            oldest = next(iter(self._by_id))
            if self.fresh(oldest, press.at) and len(self._by_id) <= MAX_PRESSES:
                return
            del self._by_id[oldest]

    def fresh(self, id: object, now: float) -> Press | None:
        press = self._by_id.get(str(id))
        return press if press and now - press.at <= FRESH_SECONDS else None
