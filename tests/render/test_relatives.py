from dataclasses import replace

import pytest

from render import SEAT_MARKS, Look
from render.canvas import WIDTH
from render.card_faces import face
from render.hand import hand_canvas
from render.result import result_canvas
from render.table import table_canvas
from rummy import Card, Discard, Draw, parse_cards
from rummy.games import GAMES
from rummy.melds import as_meld
from rummy.moves import Drop, Knock, Lay, Pass
from tests.render.reading import (
    assert_sendable,
    assert_tidy,
    cards,
    dealt,
    level_with,
    places,
    reader,
    rule,
    shown,
    trays,
)

OPENER = "TS JS QS KS 9H 9D 9C 2H 4H 6D 8C 3C 5S 7D"
INDIAN = "4S 5S 6S 9H 9D 9C 2H 4H 6D 8C 3C QD KH"
INDIAN_REST = "AS AS 2S 2S 3S 3S 7S 7S 8S 8S TS TS JS KC QC"


def played(match, *moves):
    for move in moves:
        match = match.apply(match.turn, move)[0]
    return match


@pytest.mark.parametrize(("held", "count"), [(14, 13), (8, 15), (2, 17)])
def test_the_fullest_tables_show_every_meld_well_apart_at_the_same_height(held, count):
    """Four hands hold 56 cards, and each of the other three keeps at least one."""
    melds = tuple(as_meld(Card.of(rank, suit) for suit in range(3)) for rank in range(1, 14))
    melds += tuple(as_meld(Card.of(rank, 3) for rank in range(i, i + 3)) for i in (1, 4, 7, 10))
    view, melds = dealt(OPENER, game="iranian", seats=4).view(0), melds[:count]
    canvas = hand_canvas(replace(view, hand=view.hand[:held], melds=melds), reader("fa"))
    assert_tidy(canvas)
    assert_sendable(canvas.jpeg())
    assert canvas.height == hand_canvas(view, Look()).height
    top, bottom = places(canvas, SEAT_MARKS[3])[0].bottom + 10, rule(canvas)
    assert cards(canvas, top, bottom) == [card for meld in melds for card in meld.cards]
    last, first = (
        next(box for box in places(canvas, card) if box.y > top - 10)
        for card in (melds[0].cards[-1], melds[1].cards[0])
    )
    assert last.width >= 0.05 * WIDTH
    assert first.x - last.right >= 20


def test_a_draft_reaches_only_its_makers_picture():
    drawn = played(dealt(OPENER, game="iranian"), Draw())
    laid = played(drawn, Lay(parse_cards("TS JS QS KS")))
    mine = hand_canvas(laid.view(0), Look())
    assert cards(mine, bottom=rule(mine))[-4:] == list(parse_cards("TS JS QS KS"))
    assert table_canvas(laid.view(None)).jpeg() == table_canvas(drawn.view(None)).jpeg()
    assert hand_canvas(laid.view(1), Look()).jpeg() == hand_canvas(drawn.view(1), Look()).jpeg()


def test_rows_show_hand_sizes_and_who_has_opened():
    melds = Lay(parse_cards("TS JS QS KS")), Lay(parse_cards("9H 9D 9C"))
    match = played(dealt(OPENER, game="iranian"), Draw(), *melds, Discard(parse_cards("2H")[0]))
    canvas = hand_canvas(match.view(1), reader())
    rows = [set(level_with(canvas, places(canvas, mark)[0])) for mark in SEAT_MARKS[:2]]
    cells = {"7", "14", "yes", "not yet"}
    assert [row & cells for row in rows] == [{"7", "yes"}, {"14", "not yet"}]


@pytest.mark.parametrize(
    ("hand", "heading"),
    [
        ("AS 4S 7S TS KS 2H 5H 8H JH 3D 6D 9D QD 2C", "0 of the 51 points needed to open"),
        ("AS 2S 3S 9H 9D 9C KS 5H 7H JH 3D 6D QD 4C", "33 of the 51 points needed to open"),
        ("2S 2H JK 5S 8S JS 5H 8H QH AD 4D 7D TD KC", "24 of the 51 points needed to open"),
        (OPENER, "67 points in melds, and 51 opens"),
    ],
)
def test_an_iranian_hand_shows_the_most_that_it_could_open_with(hand, heading):
    view = dealt(hand, game="iranian").view(0)
    assert f"Your hand: {heading}" in shown(hand_canvas(view, reader()))


def test_melds_laid_this_turn_count_towards_opening_until_it_is_reached():
    begun = played(
        dealt(OPENER, "AS AS 2S 2S 3S 3S 7S 7S 8S 8S AH AH 3H 3H KC KD", "iranian"),
        Draw(),
        Lay(parse_cards("9H 9D 9C")),
    )
    assert GAMES["iranian"].towards_opening(begun.view(0)) == 67
    done = played(begun, Lay(parse_cards("TS JS QS KS")))
    assert GAMES["iranian"].towards_opening(done.view(0)) is None


def test_indian_shows_the_wild_rank_the_pure_run_and_the_meld_that_does_not_count_yet():
    view = dealt(INDIAN, INDIAN_REST, game="indian").view(0)
    assert {"Wild", "all Qs"} <= set(shown(hand_canvas(view, reader())))
    no_wilds = replace(view, cut=parse_cards("JC")[0])
    assert {("Pure run", "4S 5S 6S"), ("Set, not counted yet", "9H 9D 9C")} <= set(
        trays(hand_canvas(no_wilds, reader()))
    )


def test_only_the_cut_rank_looks_wild_and_a_cut_joker_means_aces():
    ace, two, joker = parse_cards("AH 2H JK")
    assert face(two, 52, False, wild=2) is not face(two, 52, False)
    assert face(ace, 52, False, wild=GAMES["indian"].wild_rank(joker)) is not face(ace, 52, False)
    assert face(two, 52, False, wild=GAMES["indian"].wild_rank(joker)) is face(two, 52, False)


def test_a_wild_discard_is_shown_locked():
    match = played(dealt(INDIAN, INDIAN_REST, game="indian"), Draw())
    for card, locks in (("QD", 1), ("KH", 0)):
        view = played(match, Discard(parse_cards(card)[0])).view(1)
        assert len(places(hand_canvas(view, Look()), "locked")) == locks


def test_a_dropped_hand_stays_secret_in_the_result():
    match = played(dealt(INDIAN, INDIAN_REST, game="indian"), Drop())
    canvas = result_canvas(match.result, GAMES["indian"], Look())
    assert sorted(cards(canvas)) == list(match.round.hands[1])
    assert {"dropped", "+20"} <= set(level_with(canvas, places(canvas, SEAT_MARKS[0])[0]))


def test_gins_lay_offs_join_the_knockers_meld_and_the_defenders_heading_says_so():
    match = dealt("4S 5S 6S 9H 9D 9C JD QD KD 2C", "3S 7S AH 3H 5H 7D TC QC KH 8H 8D KS", "gin")
    match = played(match, Pass(), Pass(), Draw())
    result = played(match, Knock(match.view(0).drawn)).result
    canvas = result_canvas(result, GAMES["gin"], Look())
    assert_tidy(canvas)
    assert cards(canvas)[:5] == list(parse_cards("3S 4S 5S 6S 7S"))
    knocker, defender = (level_with(canvas, *places(canvas, mark)) for mark in SEAT_MARKS[:2])
    assert "knocked" in knocker and "laid-off" in defender
