"""Running transactions that queue work, and sending that work, one call at a time per address."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from handlers.outbox import destinations, outages, outcomes
from handlers.outbox.deliveries import Skip
from handlers.outbox.destinations import Destination, budget_holder
from handlers.outbox.outcomes import Attempt, Reroute
from handlers.outbox.planning import Planner
from handlers.outbox.rendering import RenderingFailed
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.support.failures import log_error
from handlers.support.poller import JobPoller
from handlers.support.rate_limits import RateLimit
from handlers.telegram.addresses import Address, Group, Private
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError
from rummy.storage.database import Database, Unavailable
from rummy.storage.transaction import Transaction

T = TypeVar("T")

LEASE = 45
"""Seconds for which one worker holds a destination. A delivery's two calls take less."""
MAX_UPLOADS = 64
"""Telegram answers 429 to more than about a hundred at once."""
_AT_A_TIME = 8
"""How many deliveries may draw their pictures in one turn of the event loop."""


@dataclass(frozen=True)
class Lease:
    address: Address
    until: float
    attempt: Attempt | None = None
    """What to send first, if that has been planned already."""


class OutboxWorker:
    def __init__(
        self, db: Database, api: Client, unprompted: RateLimit, reroute: Reroute, ephemeral: bool
    ) -> None:
        self.db, self.api, self.ephemeral = db, api, ephemeral
        self._unprompted, self._reroute = unprompted, reroute
        self._starting = asyncio.Semaphore(_AT_A_TIME)
        self.poller = JobPoller(db, "delivery", self._claim, self._deliver, MAX_UPLOADS)

    async def run(self, work: Callable[[UnitOfWork], T], *, durable: bool = True) -> T:
        """Run `work` in one transaction, and after the commit start sending what it queued.

        The same transaction leases each free destination and plans its delivery, from the tables
        that `work` has just changed. Whatever cannot start now is left for the poller.
        """

        def transact(tx: Transaction) -> tuple[T, list[Lease], float | None]:
            result = work(uow := UnitOfWork(tx))
            return result, *self._plan_and_save(uow, uow.flush())

        result, leases, next_due = await self.db.run(transact, durable=durable)
        self._start(leases, next_due)
        return result

    def _start(self, leases: list[Lease], next_due: float | None) -> None:
        for lease in leases:
            self.poller.start(lease)
        if next_due is not None:
            self.poller.wake(next_due - self.db.clock())

    def _claim(self, tx: Transaction, most: int) -> tuple[list[Lease], float | None]:
        until = tx.now + LEASE
        leases = [Lease(address, until) for address in destinations.claim(tx, most, until)]
        return leases, destinations.next_due(tx)

    async def _deliver(self, lease: Lease) -> None:
        """Work through one destination's queue until nothing more can be sent."""
        while True:
            if lease.attempt:
                await self._send(lease.attempt)
            leases, next_due = await self._record_with_retries(lease)
            self._start([each for each in leases if each.address != lease.address], next_due)
            if not (renewed := [each for each in leases if each.address == lease.address]):
                return
            lease = renewed[0]

    async def _send(self, attempt: Attempt) -> None:
        async with self._starting:
            await asyncio.sleep(0)
        started = self.db.clock()
        try:
            attempt.made_call = await attempt.delivery.send(self.api)
        except Exception as error:
            attempt.error = error
            if not isinstance(error, ApiError | RenderingFailed):
                log_error("delivery", error, f"of {attempt.delivery.subject}")
        attempt.took = self.db.clock() - started

    async def _record_with_retries(self, lease: Lease) -> tuple[list[Lease], float | None]:
        """Wait out a short database outage, or the destination would be stuck until `until`."""
        while True:
            try:
                return await self.db.run(partial(self._record, lease), durable=False)
            except Unavailable:
                if self.db.clock() > lease.until:
                    raise
                await asyncio.sleep(1)

    def _record(self, lease: Lease, tx: Transaction) -> tuple[list[Lease], float | None]:
        """Record the outcome of the lease's attempt, and plan the destination's next one."""
        uow, address = UnitOfWork(tx), lease.address
        if lease.attempt:
            outcomes.settle_work(uow, lease.attempt, self._reroute)
        locked = uow.flush(address)
        queue = locked[address]
        if queue.leased_until != lease.until:  # this worker stalled, and another has taken over
            return self._plan_and_save(uow, locked)
        if lease.attempt:
            outcomes.settle_queue(tx, lease.attempt, queue, locked[budget_holder(address)].budget)
            queue.due_at = tx.now
        queue.leased_until = tx.now
        return self._plan_and_save(uow, locked, continuing=address)

    def _plan_and_save(
        self, uow: UnitOfWork, locked: dict[Address, Destination], continuing: Address | None = None
    ) -> tuple[list[Lease], float | None]:
        """Returns the leases that were taken, and when the rest of the work falls due."""
        now, leases, later = uow.tx.now, list[Lease](), list[float]()
        for address, queue in locked.items():
            if queue.due_at is None or queue.leased_until > now:
                continue
            may_start = address == continuing or len(leases) < self.poller.room
            if may_start and queue.due_at <= now and (attempt := self._plan(uow, queue, locked)):
                queue.leased_until = now + LEASE
                leases.append(Lease(address, queue.leased_until, attempt))
            elif queue.due_at is not None:
                later.append(queue.due_at)
        destinations.save(uow.tx, locked.values())
        return leases, min(later, default=None)

    def _plan(
        self, uow: UnitOfWork, queue: Destination, locked: dict[Address, Destination]
    ) -> Attempt | None:
        """Returns what can be sent now. If nothing can, this sets when to look again."""
        now, address = uow.tx.now, queue.address
        budget = locked[budget_holder(address)].budget
        if queue.due_at is not None and queue.due_at < now - outages.LATE:
            outages.record(uow.tx, address, queue.due_at, now)  # workers were dead or all busy
        if unfinished := queue.redrawing:  # its call failed, or its worker died
            queue.mark_stale(unfinished, in_full=True)
        delivery = Planner(uow, queue, budget, self.api.bot.bot, self.ephemeral).next_delivery()
        if delivery is None:
            outcomes.end_outage(uow.tx, queue)
            queue.due_at = None
            return None
        if not isinstance(delivery, Skip):
            paused = max(queue.retry_at, budget.paused_until)
            held = budget.no_posts_until if delivery.posts and isinstance(address, Group) else 0
            queue.due_at = max(paused, held, budget.free_at(address, now, urgent=delivery.urgent))
            if queue.due_at > now:
                # While a group waits for a deal or an alert, its players' clocks must wait too.
                awaited = delivery.urgent and delivery.vital and not isinstance(address, Private)
                if paused > now or awaited:
                    queue.failing_since = queue.failing_since or now
                return None
            if delivery.unprompted and not self._unprompted.allows(0):
                queue.due_at = now + 0.5
                return None
            budget.spend(address, now, optional=delivery.optional)
        if delivery.queued is None and delivery.subject:
            queue.stale.remove(delivery.subject)
            queue.redrawing = delivery.subject
        queue.due_at = now
        return Attempt(delivery, now, queue.rejections)
