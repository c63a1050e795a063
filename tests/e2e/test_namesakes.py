"""Two people of one name are told apart wherever both appear."""

import re

from handlers.screens.context import look_for
from handlers.storage.profiles import Profile
from rummy.storage import results
from rummy.tables.public import TableKind
from tests.e2e.playing import public
from tests.e2e.test_cup import cup_of, start_cup
from tests.e2e.test_league import board, play_day

BOTH = {"Ali 1", "Ali 2"}


def alis(text):
    return set(re.findall(r"Ali(?: \d)?", text))


def family(world, *more):
    people = [world.tg.person(name) for name in ("Ali", "𓆃꧁★𝓐𝓵𝓲♡", *more)]
    return world.tg.group("Family", people), people


async def test_in_a_lobby_and_in_pictures_even_among_strangers(lite):
    group, people = family(lite)
    await lite.say(people[0], "/play", group)
    await lite.tap(people[1], "Join", group)
    await lite.catch_up()
    assert alis(" ".join(each.text for each in public(people[0], group))) == BOTH
    table = await lite.table()
    assert {each.name for each in look_for(Profile(1), table).players} == BOTH
    table.kind, table.seats[0].name = TableKind.STRANGERS, "Ali Rezaei"
    assert {each.name for each in look_for(Profile(1), table).players} == BOTH


async def test_in_the_groups_ranking(lite):
    group, people = family(lite)

    def rank(tx):
        for person in people:
            rating = results.lock_rating(tx, results.Rating(person.id, "rummy", 25, 8, 1), group.id)
            results.count_finish(tx, rating, group.id, won=False)

    for person in people:
        await lite.say(person, "/start")
    await lite.db.run(rank)
    assert alis((await lite.say(people[0], "/top", group)).text) == BOTH


async def test_a_cups_tables_keep_the_numbers_of_its_lobby(lite):
    group, people = family(lite, "Ali", "Ali", "Ali")
    await start_cup(lite, group, people)
    tables = [await lite.table(id) for id in (await cup_of(lite)).playing]
    names = [each.name for table in tables for each in look_for(Profile(1), table).players]
    assert len(tables) > 1 and sorted(names) == [f"Ali {n}" for n in range(1, 6)]


async def test_on_the_leagues_board_and_in_the_daily_ranking(lite):
    group, people = family(lite)
    await lite.say(people[0], "/daily", group)
    for person in people:
        await play_day(lite, person, group)
    assert alis(board(people[0], group)) == BOTH
    assert alis((await lite.say(people[0], "/daily")).text) == BOTH
