"""A cup whose people, group or server do not behave."""

import re

import pytest
from sqlalchemy import select, update

from rummy.storage import cups, schema, tables
from rummy.tables.cup import BETWEEN_STAGES
from rummy.tables.public import SeatStatus
from tests.e2e import traffic
from tests.e2e.playing import hand_of, labels, logs, on_turn, public, start_group, take_turn
from tests.e2e.test_cup import (
    come,
    cup_message,
    cup_of,
    family,
    resign,
    start_cup,
    without_pictures,
)


async def seated(world, id):
    return [world.tg.people[person] for person in (await world.table(id)).people]


async def first_stage_by_resigning(world, group):
    """Returns the two who are through."""
    tables = [await seated(world, id) for id in (1, 2)]
    for id, (first, *others) in enumerate(tables, 1):
        await come(world, id, first)
        for person in others:
            await resign(world, group, person)
    return [table[0] for table in tables]


async def test_someone_who_is_through_finds_the_cup_in_games_and_can_withdraw(world):
    group, people = family(world, 5)
    await start_cup(world, group, people)
    assert "A cup" in (await world.say(people[0], "/games")).text
    assert "out of the cup" in (await world.say(people[0], "/resign")).text
    stays, goes = await first_stage_by_resigning(world, group)
    assert "You are through to the next stage" in (await world.say(goes, "/games")).text
    late = await world.say(stays, "/resign")
    question = await world.say(goes, "/resign", group)
    forged = stays.press(late, data=question.button("withdraw").data)
    assert "someone else" in (await world.answer(forged)).text
    await world.tap(goes, "Yes, withdraw", group)
    assert "cup" not in (await world.say(goes, "/games")).text
    await world.wait(BETWEEN_STAGES)
    assert (await cup_of(world)).champion.person == stays.id
    assert "is over" in (await world.tap(stays, "Yes, withdraw", on=late)).text


async def test_a_stage_dealt_after_the_bot_is_kicked_is_played_in_private(lite):
    group, people = family(lite, 5)
    await start_cup(lite, group, people)
    finalists = await first_stage_by_resigning(lite, group)
    for person in finalists:
        await lite.say(person, "/start")
    group.kick_bot()
    await lite.wait(BETWEEN_STAGES)
    await lite.catch_up()
    winner, loser = finalists
    for person in finalists:
        await lite.tap(person, "My hand")
    assert hand_of(winner) and hand_of(loser)
    await lite.say(loser, "/resign")
    await lite.tap(loser, "Yes, resign")
    assert "You won the final" in winner.sees()[-1].text


async def test_a_cup_whose_topic_is_closed_goes_on_in_general(lite):
    _, people = family(lite, 5)
    group = lite.tg.group("Forum", people, admins=[lite.tg.person("Zoe")], forum=True)
    old, games = group.topic("Old"), group.topic("Games")
    await lite.say(people[0], "/cup", group, topic=old)
    group.close_topic(old)
    for person in people:
        await lite.say(person, "/cup", group, topic=games)
    await lite.tap(people[0], "Start", group)
    assert cup_message(people[0], group).topic == games
    for command in ("/cup", "/table"):
        assert "another topic" in (await lite.say(people[0], command, group)).text
    group.close_topic(games)
    await lite.catch_up()
    assert cup_message(people[0], group).topic is None
    await lite.wait(13)
    await lite.catch_up()
    assert (await on_turn(lite)).id in {
        id for message in public(people[0], group)[-2:] for id in message.mentioned
    }


async def test_a_finalist_who_left_the_group_is_seated_as_away(lite):
    group, people = family(lite, 5)
    await start_cup(lite, group, people)
    gone = people[0]
    group.leave(gone)
    for id in (1, 2):
        first, *others = sorted(await seated(lite, id), key=people.index)
        await come(lite, id, first)
        for person in others:
            await resign(lite, None, person)
    await lite.wait(BETWEEN_STAGES)
    final = await lite.table(3)
    assert final.seats[final.seat_of(gone.id)].status == SeatStatus.AWAY


async def test_a_table_stops_once_all_who_remain_are_sure_to_go_on(lite):
    group, people = family(lite, 5)
    await start_cup(lite, group, people)
    *two, quitter = await seated(lite, 1)
    for person in two:
        await come(lite, 1, person)
    await resign(lite, group, quitter)
    assert [seat.through for seat in (await cup_of(lite)).stage[0].seats] == [True, True, False]


async def test_an_admin_who_calls_off_a_final_of_two_makes_the_other_champion(lite):
    group, people = family(lite, 5)
    await start_cup(lite, group, people)
    admin, other = await first_stage_by_resigning(lite, group)
    group.admins.append(admin)
    await lite.wait(BETWEEN_STAGES)
    await come(lite, 3, other)
    await lite.say(admin, "/end", group)
    await lite.catch_up()
    assert "result stands" in (await lite.tap(admin, "Call off", group)).text
    assert (await cup_of(lite)).champion.person == other.id


async def test_an_entrant_who_cannot_be_reached_does_not_put_their_table_out(lite):
    group, (_, *people) = family(lite, 6)
    await start_cup(lite, group, people)
    reached, lost = await seated(lite, 2)
    await lite.say(reached, "/start")
    group.kick_bot()
    await lite.catch_up()
    await lite.tap(reached, "My hand")
    while not (table := await lite.table(2)).closed:
        assert not table.asleep
        if not await take_turn(lite, reached):
            await lite.wait(601)
    entry = (await cup_of(lite)).stage[1]
    assert [seat.through for seat in entry.seats] == [True, False]
    assert table.seats[table.seat_of(lost.id)].no_show and table.standings[0].won


async def test_a_deleted_message_comes_back_and_leads_to_the_cups_table_and_no_other(lite):
    group, people = family(lite, 5)
    await start_cup(lite, group, people, "10 min")
    player = await on_turn(lite)
    await start_group(lite, group, [player])
    cup_message(player, group).delete()
    await lite.say(player, "/table", group)
    await lite.catch_up()
    assert not cup_message(player, group).mentioned
    await lite.tap(player, "My hand", group, on=cup_message(player, group))
    assert await take_turn(lite, player, group)
    assert (await lite.table(1)).turns_played == 1 and not (await lite.table(3)).turns_played


async def test_someone_who_played_in_private_and_blocks_the_bot_is_alerted_in_the_group(lite):
    group, people = family(lite, 5)
    await start_cup(lite, group, people)
    player = await on_turn(lite)
    await lite.tap(player, "In private", group)
    player.block()
    await lite.wait(30)
    await lite.catch_up()
    assert any(m.mentioned == [player.id] for m in public(player, group))


@pytest.mark.parametrize("mode", ["works", "counted", "ignored", "refused"])
async def test_sixteen_cup_players_who_wait_for_their_alerts_miss_no_turn(lite, mode):
    lite.tg.ephemeral = mode
    group, people = family(lite, 16)
    await without_pictures(lite, people)
    await start_cup(lite, group, people)
    for person in people:
        await lite.tap(person, "My hand", group, on=cup_message(person, group))
    turns = 0
    while turns < 12:
        await lite.wait(3)
        for id in (await cup_of(lite)).playing:
            if (await lite.table(id)).turn is None:
                continue
            person = await on_turn(lite, id)
            alerts = [m for m in public(person, group) if m.mentioned == [person.id]]
            alerts += [m for m in person.sees() if labels(m) == ["🃏 My hand"]]
            if alerts := [m for m in alerts if "missed" not in m.text]:
                await lite.tap(person, "My hand", on=alerts[-1])
                turns += await take_turn(lite, person, group)
                await lite.wait(0)  # the bot's heartbeat goes on while people play
    matches = await logs(lite)
    assert not any(seat.absent_turns for table, _ in matches for seat in table.seats)
    sent = [
        call
        for call in lite.tg.calls
        if "your turn" in call.params.get("text", "")
        and call.method == "sendMessage"
        and call.status == 200
    ]
    ends = [(call.at, re.search(r'unix="(\d+)"', call.params["text"])) for call in sent]
    assert min(int(end[1]) - at for at, end in ends if end) >= 10, "a late alert names a stale time"
    traffic.check_hands(lite.tg.calls, matches)
    assert traffic.busiest_minute(lite.tg.calls, group) <= 20
    assert sum(call.status == 429 for call in lite.tg.calls) <= (mode == "counted")


async def damage(world, store):
    """Make the first row's document unreadable, with the names still in it."""
    world.errors_expected = True
    await world.db.run(
        lambda tx: tx(update(store).filter_by(id=1).values(state=store.c.state + "{"))
    )


async def open_cup(world, group):
    return await world.db.run(lambda tx: cups.open_in(tx, group.id))


@pytest.mark.parametrize("erased", [False, True])
async def test_a_cup_with_a_damaged_table_can_be_called_off_and_another_opened(world, erased):
    group, (admin, *people) = family(world, 6)
    await start_cup(world, group, people)
    await damage(world, schema.tables)
    if erased:  # as happens to a damaged table when one of its people asks to be forgotten
        await world.db.run(lambda tx: tables.erase(tx, [1]))
        world.errors_expected = False
    await world.say(admin, "/end", group)
    await world.tap(admin, "Call off", group)
    await world.catch_up()
    assert (await cup_of(world)).closed == (await world.table(2)).closed == "admin"
    await world.tap(admin, "Another cup", group)
    assert await open_cup(world, group) == 2


async def test_a_damaged_cup_says_so_and_gives_way_to_a_new_one(world):
    group, people = family(world, 5)
    await start_cup(world, group, people)
    await damage(world, schema.cups)
    await world.say(people[0], "/table", group)
    await world.catch_up()
    assert "This cup is damaged" in public(people[0], group)[-1].text
    await world.tap(people[0], "Another cup", group)
    assert await open_cup(world, group) == 2
    await first_stage_by_resigning(world, group)
    assert [table.closed for table, _ in await logs(world)] == ["resigned", "resigned"]


async def test_a_damaged_cup_keeps_no_trace_of_someone_who_asks_to_be_forgotten(world):
    group, people = family(world, 5)
    await start_cup(world, group, people)
    await damage(world, schema.cups)
    await world.say(people[1], "/forgetme")
    await world.tap(people[1], "Erase everything")
    await world.erase()
    for store in (schema.cups, schema.cup_entrants):
        rows = str(await world.db.run(lambda tx, store=store: tx(select(store)).all()))
        assert people[1].name not in rows and str(people[1].id) not in rows
    assert await open_cup(world, group) is None


async def test_a_cups_message_says_which_table_is_damaged_and_still_shows_the_other(lite):
    group, people = family(lite, 5)
    await start_cup(lite, group, people)
    await damage(lite, schema.tables)
    await lite.wait(31)
    await lite.say(people[0], "/table", group)
    await lite.catch_up()
    text = cup_message(people[0], group).text
    assert text.count("is damaged and cannot finish") == 1 and "/end" in text
    others = await seated(lite, 2)
    assert [each for each in people if each.name in text] == sorted(others, key=people.index)
