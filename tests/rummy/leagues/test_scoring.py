"""A league's calendar, and the points of its days and weeks."""

from datetime import datetime

import pytest

from rummy.leagues.scoring import champions, score_day, score_week
from rummy.storage.results import PlayerResult
from rummy.tables.days import day_of, is_closed, open_day, streak, week_of


def deal(text):
    """`won 9` declared after 9 turns, and `lost 20 8` paid 20 after 8."""
    how, *numbers = text.split()
    if how == "open":
        return None
    points, turns = (0, *map(int, numbers)) if how == "won" else map(int, numbers)
    return PlayerResult(1, 1, "rummy", None, "", how == "won", how == "quit", points, 1, turns, 0)


@pytest.mark.parametrize(
    ("deals", "places", "points"),
    [
        ([], [], []),
        (["lost 80 4"], [1], [1]),
        (["won 21", "won 9", "lost 2 4"], [2, 1, 3], [2, 3, 1]),
        (["lost 30 4", "lost 12 20"], [2, 1], [1, 2]),
        (["lost 12 4", "lost 12 20"], [1, 1], [1.5, 1.5]),
        (["won 9", "won 9", "won 9", "lost 5 8"], [1, 1, 1, 4], [3, 3, 3, 1]),
        (["lost 104 2", "quit 0 1", "open"], [1, 2, 2], [3, 0, 0]),
        (["quit 0 1", "quit 0 9"], [1, 1], [0, 0]),
    ],
)
def test_a_day_is_scored_against_the_other_members(deals, places, points):
    rows = score_day(dict(enumerate(map(deal, deals))))
    assert [row.place for row in rows] == sorted(places)
    assert [(row.place, row.points) for row in sorted(rows)] == [*zip(places, points, strict=True)]


@pytest.mark.parametrize(
    ("days", "totals", "best"),
    [
        ([], [], []),
        ([[1, 2.5], [3]], [3.5, 3], [0]),
        ([[2] * 7, [3, 3, 3, 2]], [10, 11], [1]),
        ([[1, 4, 0, 4, 2, 3, 3]], [16], [0]),
        ([[2, 1], [1.5, 1.5], [1]], [3, 3, 1], [0, 1]),
        ([[0, 0], [0]], [0, 0], []),
    ],
)
def test_a_week_counts_the_best_five_days(days, totals, best):
    rows = score_week({n: dict(zip("abcdefg", own, strict=False)) for n, own in enumerate(days)})
    assert [row.points for row in sorted(rows)] == totals
    assert all(sum(row.days[day] for day in row.counted) == row.points for row in rows)
    assert champions(rows) == best


@pytest.mark.parametrize(
    ("time", "dealt", "still_open", "week"),
    [
        ("2027-01-15T23:59:59", "2027-01-15", "2027-01-15", "2027-01-09"),
        ("2027-01-16T00:59:59", "2027-01-16", "2027-01-15", "2027-01-16"),
        ("2027-01-16T01:00:00", "2027-01-16", "2027-01-16", "2027-01-16"),
    ],
)
def test_friday_closes_at_one_on_saturday_morning(time, dealt, still_open, week):
    now = datetime.fromisoformat(f"{time}Z").timestamp()
    assert (day_of(now), open_day(now), week_of(dealt)) == (dealt, still_open, week)
    assert is_closed("2027-01-15", now) == (still_open != "2027-01-15")


@pytest.mark.parametrize(
    ("played", "length"), [((), 0), ((15,), 1), ((13, 14), 2), ((11, 13, 14, 15), 3), ((13,), 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(played, length):
    assert streak({f"2027-01-{day}" for day in played}, "2027-01-15") == length
