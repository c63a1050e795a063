"""A group that talks: nobody loses a turn unaware, and nothing that is dead stays in the chat."""

from functools import partial
from random import Random

import pytest

from rummy.storage import tables
from tests.e2e.playing import (
    QUIET_DEAL,
    WINNING_DEAL,
    cards_on,
    choose,
    deal,
    friends,
    hand_of,
    labels,
    next_button,
    public,
    start_group,
    start_solo,
    take_turn,
)
from tests.e2e.traffic import busiest_minute, check_secrecy, failures


async def playing(world, *choices, cards=QUIET_DEAL):
    group, ana, ben = friends(world)
    await start_group(world, group, [ana, ben], *choices)
    await world.wait(0)
    await deal(world, cards)
    return group, ana, ben


def glance(person, group):
    """The button that someone presses who sees only the last ten messages and their mentions."""
    seen = person.sees(group)[-10:]
    for hand in filter(cards_on, seen):
        if button := next_button(hand, careless=person.name != "Ana"):
            return hand, button
    for message in person.mentions(group):
        return message, message.button("My hand")
    for message in seen:
        if any(each.startswith("Next round") for each in labels(message)):
            return message, message.button("Next round")
    return None


async def test_four_people_finish_a_match_in_a_group_that_talks_throughout(lite):
    group, *people = friends(lite, 4)
    await start_group(lite, group, people, open_hands=False)
    rng, ready = Random(11), set()
    while not (table := await lite.table()).closed:
        group.chatter(rng.choice([0, 1, 1, 2]))
        for person in people:
            if (found := glance(person, group)) and (person, found[1].data) not in ready:
                if found[1].data.startswith("next"):
                    ready.add((person, found[1].data))
                lite.now += 1
                await lite.answer(person.press(*found))
                break
        else:
            await lite.wait(4)
    await lite.catch_up()
    calls, log = lite.tg.calls, await lite.db.run(partial(tables.entries, id=1))
    assert table.match.over and "timeout" not in [entry.what for entry in log]
    assert failures(calls) == [] and not any(call.waited for call in calls)
    assert busiest_minute(calls, group) < 20
    assert sum("tg://user" in call.params.get("text", "") for call in calls) > 8
    assert not any(person.mentions(group) for person in people)
    check_secrecy(calls, table, log, lite.closed_after[1])


@pytest.mark.parametrize("pace", ["40 s", "10 min", "24 h"])
async def test_a_silent_player_gets_an_alert_that_is_deleted_when_they_act(world, pace):
    group, ana, ben = await playing(world, pace)
    for notice_of_the_pace in ben.mentions(group):
        notice_of_the_pace.delete()
    await take_turn(world, ana, group)
    await world.wait(10)
    assert not ben.mentions(group)
    await world.wait(3)
    (call,) = ben.mentions(group)
    deadline = int((await world.table()).timer.ends)
    assert "Shiraz" in call.text and f'<tg-time unix="{deadline}" format=' in call.html
    group.chatter(20)
    await world.tap(ben, "My hand", on=call)
    assert ben.sees(group)[-1] is hand_of(ben, group)
    await world.tap(ben, "Stock", group)
    assert not ben.mentions(group)


async def test_players_who_move_promptly_get_no_alerts(lite):
    group, ana, ben = await playing(lite)
    for person in (ana, ben, ana):
        await lite.wait(9)
        await lite.tap(person, "Stock", group)
        await lite.wait(13)
        await take_turn(lite, person, group)
    assert not any("tg://user" in call.params.get("text", "") for call in lite.tg.calls)


async def test_someone_who_draws_and_falls_silent_is_reminded_in_time(lite):
    group, ana, _ = await playing(lite)
    await lite.tap(ana, "Stock", group)
    await lite.wait((await lite.table()).timer.ends - lite.now - 15)
    (reminder,) = ana.mentions(group)
    assert "15 seconds" in reminder.text


async def test_a_solo_player_at_ten_minutes_is_alerted_only_near_the_end_of_the_turn(lite):
    hand = await start_solo(lite, ana := lite.tg.person("Ana"), "10 min")
    await lite.wait(440)
    assert ana.sees()[-1] is hand
    await lite.wait(15)
    assert "your turn at Shiraz ends" in ana.sees()[-1].text
    await lite.tap(ana, "Stock")
    assert ana.sees()[-1] is hand


async def test_next_round_and_an_alert_repost_the_hand_at_the_bottom_of_the_chat(lite):
    group, ana, ben = await playing(lite, cards=WINNING_DEAL)
    await take_turn(lite, ana, group)
    assert "Round 1 is over" in [m for m in ben.sees(group) if m.receiver][-1].text
    result = public(ben, group)[-1]
    group.chatter(20)
    for person in (ana, ben):
        await lite.tap(person, "Next round", on=result)
    assert all(hand_of(person, group) in person.sees(group)[-2:] for person in (ana, ben))
    group.chatter(20)
    await lite.wait(13)
    await lite.tap(ben, "My hand", on=ben.mentions(group)[0])
    await lite.catch_up()
    assert ben.sees(group)[-1] is hand_of(ben, group)


async def test_any_my_hand_finds_the_pressers_own_table(lite):
    group, ana, ben, cy, dara = friends(lite, 4)
    await start_group(lite, group, [ana, ben], open_hands=False)
    await start_group(lite, group, [cy, dara], open_hands=False)
    await lite.tap(ana, "My hand", group)
    assert "Shiraz" in hand_of(ana, group).text
    others = await lite.say(ana, "/table", group)
    assert labels(others) == ["Tabriz"]


@pytest.mark.parametrize("command", ["/rules", "/stats", "/help", "/resign"])
@pytest.mark.parametrize("server", ["works", "refused"])
async def test_answers_for_one_person_stay_out_of_the_group_if_they_can(lite, command, server):
    group, ana, ben = await playing(lite)
    lite.tg.ephemeral, before = server, ben.sees(group)
    assert (await lite.say(ana, command, group)).from_bot
    assert (ben.sees(group) == before) == (server == "works")


async def test_a_reply_that_is_too_late_to_be_ephemeral_is_not_lost(lite):
    group, ana, ben = friends(lite)
    ana.say("/help", group)
    lite.now += 20
    await lite.settle()
    assert "/play" in ben.sees(group)[-1].text


async def test_two_tables_can_be_told_apart(lite):
    ana = lite.tg.person("Ana")
    await start_solo(lite, ana), await start_solo(lite, ana)
    assert len(set(labels(await lite.say(ana, "/games")))) == 3
    await lite.say(ana, "/resign")
    assert {each.text.split()[0].strip("\u200e") for each in ana.sees()[-2:]} == {
        "Shiraz",
        "Tabriz",
    }


async def test_results_come_once_each_in_order_and_ahead_of_alerts(lite):
    group, ana, ben = await playing(lite, "10 min", cards=WINNING_DEAL)
    fault = lite.tg.fail(502, "sendMessage", times=None)
    await lite.wait(13)
    sent, pictures = len(lite.tg.calls), lite.tg.fail(502, "sendPhoto", times=None)
    await take_turn(lite, ana, group)
    await lite.wait(21)
    while (table := await lite.table()).turn is not None:
        await take_turn(lite, (ana, ben)[table.turn], group)
    fault.clear(), pictures.clear()
    await lite.catch_up()
    captions = [c.params.get("caption", "") for c in lite.tg.calls[sent:] if c.status == 200]
    told = [n for each in captions for n in (1, 2) if f"Round {n} is over" in each]
    assert told == [1, 2] and not ana.mentions(group)


async def test_an_ending_on_anothers_turn_shows_in_the_hand_and_clears_the_prompts(world):
    group, ana, ben = await playing(world)
    await world.say(ana, "/end", group)
    await world.say(ana, "/resign", group)
    await world.wait(13)
    assert ana.mentions(group)
    await world.say(ben, "/resign", group)
    await world.tap(ben, "Yes, resign", group)
    await world.catch_up()
    buttons = {label for message in ana.sees(group) for label in labels(message)}
    assert buttons == {"Rematch", "Review", "More"}
    assert not ana.mentions(group)
    assert "You won" in [m for m in ana.sees(group) if m.receiver and m.from_bot][-1].text


async def test_a_persian_app_gets_persian_hands_and_private_replies_in_an_english_group(lite):
    ana, nima = lite.tg.person("Ana"), lite.tg.person("Nima", "fa")
    await lite.say(nima, "/start")
    await start_group(lite, group := lite.tg.group("Friends", [ana, nima]), [ana, nima])
    assert "شیراز" in hand_of(nima, group).text
    assert "میز" in (await lite.say(nima, "/games")).text


async def invited(world, *choices):
    ana, ben = world.tg.person("Ana"), world.tg.person("Ben")
    await world.say(ana, "/play")
    for choice in choices:
        await choose(world, ana, choice)
    answer = await choose(world, ana, "Invite")
    lobby = ana.sees()[-1]
    ben.open_link(lobby.text.split()[-1].strip("\u200e"))
    ben.tap_start()
    await world.settle()
    return ana, ben, lobby, answer


async def test_joining_proposing_to_end_and_a_rematch_are_new_messages(lite):
    ana, ben, lobby, _ = await invited(lite, "24 h")
    assert ana.sees()[-1].id > lobby.id and "Ben" in ana.sees()[-1].text
    await lite.tap(ana, "Start")
    for label in ("My hand", "More", "Agree"):
        await lite.tap(ben, label)
    proposal = ana.sees()[-1]
    assert "proposes to end" in proposal.text
    await lite.tap(ana, "Agree", on=proposal)
    assert (await lite.table()).closed == "agreed" and proposal not in ana.sees()
    await lite.tap(ben, "Rematch")
    assert "asked for a rematch" in ana.sees()[-1].text


async def test_inviting_friends_with_no_clock_gives_a_day_a_turn_and_says_so(lite):
    _, _, _, answer = await invited(lite, "No clock")
    assert (await lite.table()).pace == 86_400 and "24 hours" in answer.text


async def test_add_computer_works_after_joins_and_once_when_doubled(lite):
    group, ana, ben = friends(lite)
    lobby = await lite.say(ana, "/play", group)
    button = lobby.button("Add computer")
    await lite.tap(ben, "Join", group)
    for _ in range(2):
        await lite.answer(ana.press(lobby, button))
    assert [seat.level for seat in (await lite.table()).seats] == [None, None, "medium"]


@pytest.mark.parametrize(("command", "reply"), [("/resign", "Resign this"), ("/stats", "Ana")])
async def test_someone_who_posts_as_a_channel_gets_a_button_to_press(lite, command, reply):
    group, ana, _ = await playing(lite)
    question = await lite.say(ana, command, group, as_channel=True)
    await lite.answer(ana.press(question, question.buttons[0]))
    assert reply in ana.sees(group)[-1].text and ana.sees(group)[-1].receiver is ana


async def test_a_rematch_outlives_the_erasure_of_whoever_asked_first(lite):
    ana, ben, _, _ = await invited(lite)
    await lite.tap(ana, "Start")
    await lite.say(ana, "/resign")
    await lite.tap(ana, "Yes, resign")
    await lite.tap(ana, "Rematch")
    await lite.say(ana, "/forgetme")
    await lite.tap(ana, "Erase")
    await lite.tap(ben, "Rematch")
    assert (await lite.table(3)).people == [ben.id]


async def test_a_set_up_sent_twice_starts_one_match(lite):
    ana = lite.tg.person("Ana")
    lite.tg.fail("drop", "sendMessage", after_effect=True)
    await lite.say(ana, "/play")
    _, first, second = ana.sees()
    await lite.tap(ana, "Hard", on=second)
    await lite.tap(ana, "Start", on=first)
    assert "already" in (await lite.tap(ana, "Start", on=second)).text
    assert await lite.db.run(partial(tables.of_person, person=ana.id)) == [1]
