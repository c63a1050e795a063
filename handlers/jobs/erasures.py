"""Finishing in the background the erasures that /forgetme began."""

import asyncio
from functools import partial

from handlers.outbox.worker import OutboxWorker
from handlers.placement.erasure import end, erase_batch
from handlers.support.poller import JobPoller
from rummy.storage import erasures
from rummy.storage.transaction import Transaction

_POLL = 60
_REPLY_TRIES, _REPLY_PAUSE = 20, 0.25
"""How long the reply to /forgetme is waited for. A later one leaves a queue that is pruned."""


def poller(outbox: OutboxWorker) -> JobPoller[int]:
    def claim(tx: Transaction, _: int) -> tuple[list[int], None]:
        person = erasures.first(tx)
        return [] if person is None else [person], None

    async def finish(person: int) -> None:
        try:
            while not await outbox.run(lambda uow: erase_batch(uow, person), durable=False):
                pass
            for tries_left in reversed(range(_REPLY_TRIES)):
                if await outbox.db.run(partial(end, person=person, patient=tries_left > 0)):
                    break
                await asyncio.sleep(_REPLY_PAUSE)
        except Exception:
            await asyncio.sleep(_POLL)  # otherwise the failing erasure would be retried at once
            raise

    jobs = JobPoller(outbox.db, "erasing", claim, finish, capacity=1, interval=_POLL)
    outbox.db.listeners[erasures.ERASING].append(lambda _: jobs.wake())
    return jobs
