"""A destination is the queue of work for one address. It has at most one call under way."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Row, bindparam, delete, func, select, update

from handlers.outbox.budget import Budget
from handlers.outbox.displays import Subject
from handlers.storage.schema import destinations
from handlers.telegram.addresses import Address, Ephemeral, Group, Inline, Private, parse_address
from rummy.storage.documents import Format, Json, declare, defaults
from rummy.storage.transaction import DAY, Conflict, Transaction

_MOST_DIGESTS = 12
"""Enough for a group's ten tables, its cup and its board."""


@dataclass(frozen=True)
class Digest:
    """Checksums of what a message shows, so that an edit can leave out what has not changed."""

    message: int
    picture: int
    words: int


@dataclass
class Destination:
    address: Address
    stale: list[Subject] = field(default_factory=list)
    """The screens here that wait to be redrawn, oldest first."""
    redrawing: Subject | None = None
    """The screen whose redraw is under way. It becomes stale again unless that succeeds."""
    digests: dict[Subject, Digest] = field(default_factory=dict)
    has_messages: bool = False
    budget: Budget = field(default_factory=Budget)
    failing_since: float | None = None
    failures: int = 0
    rejections: int = 0
    """How many calls in a row met an error that the bot does not know."""
    retry_at: float = 0
    due_at: float | None = None
    """When there is next something to send. It stays set during a call, in case of a crash."""
    leased_until: float = 0

    def mark_stale(self, subject: Subject, *, in_full: bool) -> None:
        if subject not in self.stale:
            self.stale.append(subject)
        if in_full:
            self.digests.pop(subject, None)
            if self.redrawing == subject:  # so that the redraw under way stores no digest
                self.redrawing = None

    def remember(self, subject: Subject, digest: Digest) -> None:
        others = [each for each in self.digests.items() if each[0] != subject]
        self.digests = dict([*others, (subject, digest)][-_MOST_DIGESTS:])


declare(Digest, "message picture words")
declare(
    Destination,
    "address stale redrawing digests has_messages budget failing_since failures "
    "rejections retry_at",
    due_at=None,  # these two have columns, so that workers can search by them
    leased_until=None,
)


def _v1(data: Json) -> Json:
    return data | {"budget": defaults(no_posts_until=0)(data["budget"])}


DESTINATION = Format(Destination, defaults(), _v1)

_ROWS = destinations.c
_NOW = bindparam("now", type_=_ROWS.due_at.type)
_ALL = select(_ROWS.data, _ROWS.due_at, _ROWS.leased_until)
_READ = _ALL.where(_ROWS.address == bindparam("key"))
_LOCK_ONE = _READ.with_for_update()
_LOCK_MANY = (
    _ALL.where(_ROWS.address.in_(bindparam("keys", expanding=True)))
    .order_by(_ROWS.address)
    .with_for_update()
)
_WRITE = update(destinations).where(_ROWS.address == bindparam("key"))
_DUE = (
    select(_ROWS.address)
    .where(_ROWS.due_at <= _NOW, _ROWS.leased_until <= _NOW)
    .order_by(_ROWS.due_at)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
    .cte()
)
_CLAIM = (
    update(destinations)
    .where(_ROWS.address.in_(_DUE.select()))
    .values(leased_until=bindparam("until"))
    .returning(_ROWS.address)
)
_NEXT_DUE = select(func.min(_ROWS.due_at)).where(_ROWS.due_at > _NOW)


def budget_holder(address: Address) -> Address:
    """A group's ephemeral messages share the group's budget, and a chat's inline ones share one."""
    if isinstance(address, Inline) and address.chat_instance:
        return Inline("", address.chat_instance)
    return Group(address.chat) if isinstance(address, Ephemeral) else address


def _destination(row: Row[*tuple[Any, ...]]) -> Destination:
    destination = DESTINATION.loads(row.data)
    destination.due_at, destination.leased_until = row.due_at, row.leased_until
    return destination


def read(tx: Transaction, address: Address) -> Destination:
    row = tx(_READ, key=address.key).first()
    return _destination(row) if row else Destination(address)


def lock(tx: Transaction, addresses: Collection[Address]) -> dict[Address, Destination]:
    """Lock these destinations and the holders of their budgets, creating any that are new.

    A transaction calls this once, after all its other locks, so that none can deadlock here.
    """
    wanted = {each.key: each for each in (*addresses, *map(budget_holder, addresses))}
    rows = tx(_LOCK_MANY, keys=[*wanted]) if len(wanted) > 1 else tx(_LOCK_ONE, key=min(wanted))
    locked = {each.address: each for each in map(_destination, rows)}
    for key, address in sorted(wanted.items()):
        if address not in locked:
            locked[address] = Destination(address)
            row = {"address": key, "owner": address.owner, "leased_until": 0, "data": ""}
            if not tx.insert_new(destinations, **row):
                raise Conflict
    return locked


def save(tx: Transaction, locked: Iterable[Destination]) -> None:
    rows = []
    for each in locked:
        each.budget.forget_old_calls(tx.now)
        times = {"due_at": each.due_at, "leased_until": each.leased_until}
        rows.append({"key": each.address.key, "data": DESTINATION.dumps(each), **times})
    if rows:
        tx.connection.execute(_WRITE, rows)


def claim(tx: Transaction, most: int, until: float) -> list[Address]:
    """Lease the destinations that are due. A dead worker's are free again when its lease ends."""
    return [parse_address(key) for (key,) in tx(_CLAIM, now=tx.now, most=most, until=until)]


def next_due(tx: Transaction) -> float | None:
    return tx(_NEXT_DUE, now=tx.now).scalar()


def release_all(tx: Transaction) -> None:
    tx(update(destinations).where(_ROWS.due_at.is_not(None)).values(leased_until=0))


def prune(tx: Transaction) -> bool:
    """Delete destinations that have been idle for a day. They are made again when needed."""
    return tx.delete_some(destinations, _ROWS.due_at.is_(None), _ROWS.leased_until < tx.now - DAY)


def erase(tx: Transaction, person: int) -> None:
    tx(delete(destinations).filter_by(owner=person))


def erase_idle(tx: Transaction, person: int) -> None:
    tx(delete(destinations).filter_by(owner=person, due_at=None))


def remove(tx: Transaction, address: Address) -> None:
    tx(delete(destinations).filter_by(address=address.key))


def is_owned_by(column: Any, person: int) -> Any:
    """A SQL condition on a column of addresses."""
    return (column == Private(person).key) | column.like(f"ephemeral/%/{person}")
