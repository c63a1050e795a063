"""Queries on cups."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import delete, func, insert, select, update

from rummy.storage.blocking import in_good_standing
from rummy.storage.schema import cup_entrants, cups
from rummy.storage.transaction import Transaction


def reserve(tx: Transaction, group: int) -> int:
    """The id of a new row, which the caller writes in the same transaction."""
    return int(tx(insert(cups).returning(cups.c.id), state="", open=True, group_id=group).one().id)


def read(tx: Transaction, id: int, *, lock: bool = False) -> tuple[str, int] | None:
    """The cup's document and its group's id, or None if there is no such cup."""
    query = select(cups.c.state, cups.c.group_id).filter_by(id=id)
    row = tx(query.with_for_update() if lock else query).first()
    return (row.state, row.group_id) if row else None


def write(tx: Transaction, id: int, **columns: Any) -> None:
    tx(update(cups).filter_by(id=id).values(columns))


def set_entrants(tx: Transaction, id: int, people: Collection[int]) -> None:
    tx(delete(cup_entrants).filter_by(cup_id=id))
    for person in people:
        tx(insert(cup_entrants), cup_id=id, person=person)


def forget_person(tx: Transaction, id: int, person: int) -> None:
    tx(delete(cup_entrants).filter_by(cup_id=id, person=person))
    tx(update(cups).filter_by(id=id, champion=person).values(champion=None))


def open_in(tx: Transaction, group: int) -> int | None:
    return tx(select(cups.c.id).filter_by(group_id=group, open=True)).scalar()


def of_person(tx: Transaction, person: int, *, open: bool = True) -> list[int]:
    query = (
        select(cups.c.id)
        .filter_by(open=open)
        .join(cup_entrants, cup_entrants.c.cup_id == cups.c.id)
    )
    return list(tx(query.where(cup_entrants.c.person == person)).scalars())


def due(tx: Transaction, by: float) -> list[int]:
    """The cups whose deadline has passed. If two workers take one, the second does nothing."""
    return list(tx(select(cups.c.id).where(cups.c.deadline <= by)).scalars())


def won_in(tx: Transaction, group: int) -> list[tuple[int, int]]:
    """Each champion and their number of cups, the most first."""
    won = select(cups.c.champion, func.count()).where(cups.c.group_id == group)
    won = won.where(cups.c.champion.is_not(None), in_good_standing(cups.c.champion))
    won = won.group_by(cups.c.champion).order_by(func.count().desc(), func.min(cups.c.id))
    return [(person, n) for person, n in tx(won)]


def renumber_group(tx: Transaction, old: int, new: int) -> None:
    tx(update(cups).filter_by(group_id=old).values(group_id=new))


def all_open(tx: Transaction) -> list[tuple[int, int]]:
    """The id and the group of every open cup."""
    return [(id, group) for id, group in tx(select(cups.c.id, cups.c.group_id).where(cups.c.open))]
