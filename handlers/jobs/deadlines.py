"""Acting on the deadlines of tables, cups and leagues, such as time-outs and the next deal."""

from functools import partial
from itertools import filterfalse

from handlers.jobs import overdue
from handlers.jobs.heartbeat import Heartbeat
from handlers.outbox.displays import BoardId, CupId, Subject, TableId
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.outbox.worker import OutboxWorker
from handlers.placement import boards, lost_time, publishing, screens
from handlers.support import metrics
from handlers.support.failures import Backoff
from handlers.support.poller import JobPoller
from rummy.storage import cups, leagues, tables
from rummy.storage.transaction import Transaction
from rummy.tables import cup_stages, timers

_HEARTBEAT_SECONDS = 2.0
_BATCH = 100
_LEASE = 60


class DeadlineScheduler:
    """Acts on deadlines that passed before the last heartbeat, so none expires in an outage."""

    def __init__(self, outbox: OutboxWorker, heartbeat: Heartbeat) -> None:
        self._outbox, self._heartbeat = outbox, heartbeat
        self._backoff = Backoff("deadline", outbox.db.clock)
        self._retries = overdue.Retries(overdue.DEADLINE)
        self.poller = JobPoller(
            outbox.db,
            "deadlines",
            self._claim,
            self._expire,
            capacity=1,
            interval=_HEARTBEAT_SECONDS,
            precondition=heartbeat.beat,
        )

    def _claim(self, tx: Transaction, _: int) -> tuple[list[list[Subject]], None]:
        """Claim a batch as one job. Its tables expire one at a time, so presses can run between."""
        ids = tables.claim_deadlines(tx, self._heartbeat.last, _BATCH, _LEASE)
        for id, version in tables.versions(tx, ids).items():
            self._retries.claimed(tx, id, version)
        due = [*map(TableId, ids), *map(CupId, cups.due(tx, self._heartbeat.last))]
        due += map(BoardId, leagues.due(tx, self._heartbeat.last, _BATCH))
        return [due] if due else [], None

    async def _expire(self, due: list[Subject]) -> None:
        for subject in filterfalse(self._backoff.is_waiting, due):
            metrics.DEADLINES.inc()
            with self._backoff.attempt(subject):
                if isinstance(subject, CupId):
                    await self._outbox.run(partial(_expire_cup, id=subject.id))
                elif isinstance(subject, BoardId):
                    await self._outbox.run(partial(boards.close_day, id=subject.id))
                else:
                    await self._outbox.run(partial(_expire_table, id=subject.id))
                    self._retries.done(subject.id)


def _expire_cup(uow: UnitOfWork, id: int) -> None:
    with screens.editing_cup(uow, id) as cup:
        cup_stages.expire(publishing.editor(uow), cup)


def _expire_table(uow: UnitOfWork, id: int) -> None:
    with publishing.editor(uow).editing(id) as table:
        owed = lost_time.seconds_owed(uow, table)
        timers.expire(table, uow.tx.now, owed, lost_time.obstacle(uow, table))
