"""The heartbeat, stored whenever presses can reach the bot. A gap between beats is an outage."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from telegram import WebhookInfo

from handlers.outbox import outages
from handlers.storage import incident_counts
from handlers.support import metrics
from handlers.support.failures import incidents, log
from handlers.support.poller import repeat
from handlers.support.rate_limits import RateLimit
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError, BadToken
from rummy.storage import key_values
from rummy.storage.clock import SHARE_SECONDS
from rummy.storage.database import Database
from rummy.storage.transaction import Transaction

SILENCE = 10
"""Beats that are further apart than this many seconds mean that the bot was down between them."""
_LOG_SECONDS = 300
_ADMITTED_AFTER = 180
"""The Bot API server reports a lost connection to Telegram only after this many seconds."""


def last_beat(tx: Transaction) -> float:
    """The latest beat of any worker."""
    return float(key_values.read(tx, "heartbeat") or 0)


class Heartbeat:
    def __init__(
        self, db: Database, api: Client, can_receive: Callable[[WebhookInfo], bool]
    ) -> None:
        self._db, self._api, self._can_receive = db, api, can_receive
        self._missed_last = True  # the bot was down until it started
        self._token_errors = RateLimit(db.clock, 1, _LOG_SECONDS)
        self._disconnected_at: float | None = None
        self.last = 0.0

    async def beat(self) -> bool:
        """Returns False, and stores no beat, if presses cannot arrive."""
        missed_last, self._missed_last = self._missed_last, True
        if not await self._presses_arrive():
            return False
        self.last = await self._db.run(partial(self._store, missed_last), durable=False)
        self._missed_last, self._disconnected_at = False, None
        metrics.HEARTBEAT.set(self._db.clock.wall())
        return True

    async def _presses_arrive(self) -> bool:
        try:
            info = await self._api.ping()
        except ApiError as error:
            if isinstance(error, BadToken) and self._token_errors.allows(0):
                log.error("Telegram no longer accepts RUMMY_TOKEN. Get a new one from @BotFather.")
            return False
        # While the Bot API server is cut off from Telegram, it keeps this date at the present.
        lost, clock = info.last_synchronization_error_date, self._db.clock
        if lost and abs(clock.wall() - lost.timestamp()) < SILENCE:
            self._disconnected_at = self._disconnected_at or clock() - _ADMITTED_AFTER
            return False
        return self._can_receive(info)

    def _store(self, missed_last: bool, tx: Transaction) -> float:
        last = last_beat(tx)
        if last < tx.now and (missed_last or tx.now - last > SILENCE):
            outages.record(tx, None, last, tx.now)
        if self._disconnected_at:
            outages.record(tx, None, self._disconnected_at, tx.now)
        key_values.write(tx, "heartbeat", repr(max(last, tx.now)))
        return tx.now


async def keep_records(db: Database) -> None:
    """Save the clock and the incident counts regularly, even while Telegram cannot be reached."""
    await repeat("keeping records", partial(save_records, db), SHARE_SECONDS)


async def save_records(db: Database) -> None:
    """Store this worker's time, and the incidents that it has counted since it last did so."""
    counts = Counter(incidents.unsaved)

    def save(tx: Transaction) -> None:
        db.clock.share(tx)
        incident_counts.add(tx, counts)

    await db.run(save, durable=False)
    incidents.unsaved -= counts
