"""What a person types after the bot's name, and the results that the bot offers."""

import secrets
from dataclasses import dataclass, field
from typing import NamedTuple

from sandbox.chats import Chat
from sandbox.content import Content
from sandbox.private_chats import PrivateChat
from sandbox.protocol import Json
from sandbox.users import User

ANSWER_SECONDS = 10
QUERY_CHARACTERS = 256


@dataclass(frozen=True)
class InlineResult:
    id: str
    title: str
    description: str
    content: Content


class StartButton(NamedTuple):
    """It stands above the results, and opens the chat with the bot."""

    text: str
    start_parameter: str


@dataclass(frozen=True)
class InlineAnswer:
    results: list[InlineResult]
    button: StartButton | None
    is_personal: bool
    cached_until: float


@dataclass(eq=False)
class InlineQuery:
    person: User
    chat: Chat
    text: str
    at: float
    id: str = field(default_factory=lambda: str(secrets.randbits(63)))
    reply: InlineAnswer | None = None

    @property
    def chat_type(self) -> str:
        return "sender" if isinstance(self.chat, PrivateChat) else self.chat.to_json()["type"]

    async def answer(self, timeout: float | None = 10) -> InlineAnswer:  # noqa: ASYNC109
        return await self.chat.until(lambda: self.reply, timeout)

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "from": self.person.to_json(),
            "chat_type": self.chat_type,
            "query": self.text,
            "offset": "",
        }


class RecentQueries:
    """The queries that the bot may still answer, and those whose answers are cached."""

    def __init__(self) -> None:
        self._by_id: dict[str, InlineQuery] = {}

    def add(self, query: InlineQuery) -> None:
        self._by_id = {
            id: old
            for id, old in self._by_id.items()
            if self.fresh(id, query.at) or (old.reply and old.reply.cached_until > query.at)
        } | {query.id: query}

    def fresh(self, id: object, now: float) -> InlineQuery | None:
        query = self._by_id.get(str(id))
        return query if query and now - query.at <= ANSWER_SECONDS else None

    def cached(self, query: InlineQuery) -> InlineAnswer | None:
        """An answer that is not personal serves everyone who types the same."""
        for old in self._by_id.values():
            if (
                (answer := old.reply)
                and answer.cached_until > query.at
                and (old.text, old.chat_type) == (query.text, query.chat_type)
                and (old.person is query.person or not answer.is_personal)
            ):
                return answer
        return None
