"""A bug in drawing or wording a page must not stop a match, or cost anyone a turn."""

import pytest

from render import backs_picture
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
from tests.e2e.test_cup import cup_of, family

PLAIN = "could not be shown as usual"
HAND_PICTURE = "handlers.screens.hand.hand_picture"
HAND_WORDS = "handlers.screens.hand.hand_page"


@pytest.fixture
def sabotage(lite, monkeypatch):
    """Makes the named functions raise."""

    def bug(*_, **__):
        raise ZeroDivisionError

    def patch(*names):
        lite.errors_expected = True
        for name in names:
            monkeypatch.setattr(name, bug)

    return patch


async def ana_to_move(world, cards=QUIET_DEAL, button="My hand"):
    group, ana, ben = friends(world)
    await start_group(world, group, [ana, ben], open_hands=False)
    await deal(world, cards)
    for person in (ana, ben):
        await world.tap(person, button, group)
    return group, ana, ben


@pytest.mark.parametrize("button", ["In private", "My hand"])
@pytest.mark.parametrize("broken", [HAND_PICTURE, HAND_WORDS])
async def test_a_hand_that_cannot_be_drawn_or_worded_arrives_simpler_and_can_be_played(
    lite, sabotage, broken, button
):
    group, ana, _ = await ana_to_move(lite, button=button)
    chat = group if button == "My hand" else None
    assert hand_of(ana, chat).photo not in (None, backs_picture())
    sabotage(broken)
    await lite.tap(ana, "Stock", chat)
    hand = hand_of(ana, chat)
    assert (PLAIN in hand.text) == (broken == HAND_WORDS) and "4♣" in hand.text
    # An ephemeral message cannot lose its picture, so card backs cover the old hand.
    assert hand.photo == (backs_picture() if chat else None)
    await lite.tap(ana, "4♣", chat)
    assert (await lite.table()).turn == 1


@pytest.mark.parametrize("button", ["In private", "My hand"])
async def test_a_player_loses_no_turn_when_even_the_plain_page_fails(
    lite, sabotage, monkeypatch, button
):
    group, ana, ben = await ana_to_move(lite, button=button)
    await lite.tap(ana, "Stock", group if button == "My hand" else None)
    sabotage(HAND_WORDS, "handlers.screens.plain._moves")
    await lite.tap(ana, "4♣", on=hand_of(ana, group))
    for _ in range(3):
        await lite.wait(41)
    table = await lite.table()
    assert (table.turn, table.turns_played, table.seats[1].missed) == (1, 1, 0)
    monkeypatch.undo()
    await lite.tap(ben, button, group)
    assert await take_turn(lite, ben, group)


async def test_a_result_that_cannot_be_worded_gives_the_totals_and_the_next_round(lite, sabotage):
    group, ana, ben = await ana_to_move(lite, WINNING_DEAL)
    sabotage("handlers.screens.results.round_page")
    await take_turn(lite, ana, group)
    await lite.catch_up()
    result = public(ana, group)[-1]
    assert PLAIN in result.text and "86" in result.text
    for person in (ana, ben):
        await lite.tap(person, "Next round", on=result)
    assert (await lite.table()).match.deals == 2


async def test_an_alert_that_cannot_be_worded_still_mentions_its_player(lite, sabotage):
    group, *people = friends(lite)
    await start_group(lite, group, people, open_hands=False)
    sabotage("handlers.outbox.planning.alert_page")
    await lite.wait(13)
    player = await on_turn(lite)
    alert = public(player, group)[-1]
    assert PLAIN in alert.text and alert.mentioned == [player.id]
    await lite.tap(player, "My hand", on=alert)
    assert await take_turn(lite, player, group)


async def test_a_lobby_that_cannot_be_worded_can_be_joined_and_started(lite, sabotage):
    group, ana, ben = friends(lite)
    sabotage("handlers.screens.lobby.lobby_page")
    assert PLAIN in (await lite.say(ana, "/play", group)).text
    await lite.tap(ben, "Join", group)
    await lite.tap(ana, "Start", group)
    table = await lite.table()
    assert table.match and list(table.people) == [ana.id, ben.id]


async def test_a_cup_that_cannot_be_worded_can_be_joined_started_and_played(lite, sabotage):
    group, (host, *others) = family(lite, 5)
    sabotage("handlers.outbox.contexts.cup_page")
    assert PLAIN in (await lite.say(host, "/cup", group)).text
    for person in others:
        await lite.tap(person, "Join", group)
    await lite.tap(host, "Start", group)
    await lite.catch_up()
    stage, player = public(host, group)[-1], await on_turn(lite)
    assert PLAIN in stage.text and len(labels(stage)) == 1 and (await cup_of(lite)).playing
    await lite.tap(player, "My hand", on=stage)
    assert await take_turn(lite, player, group)
