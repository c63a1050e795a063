"""Destinations: the queues by which screens and messages reach a chat, one call at a time."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Table,
    and_,
    bindparam,
    case,
    delete,
    func,
    select,
    tuple_,
    update,
)

from handlers.schema import destinations
from rummy.storage.documents import Format, declare, defaults
from rummy.storage.transaction import CLOCK_SLACK, DAY, Transaction

DELIVERY = "delivery"
"""The signal that a destination has something to send."""
INLINE = -(2**60)
"""Telegram's ids have 52 bits. Below this, each inline message counts as a group of its own."""


class Destination(NamedTuple):
    chat: int
    receiver: int = 0
    """The one person in a group who sees this destination's messages; 0 if all do."""

    @property
    def is_group(self) -> bool:
        return self.chat < 0

    @property
    def is_inline(self) -> bool:
        """It is one message in a chat that the bot cannot see. It can be edited, and no more."""
        return self.chat < INLINE

    @property
    def audience(self) -> int:
        """The person or the group that reads here. A group's id is never a person's."""
        return self.receiver or self.chat

    @property
    def key(self) -> dict[str, int]:
        """The parameters of `at_destination`."""
        return {"in_chat": self.chat, "to": self.receiver}


def at_destination(table: Table) -> ColumnElement[bool]:
    return and_(table.c.chat == bindparam("in_chat"), table.c.receiver == bindparam("to"))


class Ephemerals(StrEnum):
    """What a group has shown about its ephemeral messages."""

    UNKNOWN = "unknown"
    FREE = "free"
    UNUSABLE = "unusable"
    """They count toward its limit, which leaves too little to play with, or they do not work."""


@dataclass
class DeliveryState:
    """A destination's recent past. A chat's budget is kept on its public destination."""

    sent: list[float] = field(default_factory=list)
    sent_ephemeral: list[float] = field(default_factory=list)
    """When ephemeral messages were sent or edited."""
    cleared_at: float = 0
    """In a private chat each message is a second of debt, and this is when all will be paid."""
    paused_until: float = 0
    """By a 429, which holds for every destination of the chat."""
    probing_until: float = 0
    failing_since: float | None = None
    failures: int = 0
    rejections: int = 0
    """Errors in a row that the bot does not know."""
    retry_at: float = 0
    no_photos_until: float = 0
    unsure: bool = False
    """The last call's outcome is not known, so a screen may show more than is recorded."""
    verdict: Ephemerals = Ephemerals.UNKNOWN
    verdict_until: float = 0
    saved_at: float = 0

    def as_of(self, now: float) -> "DeliveryState":
        """If the system's clock has been set back since it was saved, it was saved just now."""
        if (step := self.saved_at - now) < CLOCK_SLACK:
            return self
        return replace(
            self,
            sent=[at - step for at in self.sent],
            sent_ephemeral=[at - step for at in self.sent_ephemeral],
            cleared_at=self.cleared_at - step,
            paused_until=self.paused_until - step,
            probing_until=0,
            failing_since=self.failing_since and self.failing_since - step,
            retry_at=self.retry_at - step,
            no_photos_until=self.no_photos_until - step,
            verdict_until=self.verdict_until - step,
        )

    def ephemerals(self, now: float) -> Ephemerals:
        return self.verdict if now < self.verdict_until else Ephemerals.UNKNOWN


declare(
    DeliveryState,
    "sent cleared_at paused_until probing_until failing_since failures retry_at no_photos_until "
    "unsure rejections verdict verdict_until saved_at",
    sent_ephemeral="whispered",
)
STATE = Format(
    DeliveryState,
    defaults(
        **dict.fromkeys(("cleared_at", "paused_until", "probing_until", "retry_at"), 0),
        sent=[],
        whispered=[],
        failing_since=None,
        failures=0,
        no_photos_until=0,
        unsure=False,
        rejections=0,
        verdict="unknown",
        verdict_until=0,
        saved_at=0,
    ),
)
_FRESH = STATE.dumps(DeliveryState())

_AT = bindparam("at", type_=destinations.c.due_at.type)
_SCHEDULE = (
    update(destinations)
    .where(at_destination(destinations))
    .values(due_at=case((destinations.c.due_at < _AT, destinations.c.due_at), else_=_AT))
)
_DUE = (
    select(destinations.c.chat, destinations.c.receiver)
    .where(
        destinations.c.due_at <= bindparam("now"), destinations.c.leased_until <= bindparam("now")
    )
    .order_by(destinations.c.due_at)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
    .cte()
)
_CLAIM = (
    update(destinations)
    .where(tuple_(destinations.c.chat, destinations.c.receiver).in_(_DUE.select()))
    .values(leased_until=bindparam("until"))
    .returning(destinations.c.chat, destinations.c.receiver, destinations.c.due_at)
)
_NEXT = select(func.min(destinations.c.due_at)).where(destinations.c.due_at > bindparam("now"))
_READ = select(destinations.c.data, destinations.c.leased_until).where(at_destination(destinations))
_LOCK = _READ.with_for_update()
_WRITE = update(destinations).where(at_destination(destinations))


def schedule(tx: Transaction, destination: Destination, delay: float = 0) -> None:
    """Have the destination looked at after `delay` seconds."""
    if not tx(_SCHEDULE, at=tx.now + delay, **destination.key).rowcount:
        _create(tx, destination)
        tx(_SCHEDULE, at=tx.now + delay, **destination.key)
    if not delay:  # delivery looks for itself every second
        tx.signals.add(DELIVERY)


def claim(tx: Transaction, most: int, until: float) -> dict[Destination, float]:
    """Lease destinations that have work, each with when it fell due.

    A dead worker's destinations are free again when its lease ends.
    """
    rows = tx(_CLAIM, now=tx.now, most=most, until=until)
    return {Destination(chat, receiver): due_at for chat, receiver, due_at in rows}


def due_at(tx: Transaction, destination: Destination) -> float | None:
    return tx(
        select(destinations.c.due_at).where(at_destination(destinations)), **destination.key
    ).scalar()


def next_due(tx: Transaction) -> float | None:
    return tx(_NEXT, now=tx.now).scalar()


def lock(tx: Transaction, destination: Destination) -> tuple[DeliveryState, float]:
    """The state, and the end of its lease."""
    if (row := tx(_LOCK, **destination.key).first()) is None:
        _create(tx, destination)
        row = tx(_LOCK, **destination.key).one()
    return STATE.loads(row.data).as_of(tx.now), row.leased_until


def state(tx: Transaction, destination: Destination) -> DeliveryState:
    return STATE.loads(tx(_READ, **destination.key).scalar() or _FRESH).as_of(tx.now)


def save(
    tx: Transaction, destination: Destination, state: DeliveryState, **columns: float | None
) -> None:
    state.saved_at = tx.now
    tx(_WRITE, data=STATE.dumps(state), **destination.key, **columns)


def release_all(tx: Transaction) -> None:
    tx(update(destinations).where(destinations.c.due_at.is_not(None)).values(leased_until=0))


def prune(tx: Transaction) -> bool:
    """A destination that has been idle for a day has nothing worth remembering."""
    idle = destinations.c.due_at.is_(None), destinations.c.leased_until < tx.now - DAY
    return tx.delete_some(destinations, *idle)


def rewind(tx: Transaction) -> None:
    """The system's clock was set back, so no time in a column can be trusted."""
    tx(update(destinations).where(destinations.c.leased_until > tx.now).values(leased_until=tx.now))
    tx(update(destinations).where(destinations.c.due_at > tx.now).values(due_at=tx.now))


def erase(tx: Transaction, person: int) -> None:
    tx(
        delete(destinations).where(
            (destinations.c.chat == person) | (destinations.c.receiver == person)
        )
    )


def _create(tx: Transaction, destination: Destination) -> None:
    tx.insert_new(
        destinations,
        chat=destination.chat,
        receiver=destination.receiver,
        leased_until=0,
        data=_FRESH,
    )
