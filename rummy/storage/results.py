"""Finished matches and ratings."""

from collections.abc import Container
from dataclasses import asdict, dataclass, fields
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
    Table,
    case,
    delete,
    func,
    select,
    tuple_,
    update,
)

from rummy.storage.blocking import in_good_standing
from rummy.storage.schema import blocked, group_ratings, ratings, results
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
    against: str | None = None
    """`PEOPLE` if another person played, or else the level of the strongest computer. None for a
    result whose table was pruned before this was stored."""


@dataclass(frozen=True)
class Rating:
    person: int
    game: str
    mu: float
    sigma: float
    matches: int


class Tally(NamedTuple):
    matches: int
    wins: int


@dataclass(frozen=True)
class Record:
    """All of one person's matches of one game, apart from daily deals."""

    total: Tally
    against: dict[str | None, Tally]
    rounds: int
    points: int
    streak: int
    best_streak: int


class DailyFinish(NamedTuple):
    day: str
    won: bool
    resigned: bool
    table_id: int


PEOPLE = "people"

LATE = "late"
"""The `day` of a daily deal that ended after its day had closed, so that no ranking finds it."""

_OUTCOMES = [
    (results.c.resigned == resigned) & (results.c.won == won)
    for resigned, won in ((False, True), (False, False), (True, False))
]
"""A daily deal's outcomes: won, lost, resigned. Each is one range of `ix_results_ranking`."""


def add(tx: Transaction, result: PlayerResult) -> None:
    """A result that is stored already stays as it is: a resignation is stored when it is made."""
    tx.insert_new(results, **asdict(result))


def latest(
    tx: Transaction, person: int, group: int | None, skip: int, most: int
) -> list[PlayerResult]:
    """Some of the person's results, newest first. With a `group`, only those of its tables."""
    query = select(results).filter_by(person=person)
    if group is not None:
        query = query.filter_by(group_id=group)
    query = query.order_by(results.c.ended.desc(), results.c.table_id.desc())
    return [PlayerResult(*row) for row in tx(query.offset(skip).limit(most))]


def games_played(tx: Transaction, person: int) -> list[str]:
    """The games in which the person has a `Record`, the one played last first."""
    query = select(results.c.game).filter_by(person=person, day=None).group_by(results.c.game)
    return list(tx(query.order_by(func.max(results.c.ended).desc())).scalars())


def record(tx: Transaction, person: int, game: str) -> Record:
    rows = results.c
    own = rows.person == person, rows.day.is_(None), rows.game == game
    sums = func.count(), func.count().filter(rows.won), func.sum(rows.rounds), func.sum(rows.points)
    against, rounds, points = {}, 0, 0
    for rival, *figures in tx(select(rows.against, *sums).where(*own).group_by(rows.against)):
        against[rival] = Tally(*figures[:2])
        rounds, points = rounds + figures[2], points + figures[3]
    # One string, with a letter for each match, is far quicker to fetch than a row for each.
    letter = case((rows.won, "W"), else_="L").label("letter")
    in_order = select(letter).where(*own).order_by(rows.ended, rows.table_id).subquery()
    letters = tx(select(func.aggregate_strings(in_order.c.letter, ""))).scalar() or ""
    streaks = [len(wins) for wins in letters.split("L")]
    total = Tally(len(letters), sum(streaks))
    return Record(total, against, rounds, points, streaks[-1], max(streaks))


def dailies(tx: Transaction, person: int) -> list[DailyFinish]:
    query = select(*results.c[DailyFinish._fields]).filter_by(person=person)
    return [DailyFinish(*row) for row in tx(query.where(results.c.day.is_not(None)))]


def finishes(
    tx: Transaction, person: int, lowest_wins: Container[str]
) -> dict[int, tuple[int, int]]:
    """How the person did at each table, as a key that is lower for a better finish."""
    rows = results.c
    query = select(rows.table_id, rows.game, rows.resigned, rows.won, rows.points)
    return {
        id: (2, 0) if resigned else (not won, points if game in lowest_wins else -points)
        for id, game, resigned, won, points in tx(query.where(rows.person == person)).all()
    }


def of_day(
    tx: Transaction, day: str, person: int, most: int
) -> tuple[list[tuple[int, PlayerResult]], int | None, int]:
    """The day's best finishes with their places, the person's place, and the number of entries.

    The order is that of `daily_rank`.
    """
    rows = results.c

    def entries(*where: ColumnElement[bool], most: int | None = None) -> list[PlayerResult]:
        query = select(results).where(rows.day == day, *where)
        if most is not None:
            query = query.order_by(rows.points, rows.turns, rows.ended).limit(most)
        return [PlayerResult(*row) for row in tx(query)]

    def count(*where: ColumnElement[bool]) -> int:
        return int(tx(select(func.count()).where(rows.day == day, *where)).scalar_one())

    best: list[PlayerResult] = []
    for outcome in _OUTCOMES:
        best += entries(outcome, in_good_standing(rows.person), most=most - len(best))
    ranks = [daily_rank(each) for each in best]
    top = [(ranks.index(rank) + 1, each) for rank, each in zip(ranks, best, strict=True)]
    # Counting index ranges and subtracting the few blocked people is far quicker than filtering.
    hidden, place = entries(rows.person.in_(select(blocked.c.person))), None
    for own in entries(rows.person == person, in_good_standing(rows.person)):
        rank = daily_rank(own)
        place = 1 + sum(map(count, _OUTCOMES[: rank[0]]))
        if not own.resigned:
            place += count(_OUTCOMES[rank[0]], (rows.turns if own.won else rows.points) < rank[1])
        place -= sum(daily_rank(each) < rank for each in hidden)
    return top, place, count() - len(hidden)


def daily_rank(result: PlayerResult | None) -> tuple[int, int]:
    """Lower is better: declaring in fewer turns, then the lower penalty, and last no finish."""
    if result is None or result.resigned:
        return 2, 0
    return (0, result.turns) if result.won else (1, result.points)


def has_ended(tx: Transaction, day: str, person: int) -> bool:
    """Whether the person finished or resigned that day's deal before the day closed."""
    return tx(select(results.c.table_id).filter_by(day=day, person=person)).first() is not None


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


def count_finish(tx: Transaction, rating: Rating, group: int, *, won: bool) -> None:
    """The rating's owner has played one of the group's rated matches to its end."""
    rows = group_ratings.c
    row = update(group_ratings).filter_by(group_id=group, person=rating.person, game=rating.game)
    tx(row.values(ranked=True, wins=rows.wins + int(won)))


def ranked_in(tx: Transaction, group: int) -> list[tuple[Rating, int]]:
    """The ratings and wins of those who have played one of the group's rated matches to its end."""
    rows = group_ratings.c
    query = select(rows.wins, *_columns(group_ratings)).filter_by(group_id=group)
    query = query.where(rows.ranked, in_good_standing(rows.person)).order_by(rows.person)
    return [(Rating(*rating), wins) for wins, *rating in tx(query)]


def ratings_of(tx: Transaction, person: int) -> list[Rating]:
    """The ratings with at least one match. `lock_rating` can leave a row that has none."""
    query = select(*_columns(ratings)).filter_by(person=person).where(ratings.c.matches > 0)
    return [Rating(*row) for row in tx(query)]


def _scope(group: int | None) -> tuple[Table, dict[str, int]]:
    return (ratings, {}) if group is None else (group_ratings, {"group_id": group})


def _columns(table: Table) -> list[Column[Any]]:
    return [table.c[each.name] for each in fields(Rating)]


def renumber_group(tx: Transaction, old: int, new: int) -> None:
    tx(update(results).filter_by(group_id=old).values(group_id=new))
    # Someone who is rated under both ids keeps the old id's rating, which has the longer history.
    rated = group_ratings.c.person, group_ratings.c.game
    moving = select(*rated).filter_by(group_id=old).correlate(None)
    tx(delete(group_ratings).filter_by(group_id=new).where(tuple_(*rated).in_(moving)))
    tx(update(group_ratings).filter_by(group_id=old).values(group_id=new))


def erase(tx: Transaction, person: int) -> None:
    for table in (results, ratings, group_ratings):
        tx(delete(table).filter_by(person=person))
