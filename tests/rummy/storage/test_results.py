"""The rankings that the database works out, against plain sorting."""

from dataclasses import replace
from random import Random

import pytest

from rummy.storage import blocking, results, tables
from rummy.storage.database import open_database
from rummy.storage.results import PlayerResult

DAY = "2027-01-15"


@pytest.fixture
async def db(database_url):
    async with open_database(database_url) as db:
        yield db


def result(rng, table, person, day):
    won, resigned = rng.choice([(True, False), (False, False), (False, True)])
    points, turns = rng.randrange(3), rng.randrange(2)
    points *= not won
    return PlayerResult(table, person, "rummy", None, day, won, resigned, points, 1, turns, table)


@pytest.mark.parametrize("most", [4, 40])
async def test_a_days_ranking_shares_places_and_leaves_out_the_blocked(db, most):
    rng, blocked = Random(1), {3, 8, 21}
    entries = [result(rng, n, n, day=DAY) for n in range(1, 31)]
    ranked = [each for each in entries if each.person not in blocked]
    ranked.sort(key=lambda each: (daily_rank(each), each.points, each.turns))
    places = {r.person: 1 + sum(daily_rank(o) < daily_rank(r) for o in ranked) for r in ranked}

    def check(tx):
        for each in [*entries, result(rng, 99, 1, day="2027-01-14")]:
            results.add(tx, each)
        for person in blocked:
            blocking.block(tx, person)
        top = [(places[each.person], each) for each in ranked[:most]]
        for person in range(1, 32):
            assert results.of_day(tx, DAY, person, most) == (top, places.get(person), 27)

    await db.run(check)


def daily_rank(each):
    within = 0 if each.resigned else each.turns if each.won else each.points
    return each.resigned, not each.won, within


async def test_stored_results_sort_in_the_same_order_as_the_standings(db):
    def keys(tx):
        placed = [(True, False, 9), (False, False, 20), (False, False, 30), (False, True, 0)]
        for id, game, sign in ((1, "rummy", 1), (2, "gin", -1)):
            for person, (won, resigned, points) in enumerate(placed):
                own = won, resigned, 50 + sign * points
                results.add(tx, PlayerResult(id, person, game, None, None, *own, 1, 1, 0))
        return [results.finishes(tx, person, ["rummy"]) for person in range(4)]

    first, second, third, last = await db.run(keys)
    assert all(first[id] < second[id] < third[id] < last[id] for id in (1, 2))


async def test_a_record_adds_up_one_games_matches_in_the_order_in_which_they_ended(db):
    def check(tx):
        for ended, letter in enumerate("WWWLWLWW"):
            rival, won = "hard" if ended < 4 else results.PEOPLE, letter == "W"
            row = PlayerResult(50 - ended, 1, "gin", None, None, won, False, 10, 2, 1, ended, rival)
            results.add(tx, row)
        for other in ({"person": 2}, {"game": "rummy", "ended": 99}, {"day": DAY}):
            results.add(tx, replace(row, table_id=tables.reserve(tx), won=False, **other))
        assert results.games_played(tx, 1) == ["rummy", "gin"]
        against = {"hard": (4, 3), results.PEOPLE: (4, 3)}
        assert results.record(tx, 1, "gin") == results.Record((8, 6), against, 16, 80, 2, 3)

    await db.run(check)
