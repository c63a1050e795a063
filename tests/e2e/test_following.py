"""Everyone at a table can tell what is happening, whether or not it is their turn."""

import pytest

from handlers.outbox import destinations
from handlers.outbox.budget import Ephemerals
from handlers.telegram.addresses import Group
from tests.e2e.playing import (
    QUIET_DEAL,
    WINNING_DEAL,
    deal,
    friends,
    hand_of,
    labels,
    on_turn,
    public,
    start_group,
    start_solo,
    take_turn,
)


async def table_of(world, count, *choices, verdict=None):
    """Ana is to move, and the group has been quiet for a minute."""
    group, *people = friends(world, count)
    await start_group(world, group, people, *choices)

    def judge(tx):
        (queue,) = destinations.lock(tx, [Group(group.id)]).values()
        queue.budget.sent, queue.budget.sent_ephemeral = [], []
        queue.budget.verdict = verdict or Ephemerals.UNKNOWN
        queue.budget.verdict_until = tx.now + 9999
        destinations.save(tx, [queue])

    await world.db.run(judge)
    await world.wait(0)
    await deal(world, QUIET_DEAL)
    await world.db.run(judge)
    return group, *people


def news_for(person, group=None):
    return [m.text for m in person.sees(group) if m.from_bot and not m.buttons]


@pytest.mark.parametrize(("seats", "verdict"), [(2, Ephemerals.COUNTED), (4, Ephemerals.FREE)])
async def test_every_waiting_hand_shows_each_discard_and_whose_turn_it_is(lite, seats, verdict):
    group, *people = await table_of(lite, seats, verdict=verdict)
    for mover in people:
        await take_turn(lite, mover, group, careless=True)
        following, top = await on_turn(lite), (await lite.table()).match.round.top
        for person in people:
            text = hand_of(person, group).text
            assert person is mover or str(top) in text
            assert person is following or f"{following.name}\u2069 to play" in text


async def test_a_quiet_group_follows_before_its_budget_is_known(lite):
    group, ana, _, cyrus = await table_of(lite, 3)
    await take_turn(lite, ana, group, careless=True)
    assert "Ben\u2069 to play" in hand_of(cyrus, group).text


@pytest.mark.parametrize("text_only", [False, True])
async def test_a_hand_that_cannot_follow_shows_no_turn_and_needs_no_edit(lite, text_only):
    group, *others, dara = await table_of(lite, 4, verdict=Ephemerals.COUNTED)
    if text_only:
        await lite.tap(dara, "Text", group)
    await take_turn(lite, others[0], group, careless=True)
    hand = hand_of(dara, group)
    assert "updates when it is your turn" in hand.text
    assert "to play" not in hand.text and "discard" not in hand.text
    revision = hand.revision
    await take_turn(lite, others[1], group, careless=True)
    assert hand_of(dara, group).revision == revision
    await take_turn(lite, others[2], group, careless=True)
    assert "Your turn" in hand_of(dara, group).text


async def test_a_refused_edit_of_a_waiting_hand_moves_nobody_to_a_private_chat(lite):
    group, ana, ben, cyrus = await table_of(lite, 3, verdict=Ephemerals.FREE)
    fault = lite.tg.fail(400, "editEphemeralMessageMedia")
    await lite.tap(cyrus, "Sort", group)
    assert fault.hits == 1
    for person in (ana, ben, cyrus):
        assert await take_turn(lite, person, group, careless=True)
        assert hand_of(person, group).receiver is person


async def test_a_player_who_needed_an_alert_gets_the_next_at_once(lite):
    group, ana, ben = await table_of(lite, 2)
    await lite.wait(13)
    await take_turn(lite, ana, group, careless=True)
    await lite.wait(0)
    assert not ben.mentions(group)
    await take_turn(lite, ben, group, careless=True)
    await lite.wait(0)
    (alert,) = ana.mentions(group)
    assert "your turn" in alert.text and labels(alert) == ["🃏 My hand"]


async def test_the_table_command_answers_even_when_the_table_has_just_been_posted(lite):
    group, ana, _ = await table_of(lite, 2)
    await lite.say(ana, "/table", group)
    answer = await lite.say(ana, "/table", group)
    assert "a moment ago" in answer.text and labels(answer) == ["🃏 My hand"]


@pytest.mark.parametrize(
    ("how", "told", "mark"),
    [
        ("resign", "resigned at Shiraz", "(resigned)"),
        ("forget", "resigned at Shiraz", "(resigned)"),
        ("step away", "stepped away from Shiraz", "(away)"),
        ("leave", "took over their seat at Shiraz", "(away)"),
    ],
)
async def test_everyone_is_told_of_an_empty_seat_and_sees_it_marked(lite, how, told, mark):
    group, ana, ben, cyrus = await table_of(lite, 3)
    await lite.tap(ben, "In private", group)
    picture = hand_of(ben).photo
    if how == "leave":
        group.leave(cyrus)
    elif how == "forget":
        await lite.say(cyrus, "/forgetme")
        await lite.tap(cyrus, "Erase")
    else:
        for label in ["More", *(["Resign", "Yes"] if how == "resign" else ["hold my seat"])]:
            await lite.tap(cyrus, label, group)
    await lite.catch_up()
    assert told in news_for(ana, group)[-1] and told in news_for(ben)[-1]
    table = lite.message(ana, "In private", group)
    assert all(mark in each.text for each in (hand_of(ana, group), hand_of(ben), table))
    assert hand_of(ben).photo != picture


async def test_someone_whose_seat_is_taken_gets_a_message_that_outlasts_their_return(lite):
    group, ana, ben = await table_of(lite, 2)
    await lite.tap(ana, "In private", group)
    for _ in range(3):
        await lite.wait(41)
        await take_turn(lite, ben, group, careless=True)
    await lite.tap(ana, "Return to my seat")
    assert ["took over your seat at Shiraz" in each for each in news_for(ana)] == [True]


async def test_a_second_tap_on_an_alert_opens_the_private_chat_if_no_hand_appeared(world):
    group, ana, ben = await table_of(world, 2)
    await world.wait(13)
    (alert,) = ana.mentions(group)
    await world.tap(ben, "My hand", on=alert)
    assert not (await world.tap(ana, "My hand", on=alert)).url
    hand_of(ana, group).delete()
    assert alert in public(ana, group)
    assert (await world.tap(ana, "My hand", on=alert)).url
    assert await take_turn(world, ana) and alert not in public(ana, group)


async def test_a_solo_result_names_its_table(lite):
    await start_solo(lite, ana := lite.tg.person("Ana"))
    await deal(lite, WINNING_DEAL)
    await take_turn(lite, ana)
    assert "Shiraz" in lite.message(ana, "Next round").text


async def test_an_english_app_follows_a_persian_group_until_more_switches_it(lite):
    group, ana, ben = await table_of(lite, 2)
    await lite.app.outbox.run(lambda uow: setattr(uow.profile(group.id), "language", "fa"))
    await lite.tap(ben, "More", group)
    assert "میز شیراز" in lite.message(ben, "English", group).text
    await lite.tap(ben, "English", group)
    await take_turn(lite, ana, group)
    await lite.catch_up()
    assert "Shiraz" in hand_of(ben, group).text and "شیراز" in hand_of(ana, group).text


async def test_a_second_remark_does_not_wipe_the_first(lite):
    group, ana, ben, cyrus = await table_of(lite, 3)
    for person, phrase in ((ana, "Good luck"), (ben, "Thanks"), (ana, "Oops!")):
        await lite.tap(person, "More", group)
        await lite.tap(person, phrase, group)
    text = hand_of(cyrus, group).text
    assert "Good luck · Oops!" in text and "Thanks" in text
