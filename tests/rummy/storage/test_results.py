"""The rankings that the database works out, against plain sorting."""

from random import Random

import pytest

from rummy.storage import blocking, results
from rummy.storage.database import open_database
from rummy.storage.results import PlayerResult

DAY = "2027-01-15"


@pytest.fixture
async def db(database_url):
    async with open_database(database_url) as db:
        yield db


def result(rng, table, person, game="rummy", day=None):
    won, resigned = rng.choice([(True, False), (False, False), (False, True)])
    points, turns = rng.randrange(3), rng.randrange(2)
    return PlayerResult(table, person, game, None, day, won, resigned, points, 1, turns, table)


@pytest.mark.parametrize("most", [4, 40])
async def test_a_days_ranking_shares_places_and_leaves_out_the_blocked(db, most):
    rng, blocked = Random(1), {3, 8, 21}
    entries = [result(rng, n, n, day=DAY) for n in range(1, 31)]
    ranked = sorted((each for each in entries if each.person not in blocked), key=daily_rank)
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
    return each.resigned, not each.won, each.points, each.turns


async def test_a_running_score_follows_each_matchs_standings(db):
    rng = Random(2)
    games = [rng.choice(["rummy", "gin"]) for _ in range(60)]
    met = [(result(rng, n, 1, game), result(rng, n, 2, game)) for n, game in enumerate(games)]

    def finish(each):
        points = each.points if each.game == "rummy" else -each.points
        return (2,) if each.resigned else (not each.won, points)

    def score(tx):
        for each in [*(each for pair in met for each in pair), result(rng, 99, 1)]:
            results.add(tx, each)
        return results.head_to_head(tx, 1, 2, ["rummy"])

    ahead, behind = (sum(finish(m[i]) < finish(m[1 - i]) for m in met) for i in (0, 1))
    assert await db.run(score) == (60, ahead, behind)
