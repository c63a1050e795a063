"""Reviewing finished matches in the background, while nothing else needs thinking about."""

import asyncio
from concurrent.futures import BrokenExecutor
from functools import partial

from handlers.support.failures import log_error
from handlers.support.poller import JobPoller
from handlers.support.process_pool import ProcessPool
from rummy.match import Setup
from rummy.people import slow_review
from rummy.people.slow_review import Findings
from rummy.record import LogEntry
from rummy.storage import reviews, tables
from rummy.storage.database import Database
from rummy.storage.reviews import ReviewKey
from rummy.storage.transaction import Transaction
from rummy.tables import repository
from rummy.tables.standings import review_due_at

LEASE = 120
_POLL = 30
_AFTER_THE_END = 1.0
"""Seconds that a review waits, so that the match's result is sent first."""
_GIVE_WAY = 0.02


class Reviewer:
    def __init__(self, db: Database, analysis: ProcessPool, computers: ProcessPool) -> None:
        """`analysis` must have one worker, which keeps a review between its pieces.

        It is the low-priority process that also works out hints.
        """
        self._db, self._analysis, self._computers = db, analysis, computers
        self.poller = JobPoller(
            db, reviews.REVIEWING, _claim, self._review, capacity=1, interval=_POLL
        )
        db.listeners[reviews.REVIEWING].append(lambda _: self.poller.wake(_AFTER_THE_END))

    async def _review(self, key: ReviewKey) -> None:
        """If the database or the worker fails, the review falls due again as its lease ends."""
        match = await self._db.run(partial(_load, key), durable=False)
        if match is None or not await self._analysis.warmed():
            return
        try:
            findings = await self._in_pieces(key, *match)
        except BrokenExecutor:
            raise
        except Exception as error:  # such as a damaged log, which would fail again every time
            log_error("reviewing", error, f"table {key.table_id}")
            await self._db.run(lambda tx: reviews.skip(tx, key.table_id), durable=False)
        else:
            await self._db.run(lambda tx: reviews.finish(tx, key, *findings), durable=False)

    async def _in_pieces(
        self, key: ReviewKey, setup: Setup, log: list[LogEntry], seat: int
    ) -> Findings:
        await self._analysis.run(slow_review.begin, key, setup, log, seat)
        while True:
            while self._computers.busy or self._analysis.busy:  # noqa: ASYNC110
                await asyncio.sleep(_GIVE_WAY)
            if findings := await self._analysis.run(slow_review.resume, key):
                return findings


def _claim(tx: Transaction, _: int) -> tuple[list[ReviewKey], None]:
    key = reviews.claim(tx, LEASE)
    return [key] if key else [], None


def _load(key: ReviewKey, tx: Transaction) -> tuple[Setup, list[LogEntry], int] | None:
    """The match and the person's seat, or None if there is nothing to review now."""
    table = next(repository.load_all(tx, [key.table_id]), None)  # It reports a damaged table.
    if not (table and table.match):
        reviews.skip(tx, key.table_id)
    elif (seat := table.seat_of(key.person)) is None:
        reviews.finish(tx, key, None)
    elif (due_at := review_due_at(tx, table)) > tx.now:  # An upgrade queues sealed deals too.
        reviews.postpone(tx, key, due_at)
    else:
        return table.match.setup, tables.entries(tx, table.id), seat
    return None
