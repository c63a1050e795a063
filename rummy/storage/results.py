"""Finished matches and ratings."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

from sqlalchemy import Column, ColumnElement, Table, delete, func, insert, select, tuple_, update

from rummy.storage.blocking import in_good_standing
from rummy.storage.schema import group_ratings, ratings, results
from rummy.storage.transaction import Transaction


@dataclass(frozen=True)
class PlayerResult:
    """How one person's match went."""

    table_id: int
    person: int
    game: str
    group_id: int | None
    day: str | None
    won: bool
    resigned: bool
    points: int
    rounds: int
    turns: int
    ended: float


@dataclass(frozen=True)
class Rating:
    person: int
    game: str
    mu: float
    sigma: float
    matches: int


def add(tx: Transaction, result: PlayerResult) -> None:
    tx(insert(results), **asdict(result))


def of_person(tx: Transaction, person: int) -> list[PlayerResult]:
    """Oldest first."""
    query = select(results).where(results.c.person == person)
    return [PlayerResult(*row) for row in tx(query.order_by(results.c.ended, results.c.table_id))]


def in_common(tx: Transaction, one: int, other: int) -> list[tuple[PlayerResult, PlayerResult]]:
    """The two people's results in each match that counted for both."""
    theirs = results.alias()
    same = (theirs.c.table_id == results.c.table_id) & (theirs.c.person == other)
    query = select(results, theirs).join(theirs, same).where(results.c.person == one)
    half = len(results.c)
    return [(PlayerResult(*row[:half]), PlayerResult(*row[half:])) for row in tx(query)]


def of_day(
    tx: Transaction, day: str, person: int, most: int
) -> tuple[list[tuple[int, PlayerResult]], int | None, int]:
    """The day's best finishes with their places, the person's place, and the number of entries.

    Winning comes first, then the lower penalty, then fewer turns. Resigning comes last.
    """
    order = (results.c.resigned, ~results.c.won, results.c.points, results.c.turns)
    today = (results.c.day == day) & in_good_standing(results.c.person)
    ranked = (
        select(func.rank().over(order_by=order).label("place"), results).where(today).subquery()
    )
    best = tx(select(ranked).order_by(ranked.c.place, ranked.c.ended).limit(most))
    top = [(place, PlayerResult(*row)) for place, *row in best]
    place = tx(select(ranked.c.place).where(ranked.c.person == person)).scalar()
    return top, place, tx(select(func.count()).where(today)).scalar_one()


def lock_rating(tx: Transaction, first: Rating, group: int | None) -> Rating:
    """A person's rating in a game, overall or within a group. It is `first` if they have none."""
    table, scope = _scope(group)
    tx.insert_new(table, **asdict(first), **scope)
    query = select(*_columns(table)).filter_by(person=first.person, game=first.game, **scope)
    return Rating(*tx(query.with_for_update()).one())


def save_rating(tx: Transaction, rating: Rating, group: int | None) -> None:
    table, scope = _scope(group)
    row = update(table).filter_by(person=rating.person, game=rating.game, **scope)
    tx(row.values(asdict(rating)))


def ratings_of(tx: Transaction, person: int) -> Sequence[Rating]:
    return _earned(tx, ratings, person=person)


def ratings_in(tx: Transaction, group: int) -> Sequence[Rating]:
    """The ratings that come from this group's matches alone."""
    return _earned(tx, group_ratings, in_good_standing(group_ratings.c.person), group_id=group)


def _earned(
    tx: Transaction, table: Table, *shown: ColumnElement[bool], **where: int
) -> list[Rating]:
    """Locking a rating makes its row, so a row may have no match behind it."""
    query = select(*_columns(table)).filter_by(**where).where(table.c.matches > 0, *shown)
    return [Rating(*row) for row in tx(query.order_by(table.c.person))]


def _scope(group: int | None) -> tuple[Table, dict[str, int]]:
    return (ratings, {}) if group is None else (group_ratings, {"group_id": group})


def _columns(table: Table) -> list[Column[Any]]:
    return [table.c[each.name] for each in fields(Rating)]


def renumber_group(tx: Transaction, old: int, new: int) -> None:
    tx(update(results).filter_by(group_id=old).values(group_id=new))
    # Someone who is already rated under the new id keeps the rating with the history behind it.
    rated = group_ratings.c.person, group_ratings.c.game
    moving = select(*rated).filter_by(group_id=old).correlate(None)
    tx(delete(group_ratings).filter_by(group_id=new).where(tuple_(*rated).in_(moving)))
    tx(update(group_ratings).filter_by(group_id=old).values(group_id=new))


def erase(tx: Transaction, person: int) -> None:
    for table in (results, ratings, group_ratings):
        tx(delete(table).filter_by(person=person))
