"""Choosing a play at an open table."""

import pytest

from handlers.i18n.translator import plain
from handlers.screens.hand import hand_page
from rummy.games.common.choices import choices
from tests.handlers.hands import context_of
from tests.rummy.deals import played
from tests.rummy.games.common.test_choices import CROWDED, at_table


def buttons(match, panel):
    return [each for row in hand_page(context_of(match, panel=panel)).keyboard for each in row]


@pytest.mark.parametrize(
    ("hand", "melds"),
    [
        ("AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH JK 9D", ()),
        ("4S 5S 6S 7S 5H 6H 5D 5C 9H KD JK JK JK JK", CROWDED),
    ],
)
def test_any_play_is_at_most_three_taps_further_and_there_is_a_way_back(hand, melds):
    match = played(at_table("iranian", hand, *melds), "draw")
    reached, panels = set(), {"plays all 0"}
    for _ in range(3):
        shown = [buttons(match, panel) for panel in panels]
        assert all("Back" in each[-1].text and len(each) <= 24 for each in shown)
        data = [button.data.split(":") for each in shown for button in each[:-1]]
        reached |= {parts[3] for parts in data if parts[0] == "play"}
        panels = {f"plays {parts[2]} {parts[3]}" for parts in data if parts[0] == "plays"}
    assert reached == {choice.key for choice in choices(match.view(0))} and len(reached) > 50


def test_a_button_names_the_meld_by_its_cards():
    match = played(at_table("iranian", "4H JK KD 9S", "5H 6H 7H"), "draw")
    assert buttons(match, "")[0].text == "Add 4♥ to 5♥6♥7♥"
    assert {"🃏 below 5♥6♥7♥", "🃏 above 5♥6♥7♥"} < {b.text for b in buttons(match, "plays all 0")}


def test_in_mid_opening_the_hand_says_what_is_lacking():
    hand = "KS KH KD 7S 7H 7D 4H 5H 9D"
    match = played(at_table("iranian", hand, opened=False), "draw", "lay KS KH KD")
    page = hand_page(context_of(match))
    assert "You need 21 more to open" in plain(page.text)
    assert page.keyboard[0][0].text == "Open for 51"
