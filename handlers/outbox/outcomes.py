"""What the outcome of a delivery means: for what was to be sent, for budgets, and for clocks."""

from dataclasses import dataclass

from handlers.failures import log
from handlers.outbox import budget, cup_screens, outages, planning, publishing, screen_routing
from handlers.outbox.deliveries import Delivery
from handlers.outbox.destinations import DeliveryState, Destination, Ephemerals
from handlers.telegram.client import PostedInPublic
from handlers.telegram.errors import (
    ApiError,
    ChatMigrated,
    ChatUnavailable,
    MessageGone,
    PermanentError,
    PhotosForbidden,
    TransientError,
)
from rummy.storage.transaction import Transaction
from rummy.tables import repository

_PHOTOS_RETRY = 1800
_LONGEST_BACKOFF = 30
_TRIES = 3
"""For a vital delivery that meets an error which the bot does not know. The last has no picture."""
_AFTER_REJECTION = 600
"""How long a group then does without what was rejected: pictures, or ephemeral messages."""


@dataclass
class Attempt:
    delivery: Delivery
    began: float
    rejections: int
    """How many attempts in a row before this one met an unknown error."""
    counted: bool = False
    took: float = 0
    """The calls alone. A wait for the database says nothing of Telegram's limits."""
    error: ApiError | None = None

    @property
    def will_retry(self) -> bool:
        if isinstance(self.error, PermanentError) and not self.delivery.destination.receiver:
            return self.delivery.vital and self.rejections + 1 < _TRIES
        return isinstance(self.error, TransientError)


def record(tx: Transaction, attempt: Attempt) -> None:
    """What it means for screens and outbox messages."""
    delivery, at = attempt.delivery, attempt.delivery.destination
    match attempt.error:
        case _ if attempt.will_retry:
            pass
        case None | MessageGone():
            delivery.finish(tx)
        case ChatMigrated(chat=new):
            screen_routing.move_group(tx, at.chat, new)
        case _ if at.receiver:
            if not planning.evict(tx, delivery.work):
                delivery.finish(tx)
        case PhotosForbidden():
            pass  # it goes again, as text
        case ChatUnavailable():
            if not at.is_group:
                screen_routing.mark_unreachable(tx, at.chat)
            shown = cup_screens.tables_shown(tx, delivery.table_id or 0)
            for table in repository.load_all(tx, shown):
                screen_routing.leave_chat(tx, table, at)
                publishing.call_again(tx, table, at)
            delivery.finish(tx)
        case unknown:
            log.warning("Telegram refused a message of table %s: %s", delivery.table_id, unknown)
            delivery.finish(tx)
            if delivery.vital:
                delivery.note_outcome(tx, failed=True)


def account(tx: Transaction, attempt: Attempt, own: DeliveryState, chat: DeliveryState) -> None:
    """What it means for the budget, and for players' clocks."""
    at, error, now = attempt.delivery.destination, attempt.error, tx.now
    if chat.probing_until == attempt.began + 1:
        chat.probing_until = 0
    if attempt.will_retry or now - attempt.began >= budget.SLOW_CALL:
        own.failing_since = own.failing_since or attempt.began
    if attempt.will_retry:
        _back_off(attempt, own, chat, now)
        return
    recover(tx, at, own)
    own.rejections = 0
    if isinstance(error, PhotosForbidden):
        chat.no_photos_until = now + _PHOTOS_RETRY
    elif isinstance(error, PostedInPublic):
        chat.sent.append(now)
        budget.learn(chat, Ephemerals.UNUSABLE, now)
    elif isinstance(error, PermanentError) and at.receiver and attempt.delivery.vital:
        budget.learn(chat, Ephemerals.UNUSABLE, now, _AFTER_REJECTION)
    elif attempt.counted:
        budget.passed(at, chat, attempt.began, now, took=attempt.took)
    elif error is None:
        budget.refund(at, chat, attempt.began)


def _back_off(attempt: Attempt, own: DeliveryState, chat: DeliveryState, now: float) -> None:
    error = attempt.error
    own.failures += 1
    if own.failures in (1, 5):
        log.warning("table %s waits for Telegram: %s", attempt.delivery.table_id, error)
    if isinstance(error, PermanentError):
        own.rejections += 1
        if own.rejections + 1 == _TRIES:
            chat.no_photos_until = now + _AFTER_REJECTION
    if isinstance(error, TransientError) and error.retry_after:
        budget.throttled(chat, now, error.retry_after)
    else:
        own.retry_at = now + min(_LONGEST_BACKOFF, 0.25 * 2 ** min(own.failures, 8))


def recover(tx: Transaction, at: Destination, own: DeliveryState) -> None:
    if own.failing_since is not None:
        outages.record(tx, at, own.failing_since, tx.now)
        own.failing_since, own.failures = None, 0
