"""Matches that are played over days: their length, holidays and nudges."""

from functools import partial

import pytest

from rummy import parse_cards
from rummy.games import GAMES
from rummy.match import Setup
from rummy.storage import holidays as stored
from rummy.storage.holidays import Holiday
from rummy.storage.transaction import DAY
from rummy.tables import creation, holidays, lobby
from rummy.tables.config import LIVE, ONE_DAY, THREE_DAYS, TableConfig
from rummy.tables.public import Person, TimerKind
from tests.e2e.playing import QUIET_DEAL, choose, friends, hand_of, labels, start_group, take_turn

HOUR = 3600


async def slow_table(world, people, pace=ONE_DAY):
    """A table in private chats, with the first of the people on turn."""
    for person in people:
        await world.say(person, "/start")

    def start(editor):
        host, *others = (Person(each.id, each.name) for each in people)
        id = creation.by_invitation(editor, host, TableConfig().with_pace(pace)).id
        for other in others:
            with editor.editing(id) as table:
                lobby.join(table, other)
        with editor.editing(id) as table:
            lobby.start(table, Setup(prepared=parse_cards(QUIET_DEAL), rounds=3))
            for seat in table.seats:
                seat.opened = True

    await world.change(start)
    await world.settle()


async def take_holiday(world, person, length):
    await world.say(person, "/settings")
    await world.tap(person, "Holiday")
    await world.tap(person, length)


async def time_left(world, table=1):
    return (await world.table(table)).timer.ends - world.now


def about(seconds):
    return pytest.approx(seconds, abs=60)


def test_a_default_length_follows_the_pace_and_a_chosen_one_stays():
    slow = TableConfig().with_pace(ONE_DAY)
    assert slow.rounds == slow.with_pace(THREE_DAYS).rounds == 3
    assert slow.with_game(GAMES["gin"]).rounds == 3
    assert slow.with_pace(LIVE) == TableConfig()
    assert TableConfig(rounds=1).with_pace(ONE_DAY).rounds == 1
    full = TableConfig(pace=ONE_DAY, rounds=None)
    assert full.with_pace(THREE_DAYS).rounds is full.with_game(GAMES["classic"]).rounds is None


@pytest.mark.parametrize(
    ("days_ago", "longest"),
    [
        ([], 14),
        ([(10, 3)], 7),
        ([(20, 6)], 0),
        ([(59, 45)], 0),
        ([(60, 46)], 14),
        ([(70, 63), (10, 3)], 7),
        ([(1, 0.999)], 14),
    ],
)
def test_no_sixty_days_hold_more_than_fourteen_of_holiday(days_ago, longest):
    taken = [Holiday(-began * DAY, -ended * DAY) for began, ended in days_ago]
    assert holidays.longest(taken, 0) == longest


async def test_a_slow_lobby_plays_three_rounds_and_gives_their_length_in_days(lite):
    group, ana, _ = friends(lite)
    await lite.say(ana, "/play", group)
    await choose(lite, ana, "3 days", group)
    await lite.catch_up()
    text = lite.message(ana, "Start", group).text
    assert "3 rounds: about 40 days" in text and "if a turn takes 24 hours" in text
    assert (await lite.table()).rounds == 3


async def test_a_holiday_stops_the_clock_and_ends_with_an_alert(lite):
    _, ana, ben = friends(lite)
    await slow_table(lite, [ana, ben])
    await lite.wait(20 * HOUR)
    await take_holiday(lite, ana, "7 days")
    assert "is on holiday until 2027-01-23" in hand_of(ben).text
    assert "in 7 days" in hand_of(ben).text
    seen = ana.sees()[-1].id
    await lite.wait(7 * DAY - HOUR)
    assert ana.sees()[-1].id == seen
    await lite.wait(HOUR)
    assert ana.sees()[-1].id > seen and "holiday" not in hand_of(ben).text
    assert await time_left(lite) == about(4 * HOUR)
    await lite.wait(4 * HOUR)
    assert (await lite.table()).seats[0].missed == 1


async def test_a_slow_move_ends_the_holiday_at_every_table_and_gives_days_back(lite):
    _, ana, ben = friends(lite)
    await slow_table(lite, [ana, ben], THREE_DAYS)
    await take_holiday(lite, ana, "14 days")
    await slow_table(lite, [ana, ben])
    assert await time_left(lite, 2) == about(15 * DAY)
    await lite.wait(5 * DAY)
    await take_turn(lite, ana)
    assert await time_left(lite, 1) == about(3 * DAY)
    assert not (await lite.table(1)).holidays_end
    await lite.say(ana, "/settings")
    await lite.tap(ana, "Holiday")
    assert labels(ana.sees()[-1])[:-1] == ["3 days", "7 days"]


async def test_a_live_move_leaves_a_holiday_alone_and_its_button_ends_it(lite):
    _, ana, ben = friends(lite)
    await take_holiday(lite, ana, "3 days")
    await slow_table(lite, [ana, ben], LIVE)
    assert await time_left(lite) <= LIVE
    await take_turn(lite, ana)
    running = partial(stored.running, people=[ana.id])
    assert await lite.db.run(running)
    await lite.tap(ana, "End my holiday")
    assert not await lite.db.run(running)


async def test_a_table_with_a_holiday_does_not_fall_asleep(lite):
    _, ana, ben = friends(lite)
    await slow_table(lite, [ana, ben])
    await lite.wait(DAY)
    await take_holiday(lite, ana, "3 days")
    await lite.wait(DAY)
    table = await lite.table()
    assert all(seat.missed for seat in table.seats)
    assert not table.asleep and table.timer.kind == TimerKind.TURN


async def test_a_table_that_everyone_has_left_does_not_close_during_a_holiday(lite):
    _, ana, ben = friends(lite)
    await slow_table(lite, [ana, ben])
    for person in (ben, ana):
        await lite.tap(person, "More")
        await lite.tap(person, "hold my seat")
    await lite.wait(DAY)  # the turn that had begun runs out, and the table falls asleep
    await lite.wait(29 * DAY)
    await take_holiday(lite, ana, "7 days")
    await lite.wait(7 * DAY)
    assert not (await lite.table()).closed
    await lite.wait(DAY)
    assert (await lite.table()).closed


async def test_a_nudge_is_refused_if_the_player_has_alerts_off(lite):
    _, ana, ben = friends(lite)
    await slow_table(lite, [ana, ben])
    await lite.say(ana, "/settings")
    await lite.tap(ana, "Alerts off")
    await lite.tap(ben, "More")
    assert "alerts off" in (await lite.tap(ben, "Nudge")).text
    assert not (await lite.table()).timer.nudged


async def test_a_cups_clock_runs_through_a_holiday(lite):
    group, *people = friends(lite, 5)
    await lite.say(people[0], "/cup", group)
    for person in people:
        await take_holiday(lite, person, "3 days")
        await lite.tap(person, "Join", group)
    for label in ("24 h", "Start"):
        await lite.catch_up()
        await lite.tap(people[0], label, group)
    assert await time_left(lite) == about(DAY)


async def test_a_holiday_is_taken_from_a_hand_in_a_group_and_forgetme_erases_it(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben], "24 h")
    for label in ("More", "Holiday", "3 days"):
        await lite.tap(ana, label, group)
    await lite.catch_up()
    assert "is on holiday" in lite.message(ben, "In private", group).text
    await lite.say(ana, "/forgetme")
    await lite.tap(ana, "Erase everything")
    assert await lite.db.run(partial(stored.of_person, person=ana.id)) == []
    assert not (await lite.table()).holidays_end


async def test_a_turn_has_one_nudge_and_someone_on_holiday_gets_none(lite):
    _, ana, ben = friends(lite)
    await slow_table(lite, [ana, ben])
    await lite.wait(HOUR)
    await lite.tap(ben, "More")
    more = lite.message(ben, "Nudge")
    nudge, seen = more.button("Nudge"), ana.sees()[-1].id
    assert (await lite.answer(ben.press(more, nudge))).text == "Nudge sent."
    assert ana.sees()[-1].id > seen and "nudged" in ana.sees()[-1].text
    assert "already" in (await lite.answer(ben.press(more, nudge))).text
    await take_turn(lite, ana)
    assert not any("nudged" in message.text for message in ana.sees())
    await lite.tap(ana, "More")
    more = lite.message(ana, "Nudge")
    nudge = more.button("Nudge")
    await take_holiday(lite, ben, "3 days")
    assert "on holiday" in (await lite.answer(ana.press(more, nudge))).text
