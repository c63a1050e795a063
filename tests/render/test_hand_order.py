from dataclasses import replace
from itertools import pairwise

import pytest

from render import hand_rows
from rummy import JOKER, Draw, Take, parse_cards
from rummy.cards import deck
from tests.render.playouts import TABLES, playout
from tests.render.reading import dealt

HAND = "JK KC 2H 2D 2C 4S 5S 6S 7S 9D TD JD 8H"


def row(text):
    return list(parse_cards(text))


def test_a_hand_lies_by_suit_and_rank_with_jokers_last_and_a_slot_kept():
    assert hand_rows(dealt(HAND).view(0), grouped=False) == [
        row("4S 5S 6S 7S 2H 8H 2D"),
        [*row("9D TD JD 2C KC JK"), None],
    ]


def test_grouping_fills_the_first_row_with_a_loose_card_rather_than_split_a_meld():
    view = dealt("2S 3S 4S 7H 8H 9H JC QC KC AD 5D 8D TS").view(0)
    assert hand_rows(view, grouped=True) == [
        row("2S 3S 4S 7H 8H 9H TS"),
        [*row("JC QC KC AD 5D 8D"), None],
    ]


def test_a_row_grows_to_keep_its_melds_whole():
    view = dealt("2S 3S 4S 5S 6S 7H 8H 9H TH JH KS KD KC").view(0)
    assert [len(each) for each in hand_rows(view, grouped=True)] == [8, 6]


@pytest.mark.parametrize("large", [False, True])
def test_a_run_longer_than_a_row_goes_on_in_the_next(large):
    run = "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
    view = dealt(run).view(0)
    melded = view.game.arrange(view.hand).melded
    rows = hand_rows(view, True, large)
    assert sorted(card for each in rows for card in each if card) == sorted(melded)
    assert max(map(len, rows)) <= (6 if large else 8)


@pytest.mark.parametrize("grouped", [False, True])
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_no_card_moves_between_draw_and_discard(game, seats, grouped):
    draws = 0
    for before, after in pairwise(playout(game, seats)):
        seat = before.turn
        if seat is not None and len(after.view(seat).hand) > len(before.view(seat).hand):
            if after.round.draft:
                continue  # an undo, not a draw
            expected = hand_rows(before.view(seat), grouped)
            assert expected[-1][-1] is None
            expected[-1][-1] = after.view(seat).drawn
            assert hand_rows(after.view(seat), grouped) == expected
            draws += 1
    assert draws


@pytest.mark.parametrize("grouped", [False, True])
@pytest.mark.parametrize("size", range(20))
@pytest.mark.parametrize("large", [False, True])
def test_any_hand_fits_telegrams_rows(size, grouped, large):
    view = replace(dealt(HAND).view(0), hand=deck(1, 0)[: 2 * size : 2])
    rows = hand_rows(view, grouped, large)
    *held, last = [card for each in rows for card in each]
    assert (sorted(held), last) == (list(view.hand), None)
    assert all(1 <= len(each) <= (6 if large else 8) for each in rows)


def test_a_drawn_twin_leaves_its_sibling_in_place():
    match = dealt(HAND, "AS 3S 8S 9S TS JS QS KS AH 3H 4H 5H 6H JK").apply(0, Take())[0]
    assert hand_rows(match.view(0), grouped=False)[1][-2:] == [JOKER, JOKER]


def test_the_slot_is_empty_again_once_the_drawn_card_has_gone_onto_the_table():
    before = dealt(HAND)
    laid = replace(before.apply(0, Draw())[0].view(0), hand=before.view(0).hand)
    assert hand_rows(laid, grouped=False) == hand_rows(before.view(0), grouped=False)
