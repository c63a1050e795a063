"""The updates that wait for the bot, and long polling."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from sandbox.observable import Observable
from sandbox.protocol import ErrorResponse, Json

LIFETIMES = {"callback_query": 150, "inline_query": 30}
MESSAGE_SECONDS = 24 * 3600


@dataclass(frozen=True)
class QueuedUpdate:
    body: Json
    expires: float


class UpdateQueue(Observable):
    def __init__(self, clock: Callable[[], float], on_change: Callable[[], None]) -> None:
        super().__init__()
        self._clock = clock
        self._on_change = on_change
        self._queue: dict[int, QueuedUpdate] = {}
        self._poller: object = None
        self._ending = ErrorResponse(409, "Conflict")
        self.last_id = 0
        # An empty list allows every kind of update.
        self.allowed: list[str] = []

    def add(self, kind: str, payload: Json) -> None:
        if self.allowed and kind not in self.allowed:
            return
        self.last_id += 1
        lifetime = LIFETIMES.get(kind, MESSAGE_SECONDS)
        body = {"update_id": self.last_id, kind: payload}
        self._queue[self.last_id] = QueuedUpdate(body, self._clock() + lifetime)
        self.wake()
        self._on_change()

    def waiting(self) -> dict[int, QueuedUpdate]:
        now = self._clock()
        for id in [id for id, update in self._queue.items() if update.expires < now]:
            del self._queue[id]
        return self._queue

    def confirm(self, *ids: int) -> None:
        for id in ids:
            self._queue.pop(id, None)
        self._on_change()

    def end_poll(self, reason: str) -> None:
        self.fail_poll(ErrorResponse(409, f"Conflict: terminated by {reason}"))

    def fail_poll(self, error: ErrorResponse) -> None:
        self._poller, self._ending = None, error
        self.wake()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        """Answer getUpdates. A newer call ends the older one, not the other way round."""
        self.end_poll("other getUpdates request; make sure that only one bot instance is running")
        self._poller = this_call = object()
        ids = list(self._queue)
        self.confirm(*(ids[:offset] if offset < 0 else [id for id in ids if id < offset]))
        with suppress(TimeoutError):
            await self.until(lambda: self._poller is not this_call or bool(self.waiting()), seconds)
        if self._poller is not this_call:
            raise self._ending
        return [update.body for update in islice(self.waiting().values(), limit)]
