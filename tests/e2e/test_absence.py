"""People who are slow, away or gone, and the ways that a match ends early."""

import pytest

from rummy.tables.public import CloseReason, SeatStatus
from tests.e2e.playing import (
    QUIET_DEAL,
    deal,
    friends,
    hand_of,
    labels,
    on_turn,
    start_group,
    take_turn,
)


async def playing(world, *choices, people=2):
    group, *players = friends(world, people)
    await start_group(world, group, players, *choices)
    if people == 2:
        await deal(world, QUIET_DEAL)
    return group, *players


async def test_three_missed_turns_hand_the_seat_over_and_it_can_be_taken_back(world):
    group, ana, ben = await playing(world)
    for _ in range(3):
        assert await take_turn(world, ana, group)
        await world.wait(41)
    await world.catch_up()
    assert (await world.table()).seats[1].status == SeatStatus.AWAY
    assert len(ben.mentions(group)) == 1
    await take_turn(world, ana, group)
    assert (await world.table()).turn != 1, "the computer played"
    await world.tap(ben, "My hand", group)
    await world.tap(ben, "Return to my seat", group)
    assert (await world.table()).seats[1].status == SeatStatus.HERE


async def test_a_player_who_leaves_the_group_freezes_nothing(world):
    group, ana, ben = await playing(world)
    group.leave(ana)
    await world.settle()
    assert await take_turn(world, ben, group)


async def test_a_table_sleeps_when_all_have_missed_and_wakes_at_a_press(world):
    group, ana, _ = await playing(world)
    await world.wait(41)
    await world.wait(41)
    await world.catch_up()
    asleep = (await world.table()).match
    assert "game is paused" in world.message(ana, "In private", group).text
    await world.wait(86_400)
    assert (await world.table()).match == asleep
    await world.tap(ana, "My hand", group)
    await world.wait(41)
    assert (await world.table()).match != asleep


async def test_a_table_with_no_person_in_control_sleeps_and_closes_after_30_days(world):
    group, ana, ben = await playing(world)
    for person in (ben, ana):
        await world.tap(person, "More", group)
        await world.tap(person, "computer hold", group)
    await world.wait(41)  # the turn that had begun keeps its deadline
    await world.wait(29 * 86_400)
    assert ((await world.table()).turns_played, (await world.table()).closed) == (1, None)
    await world.wait(86_400)
    assert "a long time" in world.message(ana, "Rematch", group).text


async def test_a_slow_turn_gets_an_alert_with_the_last_moves_and_one_reminder(world):
    group, ana, ben = await playing(world, "24 h")
    await take_turn(world, ana, group)
    await world.wait(12)
    (notice,) = ben.mentions(group)
    assert (
        "24 hours" in notice.text and "discarded" in notice.text and "My hand" in labels(notice)[0]
    )
    await world.wait(17 * 3600)
    assert ben.mentions(group) == [notice]
    await world.wait(3600)
    (reminder,) = ben.mentions(group)
    assert "6 hours" in reminder.text
    await world.wait(5 * 3600)
    assert ben.mentions(group) == [reminder]


async def test_a_private_hand_is_sent_anew_at_a_slow_turn(world):
    group, ana, ben = await playing(world, "10 min")
    await world.tap(ben, "In private", group)
    before = hand_of(ben)
    await take_turn(world, ana, group)
    await world.wait(12)
    assert hand_of(ben).id > before.id and before not in ben.sees() and not ben.mentions(group)


async def test_a_player_who_mutes_alerts_gets_none(world):
    group, ana, ben = await playing(world, "10 min")
    await world.say(ben, "/settings")
    await world.tap(ben, "Alerts off")
    await take_turn(world, ana, group)
    await world.wait(500)
    assert not ben.mentions(group)


async def test_an_unsent_alert_is_dropped_once_its_turn_has_passed(world):
    group, ana, ben = await playing(world, "10 min")
    fault = world.tg.fail(502, "sendMessage", times=None)
    await take_turn(world, ana, group)
    await world.wait(12)
    await take_turn(world, ben, group)
    fault.clear()
    await world.catch_up()
    assert not ben.mentions(group)


async def test_the_players_can_agree_to_end(world):
    group, ana, ben = await playing(world)
    await world.say(ana, "/end", group)
    await world.tap(ana, "Agree", group)
    assert not (await world.table()).closed
    await world.tap(ben, "Agree", group)
    await world.catch_up()
    assert "agreed" in world.message(ana, "Rematch", group).text
    assert "No finished" in (await world.say(ana, "/stats")).text


@pytest.mark.parametrize("seated", [False, True])
async def test_an_admin_can_end_alone(world, seated):
    group, ana, ben = await playing(world)
    admin = ana if seated else world.tg.person("Boss")
    group.join(admin)
    group.admins.append(admin)
    await world.say(admin, "/end", group)
    assert "admin" in (await world.tap(ben, "End it now", group)).text
    await world.tap(admin, "End it now", group)
    await world.catch_up()
    assert (await world.table()).closed == (CloseReason.RESIGNED if seated else CloseReason.ADMIN)
    assert ("wins the match" in world.message(ben, "Rematch", group).text) == seated


async def test_a_computer_plays_on_for_one_of_three_who_resigns(world):
    group, *people = await playing(world, people=3)
    quitter = await on_turn(world)
    for label in ("More", "Resign", "Yes, resign"):
        await world.tap(quitter, label, group)
    assert not (await world.table()).closed and await on_turn(world) is not quitter
    second = await on_turn(world)
    for label in ("More", "Resign", "Yes, resign"):
        await world.tap(second, label, group)
    await world.catch_up()
    (winner,) = set(people) - {quitter, second}
    assert f"{winner.name}\u2069 wins" in world.message(winner, "Rematch", group).text
