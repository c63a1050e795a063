"""Queries on tables, their seats and their logs."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Column, Subquery, bindparam, delete, insert, select, union, update

from rummy.record import LogEntry
from rummy.storage import puzzles, reviews
from rummy.storage.schema import log, seats, tables
from rummy.storage.transaction import DAY, Conflict, Transaction

THINKING = "thinking"
"""The signal that a computer has a turn to play."""
_LATEST_TABLES = 20
_LOBBY_DUE_WITHIN = 2 * DAY
"""A lobby waits a day at most. The second day allows for time given back after an outage."""


class TableRow(NamedTuple):
    id: int
    version: int
    group: int | None
    state: str


_ROW = select(tables.c.id, tables.c.version, tables.c.group_id, tables.c.state)
_READ = _ROW.where(tables.c.id == bindparam("id"))
_LOCK = _READ.with_for_update()
_WRITE = update(tables).where(tables.c.id == bindparam("key"), tables.c.version == bindparam("was"))
_LOG = insert(log)


def read(tx: Transaction, id: int, *, lock: bool = False) -> TableRow | None:
    row = tx(_LOCK if lock else _READ, id=id).first()
    return TableRow(*row) if row else None


def versions(tx: Transaction, ids: Collection[int]) -> dict[int, int]:
    query = select(tables.c.id, tables.c.version).where(tables.c.id.in_(ids))
    return {row.id: row.version for row in tx(query)} if ids else {}


def reserve(tx: Transaction) -> int:
    """The id of a new row, which the caller writes in the same transaction."""
    row = tx(insert(tables).returning(tables.c.id), version=0, state="", open=True)
    return int(row.scalar_one())


def write(tx: Transaction, id: int, version: int, **columns: Any) -> None:
    if not tx(_WRITE, key=id, was=version, version=version + 1, **columns).rowcount:
        raise Conflict
    if columns.get("think_at") is not None:
        tx.signals.append(
            (THINKING, TableRow(id, version + 1, columns["group_id"], columns["state"]))
        )


def set_seats(tx: Transaction, id: int, people: Collection[int], open: bool) -> None:
    tx(delete(seats).where(seats.c.table_id == id))
    for person in people:
        tx(insert(seats), table_id=id, person=person, open=open)


def append(tx: Transaction, id: int, first: int, entries: Sequence[LogEntry]) -> None:
    rows = [{"table_id": id, "number": n, **e._asdict()} for n, e in enumerate(entries, first)]
    tx.connection.execute(_LOG, rows)


def entries(tx: Transaction, id: int) -> list[LogEntry]:
    query = select(log.c.seat, log.c.actor, log.c.what).where(log.c.table_id == id)
    return [LogEntry(*row) for row in tx(query.order_by(log.c.number))]


def of_person(tx: Transaction, person: int, *, open: bool = True) -> list[int]:
    """The ids of the person's open tables, or of their closed ones, newest first."""
    query = select(seats.c.table_id).where(seats.c.person == person, seats.c.open == open)
    return list(tx(query.order_by(seats.c.table_id.desc())).scalars())


def in_group(tx: Transaction, group: int) -> list[int]:
    query = select(tables.c.id).where(tables.c.group_id == group, tables.c.open)
    return list(tx(query.order_by(tables.c.id.desc())).scalars())


def people_in_group(tx: Transaction, group: int) -> list[int]:
    """Those who sit or sat at the group's latest tables. A bot cannot list a group's members."""
    latest = select(tables.c.id).where(tables.c.group_id == group).order_by(tables.c.id.desc())
    query = select(seats.c.person).where(seats.c.table_id.in_(latest.limit(_LATEST_TABLES)))
    return list(tx(query.distinct()).scalars())


def queued(tx: Transaction, queue: str) -> list[int]:
    """The tables that wait for a stranger, oldest first.

    Two people who ask at the same moment must find each other, hence the lock.
    """
    tx.advisory_lock(f"queue/{queue}")
    return list(tx(select(tables.c.id).where(tables.c.queue == queue).order_by("id")).scalars())


def _claim(column: Column[float]) -> Any:
    due = select(tables.c.id).where(column <= bindparam("due")).order_by(column)
    chosen = due.limit(bindparam("most")).with_for_update(skip_locked=True).cte().select()
    return (
        update(tables)
        .where(tables.c.id.in_(chosen))
        .values({column: bindparam("retry")})
        .returning(*_ROW.selected_columns)
    )


_CLAIM_DEADLINES, _CLAIM_TURNS = _claim(tables.c.deadline), _claim(tables.c.think_at)


def claim_deadlines(tx: Transaction, due: float, most: int, lease: float) -> list[int]:
    """Tables whose deadline has passed. One that is not saved within `lease` falls due again."""
    return list(tx(_CLAIM_DEADLINES, due=due, most=most, retry=tx.now + lease).scalars())


def claim_computer_turns(tx: Transaction, most: int, lease: float) -> list[TableRow]:
    return [TableRow(*row) for row in tx(_CLAIM_TURNS, due=tx.now, most=most, retry=tx.now + lease)]


def release_computer_turns(tx: Transaction) -> None:
    tx(update(tables).where(tables.c.think_at > tx.now).values(think_at=tx.now))


def all_open(tx: Transaction) -> list[int]:
    return list(tx(select(tables.c.id).where(tables.c.open)).scalars())


def may_name_outsiders(tx: Transaction) -> Subquery:
    """The ids of the open tables that may store the id of someone who has no seat there.

    Those are a group's tables, and lobbies, whose deadline is near. This leaves out the idle
    solo matches that make up most open tables, so a search of the rest is quick.
    """
    in_groups = select(tables.c.id).where(tables.c.group_id.is_not(None), tables.c.open)
    due_soon = select(tables.c.id).where(tables.c.deadline < tx.now + _LOBBY_DUE_WITHIN)
    return union(in_groups, due_soon).subquery()


def open_that_mention(tx: Transaction, person: int) -> list[int]:
    """Of `may_name_outsiders`, the tables whose document has the digits of this id in it."""
    searched = tables.c.id.in_(may_name_outsiders(tx).select())
    query = select(tables.c.id).where(searched, tables.c.state.contains(str(person)))
    return list(tx(query.order_by(tables.c.id)).scalars())


def unplayed(tx: Transaction) -> list[int]:
    """The open tables at which nothing has been played, and so every lobby."""
    played = select(log).where(log.c.table_id == tables.c.id).exists()
    return list(tx(select(tables.c.id).where(tables.c.open, ~played)).scalars())


def ended_before(tx: Transaction, moment: float, most: int) -> list[int]:
    return list(tx(select(tables.c.id).where(tables.c.ended < moment).limit(most)).scalars())


def renumber_group(tx: Transaction, old: int, new: int) -> None:
    moved = update(tables).where(tables.c.group_id == old)
    tx(moved.values(group_id=new, version=tables.c.version + 1))


def erase(tx: Transaction, ids: Collection[int]) -> None:
    if ids:
        reviews.erase_tables(tx, ids)
        puzzles.erase_tables(tx, ids)
        for table in (log, seats):
            tx(delete(table).where(table.c.table_id.in_(ids)))
        tx(delete(tables).where(tables.c.id.in_(ids)))
