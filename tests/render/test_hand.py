from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from statistics import median

import pytest

from render import SEAT_MARKS, Look, hand_picture, hand_rows, table_picture
from render.canvas import WIDTH
from render.card_faces import face
from render.hand import hand_canvas
from render.table import table_canvas
from render.widgets import MeldStatus
from rummy import JOKER, Card, Draw, Take, parse_cards
from rummy.cards import CARDS
from rummy.games import GAMES, OpenTable
from rummy.moves import Declare
from rummy.state import Event, EventKind
from tests.render.playouts import TABLES, playout
from tests.render.reading import (
    assert_sendable,
    assert_tidy,
    cards,
    dealt,
    level_with,
    overlap,
    places,
    rule,
    shown,
)

HAND = "4S 5S 6S 2H 2D 2C 9D TD KC 8H QH 7C JK"
OTHER = "AS 3S 8S 9S TS JS QS KS AH 3H 4H 5H 6H"


def sample(game, seats):
    playing = [match for match in playout(game, seats) if not match.result]
    return [*playing[:: len(playing) // 6 + 1], playing[-1]]


def ribbons(canvas):
    """The status and the number of dots under each card of the hand."""
    below = [placement for placement in canvas.placements if placement.box.y > rule(canvas)]
    return {
        card.sprite.shows: bar.sprite.shows
        for card in below
        for bar in below
        if isinstance(card.sprite.shows, Card)
        and isinstance(bar.sprite.shows, tuple)
        and bar.box.x <= card.box.x < bar.box.right
        and 0 <= bar.box.y - card.box.bottom < 10
    }


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_hand_is_drawn_tidily_in_the_keyboards_order_at_one_size(game, seats):
    heights, sizes = set(), []
    for at, match in enumerate(sample(game, seats)):
        view, look = match.view(match.turn), Look(grouped=at % 2 == 1, four_colour=at % 3 == 1)
        canvas = hand_canvas(view, look)
        assert_tidy(canvas)
        keys = [card for row in hand_rows(view, look.grouped) for card in row if card]
        assert cards(canvas, rule(canvas)) == keys
        heights.add(canvas.height)
        sizes.append(len(canvas.jpeg()))
    assert_sendable(canvas.jpeg())
    assert median(sizes) <= 40_000
    assert len(heights) == 1
    assert canvas.height <= (0.9 if isinstance(GAMES[game], OpenTable) else 0.74) * WIDTH


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_the_public_picture_holds_only_cards_that_everyone_has_seen(game, seats):
    sizes = []
    for match in sample(game, seats):
        view = match.view(None)
        canvas = table_canvas(view)
        assert_tidy(canvas)
        seen = {*view.discards, view.cut, *(card for event in view.history for card in event.cards)}
        assert set(cards(canvas)) <= seen
        sizes.append(len(canvas.jpeg()))
    assert_sendable(canvas.jpeg())
    assert median(sizes) <= 25_000


def test_hidden_cards_change_no_pixel():
    one = dealt(HAND, f"{OTHER} 7D")
    other = dealt(HAND, "AC 3C 8C 9C TC JC QC KD AD 3D 4D 5D 6D 7D")
    assert hand_picture(one.view(0), Look()) == hand_picture(other.view(0), Look())
    assert hand_picture(one.view(1), Look()) != hand_picture(other.view(1), Look())
    assert table_picture(one.view(None)) == table_picture(other.view(None))


def test_the_public_picture_refuses_a_seats_view():
    with pytest.raises(ValueError, match="spectator"):
        table_picture(dealt(HAND).view(0))


def test_dots_tell_each_cards_meld_even_in_suit_order():
    canvas = hand_canvas(dealt(HAND).view(0), Look())
    groups = {}
    for card, ribbon in ribbons(canvas).items():
        groups.setdefault(ribbon, set()).add(card)
    assert groups == {
        (MeldStatus.MELD, 1): set(parse_cards("4S 5S 6S")),
        (MeldStatus.MELD, 2): set(parse_cards("2H 2D 2C")),
        (MeldStatus.MELD, 3): set(parse_cards("9D TD JK")),
        (MeldStatus.LOOSE, 0): set(parse_cards("KC 8H QH 7C")),
    }
    assert "35" in shown(canvas, rule(canvas))


def test_the_taken_card_and_its_twin_are_locked():
    view = dealt(HAND, f"{OTHER} JK").apply(0, Take())[0].view(0)
    canvas = hand_canvas(view, Look())
    locks, jokers = places(canvas, "locked"), places(canvas, JOKER)
    assert len(locks) == len(jokers) == 2
    assert all(card.x < lock.x < card.right for lock, card in zip(locks, jokers, strict=True))


def test_each_seats_row_has_its_total_its_takes_the_turn_and_me():
    queen = parse_cards("QD")[0]
    view = dealt(HAND, seats=3).view(1)
    view = replace(view, totals=(12, 34, 56), history=(Event(2, EventKind.TOOK, (queen,)),))
    canvas = hand_canvas(view, Look())
    rows = [set(level_with(canvas, places(canvas, mark)[0])) for mark in SEAT_MARKS[:3]]
    signs = {"12", "34", "56", "turn", "me", queen}
    assert [row & signs for row in rows] == [{"12", "turn"}, {"34", "me"}, {"56", queen}]
    assert {view.top, str(view.stock_size)} <= set(shown(canvas, bottom=rule(canvas)))


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_takes_that_do_not_fit_are_counted_and_the_newest_stay(game, seats):
    took = tuple(Event(1, EventKind.TOOK, (card,)) for card in CARDS[:13])
    view = replace(playout(game, seats)[0].view(0), history=took, discards=(), stock_size=0)
    canvas = hand_canvas(view, Look())
    assert_tidy(canvas)
    row = level_with(canvas, places(canvas, SEAT_MARKS[1])[0])
    kept = [each for each in row if isinstance(each, Card) and each != view.cut]
    assert kept == list(CARDS[13 - len(kept) : 13])
    assert f"+{13 - len(kept)}" in row


@pytest.mark.parametrize("width", [27, 78])
def test_every_face_differs_even_in_grey(width):
    faces = {face(card, width, False).image.convert("L").tobytes() for card in CARDS}
    assert len(faces) == 53


@pytest.mark.parametrize(("four_colour", "inks"), [(False, 2), (True, 4)])
def test_the_four_colour_deck_gives_each_suit_its_own_ink(four_colour, inks):
    fives = [face(Card.of(5, suit), 78, four_colour).image for suit in range(4)]
    assert len({image.getpixel((39, 71)) for image in fives}) == inks


def test_threads_draw_the_same_pictures():
    views = [match.view(0) for match in sample("rummy", 3)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(hand_picture, views * 2, [Look(True, True)] * 2 * len(views)))
    assert together == [hand_picture(view, Look(True, True)) for view in views] * 2


@pytest.mark.parametrize(
    ("game", "hand", "drawn"),
    [
        ("rummy", "7S 7H 7C 4D 5D 6D 9C TC JC QC 2S 3S 9H", "JK"),  # the tutorial's last step
        ("rummy", "7S 7H 7C 4D 5D 6D 9C TC JC QC 2S 3S 4S", "5S"),  # all fourteen meld
        ("indian", "7S 7H 7C 4D 5D 6D 9C TC JC QC 2S 3S 9H", "JK"),
    ],
)
def test_the_ribbons_are_the_melds_that_declare_then_shows(game, hand, drawn):
    cut = "KC" if game == "indian" else ""
    other = "AS 8S 9S TS JS QS KS AH 2H 3H 4H 5H 6H"
    match = dealt(hand, f"{other} {cut} KD {drawn}", game).apply(0, Draw())[0]
    canvas = hand_canvas(match.view(0), Look())
    declared = match.apply(0, Declare())[0]
    groups = {}
    for card, ribbon in ribbons(canvas).items():
        groups.setdefault(ribbon, set()).add(card)
    spare = declared.round.discards[-1]
    assert groups.pop((MeldStatus.LOOSE, 0)) == {spare}
    assert list(map(sorted, sorted(groups.values(), key=min))) == sorted(
        sorted(meld.cards) for meld in declared.result.hands[0].melds
    )
    assert overlap(places(canvas, "up")[0], places(canvas, spare)[0])
    assert "0" in shown(canvas, rule(canvas))
