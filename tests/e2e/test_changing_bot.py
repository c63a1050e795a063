"""Giving the database to another bot while a cup or a league is open."""

from functools import partial
from types import SimpleNamespace

import pytest

from handlers.operating import ownership
from handlers.operating.config import OperatorError
from rummy.storage import key_values, tables
from rummy.tables.public import CloseReason
from sandbox.groups import LEFT
from tests.e2e.playing import public
from tests.e2e.test_cup import cup_message, cup_of, family, start_cup, without_pictures
from tests.e2e.test_league import board, next_day, open_league

hand_over = partial(ownership.hand_over, SimpleNamespace(id=7, username="new_bot"))


async def leave_group(world, group, person):
    """The new bot is not yet in the group, and none of the messages there is its own."""
    for message in public(person, group):
        message.delete()
    group.bot_status = LEFT
    await world.settle()


async def test_a_cup_under_way_stops_the_change_unless_it_is_to_be_called_off(world):
    group, people = family(world, 5)
    await without_pictures(world, people)
    await start_cup(world, group, people)
    with pytest.raises(OperatorError, match=r"under way: 1.*--end-cups"):
        await world.db.run(hand_over)
    assert await world.db.run(partial(key_values.read, name="bot")) is None
    assert len(await world.db.run(tables.all_open)) == 2

    assert await world.db.run(partial(hand_over, end_cups=True)) == 0
    cup = await cup_of(world)
    assert (cup.closed, cup.champion, cup.deadline) == (CloseReason.ADMIN, None, None)


async def test_a_cups_lobby_is_shown_again_when_the_group_adds_the_new_bot(lite):
    group, (ana, ben) = family(lite, 2)
    await lite.say(ana, "/cup", group)
    await leave_group(lite, group, ana)
    await lite.db.run(hand_over)
    group.add_bot()
    await lite.catch_up()
    await lite.tap(ben, "Join", group, on=cup_message(ben, group))
    assert (await cup_of(lite)).people == [ana.id, ben.id]


async def test_a_leagues_board_returns_though_a_day_closed_before_the_new_bot_was_added(lite):
    group, ana, _ = await open_league(lite)
    await leave_group(lite, group, ana)
    await lite.db.run(hand_over)
    await next_day(lite)
    group.add_bot()
    await lite.catch_up()
    assert "2027-01-16" in board(ana, group)
