"""Working through a destination, one call at a time, under a lease."""

import asyncio
from functools import partial

from handlers.failures import log_error
from handlers.jobs import JobPoller
from handlers.outbox import (
    budget,
    destinations,
    outages,
    outcomes,
    planning,
    screen_routing,
    screens,
)
from handlers.outbox.destinations import DeliveryState, Destination, Ephemerals
from handlers.outbox.outcomes import Attempt
from handlers.rate_limits import RateLimit
from handlers.telegram.client import Client
from handlers.telegram.errors import (
    ApiError,
    TransientError,
)
from rummy.storage.database import Database, Unavailable
from rummy.storage.documents import UnreadableDocument
from rummy.storage.transaction import Transaction
from rummy.tables.errors import Refused

LEASE = 45
"""Longer than a delivery's two calls can take."""
MAX_UPLOADS = 64
"""Telegram answers 429 past about a hundred at once."""
_AT_A_TIME = 8
"""Deliveries that draw their pictures in one turn of the event loop."""


class OutboxWorker:
    def __init__(self, db: Database, api: Client, unprompted: RateLimit, ephemeral: bool) -> None:
        self._db, self._api, self._unprompted, self._ephemeral = db, api, unprompted, ephemeral
        self._starting = asyncio.Semaphore(_AT_A_TIME)
        self.poller = JobPoller(db, destinations.DELIVERY, self._claim, self._deliver, MAX_UPLOADS)

    def _claim(
        self, tx: Transaction, most: int
    ) -> tuple[list[tuple[Destination, float]], float | None]:
        lease = tx.now + LEASE
        claimed = destinations.claim(tx, most, lease)
        for destination, due_at in claimed.items():
            if due_at < tx.now - outages.LATE:  # a dead worker held it, or all were busy
                outages.record(tx, destination, due_at, tx.now)
        return [(destination, lease) for destination in claimed], destinations.next_due(tx)

    async def _deliver(self, claimed: tuple[Destination, float]) -> None:
        (destination, lease), attempt = claimed, None
        while attempt := await self._persist(destination, lease, attempt):
            lease = attempt.began + LEASE
            async with self._starting:
                await asyncio.sleep(0)
            try:
                started = self._db.clock()
                attempt.counted = await attempt.delivery.run(self._api)
                attempt.took = self._db.clock() - started
            except ApiError as error:
                attempt.error = error
            except Exception as error:  # given up, or it would block its destination
                log_error("delivery", error, f"of table {attempt.delivery.table_id}")

    async def _persist(
        self, destination: Destination, lease: float, last: Attempt | None
    ) -> Attempt | None:
        """Wait out a short outage. Giving up would hold the destination until its lease ends."""
        while True:
            try:
                return await self._db.run(
                    partial(self._step, destination, lease, last), durable=False
                )
            except Unavailable:
                if self._db.clock() > lease:
                    raise
                await asyncio.sleep(1)

    def _step(
        self, destination: Destination, lease: float, last: Attempt | None, tx: Transaction
    ) -> Attempt | None:
        """Record the last attempt and plan the next, or let the destination go."""
        if last:
            outcomes.record(tx, last)
        # The group's row first, as everywhere, so that transactions cannot deadlock.
        chat, held_until = destinations.lock(tx, Destination(destination.chat))
        own = chat
        if destination.receiver:
            own, held_until = destinations.lock(tx, destination)
        if held_until != lease:
            return None  # this worker stalled, and another has taken over
        budget.forget_old(chat, tx.now)
        if last:
            outcomes.account(tx, last, own, chat)
        if own.unsure and (last is None or isinstance(last.error, TransientError)):
            for stale in screens.stale(tx, destination):
                if screen := screens.find(tx, stale.table_id, destination):
                    screen_routing.invalidate(tx, screen)
        attempt, due_at = self._plan(tx, destination, own, chat)
        own.unsure = attempt is not None
        destinations.save(
            tx, destination, own, due_at=due_at, leased_until=tx.now + (LEASE if attempt else 0)
        )
        if destination.receiver:
            destinations.save(tx, Destination(destination.chat), chat)
        if due_at and not attempt:
            tx.signals.add(destinations.DELIVERY)  # the loop must learn when to come back
        return attempt

    def _plan(
        self, tx: Transaction, destination: Destination, own: DeliveryState, chat: DeliveryState
    ) -> tuple[Attempt | None, float | None]:
        """The next attempt, if one can start now, and when the destination is next due."""
        usable = self._ephemeral and chat.ephemerals(tx.now) != Ephemerals.UNUSABLE
        while work := planning.next_work(tx, destination):
            if destination.receiver and not usable and planning.evict(tx, work):
                continue
            if (paused := max(own.retry_at, chat.paused_until)) > tx.now:
                own.failing_since = own.failing_since or tx.now
                return None, paused
            try:
                photos = chat.no_photos_until <= tx.now
                delivery = planning.delivery_for(tx, work, self._api.bot.bot, photos)
            except (Refused, UnreadableDocument) as error:
                if isinstance(error, UnreadableDocument):
                    log_error("delivery", error, f"of table {work.table_id}")
                planning.drop(tx, work)
                continue
            if (free := budget.free_at(destination, chat, tx.now, urgent=delivery.urgent)) > tx.now:
                if delivery.urgent and delivery.vital and destination.is_group:
                    # A deal or a call that the group cannot see yet must not cost anyone a turn.
                    own.failing_since = own.failing_since or tx.now
                return None, min(free, tx.now + 0.1) if free == chat.probing_until else free
            if planning.is_unprompted(work) and not self._unprompted.allows(0):
                return None, tx.now + 0.5
            budget.spend(destination, chat, tx.now)
            return Attempt(delivery, tx.now, own.rejections), tx.now
        outcomes.recover(tx, destination, own)
        return None, None
