"""Playing the computers' turns."""

from handlers import metrics
from handlers.failures import Backoff
from handlers.jobs import JobPoller
from handlers.outbox import publishing
from handlers.process_pool import ProcessPool
from handlers.runtime import overdue
from rummy.storage import tables
from rummy.storage.database import Database
from rummy.storage.tables import TableRow
from rummy.storage.transaction import Transaction
from rummy.tables.computer_turns import ComputerTurn
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import TableKind
from rummy.tables.repository import unpack

LEASE = 15
_LEAST_EFFORT = 0.1


class ComputerWorker:
    def __init__(self, db: Database, workers: ProcessPool) -> None:
        self._db, self._workers = db, workers
        self._retries = overdue.Retries(overdue.COMPUTER_TURN)
        self._backoff = Backoff("computer", db.clock)
        self.poller = JobPoller(db, tables.THINKING, self._claim, self._play, capacity=32)

    async def run(self) -> None:
        self._workers.warm_up()
        await self.poller.run()

    @property
    def effort(self) -> float:
        """Shrinks as turns queue, so that the queue takes about as long as one turn would."""
        return max(_LEAST_EFFORT, min(1, self._workers.count / (self._workers.busy + 1)))

    def _claim(self, tx: Transaction, most: int) -> tuple[list[TableRow], None]:
        claimed = tables.claim_computer_turns(tx, most, LEASE)
        for row in claimed:
            self._retries.claimed(tx, row.id, row.version)
        return claimed, None

    async def _play(self, stored: TableRow) -> None:
        if self._backoff.is_waiting(stored.id):
            return
        with self._backoff.attempt(stored.id), metrics.THINKING_SECONDS.time():
            self._workers.warm_up()  # again, if they have died
            if self._workers.warm or unpack(stored).kind == TableKind.DAILY:
                turn = await self._workers.run(ComputerTurn.think, stored, self.effort)
            else:  # the workers are still starting, and no table should wait for that
                turn = await self._workers.run_in_thread(ComputerTurn.think, stored, 0)
            try:
                await self._db.run(lambda tx: turn.store(publishing.editor(tx)))
            except Refused as refusal:
                if refusal.reason != Refusal.NO_SUCH_TABLE:  # its player has been erased
                    raise
            self._retries.done(stored.id)
