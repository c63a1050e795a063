"""The heartbeat, and the deadlines that it has passed."""

from collections.abc import Callable
from functools import partial
from itertools import filterfalse

from handlers import metrics
from handlers.failures import Backoff
from handlers.jobs import JobPoller
from handlers.outbox import destinations, outages, publishing
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError
from rummy.storage import idempotency, tables
from rummy.storage.database import Database
from rummy.storage.transaction import Transaction
from rummy.tables import timers

_HEARTBEAT_SECONDS = 2.0
_BATCH = 100
_LEASE = 60
_PRUNE_SECONDS = 3600


class DeadlineScheduler:
    """A deadline falls due only once a heartbeat proves that the bot was there to be played."""

    def __init__(self, db: Database, api: Client, listening: Callable[[], bool]) -> None:
        self._db, self._api, self._listening = db, api, listening
        self._after_fault = True  # a start follows a stop
        self._prune_at = db.clock() + 60
        self._backoff = Backoff("deadline", db.clock)
        self.last_beat = 0.0
        self.poller = JobPoller(
            db,
            "deadlines",
            self._claim,
            self._expire,
            capacity=1,
            interval=_HEARTBEAT_SECONDS,
            precondition=self._beat,
        )

    async def _beat(self) -> bool:
        after_fault, self._after_fault = self._after_fault, True
        try:
            await self._api.ping()
        except ApiError:
            return False
        if not self._listening():
            return False
        self.last_beat = await self._db.run(partial(self._store_beat, after_fault), durable=False)
        self._after_fault = False
        metrics.HEARTBEAT.set(self.last_beat)
        return True

    def _store_beat(self, after_fault: bool, tx: Transaction) -> float:
        outages.beat(tx, after_fault=after_fault)
        if tx.now >= self._prune_at:
            self._prune_at = tx.now + _PRUNE_SECONDS
            for store in (idempotency, outages, destinations):
                store.prune(tx)
        return tx.now

    def _claim(self, tx: Transaction, _: int) -> tuple[list[list[int]], None]:
        """A batch is one job, so that a press never queues behind more than one of its tables."""
        due = tables.claim_deadlines(tx, self.last_beat, _BATCH, _LEASE)
        return [due] if due else [], None

    async def _expire(self, due: list[int]) -> None:
        for id in filterfalse(self._backoff.is_waiting, due):
            metrics.DEADLINES.inc()
            with self._backoff.attempt(id):
                await self._db.run(partial(_expire_table, id=id))


def _expire_table(tx: Transaction, id: int) -> None:
    with publishing.editor(tx).editing(id) as table:
        timers.expire(table, tx.now, outages.lost_at(tx, table))
