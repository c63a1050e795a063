"""The updates that wait for the bot, and long polling."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from sandbox.watching import Watched
from sandbox.wire import ApiError, Json

if TYPE_CHECKING:
    from sandbox.world import Telegram

PRESS_SECONDS = 150
MESSAGE_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Update:
    body: Json
    expires: float


class Updates(Watched):
    def __init__(self, tg: Telegram) -> None:
        super().__init__()
        self._tg = tg
        self._queue: dict[int, Update] = {}
        self._poller: object = None
        self._ousted_by = ""
        self.last_id = 0
        # Empty means every kind.
        self.allowed: list[str] = []

    def add(self, kind: str, payload: Json) -> None:
        if self.allowed and kind not in self.allowed:
            return
        self.last_id += 1
        lifetime = PRESS_SECONDS if kind == "callback_query" else MESSAGE_SECONDS
        body = {"update_id": self.last_id, kind: payload}
        self._queue[self.last_id] = Update(body, self._tg.clock() + lifetime)
        self.wake()
        self._tg.wake()

    def waiting(self) -> dict[int, Update]:
        now = self._tg.clock()
        for id in [id for id, update in self._queue.items() if update.expires < now]:
            del self._queue[id]
        return self._queue

    def confirm(self, *ids: int) -> None:
        for id in ids:
            self._queue.pop(id, None)
        self._tg.wake()

    def oust_poller(self, reason: str) -> None:
        self._poller, self._ousted_by = None, reason
        self.wake()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        """One getUpdates call. A newer call ends the older one, not the other way round."""
        self.oust_poller(
            "other getUpdates request; make sure that only one bot instance is running"
        )
        self._poller = this_call = object()
        ids = list(self._queue)
        self.confirm(*(ids[:offset] if offset < 0 else [id for id in ids if id < offset]))
        with suppress(TimeoutError):
            await self.until(lambda: self._poller is not this_call or bool(self.waiting()), seconds)
        if self._poller is not this_call:
            raise ApiError(409, f"Conflict: terminated by {self._ousted_by}")
        batch = [update.body for update in islice(self.waiting().values(), limit)]
        return self._tg.faults.jumble(batch)
