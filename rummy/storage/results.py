"""Finished matches and ratings."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import delete, func, insert, select, update

from rummy.storage.schema import ratings, results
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


def of_day(
    tx: Transaction, day: str, person: int, most: int
) -> tuple[list[tuple[int, PlayerResult]], int | None, int]:
    """The day's best finishes with their places, the person's place, and the number of entries.

    Winning comes first, then the lower penalty, then fewer turns. Resigning comes last.
    """
    order = (results.c.resigned, ~results.c.won, results.c.points, results.c.turns)
    today = results.c.day == day
    ranked = (
        select(func.rank().over(order_by=order).label("place"), results).where(today).subquery()
    )
    best = tx(select(ranked).order_by(ranked.c.place, ranked.c.ended).limit(most))
    top = [(place, PlayerResult(*row)) for place, *row in best]
    place = tx(select(ranked.c.place).where(ranked.c.person == person)).scalar()
    return top, place, tx(select(func.count()).where(today)).scalar_one()


def lock_rating(tx: Transaction, first: Rating) -> Rating:
    """A person's rating in a game, which is `first` if they have none."""
    tx.insert_new(ratings, **asdict(first))
    query = select(ratings).filter_by(person=first.person, game=first.game)
    return Rating(*tx(query.with_for_update()).one())


def save_rating(tx: Transaction, rating: Rating) -> None:
    tx(update(ratings).filter_by(person=rating.person, game=rating.game).values(asdict(rating)))


def ratings_of(tx: Transaction, person: int) -> Sequence[Rating]:
    return [Rating(*row) for row in tx(select(ratings).filter_by(person=person))]


def ratings_in(tx: Transaction, group: int) -> Sequence[Rating]:
    """The ratings of those who have finished a match of that game in the group."""
    played = (
        select(results.c.person, results.c.game).filter_by(group_id=group).distinct().subquery()
    )
    same = (played.c.person == ratings.c.person) & (played.c.game == ratings.c.game)
    return [Rating(*row) for row in tx(select(ratings).join(played, same))]


def renumber_group(tx: Transaction, old: int, new: int) -> None:
    tx(update(results).filter_by(group_id=old).values(group_id=new))


def erase(tx: Transaction, person: int) -> None:
    tx(delete(results).filter_by(person=person))
    tx(delete(ratings).filter_by(person=person))
