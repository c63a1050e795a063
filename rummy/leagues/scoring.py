"""Scoring a league's day and its week. These are pure functions, and points may be halves."""

from collections.abc import Mapping
from typing import NamedTuple

from rummy.storage.results import PlayerResult, daily_rank

BEST_DAYS = 5

Attempt = PlayerResult | None
"""How a member's deal ended, or None if it has been begun and not ended."""


class DayRow(NamedTuple):
    person: int
    place: int
    points: float
    result: Attempt


class WeekRow(NamedTuple):
    person: int
    place: int
    points: float
    days: Mapping[str, float]
    counted: frozenset[str]
    """The days whose points make up the total."""


def score_day(deals: Mapping[int, Attempt]) -> list[DayRow]:
    """Rank those who began the deal, best first. A finish scores 1, a win over a member 1, and a
    tie a half."""
    ranks = {person: daily_rank(result) for person, result in deals.items()}
    rows = []
    for person, result in deals.items():
        others = [rank for other, rank in ranks.items() if other != person]
        beaten, tied = sum(rank > ranks[person] for rank in others), others.count(ranks[person])
        points = 1 + beaten + tied / 2 if result and not result.resigned else 0
        rows.append(DayRow(person, len(deals) - beaten - tied, points, result))
    return sorted(rows, key=lambda row: (row.place, row.person))


def score_week(points: Mapping[int, Mapping[str, float]]) -> list[WeekRow]:
    """Rank each person by the sum of their best days, best first. Equal sums share a place."""
    best = {
        person: sorted(days, key=lambda day: (-days[day], day))[:BEST_DAYS]
        for person, days in points.items()
    }
    totals = {person: sum(points[person][day] for day in best[person]) for person in points}
    rows = [
        WeekRow(
            person,
            1 + sum(other > total for other in totals.values()),
            total,
            points[person],
            frozenset(best[person]),
        )
        for person, total in totals.items()
    ]
    return sorted(rows, key=lambda row: (row.place, row.person))


def champions(week: list[WeekRow]) -> list[int]:
    """Those in first place. A week in which no one finished a deal has none."""
    return [row.person for row in week if row.place == 1 and row.points]
