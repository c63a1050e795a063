"""What Telegram and its users do to a group's table."""

import asyncio
from functools import partial

import pytest
from telegram import Update

from rummy.storage import tables
from tests.e2e.playing import (
    QUIET_DEAL,
    WINNING_DEAL,
    deal,
    friends,
    hand_of,
    labels,
    on_turn,
    play_group,
    public,
    start_group,
    start_solo,
    take_turn,
)
from tests.e2e.traffic import busiest_minute, failures


@pytest.fixture
async def table(world):
    """A group at a live table, with Ana to move."""
    group, ana, ben = friends(world)
    await start_group(world, group, [ana, ben])
    await world.wait(0)
    await deal(world, QUIET_DEAL)
    return group, ana, ben


async def test_a_press_made_while_the_bot_is_down_is_played_after_the_restart(world, table):
    group, ana, ben = table
    await world.stop()
    press = ana.press(hand_of(ana, group), "Stock")
    world.now += 10
    await world.start()
    await world.answer(press)
    assert await take_turn(world, ana, group) and await take_turn(world, ben, group)


async def test_the_game_is_one_message_however_fast_people_play(world, table):
    group, ana, _ = table
    (message,) = public(ana, group)
    for _ in range(3):
        await take_turn(world, await on_turn(world), group)
    await world.catch_up()
    assert public(ana, group) == [message] and "Ben\u2069 to play" in message.text


async def test_a_deleted_table_message_comes_back(world, table):
    group, ana, _ = table
    public(ana, group)[0].delete()
    await take_turn(world, ana, group)
    assert len(public(ana, group)) == 1


async def test_a_vanished_hand_is_one_tap_away(world, table):
    group, ana, ben = table
    hand_of(ben, group).delete()
    await take_turn(world, ana, group)
    await world.tap(ben, "My hand", group)
    assert await take_turn(world, ben, group)


async def test_a_hand_moves_between_the_group_and_the_private_chat(world, table):
    group, ana, _ = table
    await world.tap(ana, "In private", group)
    assert hand_of(ana) and not [m for m in ana.sees(group) if m.receiver and m.from_bot]
    await world.tap(ana, "My hand", group)
    await world.tap(ana, "Sort", group)
    assert hand_of(ana, group).receiver is ana and not hand_of(ana)


async def test_repeating_the_table_command_reposts_the_table_only_once(world, table):
    group, ana, ben = table
    await world.wait(31)
    await take_turn(world, ana, group)
    sent = len(world.tg.calls)
    for _ in range(6):
        await world.say(ben, "/table", group)
    assert len(public(ana, group)) == 1
    assert [call.method for call in world.tg.calls[sent:]].count("sendPhoto") == 1


async def test_commands_cannot_push_a_group_over_its_limit(lite):
    group, *people = friends(lite, 4)
    for _ in range(15):
        for person in people:
            person.say(f"/help@{lite.tg.username}", group, ephemeral=False)
        await lite.wait(4)
    assert busiest_minute(lite.tg.calls, group) < 20 and not failures(lite.tg.calls)


async def test_lobby_buttons_pressed_after_the_deal_get_a_toast_and_post_nothing(world):
    group, ana, ben, eve = friends(world, 3)
    lobby = await world.say(ana, "/play", group)
    old = [button for button in lobby.buttons if button.text not in ("Rules", "Join")]
    await world.tap(ben, "Join", group)
    await world.tap(ana, "Start", group)
    await world.catch_up()
    sent = len(world.tg.calls)
    for button in old:
        assert (await world.answer(eve.press(lobby, button))).text
    assert {call.method for call in world.tg.calls[sent:]} <= {"answerCallbackQuery", "getUpdates"}


async def test_an_onlooker_gets_no_hand_and_no_move(world, table):
    group, ana, _ = table
    eve = world.tg.person("Eve")
    group.join(eve)
    assert "no seat" in (await world.tap(eve, "My hand", group)).text
    assert (await world.answer(eve.press(public(ana, group)[0], data="move:1:0:draw"))).text
    assert not hand_of(eve, group) and (await world.table()).match.step == 0


async def test_a_move_forged_on_the_public_message_does_not_make_it_a_hand(world, table):
    group, ana, _ = table
    (message,) = public(ana, group)
    await world.answer(ana.press(message, data="move:1:0:draw"))
    await world.catch_up()
    assert "My hand" in labels(message)[0] and "Penalty" not in message.text


async def test_the_table_moves_with_a_group_that_becomes_a_supergroup(world, table):
    group, ana, ben = table
    group.upgrade()
    await world.catch_up()
    assert (await world.table()).group == group.id
    for person in (ana, ben):
        await world.tap(person, "My hand", group)
        assert await take_turn(world, person, group)


async def test_tables_stay_in_their_topics_and_never_mix(world):
    group, ana, ben = friends(world, forum=True)
    cards, chatter = group.topic("Cards"), group.topic("Chatter")
    await start_group(world, group, [ana, ben], topic=cards)
    await play_group(world, group, [ana, ben], rounds=1)
    assert {m.topic for m in ana.sees(group)} == {cards}
    first = (await world.table(1)).match
    await start_group(world, group, [ana, ben], topic=chatter)
    await take_turn(world, await on_turn(world, 2), group)
    assert (await world.table(1)).match == first and (await world.table(2)).match.step == 2
    assert hand_of(ana, group).topic == chatter


async def test_closing_a_topic_and_general_moves_play_to_private_chats_until_one_reopens(world):
    group, ana, ben = friends(world, forum=True)
    topic = group.topic("Cards")
    for person in (ana, ben):
        await world.say(person, "/start")
    await start_group(world, group, [ana, ben], topic=topic)
    await deal(world, WINNING_DEAL)
    group.close_topic(None)
    group.close_topic(topic)
    await take_turn(world, ana, group)
    await world.catch_up()
    assert all("total" in person.sees()[-1].text for person in (ana, ben)), "no result is skipped"
    group.reopen_topic(None)
    await world.catch_up()
    assert "total" in public(ana, group)[-1].text


async def test_a_kicked_bot_carries_on_in_private(world, table):
    group, ana, ben = table
    for person in (ana, ben):
        await world.say(person, "/start")
    group.kick_bot()
    await world.wait(12)
    assert await take_turn(world, ana)
    await world.wait(41)
    assert (await world.table()).seats[1].missed == 1, "his clock runs in the private chat"
    group.add_bot()
    await world.catch_up()
    await world.tap(ana, "My hand", group)
    assert hand_of(ana, group).receiver is ana and await take_turn(world, ana, group)


async def test_a_group_that_bars_photos_plays_in_text(lite):
    group, *people = friends(lite)
    group.forbid_photos()
    await start_group(lite, group, people)
    await play_group(lite, group, people, rounds=1)
    assert not any(m.photo for m in people[0].sees(group))
    assert "unmelded" in public(people[0], group)[-1].text


async def test_a_blocked_bot_does_not_stop_the_clock(world, table):
    group, ana, ben = table
    await world.tap(ben, "In private", group)
    ben.block()
    await take_turn(world, ana, group)
    await world.wait(41)
    assert (await world.table()).seats[1].missed == 1


async def test_a_hand_never_opened_does_not_stop_the_clock(world):
    group, *people = friends(world)
    await start_group(world, group, people, open_hands=False)
    await world.wait(41)
    assert sum(seat.missed for seat in (await world.table()).seats) == 1


@pytest.mark.parametrize("status", [429, 502, "drop"])
async def test_the_clock_waits_while_a_passing_fault_holds_up_the_turn(world, table, status):
    group, ana, ben = table
    await world.tap(ben, "In private", group)
    fault = world.tg.fail(status, chat=ben.chat, times=None, retry_after=30)
    await take_turn(world, ana, group)
    for _ in range(3):
        await world.wait(35)
    fault.clear()
    await world.wait(31)
    assert (await world.table()).seats[1].missed == 0
    assert (await world.table()).timer.ends - world.now < 45 and "Your turn" in hand_of(ben).text
    await world.wait(45)
    assert (await world.table()).seats[1].missed == 1


async def test_a_429_delays_that_chat_alone(world, table):
    group, ana, _ = table
    fault = world.tg.fail(429, "editMessageMedia", chat=group, retry_after=50)
    await take_turn(world, ana, group)
    assert fault.hits == 1
    assert await start_solo(world, world.tg.person("Eve"))
    await world.catch_up()
    assert "Ben\u2069 to play" in public(ana, group)[0].text
    assert len(failures(world.tg.calls)) == 1


async def test_a_hand_never_waits_behind_the_public_picture(world, table):
    group, ana, ben = table
    await world.tap(ana, "Stock", group)
    gate = world.tg.hold("editMessageMedia", group)
    await world.tap(ana, "8♣", group, settle=False)
    delivering = asyncio.create_task(world.deliver())
    await group.until(lambda: "Your turn" in hand_of(ben, group).text)
    assert "Ana\u2069 to play" in public(ana, group)[0].text
    gate.release()
    await group.until(lambda: "Ben\u2069 to play" in public(ana, group)[0].text)
    await delivering


async def test_results_wait_out_an_outage_and_arrive_in_order(world, table):
    group, ana, _ = table
    await deal(world, WINNING_DEAL)
    fault = world.tg.fail(502, "sendPhoto", times=None)
    await take_turn(world, ana, group)
    await world.wait(21)
    assert (await world.table()).match.deals == 2
    fault.clear()
    await world.catch_up()
    *_, result, table_now = public(ana, group)
    assert "Round 1 is over" in result.text and "to play" in table_now.text


async def test_of_two_racing_moves_one_wins(world, table):
    """Straight at the dispatcher, as two workers would be: polling keeps one person's in order."""
    group, ana, _ = table
    presses = await race(world, ana, hand_of(ana, group), ["Stock", "Take"])
    assert sorted(bool(each.reply.text) for each in presses) == [False, True]
    assert (await world.table()).match.step == 1


async def test_a_press_racing_the_clock_plays_the_turn_once(world, table):
    group, ana, _ = table
    await world.tap(ana, "Stock", group)
    await world.wait((await world.table()).timer.ends - world.now - 1)
    world.now += 2
    await race(world, ana, hand_of(ana, group), ["8♣"], world.heartbeat())
    log = [entry.what for entry in await world.db.run(partial(tables.entries, id=1))]
    assert sum(what.startswith("discard") for what in log) == 1 and (await world.table()).turn == 1


async def race(world, person, message, buttons, *others):
    presses = [person.press(message, label) for label in buttons]
    bodies = [update.body for update in world.tg.updates.waiting().values()]
    world.tg.updates.confirm(*(body["update_id"] for body in bodies))
    updates = [Update.de_json(body, world.app.api.bot) for body in bodies]
    await asyncio.gather(*others, *map(world.app.dispatcher.receive, updates))
    await world.settle()
    return presses
