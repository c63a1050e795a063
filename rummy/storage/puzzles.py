"""Queries on the puzzles that people have been asked, and on their puzzle ratings."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, delete, insert, select, update

from rummy.storage.schema import puzzle_ratings, puzzles
from rummy.storage.transaction import DAY, Transaction

_LIFE = 90 * DAY
"""How long a puzzle is kept after it was last asked."""
_ROWS = puzzles.c


class PuzzleRating(NamedTuple):
    rating: int
    solved: int
    tried: int


class PuzzleRow(NamedTuple):
    id: int
    state: str
    table_id: int | None
    """Set if the position is from one of the person's own matches."""
    asked: int
    """How many times it has been asked."""
    open: bool
    """It has been asked, and waits for its first answer."""
    change: int
    """What the last answer did to the rating."""
    due: float | None
    """When it comes back, if it was missed."""


def rating_of(tx: Transaction, person: int) -> PuzzleRating | None:
    """None for someone who has answered no puzzle."""
    columns = (puzzle_ratings.c[name] for name in PuzzleRating._fields)
    row = tx(select(*columns).filter_by(person=person)).first()
    return PuzzleRating(*row) if row else None


def set_rating(tx: Transaction, person: int, rating: PuzzleRating) -> None:
    if not tx.insert_new(puzzle_ratings, person=person, **rating._asdict()):
        tx(update(puzzle_ratings).filter_by(person=person).values(rating._asdict()))


def lock(tx: Transaction, person: int) -> None:
    """Hold the person's puzzles until the commit, so that two presses take turns."""
    tx.advisory_lock(f"puzzles/{person}")


def read(tx: Transaction, person: int, id: int) -> PuzzleRow | None:
    return _first(tx, person, _ROWS.id == id)


def open_for(tx: Transaction, person: int) -> PuzzleRow | None:
    return _first(tx, person, _ROWS.open)


def due_for(tx: Transaction, person: int) -> PuzzleRow | None:
    return _first(tx, person, _ROWS.due <= tx.now)


def _first(tx: Transaction, person: int, where: ColumnElement[bool]) -> PuzzleRow | None:
    query = select(*(_ROWS[name] for name in PuzzleRow._fields)).filter_by(person=person)
    row = tx(query.where(where).order_by(_ROWS.id).limit(1)).first()
    return PuzzleRow(*row) if row else None


def used_mistakes(tx: Transaction, person: int) -> set[tuple[int, int]]:
    """The table and the step of each of the person's mistakes that has become a puzzle."""
    query = select(_ROWS.table_id, _ROWS.step).filter_by(person=person)
    return {(row.table_id, row.step) for row in tx(query.where(_ROWS.table_id.is_not(None)))}


def add(tx: Transaction, person: int, state: str, table_id: int | None, step: int | None) -> None:
    source = {"table_id": table_id, "step": step}
    asked = {"asked": 1, "open": True, "change": 0, "until": tx.now + _LIFE}
    tx(insert(puzzles), person=person, state=state, **source, **asked)


def ask_again(tx: Transaction, row: PuzzleRow) -> None:
    _update(tx, row.id, asked=row.asked + 1, open=True, change=0, due=None)


def close(tx: Transaction, id: int, change: int, due: float | None) -> None:
    _update(tx, id, open=False, change=change, due=due)


def _update(tx: Transaction, id: int, **values: Any) -> None:
    tx(update(puzzles).filter_by(id=id).values(until=tx.now + _LIFE, **values))


def prune(tx: Transaction) -> bool:
    return tx.delete_some(puzzles, _ROWS.until < tx.now)


def erase_tables(tx: Transaction, ids: Collection[int]) -> None:
    tx(delete(puzzles).where(_ROWS.table_id.in_(ids)))


def erase(tx: Transaction, person: int) -> None:
    lock(tx, person)
    for table in (puzzles, puzzle_ratings):
        tx(delete(table).filter_by(person=person))
