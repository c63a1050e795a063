"""Finished matches and ratings."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    FromClause,
    Table,
    case,
    delete,
    func,
    insert,
    select,
    tuple_,
    update,
)

from rummy.storage.blocking import in_good_standing, is_hidden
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


_OUTCOMES = [
    {"resigned": False, "won": True},
    {"resigned": False, "won": False},
    {"resigned": True, "won": False},
]
"""Of a daily deal, best first. Each is one stretch of `ix_results_ranking`."""


def add(tx: Transaction, result: PlayerResult) -> None:
    tx(insert(results), **asdict(result))


def of_person(tx: Transaction, person: int) -> list[PlayerResult]:
    """Oldest first."""
    query = select(results).where(results.c.person == person)
    return [PlayerResult(*row) for row in tx(query.order_by(results.c.ended, results.c.table_id))]


def head_to_head(
    tx: Transaction, one: int, other: int, lowest_wins: Collection[str]
) -> tuple[int, int, int]:
    """The matches that counted for both people, and in how many each finished ahead."""

    def finish(rows: FromClause) -> ColumnElement[Any]:
        """Sorts a match's results as its standings did."""
        outcome = case((rows.c.resigned, 2), (rows.c.won, 0), else_=1)
        sign = case((rows.c.resigned, 0), (rows.c.game.in_(lowest_wins), 1), else_=-1)
        return tuple_(outcome, sign * rows.c.points)

    theirs = results.alias()
    same = (theirs.c.table_id == results.c.table_id) & (theirs.c.person == other)
    a, b, count = finish(results), finish(theirs), func.count()
    query = select(count, count.filter(a < b), count.filter(a > b))
    met, ahead, behind = tx(
        query.join_from(results, theirs, same).where(results.c.person == one)
    ).one()
    return met, ahead, behind


def of_day(
    tx: Transaction, day: str, person: int, most: int
) -> tuple[list[tuple[int, PlayerResult]], int | None, int]:
    """The day's best finishes with their places, the person's place, and the number of entries.

    Winning comes first, then the lower penalty, then fewer turns. Resigning comes last.
    """
    rows, best = results.c, list[PlayerResult]()
    today = select(results).where(rows.day == day, in_good_standing(rows.person))
    for outcome in _OUTCOMES:
        query = today.filter_by(**outcome).order_by(rows.points, rows.turns, rows.ended)
        best += [PlayerResult(*row) for row in tx(query.limit(most - len(best)))]
    ranks = [_daily_rank(each) for each in best]
    top = [(ranks.index(rank) + 1, each) for rank, each in zip(ranks, best, strict=True)]
    place = None
    if row := tx(today.filter_by(person=person)).first():
        mine, points, turns = _daily_rank(PlayerResult(*row))
        ahead = tuple_(rows.points, rows.turns) < (points, turns)
        place = 1 + _entries(tx, day, ahead, **_OUTCOMES[mine])
        place += sum(_entries(tx, day, **outcome) for outcome in _OUTCOMES[:mine])
    return top, place, _entries(tx, day)


def _daily_rank(result: PlayerResult) -> tuple[int, int, int]:
    outcome = _OUTCOMES.index({"resigned": result.resigned, "won": result.won})
    return outcome, result.points, result.turns


def _entries(tx: Transaction, day: str, *where: ColumnElement[bool], **outcome: bool) -> int:
    """To count a stretch of the index and take off the few blocked is far quicker than to sift."""
    count = select(func.count()).select_from(results).filter_by(day=day, **outcome).where(*where)
    return int(tx(count).scalar_one() - tx(count.where(is_hidden(results.c.person))).scalar_one())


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
