"""The four other games, by their buttons."""

import pytest

from rummy import parse_cards
from tests.e2e.playing import (
    deal,
    friends,
    hand_of,
    labels,
    play_group,
    play_solo,
    start_group,
    start_solo,
)
from tests.e2e.traffic import failures

RELATIVES = ["Gin", "Classic", "Indian", "Iranian"]


@pytest.mark.parametrize("game", RELATIVES)
async def test_one_person_finishes_a_match_of_each_game(lite, game):
    ana = lite.tg.person("Ana")
    await start_solo(lite, ana, game, "No clock")
    final = await play_solo(lite, ana, game.lower())
    match = (await lite.table()).match
    assert match.over and match.setup.game == game.lower()
    assert all(str(abs(total)) in final.text for total in match.final_totals)
    assert failures(lite.tg.calls) == []


@pytest.mark.parametrize("game", RELATIVES)
async def test_a_group_finishes_a_round_of_each_game(lite, game):
    group, *people = friends(lite, 2 if game == "Gin" else 3)
    await start_group(lite, group, people, game)
    await play_group(lite, group, people, game=game.lower(), rounds=1)
    assert "total" in lite.message(people[0], "Next round", group).text
    assert failures(lite.tg.calls) == []


async def prepared(world, cards, *choices):
    ana = world.tg.person("Ana")
    await start_solo(world, ana, *choices)
    await deal(world, cards)
    return ana, hand_of(ana)


async def test_gin_offers_the_first_card_and_knock_is_a_choice(lite):
    mine, theirs = "AS 2S 3S 7H 7D 9C TC JC 4D 2H", "4S KH KD QH QD 8S 9D 6C 5H 3C"
    ana, hand = await prepared(lite, f"{mine} {theirs} 7C", "Gin")
    assert [b.text for b in hand.keyboard[0]] == ["Pass", "Take 7♣"]
    await lite.tap(ana, "Take")
    assert "Knock" not in str(hand.keyboard[0]) and "✊ Knock · 4♦" in labels(hand)
    assert "A knock discards 4♦ and leaves a penalty of 2" in hand.text
    await lite.tap(ana, "Other card")
    assert "9♣" not in labels(hand) and "Cancel" in labels(hand)
    await lite.tap(ana, "2♥")
    result = (await lite.table()).match.result
    assert result.hands[0].penalty == 4
    assert [each.card for each in result.hands[1].laid_off] == list(parse_cards("4S"))


async def test_indian_shows_what_is_lacking_and_drop_asks_first(lite):
    mine = "AS 2S 3S 7H 7D 7C 9C JH KD 4D 2H QS 8S"
    theirs = "4S KH KD QH QD 8S 9D 6C 5H 3C AH AD 2C"
    ana, hand = await prepared(lite, f"{mine} {theirs} TC 6D", "Indian")
    assert "second run" in hand.text
    await lite.tap(ana, "Text")
    assert all(part in hand_of(ana).text for part in ("every 6", "Pure run: A♠2♠3♠"))
    await lite.tap(ana, "Drop (+20)")
    assert (await lite.table()).match.step == 0
    await lite.tap(ana, "Confirm")
    assert "20 (dropped)" in ana.sees()[-1].text


CLASSIC = "4S 5S 6S 7S 8S 7H 7D 7C KD 2C  AH 3H 9H JH 2D 5D 9D QC 4C KS  TD QH"


async def test_the_hand_says_what_holding_melds_gains_until_one_is_laid(lite):
    ana, hand = await prepared(lite, CLASSIC, "Classic")
    await lite.tap(ana, "Stock")
    assert "in one turn scores double" in hand.text
    await lite.tap(ana, "Lay ")
    assert "double" not in hand.text


async def test_the_player_picks_the_meld_and_lay_offs_chain_and_undo(lite):
    ana, hand = await prepared(lite, CLASSIC, "Classic")
    await lite.tap(ana, "Stock")
    for label in ("Other plays", "4♠", "4♠5♠6♠", "Other plays", "7♥7♦7♣", "Other plays"):
        await lite.tap(ana, label)
    assert {"7♠ to 4♠5♠6♠", "7♠ to 7♥7♦7♣"} <= set(labels(hand))
    for label in ("7♠ to 7♥7♦7♣", "Undo", "Other plays", "7♠ to 4♠5♠6♠", "Add 8♠ to 4♠5♠6♠7♠"):
        await lite.tap(ana, label)
    assert (await lite.table()).match.round.melds[0].cards == parse_cards("4S 5S 6S 7S 8S")


async def test_melds_of_an_unfinished_turn_stay_private_and_a_time_out_finishes_it(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben], "Classic")
    await deal(lite, CLASSIC)
    await lite.tap(ana, "Stock", group)
    await lite.tap(ana, "Lay ", group)
    for person in (ana, ben):
        await lite.tap(person, "Text", group)
    assert "On the table" in hand_of(ana, group).text
    assert all("On the table" not in message.text for message in ben.sees(group))
    await lite.wait(41)
    view = (await lite.table()).match.view(0)
    assert (view.turn, view.melds, len(view.hand)) == (1, (), 10)


async def test_iranian_opens_with_one_tap_at_the_chosen_threshold(lite):
    mine = "TS JS QS 2H 4H 6H 8H 3D 5D 7D 9D 2C 6C KC"
    theirs = "AH 3H 9H JH 2D 5D 9D QC 4C KS 7S 2S 5S 8C"
    ana, hand = await prepared(lite, f"{mine} {theirs} AC QH", "Iranian", "Open at 30")
    assert "you cannot open with A♣" in hand.text
    await lite.tap(ana, "Stock")
    assert "30 = 10♠J♠Q♠" in hand.text
    await lite.tap(ana, "Open for 30")
    await lite.tap(ana, "K♣")
    assert 0 in (await lite.table()).match.view(0).opened
