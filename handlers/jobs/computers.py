"""Playing the computers' turns."""

from handlers.jobs import overdue
from handlers.outbox.displays import TableId
from handlers.outbox.worker import OutboxWorker
from handlers.placement import publishing
from handlers.support import metrics
from handlers.support.failures import Backoff
from handlers.support.poller import JobPoller
from handlers.support.process_pool import ProcessPool
from rummy.storage import tables
from rummy.storage.tables import TableRow
from rummy.storage.transaction import Transaction
from rummy.tables.computer_turns import ComputerTurn
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import TableKind
from rummy.tables.repository import unpack

LEASE = 15
_LEAST_EFFORT = 0.1


class ComputerWorker:
    def __init__(self, outbox: OutboxWorker, workers: ProcessPool) -> None:
        db, self._outbox, self._workers = outbox.db, outbox, workers
        self._playing: set[tuple[int, int]] = set()
        """The id and version of each table that this process is thinking about."""
        self._retries = overdue.Retries(overdue.COMPUTER_TURN)
        self._backoff = Backoff("computer", db.clock)
        self.poller = JobPoller(db, tables.THINKING, self._claim, self._play, capacity=32)
        db.listeners[tables.THINKING].append(self._take_over)

    def _take_over(self, row: TableRow) -> None:
        """Start at once on a turn that this process has just made due, without claiming it.

        Another worker's poll may claim it too. That is harmless, as only one answer is stored.
        """
        if self.poller.room:
            self.poller.start(row)
        else:
            self.poller.wake()

    async def run(self) -> None:
        self._workers.warm_up()
        await self.poller.run()

    @property
    def effort(self) -> float:
        """The share of full thinking time that a turn gets. It shrinks as turns queue up."""
        return max(_LEAST_EFFORT, min(1, self._workers.count / (self._workers.busy + 1)))

    def _claim(self, tx: Transaction, most: int) -> tuple[list[TableRow], None]:
        claimed = tables.claim_computer_turns(tx, most, LEASE)
        for row in claimed:
            self._retries.claimed(tx, row.id, row.version)
        return claimed, None

    async def _play(self, stored: TableRow) -> None:
        key = stored.id, stored.version
        if key in self._playing or self._backoff.is_waiting(TableId(stored.id)):
            return
        self._playing.add(key)
        try:
            await self._think_and_store(stored)
        finally:
            self._playing.remove(key)

    async def _think_and_store(self, stored: TableRow) -> None:
        with self._backoff.attempt(TableId(stored.id)), metrics.THINKING_SECONDS.time():
            self._workers.warm_up()  # restarts the workers if they have died
            if self._workers.warm or unpack(stored).kind == TableKind.DAILY:
                turn = await self._workers.run(ComputerTurn.think, stored, self.effort)
            else:  # the workers are still starting, and no table should wait for that
                turn = await self._workers.run_in_thread(ComputerTurn.think, stored, 0)
            rows = iter([stored])  # if the table has changed since, the second try reads it again
            try:
                await self._outbox.run(
                    lambda uow: turn.store(publishing.editor(uow), next(rows, None))
                )
            except Refused as refusal:
                if refusal.reason != Refusal.NO_SUCH_TABLE:  # /forgetme may have deleted the table
                    raise
            self._retries.done(stored.id)
