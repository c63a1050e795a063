"""Finishing in the background the erasures that /forgetme began."""

import asyncio

from handlers.outbox.worker import OutboxWorker
from handlers.placement.erasure import erase_batch
from handlers.support.poller import JobPoller
from rummy.storage import erasures
from rummy.storage.transaction import Transaction

_POLL = 60


def poller(outbox: OutboxWorker) -> JobPoller[int]:
    def claim(tx: Transaction, _: int) -> tuple[list[int], None]:
        person = erasures.first(tx)
        return [] if person is None else [person], None

    async def finish(person: int) -> None:
        try:
            while not await outbox.run(lambda uow: erase_batch(uow, person), durable=False):
                pass
        except Exception:
            await asyncio.sleep(_POLL)  # otherwise the failing erasure would be retried at once
            raise

    jobs = JobPoller(outbox.db, "erasing", claim, finish, capacity=1, interval=_POLL)
    outbox.db.listeners[erasures.ERASING].append(lambda _: jobs.wake())
    return jobs
