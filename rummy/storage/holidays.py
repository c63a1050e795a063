"""Queries on people's holidays."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update

from rummy.storage.schema import holidays
from rummy.storage.transaction import Transaction

_ROWS = holidays.c


class Holiday(NamedTuple):
    began: float
    ends: float


def of_person(tx: Transaction, person: int) -> list[Holiday]:
    return [Holiday(*row) for row in tx(select(_ROWS.began, _ROWS.ends).filter_by(person=person))]


def running(tx: Transaction, people: Collection[int]) -> dict[int, float]:
    """Those of the people who are on holiday now, each with its end."""
    query = select(_ROWS.person, _ROWS.ends).where(_ROWS.person.in_(people), _ROWS.ends > tx.now)
    return {row.person: row.ends for row in tx(query)}


def add(tx: Transaction, person: int, ends: float) -> None:
    tx(insert(holidays), person=person, began=tx.now, ends=ends)


def end_now(tx: Transaction, person: int) -> bool:
    """Returns False if the person was not on holiday."""
    theirs = update(holidays).where(_ROWS.person == person, _ROWS.ends > tx.now)
    return bool(tx(theirs.values(ends=tx.now)).rowcount)


def erase(tx: Transaction, person: int, ended_before: float | None = None) -> None:
    theirs = delete(holidays).filter_by(person=person)
    tx(theirs if ended_before is None else theirs.where(_ROWS.ends < ended_before))
