"""Working through a lane, one call at a time, under a lease."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from handlers.delivery import budget, planning
from handlers.delivery.budget import Ephemeral
from handlers.delivery.errands import Errand, Redraw
from handlers.failures import log, report
from handlers.limits import RateLimit
from handlers.loops.pump import Pump
from handlers.telegram.api import Api
from handlers.telegram.troubles import (
    MessageGone,
    Moved,
    NoPhotos,
    Passing,
    Rejected,
    Shut,
    Trouble,
)
from rummy.store import lanes, outages, screens
from rummy.store.database import Database, Unavailable
from rummy.store.lanes import Lane, Traffic
from rummy.store.tx import Tx
from rummy.tables import keeping, places
from rummy.tables.table import Refused

LEASE = 30
"""Longer than an errand's two calls can take."""
MAX_UPLOADS = 64
"""Telegram answers 429 past about a hundred at once."""
_PHOTOS_RETRY = 1800
_LONGEST_BACKOFF = 30


@dataclass
class Trip:
    """An errand, and how it went."""

    errand: Errand
    began: float
    known: Ephemeral
    counted: bool = False
    trouble: Trouble | None = None


class Courier:
    def __init__(self, db: Database, api: Api, unprompted: RateLimit, ephemeral: bool) -> None:
        self._db, self._api, self._unprompted, self._ephemeral = db, api, unprompted, ephemeral
        self.pump = Pump(db, lanes.DELIVERY, self._claim, self._deliver, MAX_UPLOADS)

    def _claim(self, tx: Tx, most: int) -> tuple[list[tuple[Lane, float]], float | None]:
        lease = tx.now + LEASE
        claimed = lanes.claim(tx, most, lease)
        for lane, due_at in claimed.items():
            if due_at < tx.now - outages.LATE:  # a dead worker held it, or all were busy
                outages.record(tx, lane, due_at, tx.now)
        return [(lane, lease) for lane in claimed], lanes.next_due(tx)

    async def _deliver(self, claimed: tuple[Lane, float]) -> None:
        (lane, lease), trip = claimed, None
        while trip := await self._persist(lane, lease, trip):
            lease = trip.began + LEASE
            try:
                trip.counted = await trip.errand.run(self._api)
            except Trouble as trouble:
                trip.trouble = trouble
            except Exception as error:  # the errand is given up, or it would block its lane
                report("delivery", error, f"of table {trip.errand.table_id}")

    async def _persist(self, lane: Lane, lease: float, last: Trip | None) -> Trip | None:
        """Outwait a short outage. Giving up would hold the lane for the rest of its lease."""
        while True:
            try:
                return await self._db.run(partial(self._step, lane, lease, last), durable=False)
            except Unavailable:
                if self._db.clock() > lease:
                    raise
                await asyncio.sleep(1)

    def _step(self, lane: Lane, lease: float, last: Trip | None, tx: Tx) -> Trip | None:
        """Record the last trip and plan the next, or let the lane go."""
        if last:
            _record(tx, last)
        # The group's row first, as everywhere, so that transactions cannot deadlock.
        chat, held_until = lanes.lock(tx, Lane(lane.chat))
        own = chat
        if lane.receiver:
            own, held_until = lanes.lock(tx, lane)
        if held_until != lease:
            return None  # this worker stalled, and another has taken over
        budget.forget_old(chat, tx.now)
        if last:
            _account(tx, last, own, chat)
        if own.unsure and (last is None or isinstance(last.trouble, Passing)):
            for behind in screens.behind(tx, lane):
                if screen := screens.find(tx, behind.table_id, behind.audience):
                    places.doubt(tx, screen)
        trip, due_at = self._plan(tx, lane, own, chat)
        own.unsure = trip is not None
        lanes.save(tx, lane, own, due_at=due_at, leased_until=tx.now + (LEASE if trip else 0))
        if lane.receiver:
            lanes.save(tx, Lane(lane.chat), chat)
        if due_at and not trip:
            tx.signals.add(lanes.DELIVERY)  # the loop must learn when to come back
        return trip

    def _plan(
        self, tx: Tx, lane: Lane, own: Traffic, chat: Traffic
    ) -> tuple[Trip | None, float | None]:
        """The next trip, if one can start now, and when the lane is next due."""
        known = budget.ephemeral(tx) if lane.is_group else Ephemeral.FREE
        while work := planning.next_work(tx, lane):
            if (
                lane.receiver
                and not (self._ephemeral and known.usable)
                and planning.evict(tx, work)
            ):
                continue
            if (paused := max(own.retry_at, chat.paused_until)) > tx.now:
                own.failing_since = own.failing_since or tx.now
                return None, paused
            try:
                photos = chat.no_photos_until <= tx.now
                errand = planning.errand_for(tx, work, self._api.bot.username, photos)
            except Refused:
                planning.drop(tx, work)
                continue
            if (free := budget.free_at(lane, chat, known, urgent=errand.urgent)) > tx.now:
                if errand.urgent and isinstance(errand, Redraw) and lane.is_group:
                    # A deal that the group cannot see yet must not cost anyone a turn.
                    own.failing_since = own.failing_since or tx.now
                return None, min(free, tx.now + 0.1) if free == chat.probing_until else free
            if planning.is_unprompted(work) and not self._unprompted.allows(0):
                return None, tx.now + 0.5
            budget.spend(lane, chat, known, tx.now)
            return Trip(errand, tx.now, known), tx.now
        _recover(tx, lane, own)
        return None, None


def _record(tx: Tx, trip: Trip) -> None:
    """What the trip's outcome means for screens and notes."""
    errand, lane = trip.errand, trip.errand.lane
    match trip.trouble:
        case Rejected() | Shut() | NoPhotos() if lane.receiver and isinstance(errand, Redraw):
            planning.evict(tx, errand.screen)
        case Passing() | NoPhotos():
            return  # to be tried again
        case Moved(chat=new):
            places.move_group(tx, lane.chat, new)
        case Shut():
            if not lane.is_group:
                places.unreachable(tx, lane.chat)
            if errand.table_id and not lane.receiver:
                with suppress(Refused):
                    places.shut_out(tx, keeping.load(tx, errand.table_id), lane)
            errand.finish(tx)
        case None | MessageGone():
            errand.finish(tx)
        case other:
            log.warning("Telegram refused a message of table %s: %s", errand.table_id, other)
            errand.finish(tx)


def _account(tx: Tx, trip: Trip, own: Traffic, chat: Traffic) -> None:
    """What the trip's outcome means for the budget, and for players' clocks."""
    lane, trouble = trip.errand.lane, trip.trouble
    if chat.probing_until == trip.began + 1:
        chat.probing_until = 0
    if isinstance(trouble, Passing):
        own.failing_since = own.failing_since or trip.began
        own.failures += 1
        if own.failures in (1, 5):
            log.warning("table %s waits for Telegram: %s", trip.errand.table_id, trouble)
        if trouble.retry_after:
            budget.throttled(tx, chat, trouble.retry_after)
        else:
            own.retry_at = tx.now + min(_LONGEST_BACKOFF, 0.25 * 2 ** min(own.failures, 8))
        return
    _recover(tx, lane, own)
    if isinstance(trouble, NoPhotos):
        chat.no_photos_until = tx.now + _PHOTOS_RETRY
    elif trip.counted:
        budget.passed(tx, chat, trip.known)
    elif trouble is None:
        budget.refund(lane, chat, trip.began)


def _recover(tx: Tx, lane: Lane, own: Traffic) -> None:
    if own.failing_since is not None:
        outages.record(tx, lane, own.failing_since, tx.now)
        own.failing_since, own.failures = None, 0
