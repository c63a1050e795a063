"""The heartbeat, and the deadlines that it has passed."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import filterfalse

from handlers import metrics
from handlers.failures import Backoff, suppress_and_log
from handlers.outbox import destinations, outages
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError
from rummy.storage import facts, tables
from rummy.storage.database import Database
from rummy.storage.transaction import Transaction
from rummy.tables import repository

BEAT = 2.0
_BATCH = 100
_RETRY = 60
_TIDY_EVERY = 3600


class DeadlineScheduler:
    """A deadline falls due only once a heartbeat proves that the bot was there to be played."""

    def __init__(self, db: Database, api: Client, listening: Callable[[], bool]) -> None:
        self._db, self._api, self._listening = db, api, listening
        self._after_fault = True  # a start follows a stop
        self._tidy_at = db.clock() + 60
        self._backoff = Backoff("deadline", db.clock)
        self.last_beat = 0.0

    async def run(self) -> None:
        while True:
            with suppress_and_log("timekeeper"):
                more = await self.tick()
                if more:
                    continue
            await asyncio.sleep(BEAT)

    async def tick(self) -> bool:
        """Beat, and act on a batch of deadlines. True if more are waiting."""
        after_fault, self._after_fault = self._after_fault, True
        try:
            await self._api.ping()
        except ApiError:
            return False
        if not self._listening():
            return False
        due = await self._db.run(partial(self._beat, after_fault), durable=False)
        self._after_fault, self.last_beat = False, self._db.clock()
        metrics.HEARTBEAT.set(self.last_beat)
        for id in filterfalse(self._backoff.rests, due):
            metrics.DEADLINES.inc()
            with self._backoff.trying(id):
                await self._db.run(partial(repository.expire, id=id))
        return len(due) == _BATCH

    def _beat(self, after_fault: bool, tx: Transaction) -> list[int]:
        outages.beat(tx, after_fault=after_fault)
        if tx.now >= self._tidy_at:
            self._tidy_at = tx.now + _TIDY_EVERY
            for store in (facts, outages, destinations):
                store.prune(tx)
        return tables.claim_deadlines(tx, tx.now, _BATCH, _RETRY)
