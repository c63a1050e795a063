"""Queries on the groups' daily leagues. Blocked people are left out of all that is shown."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import asdict, dataclass, fields
from typing import Literal

from sqlalchemy import ColumnElement, delete, func, insert, select, update

from rummy.storage.blocking import in_good_standing
from rummy.storage.results import PlayerResult
from rummy.storage.schema import league_entries as entries
from rummy.storage.schema import league_members as members
from rummy.storage.schema import league_wins as wins
from rummy.storage.schema import leagues, results
from rummy.storage.transaction import DAY, Transaction

_ENTRY_LIFE = 15 * DAY
"""Long enough for a week's first entries to outlast the week that follows it."""


@dataclass
class League:
    id: int
    group_id: int
    day: str
    """The day of the latest board."""
    room_kind: str | None = None
    room_id: int | None = None
    stopped: Literal["idle", "admin"] | None = None
    idle_days: int = 0
    crowned: str | None = None
    """The latest week that ended with a champion."""
    deadline: float | None = None


def create(tx: Transaction, group: int, day: str) -> League:
    row = tx(insert(leagues).returning(leagues.c.id), group_id=group, day=day, idle_days=0)
    return League(row.scalar_one(), group, day)


def read(tx: Transaction, id: int, *, lock: bool = False) -> League | None:
    return _find(tx, leagues.c.id == id, lock)


def of_group(tx: Transaction, group: int, *, lock: bool = False) -> League | None:
    return _find(tx, leagues.c.group_id == group, lock)


def _find(tx: Transaction, where: ColumnElement[bool], lock: bool) -> League | None:
    query = select(*(leagues.c[each.name] for each in fields(League))).where(where)
    row = tx(query.with_for_update() if lock else query).first()
    return League(*row) if row else None


def save(tx: Transaction, league: League) -> None:
    tx(update(leagues).filter_by(id=league.id).values(asdict(league)))


def due(tx: Transaction, by: float, most: int) -> list[int]:
    """The leagues whose day has closed. If two workers take one, the second does nothing."""
    return list(tx(select(leagues.c.id).where(leagues.c.deadline <= by).limit(most)).scalars())


def add_member(tx: Transaction, id: int, week: str, person: int) -> None:
    tx.insert_new(members, league_id=id, week=week, person=person)


def remove_member(tx: Transaction, id: int, person: int) -> None:
    tx(delete(members).filter_by(league_id=id, person=person))


def members_of(tx: Transaction, id: int, week: str) -> list[int]:
    query = select(members.c.person).filter_by(league_id=id, week=week)
    return list(tx(query.where(in_good_standing(members.c.person))).scalars())


def of_person(tx: Transaction, person: int) -> list[int]:
    """The leagues whose board may name the person."""
    joined, entered = (select(t.c.league_id).filter_by(person=person) for t in (members, entries))
    return sorted(tx(joined.union(entered)).scalars())


def enter(tx: Transaction, person: int, week: str, day: str) -> None:
    """The person has begun the day's deal, which counts in every league that they have joined."""
    for id in tx(select(members.c.league_id).filter_by(person=person, week=week)).scalars().all():
        tx.insert_new(entries, league_id=id, day=day, person=person, week=week, begun=tx.now)


def deals(tx: Transaction, id: int, day: str) -> dict[int, PlayerResult | None]:
    """Each member who began the day's deal, with their result if it ended in time."""
    begun = select(entries.c.person).filter_by(league_id=id, day=day)
    people = tx(begun.where(in_good_standing(entries.c.person))).scalars().all()
    ended = tx(select(results).where(results.c.day == day, results.c.person.in_(people)))
    return dict.fromkeys(people) | {row.person: PlayerResult(*row) for row in ended}


def unscored_days(tx: Transaction, id: int) -> list[str]:
    query = select(entries.c.day).filter_by(league_id=id, points=None).distinct()
    return sorted(tx(query).scalars())


def set_points(tx: Transaction, id: int, day: str, points: dict[int, float]) -> None:
    of_day = update(entries).filter_by(league_id=id, day=day)
    tx(of_day.values(points=0))  # a blocked person's entry is not in `points`
    for person, scored in points.items():
        tx(of_day.filter_by(person=person).values(points=scored))


def points(tx: Transaction, id: int, week: str) -> dict[int, dict[str, float]]:
    """Each person's points on each of the week's days that has closed."""
    rows = entries.c
    query = select(rows.person, rows.day, rows.points).filter_by(league_id=id, week=week)
    found: dict[int, dict[str, float]] = defaultdict(dict)
    for row in tx(query.where(rows.points.is_not(None), in_good_standing(rows.person))):
        found[row.person][row.day] = row.points
    return dict(found)


def open_weeks(tx: Transaction, id: int) -> list[str]:
    """The weeks that someone has joined, and that `end_week` has not ended."""
    return sorted(tx(select(members.c.week).filter_by(league_id=id).distinct()).scalars())


def end_week(tx: Transaction, id: int, week: str, champions: Collection[int]) -> None:
    tx(delete(members).filter_by(league_id=id, week=week))
    for person in champions:
        tx.insert_new(wins, league_id=id, week=week, person=person)


def won_in(tx: Transaction, group: int) -> list[tuple[int, int]]:
    """Each champion and their number of weeks, the most first."""
    won = select(wins.c.person, func.count()).join(leagues, leagues.c.id == wins.c.league_id)
    won = won.where(leagues.c.group_id == group, in_good_standing(wins.c.person))
    won = won.group_by(wins.c.person).order_by(func.count().desc(), func.min(wins.c.week))
    return [(person, n) for person, n in tx(won)]


def renumber_group(tx: Transaction, old: int, new: int) -> None:
    """A league that was opened under the new id in the meantime gives way to the older one."""
    if of_group(tx, old, lock=True) and (newer := of_group(tx, new)):
        for table in (members, entries, wins):
            tx(delete(table).filter_by(league_id=newer.id))
        tx(delete(leagues).filter_by(id=newer.id))
    tx(update(leagues).filter_by(group_id=old).values(group_id=new))


def erase(tx: Transaction, person: int) -> None:
    for table in (members, entries, wins):
        tx(delete(table).filter_by(person=person))


def prune(tx: Transaction) -> bool:
    """Delete old entries, but none of a week that still waits for its champion."""
    waits = select(members).filter_by(league_id=entries.c.league_id, week=entries.c.week).exists()
    return tx.delete_some(entries, entries.c.begun < tx.now - _ENTRY_LIFE, ~waits)
