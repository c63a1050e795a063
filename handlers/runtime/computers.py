"""Playing the computers' turns."""

import asyncio

from handlers import metrics
from handlers.failures import Backoff, suppress_and_log
from handlers.jobs import JobPoller
from handlers.outbox import publishing
from handlers.process_pool import ProcessPool
from rummy import players
from rummy.storage import tables
from rummy.storage.database import Database
from rummy.storage.tables import TableRow
from rummy.storage.transaction import Transaction
from rummy.tables.computer_turns import ComputerTurn
from rummy.tables.public import TableKind
from rummy.tables.repository import unpack

LEASE = 15
_LEAST_EFFORT = 0.1


class ComputerWorker:
    def __init__(self, db: Database, workers: ProcessPool) -> None:
        self._db, self._workers = db, workers
        self.warm = False
        self._backoff = Backoff("computer", db.clock)
        self.poller = JobPoller(db, tables.THINKING, self._claim, self._play, capacity=32)

    async def run(self) -> None:
        await asyncio.gather(self.poller.run(), self.warm_up())

    async def warm_up(self) -> None:
        with suppress_and_log("warming up"):
            await self._workers.run(players.warm)
        self.warm = True

    @property
    def effort(self) -> float:
        """Shrinks as turns queue, so that the queue takes about as long as one turn would."""
        return max(_LEAST_EFFORT, min(1, self._workers.count / (self._workers.busy + 1)))

    def _claim(self, tx: Transaction, most: int) -> tuple[list[TableRow], None]:
        return tables.claim_computer_turns(tx, most, LEASE), None

    async def _play(self, stored: TableRow) -> None:
        if self._backoff.is_waiting(stored.id):
            return
        with self._backoff.attempt(stored.id), metrics.THINKING_SECONDS.time():
            if self.warm or unpack(stored).kind == TableKind.DAILY:
                turn = await self._workers.run(ComputerTurn.think, stored, self.effort)
            else:  # the workers are still starting, and no table should wait for that
                turn = await asyncio.to_thread(ComputerTurn.think, stored, 0)
            await self._db.run(lambda tx: turn.store(publishing.editor(tx)))
