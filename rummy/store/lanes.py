"""Lanes: the queues through which screens and notes reach a chat, one call at a time."""

from dataclasses import dataclass, field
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

from rummy.store.schema import lanes
from rummy.store.tx import Tx, from_json, to_json

DELIVERY = "delivery"
"""The signal that a lane has something to send."""


class Lane(NamedTuple):
    chat: int
    receiver: int = 0
    """The one person in a group who sees this lane's messages; 0 if all do."""

    @property
    def is_group(self) -> bool:
        return self.chat < 0

    @property
    def key(self) -> dict[str, int]:
        """The parameters of `in_lane`."""
        return {"in_chat": self.chat, "to": self.receiver}


def in_lane(table: Table) -> ColumnElement[bool]:
    return and_(table.c.chat == bindparam("in_chat"), table.c.receiver == bindparam("to"))


@dataclass
class Traffic:
    """A lane's recent past. A chat's budget is kept on its public lane."""

    sent: list[float] = field(default_factory=list)
    whispered: list[float] = field(default_factory=list)
    """When ephemeral messages were sent or edited."""
    cleared_at: float = 0
    """In a private chat each message is a second of debt, and this is when all will be paid."""
    paused_until: float = 0
    """By a 429, which holds for every lane of the chat."""
    probing_until: float = 0
    failing_since: float | None = None
    failures: int = 0
    retry_at: float = 0
    no_photos_until: float = 0
    unsure: bool = False
    """The last call's outcome is not known, so a screen may show more than is recorded."""


_AT = bindparam("at", type_=lanes.c.due_at.type)
_POKE = (
    update(lanes)
    .where(in_lane(lanes))
    .values(due_at=case((lanes.c.due_at < _AT, lanes.c.due_at), else_=_AT))
)
_DUE = (
    select(lanes.c.chat, lanes.c.receiver)
    .where(lanes.c.due_at <= bindparam("now"), lanes.c.leased_until <= bindparam("now"))
    .order_by(lanes.c.due_at)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
    .cte()
)
_CLAIM = (
    update(lanes)
    .where(tuple_(lanes.c.chat, lanes.c.receiver).in_(_DUE.select()))
    .values(leased_until=bindparam("until"))
    .returning(lanes.c.chat, lanes.c.receiver, lanes.c.due_at)
)
_NEXT = select(func.min(lanes.c.due_at)).where(lanes.c.due_at > bindparam("now"))
_READ = select(lanes.c.data, lanes.c.leased_until).where(in_lane(lanes))
_LOCK = _READ.with_for_update()
_WRITE = update(lanes).where(in_lane(lanes))


def poke(tx: Tx, lane: Lane, delay: float = 0) -> None:
    """Have the lane looked at after `delay` seconds."""
    if not tx(_POKE, at=tx.now + delay, **lane.key).rowcount:
        _create(tx, lane)
        tx(_POKE, at=tx.now + delay, **lane.key)
    if not delay:  # delivery looks for itself every second
        tx.signals.add(DELIVERY)


def claim(tx: Tx, most: int, until: float) -> dict[Lane, float]:
    """Lease lanes that have work, each with when it fell due.

    A dead worker's lanes are free again when its lease ends.
    """
    rows = tx(_CLAIM, now=tx.now, most=most, until=until)
    return {Lane(chat, receiver): due_at for chat, receiver, due_at in rows}


def due_at(tx: Tx, lane: Lane) -> float | None:
    return tx(select(lanes.c.due_at).where(in_lane(lanes)), **lane.key).scalar()


def next_due(tx: Tx) -> float | None:
    return tx(_NEXT, now=tx.now).scalar()


def lock(tx: Tx, lane: Lane) -> tuple[Traffic, float]:
    """The lane's traffic, and the end of its lease."""
    if (row := tx(_LOCK, **lane.key).first()) is None:
        _create(tx, lane)
        row = tx(_LOCK, **lane.key).one()
    return from_json(row.data, Traffic), row.leased_until


def traffic(tx: Tx, lane: Lane) -> Traffic:
    return from_json(tx(_READ, **lane.key).scalar() or "{}", Traffic)


def save(tx: Tx, lane: Lane, traffic: Traffic, **columns: float | None) -> None:
    tx(_WRITE, data=to_json(traffic), **lane.key, **columns)


def release_all(tx: Tx) -> None:
    tx(update(lanes).where(lanes.c.due_at.is_not(None)).values(leased_until=0))


def prune(tx: Tx) -> None:
    """A lane that has been idle for an hour has nothing worth remembering."""
    tx(delete(lanes).where(lanes.c.due_at.is_(None), lanes.c.leased_until < tx.now - 3600))


def erase(tx: Tx, person: int) -> None:
    tx(delete(lanes).where((lanes.c.chat == person) | (lanes.c.receiver == person)))


def _create(tx: Tx, lane: Lane) -> None:
    tx.insert_new(lanes, chat=lane.chat, receiver=lane.receiver, leased_until=0, data="{}")
