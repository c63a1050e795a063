"""What people who want to win, or not to lose, can get by leaving and voting."""

import pytest

from rummy.tables.public import CloseReason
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
    take_turn,
)


async def more(world, person, group, *choices):
    for label in ("More", *choices):
        await world.tap(person, label, group)


async def test_ending_by_agreement_needs_and_keeps_the_votes_of_players_who_are_away(world):
    group, ana, ben, cy = friends(world, 3)
    await start_group(world, group, [ana, ben, cy])
    await more(world, ana, group, "Agree")
    for person in (ana, ben):
        await more(world, person, group, "computer hold")
    await more(world, cy, group, "Agree")
    assert not (await world.table()).closed
    await more(world, ben, group, "Agree")
    await world.catch_up()
    assert (await world.table()).closed == CloseReason.AGREED
    assert "no winner" in world.message(cy, "Rematch", group).text
    assert "No finished" in (await world.say(ana, "/stats")).text


async def test_one_person_with_a_computer_is_offered_no_vote_and_is_not_ranked(world):
    group, ana = friends(world, 1)
    await start_group(world, group, [ana])
    await more(world, ana, group)
    menu = world.message(ana, "Resign", group)
    assert "can vote to end it" in (await world.answer(ana.press(menu, data="vote:1:1"))).text
    await world.say(ana, "/end", group)
    assert not any("Agree" in label for each in ana.sees(group) for label in labels(each))
    await world.answer(ana.press(menu, data=f"resign:1:{ana.id}"))
    await world.catch_up()
    assert "Matches: 1 · wins: 0" in (await world.say(ana, "/stats")).text
    assert "No one is rated" in (await world.say(ana, "/top", group)).text


async def resign(world, person, group):
    await more(world, person, group, "Resign", "Yes, resign")
    await world.catch_up()


async def idle_turns(world, person, group, count):
    """The person throws back what they draw, so that the round goes on."""
    for _ in range(count):
        if (await world.table()).turn is None:
            await world.tap(person, "Next round", group)
        assert await take_turn(world, person, group, careless=True)
        await world.catch_up()


async def test_someone_who_never_opens_their_hand_loses_nothing(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben], open_hands=False)
    await deal(lite, QUIET_DEAL)
    await lite.tap(ana, "My hand", group)
    for _ in range(3):
        await idle_turns(lite, ana, group, 1)
        await lite.wait(41)
    await more(lite, ana, group, "Agree")
    await lite.catch_up()
    assert "Ben\u2069 (did not come)" in lite.message(ana, "Rematch", group).text
    for person in (ana, ben):
        assert "No finished" in (await lite.say(person, "/stats")).text


async def test_coming_back_at_the_end_does_not_undo_abandoning(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    await deal(lite, QUIET_DEAL)
    await more(lite, ben, group, "computer hold")
    await idle_turns(lite, ana, group, 5)
    await lite.answer(ben.press(public(ben, group)[-1], data="back:1"))
    await resign(lite, ana, group)
    text = lite.message(ana, "Rematch", group).text
    assert "Ana\u2069 (resigned)" in text and "Ben\u2069 (abandoned)" in text
    assert "no winner" in text and all(s.rating[1] <= 1000 for s in (await lite.table()).seats)


async def test_a_short_absence_does_not_let_a_quitter_off(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    await deal(lite, QUIET_DEAL)
    for person in (ana, ben, ana, ben):
        await idle_turns(lite, person, group, 1)
    await more(lite, ben, group, "computer hold")
    await lite.wait(30)
    await resign(lite, ana, group)
    quitter, winner = (seat.rating[1] for seat in (await lite.table()).seats)
    assert quitter < 1000 < winner and "wins: 1" in (await lite.say(ben, "/stats")).text


async def test_a_proposal_can_be_declined_and_lapses_with_the_round(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    await deal(lite, WINNING_DEAL)
    await more(lite, ana, group, "Agree")
    await lite.catch_up()
    await lite.tap(ben, "play on", group)
    assert not any(seat.wants_end for seat in (await lite.table()).seats)
    await more(lite, ana, group, "Agree")
    await take_turn(lite, ana, group)
    await lite.answer(ben.press(public(ben, group)[-1], data="vote:1:1"))
    assert not (await lite.table()).closed


async def test_quitters_lose_at_once_and_never_gain_or_lead_the_ranking(world):
    group, *people = friends(world, 4)
    await start_group(world, group, people)
    for person in people[:2]:
        await resign(world, person, group)
        assert "Matches: 1 · wins: 0" in (await world.say(person, "/stats")).text
    for person in people[2:]:
        await more(world, person, group, "Agree")
    await world.catch_up()
    first, second, *others = (seat.rating for seat in (await world.table()).seats)
    assert first[1] < second[1] <= 1000 and others == [None, None]
    assert "Matches: 1 · wins: 0" in (await world.say(people[0], "/stats")).text
    assert "No one is rated" in (await world.say(people[0], "/top", group)).text


async def test_an_account_that_joins_and_is_forgotten_gives_no_rating(lite):
    group, ana, ben = friends(lite)
    for _ in range(2):
        await start_group(lite, group, [ana, ben], open_hands=False)
        await lite.say(ben, "/forgetme")
        await lite.tap(ben, "Erase")
        await lite.catch_up()
    stats = (await lite.say(ana, "/stats")).text
    assert "wins: 2" in stats and "Rating: 1000" in stats


async def test_a_deleted_topic_moves_its_table_to_general(world):
    group, ana, ben = friends(world, forum=True)
    topic = group.topic("Cards")
    await start_group(world, group, [ana, ben], topic=topic)
    await deal(world, WINNING_DEAL)
    del group.topics[topic]
    await take_turn(world, ana, group)
    await world.catch_up()
    result = public(ana, group)[-1]
    assert result.topic is None and "total" in result.text


@pytest.mark.parametrize("how", ["kicks the bot", "closes General"])
async def test_an_admin_who_strands_an_opponent_resigns(lite, how):
    group, ana, ben = friends(lite, forum=True)
    await lite.say(ana, "/start")
    await start_group(lite, group, [ana, ben])
    group.kick_bot() if how == "kicks the bot" else group.close_topic(None)
    await lite.catch_up()
    assert [(each.seat, each.won) for each in (await lite.table()).standings] == [
        (1, True),
        (0, False),
    ]


async def test_the_clock_waits_once_for_a_player_who_is_shut_out_and_they_take_no_loss(lite):
    boss, ana, ben = (lite.tg.person(name) for name in ("Boss", "Ana", "Ben"))
    group = lite.tg.group("Friends", [boss, ana, ben])
    await lite.say(ana, "/start")
    await start_group(lite, group, [ana, ben])
    await deal(lite, QUIET_DEAL)
    group.kick_bot()
    await lite.catch_up()
    await take_turn(lite, ana)
    await lite.wait(41)
    assert "cannot reach" in ana.sees()[-1].text
    await lite.wait(590)
    assert await on_turn(lite) is ben
    await lite.wait(11)
    assert await take_turn(lite, ana) and "cannot reach" not in str([m.text for m in ana.sees()])
    await lite.wait(41)
    assert "Your turn" in hand_of(ana).text
    await resign(lite, ana, None)
    assert "No finished" in (await lite.say(ben, "/stats")).text


async def test_blocking_the_bot_buys_ten_minutes_and_no_escape(lite):
    ana, ben = (lite.tg.person(name) for name in ("Ana", "Ben"))
    for person in (ana, ben):
        await lite.say(person, "/find")
    blocker = await on_turn(lite)
    blocker.block()
    for seconds, missed in ((41, 0), (601, 1)):
        await lite.wait(seconds)
        table = await lite.table()
        seat = table.seats[table.seat_of(blocker.id)]
        assert (seat.missed, seat.no_show) == (missed, False)


async def test_a_match_elsewhere_leaves_a_groups_ranking_alone(world):
    group, ana, ben = friends(world)
    await start_group(world, group, [ana, ben])
    await more(world, ben, group, "Resign", "Yes, resign")
    await world.catch_up()
    before = (await world.say(ana, "/top", group)).text
    for person in (ana, ben):
        await world.say(person, "/find")
    await more(world, ana, None, "Resign", "Yes, resign")
    await world.catch_up()
    assert "Matches: 2 · wins: 1" in (await world.say(ana, "/stats")).text
    assert "won 1 of 1" in before and (await world.say(ana, "/top", group)).text == before
