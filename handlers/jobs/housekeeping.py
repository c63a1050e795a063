"""Deleting what is no longer needed, in batches small enough not to delay play."""

from handlers.outbox import destinations, outages
from handlers.outbox.unit_of_work import unit_of_work
from handlers.placement import publishing
from handlers.storage import incident_counts, live_check
from handlers.support.poller import repeat
from rummy.storage import idempotency, leagues, puzzles
from rummy.storage.database import Database
from rummy.storage.transaction import DAY, Transaction
from rummy.tables import repository

_FIRST_AFTER, _EVERY = 60, 3600
_TABLES_A_BATCH = 5
_QUICK_REWRITE_BYTES = 10_000_000
"""A larger SQLite file is rewritten only at start-up, since that would delay play."""


class Housekeeping:
    def __init__(self, db: Database, keep_days: int | None) -> None:
        self._db, self._keep_days = db, keep_days

    async def run(self) -> None:
        await repeat("housekeeping", self.once, _EVERY, _FIRST_AFTER)

    async def once(self) -> None:
        stores = (idempotency, outages, destinations, incident_counts, live_check, leagues, puzzles)
        for prune in (*(store.prune for store in stores), self._prune_tables):
            while await self._db.run(prune, durable=False):
                pass
        await self._db.scrub(_QUICK_REWRITE_BYTES)

    def _prune_tables(self, tx: Transaction) -> bool:
        if self._keep_days is None:
            return False
        ids = repository.prune(tx, tx.now - self._keep_days * DAY, _TABLES_A_BATCH)
        with unit_of_work(tx) as uow:
            publishing.forget(uow, ids)
        return bool(ids)
