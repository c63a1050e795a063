"""Ways in which a player once could win unfairly, dodge a loss, or put a friend out."""

from functools import partial

import pytest

from handlers.placement import screens
from rummy.tables import cup_stages, lobby
from rummy.tables.errors import Refused
from tests.e2e.playing import friends, hand_of, labels, on_turn, start_group, take_turn
from tests.e2e.test_cup import cup_message, cup_of, family, resign, start_cup, without_pictures
from tests.rummy.stored import results_of


async def two_turns(world, group, *people):
    await start_group(world, group, people, "3 rounds")
    for _ in people:
        assert await take_turn(world, await on_turn(world), group)


@pytest.mark.parametrize("has_private_chat", [False, True])
async def test_an_admin_gains_nothing_by_removing_the_opponent(lite, has_private_chat):
    group, ana, ben = friends(lite)
    if has_private_chat:
        await lite.say(ben, "/start")
    await two_turns(lite, group, ana, ben)
    group.leave(ben, removed_by=ana)
    await lite.catch_up()
    table = await lite.table()
    if has_private_chat:
        assert not table.closed and table.seats[1].in_person and hand_of(ben)
    else:
        assert [each.seat for each in table.standings if each.won] == [1]


@pytest.mark.parametrize(
    ("sleep", "looks_in", "abandons"),
    [(36_000, False, False), (36_000, True, True), (60, False, True)],
)
async def test_waking_a_table_hours_later_gives_the_other_player_no_loss(
    lite, sleep, looks_in, abandons
):
    group, ana, ben = friends(lite)
    await without_pictures(lite, [ana, ben])
    await two_turns(lite, group, ana, ben)
    while not (await lite.table()).asleep:
        await lite.wait(41)
    await lite.wait(sleep)
    await lite.tap(ana, "In private", group)
    if looks_in:
        await lite.tap(ben, "My hand", group)
    while not (table := await lite.table()).closed:
        if not await take_turn(lite, ana):
            await lite.wait(41)
    assert table.seats[1].absent_turns >= 5
    lost = [each.resigned for each in await lite.db.run(partial(results_of, person=ben.id))]
    assert lost == [True] * abandons and bool(table.seats[0].rating) == abandons


async def test_a_cup_that_ended_in_a_shut_group_shows_its_end_at_the_next_press(lite):
    group, people = family(lite, 5)
    for person in people:
        await lite.say(person, "/start")
    await start_cup(lite, group, people)
    group.restrict_bot("CHAT_WRITE_FORBIDDEN")
    await lite.change(lambda e: cup_stages.call_off(e, 1, admin=1))
    await lite.app.outbox.run(lambda uow: screens.show_cup(uow, 1, group.id))
    await lite.catch_up()
    group.unrestrict_bot()
    stale = lite.message(people[0], "My hand", group)
    assert "That cup is over" in (await lite.tap(people[0], "My hand", on=stale)).text
    await lite.catch_up()
    assert "called off" in cup_message(people[0], group).text


async def test_an_admin_who_removes_a_cups_other_entrants_is_out_of_it(lite):
    group, (admin, *others) = family(lite, 5)
    await start_cup(lite, group, [admin, *others])
    tables = [await lite.table(id) for id in (await cup_of(lite)).playing]
    own, other = sorted(tables, key=lambda table: admin.id not in table.people)
    group.leave(lite.tg.people[other.people[0]], removed_by=admin)
    await lite.catch_up()
    own = await lite.table(own.id)
    assert own.seats[own.seat_of(admin.id)].status == "resigned"


async def test_a_resignation_does_not_put_out_an_entrant_who_has_yet_to_come(lite):
    group, people = family(lite, 5)
    await start_cup(lite, group, people)
    pair = await lite.table((await cup_of(lite)).playing[-1])
    quitter, other = (lite.tg.people[id] for id in pair.people)
    await resign(lite, group, quitter)
    assert (await cup_of(lite)).is_waiting(other.id)


async def test_a_rematch_that_starts_much_later_does_not_count_as_having_come(lite):
    group, ana, ben = friends(lite)
    await two_turns(lite, group, ana, ben)
    await resign(lite, group, ben)
    await lite.catch_up()
    await lite.tap(ben, "Rematch", group)
    await lite.wait(20 * 60)
    await lite.tap(ana, "Rematch", group)
    table = await lite.table(2)
    assert table.match and {s.person: s.opened for s in table.seats} == {
        ben.id: False,
        ana.id: True,
    }


async def test_blocking_the_bot_before_a_friend_removes_it_dodges_no_loss(lite):
    group, _admin, ana, ben = friends(lite, 3)
    for person in (ana, ben):
        await lite.say(person, "/start")
    await two_turns(lite, group, ana, ben)
    ben.block()
    await lite.settle()
    group.kick_bot()
    await lite.catch_up()
    while not (seat := (await lite.table()).seats[1]).absent_turns:
        await take_turn(lite, ana)
        await lite.wait(601)
    assert not seat.no_show


async def test_a_win_by_resignation_before_ones_first_turn_gains_no_rating(lite):
    group, *people = friends(lite)
    await start_group(lite, group, people, "3 rounds")
    second_account = await on_turn(lite)
    assert await take_turn(lite, second_account, group)
    await resign(lite, group, second_account)
    (main,) = (each for each in people if each is not second_account)
    (result,) = await lite.db.run(partial(results_of, person=main.id))
    table = await lite.table()
    assert result.won and table.seats[table.seat_of(main.id)].rating == (1000, 1000)


async def rematch_lobby(world, group, ana, ben):
    await two_turns(world, group, ana, ben)
    await resign(world, group, ana)
    await world.catch_up()
    await world.tap(ana, "Rematch", group)
    await world.catch_up()


async def test_a_rematch_is_not_started_with_a_newcomer_in_a_friends_place(lite):
    group, ana, ben, cyrus = friends(lite, 3)
    await rematch_lobby(lite, group, ana, ben)
    await lite.tap(cyrus, "Join", group)
    assert "A seat is held" in (await lite.tap(ana, "Start", group)).text
    await lite.tap(ben, "Rematch", group)
    assert len((await lite.table(2)).match.totals) == 3


async def test_a_rematch_keeps_its_pace_while_a_friend_is_awaited(lite):
    group, ana, ben = friends(lite)
    await rematch_lobby(lite, group, ana, ben)
    assert not any("Options" in label for label in labels(ana.sees(group)[-1]))
    with pytest.raises(Refused):
        lobby.set_pace(await lite.table(2), 90)
