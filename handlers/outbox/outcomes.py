"""What follows from a delivery's success or failure: for the work, the budget and the clocks."""

from collections.abc import Callable
from dataclasses import dataclass

from handlers.outbox import outages
from handlers.outbox.budget import SLOW_CALL, Budget
from handlers.outbox.deliveries import Delivery, Skip
from handlers.outbox.destinations import Destination
from handlers.outbox.displays import Subject
from handlers.outbox.messages import OutboxMessage
from handlers.outbox.payloads import Reply
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.support.failures import Incident, incidents, log
from handlers.telegram.addresses import Address, Ephemeral, Group, Inline
from handlers.telegram.errors import (
    ApiError,
    ChatMigrated,
    ChatUnavailable,
    MessageGone,
    PermanentError,
    PhotosForbidden,
    PostedInPublic,
    SendDelayed,
    TransientError,
)
from rummy.storage.transaction import Transaction

_PHOTOS_RETRY = 1800
_LONGEST_BACKOFF = 30
_TRIES = 3
"""For a vital delivery that meets an error which the bot does not know. The last has no picture."""
_AFTER_REJECTION = 600
"""How long a chat then does without what was rejected: pictures, or ephemeral messages."""

Reroute = Callable[[UnitOfWork, Address, Subject | None, ApiError], None]
"""Finds another place for what can no longer be shown at an address. `placement` supplies it."""


@dataclass
class Attempt:
    delivery: Delivery
    began: float
    earlier_rejections: int
    made_call: bool = False
    took: float = 0
    """The seconds spent on Telegram's calls, without any wait for the database."""
    error: Exception | None = None

    @property
    def will_retry(self) -> bool:
        if isinstance(self.error, PermanentError):
            is_ephemeral = isinstance(self.delivery.address, Ephemeral)
            return self.delivery.vital and not is_ephemeral and self.earlier_rejections + 1 < _TRIES
        return isinstance(self.error, TransientError)

    @property
    def goes_again(self) -> bool:
        """A message whose photo was forbidden goes again at once, as text."""
        as_text = isinstance(self.error, PhotosForbidden)
        return self.will_retry or (as_text and not isinstance(self.delivery.address, Ephemeral))


def settle_work(uow: UnitOfWork, attempt: Attempt, reroute: Reroute) -> None:
    """Finish the delivery, or leave it queued, or have it sent somewhere else."""
    delivery, at, error = attempt.delivery, attempt.delivery.address, attempt.error
    if attempt.goes_again:
        return
    if error is None or isinstance(error, MessageGone) or isinstance(at, Inline):
        pass
    elif delivery.optional and isinstance(error, PermanentError):
        incidents.report(Incident.FALLBACK, "a waiting hand missed a turn of the others")
    elif isinstance(error, ApiError) and isinstance(at, Ephemeral) and delivery.queued:
        _reply_in_public(uow, at, delivery.queued)
    elif isinstance(error, ChatMigrated | ChatUnavailable) or (
        isinstance(error, ApiError) and isinstance(at, Ephemeral)
    ):
        reroute(uow, at, delivery.subject, error)
    else:
        log.warning("gave up a message of %s: %r", delivery.subject or "no table", error)
        delivery.finish(uow)
        if delivery.vital and delivery.subject:
            uow.display(delivery.subject).set_failing(at, True)
        return
    delivery.finish(uow)


def _reply_in_public(uow: UnitOfWork, at: Ephemeral, queued: OutboxMessage) -> None:
    """A reply holds no secret, so if it cannot be ephemeral the whole group gets it."""
    if isinstance(reply := queued.payload(), Reply) and not reply.edit:
        incidents.report(Incident.FALLBACK, "an ephemeral reply was sent to the whole group")
        uow.post(Group(at.chat), reply, queued.table_id, queued.room, queued.file)


def settle_queue(tx: Transaction, attempt: Attempt, queue: Destination, budget: Budget) -> None:
    """Update the destination's queue, its chat's budget, and the record of outages."""
    delivery, at, error, now = attempt.delivery, queue.address, attempt.error, tx.now
    budget.end_probe(attempt.began)
    if not attempt.goes_again:
        was_overtaken = delivery.queued is None and queue.redrawing is None
        if delivery.subject and delivery.digest and not was_overtaken:
            queue.remember(delivery.subject, delivery.digest)
        queue.redrawing = None
    if isinstance(delivery, Skip):
        return
    stops_clocks = attempt.will_retry and (delivery.vital or not isinstance(error, SendDelayed))
    if stops_clocks or now - attempt.began >= SLOW_CALL:
        queue.failing_since = queue.failing_since or attempt.began
    if attempt.will_retry:
        _back_off(attempt, queue, budget, now)
        return
    end_outage(tx, queue)
    queue.rejections = 0
    if isinstance(error, PhotosForbidden):
        _give_up_photos(budget, now + _PHOTOS_RETRY)
    elif isinstance(error, PostedInPublic):
        note_posted_in_public(budget, now)
    elif isinstance(error, PermanentError) and isinstance(at, Ephemeral) and delivery.vital:
        budget.give_up_ephemerals("Telegram refused to edit one", now, _AFTER_REJECTION)
    elif attempt.made_call:
        budget.note_success(at, attempt.began, now, attempt.took)
    elif not isinstance(error, ApiError):
        budget.refund(at, attempt.began, optional=delivery.optional)


def note_posted_in_public(budget: Budget, now: float) -> None:
    budget.sent.append(now)
    budget.give_up_ephemerals("the server posts ephemeral messages in public", now)


def _give_up_photos(budget: Budget, until: float) -> None:
    incidents.report(Incident.FALLBACK, "a chat gets text, as Telegram refused a picture")
    budget.no_photos_until = until


def _back_off(attempt: Attempt, queue: Destination, budget: Budget, now: float) -> None:
    error = attempt.error
    queue.failures += 1
    if isinstance(error, PermanentError):
        queue.rejections += 1
        if queue.rejections + 1 == _TRIES:
            _give_up_photos(budget, now + _AFTER_REJECTION)
    wait = error.retry_after if isinstance(error, TransientError) else None
    is_post = isinstance(error, SendDelayed)
    if wait:
        budget.note_429(now, wait, for_post=is_post)
    # An edit that turned into a send is not held by the budget, so it has to back off as well.
    if not wait or (is_post and not attempt.delivery.posts):
        queue.retry_at = now + min(_LONGEST_BACKOFF, 0.25 * 2 ** min(queue.failures, 8))


def end_outage(tx: Transaction, queue: Destination) -> None:
    if queue.failing_since is not None:
        outages.record(tx, queue.address, queue.failing_since, tx.now)
        queue.failing_since, queue.failures = None, 0
