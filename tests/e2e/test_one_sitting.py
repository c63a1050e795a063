"""Coming back to slow tables: Next table, /games, what was missed, and old results."""

import re
from unittest import mock

from handlers.outbox import contexts
from rummy.tables.config import BETWEEN_ROUNDS, ONE_DAY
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
from tests.e2e.test_cup import cup_message, family, resign, start_cup, without_pictures


def words(message):
    return re.sub("[\u200e\u200f\u2066-\u2069]", "", message.text).replace("\u00a0", " ")


async def slow_tables(world, count, prepared=QUIET_DEAL, pace="24 h"):
    """Ana is on turn at each, and the first has the nearest deadline."""
    group, ana, *others = friends(world, count + 1)
    for id, other in enumerate(others, 1):
        await world.wait(60)
        await start_group(world, group, [ana, other], *[pace] * (id == 1))
        await deal(world, prepared, id)
    return group, ana, *others


async def test_next_table_leads_through_a_groups_waiting_turns(world):
    group, ana, *_ = await slow_tables(world, 2)
    shape = [len(row) for row in hand_of(ana, group).keyboard]
    assert "Next table" not in str(labels(hand_of(ana, group)))
    await take_turn(world, ana, group)
    assert "Next table" in labels(hand := hand_of(ana, group))[0]
    assert [len(row) for row in hand.keyboard][1:] == shape[1:]
    await world.tap(ana, "Next table", group)
    await world.catch_up()
    assert "Shiraz" in hand_of(ana, group).text and ana.sees(group)[-1].receiver == ana
    await take_turn(world, ana, group)
    assert "Wait for" in labels(hand_of(ana, group))[0]
    assert "No other table" in (await world.tap(ana, "Next table", group, on=hand)).text
    await world.catch_up()
    assert "Wait for" in labels(hand)[0]


async def test_next_table_works_in_private_and_goes_once_no_table_waits(world):
    _, ana, *_ = await slow_tables(world, 2)
    await world.say(ana, "/start hand_1")
    await world.tap(ana, "Pile")
    await world.say(ana, "/table")
    assert await take_turn(world, ana)
    await world.tap(ana, "Next table")
    assert "Tabriz" in hand_of(ana).text
    await take_turn(world, ana)
    assert not any("Next table" in label for each in ana.sees() for label in labels(each))


async def test_live_and_solo_tables_do_not_look_for_a_next_table(lite):
    group, ana, ben = friends(lite)
    with mock.patch.object(contexts, "tables_waiting") as looked:
        await start_group(lite, group, [ana, ben])
        assert await take_turn(lite, await on_turn(lite), group)
        await start_solo(lite, ana, "24 h")
        assert await take_turn(lite, ana)
    looked.assert_not_called()


async def test_games_in_a_group_gives_that_groups_tables_in_words(lite):
    group, ana, *_ = await slow_tables(lite, 2)
    await take_turn(lite, ana, group)
    await start_solo(lite, ana)
    listed = await lite.say(ana, "/games", group)
    assert listed.receiver == ana
    assert labels(listed)[:-1] == ["Shiraz · your turn", "Tabriz · see your hand"]
    assert "Score: You 0, Ben 0\nYour turn ends in 24 hours" in words(listed)
    assert "Score: You 0, Cyrus 0\nCyrus’s turn ends in 24 hours" in words(listed)
    await lite.tap(ana, "Shiraz", group)
    assert "Shiraz" in hand_of(ana, group).text
    everywhere = words(await lite.say(ana, "/games"))
    assert everywhere.count("In Friends") == 2 and "Yazd" in everywhere


async def test_someone_who_comes_back_is_told_every_turn_and_pile_has_the_story(lite):
    group, ana, ben = await slow_tables(lite, 1)
    for _ in range(2):
        await lite.wait(ONE_DAY + 1)
        await lite.tap(ben, "My hand", group)
        await take_turn(lite, ben, group, careless=True)
    await lite.tap(ana, "My hand", group)
    told = re.findall(
        r"(played for you|Ben): (?:drew \S+, )?discarded (\S+)", words(hand := hand_of(ana, group))
    )
    assert told == [
        ("played for you", "8♣"),
        ("Ben", "7♣"),
        ("played for you", "4♣"),
        ("Ben", "9♠"),
    ]
    await lite.tap(ana, "Pile", group, on=hand)
    turns = words(hand).splitlines()[1:5]
    assert turns[:2] == [
        "Ana: ran out of time, drew, discarded 8♣",
        "Ben: drew, discarded 7♣",
    ]
    await lite.tap(ana, "Back", group)
    await lite.tap(ana, "Stock", group)
    assert "played for you" not in hand.text
    await lite.catch_up()
    table = next(each for each in public(ben, group) if "Pile" in labels(each))
    await lite.tap(ben, "Pile", group, on=table)
    assert words(ben.sees(group)[-1]).splitlines()[1:5] == turns


async def test_an_old_result_stops_saying_when_the_next_round_deals(lite):
    group, ana, ben = await slow_tables(lite, 1, WINNING_DEAL, "10 min")
    await lite.say(ben, "/start hand_1")
    await take_turn(lite, ana, group)
    await lite.catch_up()
    seen = [*public(ana, group), *ben.sees()]
    results = [each for each in seen if "Round 1 is over" in each.text]
    assert ["next round deals" in each.text for each in results] == [True, True]
    await lite.wait(BETWEEN_ROUNDS + 1)
    await lite.catch_up()
    for each in results:
        assert "total 86" in each.text and "next round" not in each.text and each.photo


async def test_a_slow_cups_result_waits_for_a_player_who_was_away(lite):
    group, people = family(lite, 5)
    await without_pictures(lite, people)
    await start_cup(lite, group, people, "24 h")
    await deal(lite, WINNING_DEAL, 2)
    winner, loser = (lite.tg.people[id] for id in (await lite.table(2)).people)
    await lite.tap(winner, "My hand", group, on=cup_message(winner, group))
    await take_turn(lite, winner, group)
    await lite.wait(3600)
    await lite.tap(loser, "My hand", group, on=cup_message(loser, group))
    hand = hand_of(loser, group)
    assert f"Round 1: {winner.name} declared." in words(hand) and "You 86\nPile" in words(hand)
    for label in ("Pile", "Result of round 1"):
        await lite.tap(loser, label, group, on=hand)
    assert "Round 1 is over" in hand.text and "unmelded" in hand.text
    for label in ("Back", "Stock"):
        await lite.tap(loser, label, group, on=hand)
    assert "declared" not in hand.text
    await resign(lite, group, winner)
    await lite.wait(60)
    for label in ("Results", "last round"):
        await lite.tap(loser, label, group)
    assert "Round 1 is over" in loser.sees(group)[-1].text
