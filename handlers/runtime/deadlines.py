"""The heartbeat, and the deadlines that it has passed."""

from collections.abc import Callable
from functools import partial
from itertools import filterfalse

from telegram import WebhookInfo

from handlers import metrics
from handlers.failures import Backoff, log
from handlers.jobs import JobPoller
from handlers.outbox import cup_screens, destinations, outages, publishing, reach
from handlers.rate_limits import RateLimit
from handlers.runtime import overdue
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError, BadToken
from rummy.storage import cups, idempotency, tables
from rummy.storage.database import Database
from rummy.storage.transaction import CLOCK_SLACK, Transaction
from rummy.tables import cup_stages, timers

_HEARTBEAT_SECONDS = 2.0
_BATCH = 100
_LEASE = 60
_LOG_SECONDS = 300
_ADMITTED_AFTER = 180
"""The Bot API server reports that it has lost Telegram proper only after so many seconds."""


class DeadlineScheduler:
    """A deadline falls due only once a heartbeat proves that the bot was there to be played."""

    def __init__(
        self, db: Database, api: Client, can_receive: Callable[[WebhookInfo], bool]
    ) -> None:
        self._db, self._api, self._can_receive = db, api, can_receive
        self._after_fault = True  # a start follows a stop
        self._backoff = Backoff("deadline", db.clock)
        self._retries = overdue.Retries(overdue.DEADLINE)
        self._token_errors = RateLimit(db.clock, 1, _LOG_SECONDS)
        self._disconnected_at: float | None = None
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
        if not await self._presses_arrive():
            return False
        self.last_beat = await self._db.run(partial(self._store_beat, after_fault), durable=False)
        self._after_fault, self._disconnected_at = False, None
        metrics.HEARTBEAT.set(self.last_beat)
        return True

    async def _presses_arrive(self) -> bool:
        try:
            info = await self._api.ping()
        except ApiError as error:
            if isinstance(error, BadToken) and self._token_errors.allows(0):
                log.error("Telegram no longer accepts RUMMY_TOKEN. Get a new one from @BotFather.")
            return False
        lost = info.last_synchronization_error_date  # it is the present, for as long as that lasts
        if lost and abs(self._db.clock() - lost.timestamp()) < outages.SILENCE:
            self._disconnected_at = self._disconnected_at or lost.timestamp() - _ADMITTED_AFTER
            return False
        return self._can_receive(info)

    def _store_beat(self, after_fault: bool, tx: Transaction) -> float:
        if (step := -outages.beat(tx, after_fault=after_fault)) > CLOCK_SLACK:
            _rewind(tx, step)
        if self._disconnected_at:
            outages.record(tx, outages.EVERYWHERE, self._disconnected_at, tx.now)
        return tx.now

    def _claim(self, tx: Transaction, _: int) -> tuple[list[list[int]], None]:
        """A batch is one job, so that a press never queues behind more than one of its tables."""
        due = tables.claim_deadlines(tx, self.last_beat, _BATCH, _LEASE)
        for id, version in tables.versions(tx, due).items():
            self._retries.claimed(tx, id, version)
        due += map(cup_screens.key, cups.due(tx, self.last_beat))
        return [due] if due else [], None

    async def _expire(self, due: list[int]) -> None:
        for id in filterfalse(self._backoff.is_waiting, due):
            metrics.DEADLINES.inc()
            with self._backoff.attempt(id):
                await self._db.run(partial(_expire_table if id > 0 else _expire_cup, id=id))
                self._retries.done(id)


def _rewind(tx: Transaction, seconds: float) -> None:
    """Move the times in columns. A document's own are moved when it is next read."""
    log.warning("The system's clock went back %.0f seconds. Play goes on.", seconds)
    tables.rewind(tx, seconds)
    cups.rewind(tx, seconds)
    destinations.rewind(tx)
    outages.rewind(tx, seconds)
    idempotency.forget(tx, "admin/")  # rights that were lent for two minutes


def _expire_cup(tx: Transaction, id: int) -> None:
    with cup_screens.editing(tx, cup_screens.key(id)) as cup:
        cup_stages.expire(publishing.editor(tx), cup)


def _expire_table(tx: Transaction, id: int) -> None:
    with publishing.editor(tx).editing(id) as table:
        lost, cut_off = reach.assess(tx, table)
        timers.expire(table, tx.now, lost, cut_off=cut_off)
