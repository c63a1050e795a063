"""Fault injection: failed calls, held calls, and seeded chaos."""

import asyncio
from dataclasses import dataclass, field
from http import HTTPStatus
from random import Random
from typing import Literal

from sandbox.chats import Chat
from sandbox.inline_ids import read_inline_id
from sandbox.protocol import ErrorResponse, Json, too_many_requests

CallStatus = int | Literal["drop"]


@dataclass(eq=False)
class CallFilter:
    """Selects calls by method and chat. None matches any, getUpdates included."""

    method: str | None = None
    chat: Chat | int | None = None

    def matches(self, method: str, params: Json) -> bool:
        chat_id = self.chat.id if isinstance(self.chat, Chat) else self.chat
        inline = read_inline_id(params.get("inline_message_id", ""))
        target = inline.chat if inline else params.get("chat_id")
        return self.method in (None, method) and chat_id in (None, target)


@dataclass(eq=False)
class Fault(CallFilter):
    status: CallStatus = 502
    times: int | None = 1
    retry_after: int = 3
    after_effect: bool = False
    description: str = ""
    hits: int = 0

    @property
    def spent(self) -> bool:
        return self.times is not None and self.hits >= self.times

    def clear(self) -> None:
        self.times = 0

    def error(self) -> ErrorResponse:
        if self.status == "drop":
            return ErrorResponse(0, "connection closed")
        if self.status == 429:
            return too_many_requests(self.retry_after)
        phrase = HTTPStatus(self.status).phrase
        reason = self.description.removeprefix(f"{phrase}: ")
        return ErrorResponse(self.status, f"{phrase}: {reason}" if reason else phrase)


@dataclass(eq=False)
class Gate(CallFilter):
    # This counts the calls that have been held here.
    hits: int = 0
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def release(self) -> None:
        self.released.set()


@dataclass(frozen=True)
class Chaos:
    rng: Random
    errors: float
    doubled: float
    reordered: float


class FaultInjector:
    def __init__(self) -> None:
        self.planned: list[Fault] = []
        self.flood_waits: list[Fault] = []
        self.gates: list[Gate] = []
        self.chaos: Chaos | None = None

    def gates_for(self, method: str, params: Json) -> list[Gate]:
        self.gates = [gate for gate in self.gates if not gate.released.is_set()]
        return [gate for gate in self.gates if gate.matches(method, params)]

    def strike(self, method: str, params: Json) -> Fault | None:
        """The fault that this call meets, if any."""
        if fault := _first_hit(self.planned, method, params):
            return fault
        if self.chaos and self.chaos.rng.random() < self.chaos.errors:
            statuses: list[CallStatus] = [429, 502, "drop"]
            status = self.chaos.rng.choice(statuses)
            # A 429 is a refusal: unlike the others, it never hides a call that worked.
            after_effect = status != 429 and self.chaos.rng.random() < 0.5
            return Fault(status=status, retry_after=1, after_effect=after_effect)
        return None

    def flood_wait(self, method: str, params: Json) -> Fault | None:
        return _first_hit(self.flood_waits, method, params)

    def scramble(self, batch: list[Json]) -> list[Json]:
        """Double and reorder the updates of one delivery. None is ever lost."""
        if not self.chaos:
            return batch
        rng = self.chaos.rng
        scrambled: list[Json] = []
        for update in batch:
            early = scrambled and rng.random() < self.chaos.reordered
            scrambled.insert(rng.randrange(len(scrambled)) if early else len(scrambled), update)
            if rng.random() < self.chaos.doubled:
                scrambled.append(update)
        return scrambled


def _first_hit(faults: list[Fault], method: str, params: Json) -> Fault | None:
    faults[:] = [fault for fault in faults if not fault.spent]
    for fault in faults:
        if fault.matches(method, params):
            fault.hits += 1
            return fault
    return None
