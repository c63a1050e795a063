from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from statistics import median

import pytest

from render import SEAT_MARKS, Look, Nameplate, hand_picture, hand_rows, table_picture
from render.card_faces import face
from render.example import melds_example_canvas
from render.hand import hand_canvas
from render.table import table_canvas
from rummy import Card, Draw, Take, parse_cards
from rummy.cards import CARDS, without
from rummy.games import GAMES, OpenTable
from rummy.melds import as_meld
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
    reader,
    rule,
    shown,
    trays,
)

HAND = "4S 5S 6S 2H 2D 2C 9D TD KC 8H QH 7C JK"
OTHER = "AS 3S 8S 9S TS JS QS KS AH 3H 4H 5H 6H"


def sample(game, seats):
    playing = [match for match in playout(game, seats) if not match.result]
    return [*playing[:: len(playing) // 6 + 1], playing[-1]]


@pytest.mark.parametrize("language", ["en", "fa"])
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_hand_is_drawn_tidily_in_the_keyboards_order_at_one_size(game, seats, language):
    heights, sizes = set(), []
    for at, match in enumerate(sample(game, seats)):
        view = match.view(match.turn)
        look = reader(language, view, grouped=at % 2 == 1, four_colour=at % 3 == 1)
        canvas = hand_canvas(view, look)
        assert_tidy(canvas)
        keys = [card for row in hand_rows(view, look.grouped) for card in row if card]
        held = cards(canvas, rule(canvas))
        assert sorted(held) == sorted(keys)
        assert held == keys or (look.grouped and view.drawn), "only a draw can regroup the picture"
        heights.add(canvas.height)
        sizes.append(len(canvas.jpeg()))
    assert_sendable(canvas.jpeg())
    assert median(sizes) <= 40_000
    assert len(heights) == 1
    assert canvas.height <= (520 if isinstance(GAMES[game], OpenTable) else 432)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_the_public_picture_holds_only_cards_that_everyone_has_seen(game, seats):
    sizes = []
    for match in sample(game, seats):
        view = match.view(None)
        canvas = table_canvas(view, reader("fa", view))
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


def test_melds_lie_together_under_their_names_unless_the_reader_sorts_by_suit():
    view = dealt(HAND).view(0)
    canvas = hand_canvas(view, reader())
    melds = {("Run", "4S 5S 6S"), ("Set", "2H 2D 2C"), ("Run", "9D TD JK")}
    assert {each for each in trays(canvas) if each[0] != "Loose"} == melds
    assert "Your hand: 35 penalty points" in shown(canvas)
    by_suit = trays(hand_canvas(view, reader(grouped=False)))
    assert [held for label, held in by_suit if label == "Set 2"] == ["2H", "2D", "2C"]


@pytest.mark.parametrize(
    ("drawn", "tray"), [("7S", ("Run, with new card", "4S 5S 6S 7S")), ("3C", ("New", "3C"))]
)
def test_a_drawn_card_joins_its_meld_or_else_lies_last(drawn, tray):
    view = dealt(HAND, f"{OTHER} KD {drawn}").apply(0, Draw())[0].view(0)
    found = trays(hand_canvas(view, reader()))
    assert tray in found
    assert (found[-1] == tray) == (tray[0] == "New")


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_large_cards_are_larger_and_lie_as_their_buttons_do(game, seats):
    view = playout(game, seats)[0].view(0)
    usual, large = (hand_canvas(view, reader(large=each)) for each in (False, True))
    assert_tidy(large)
    keys = [card for row in hand_rows(view, True, large=True) for card in row if card]
    assert cards(large, rule(large)) == keys
    small, big = (places(canvas, keys[0])[-1] for canvas in (usual, large))
    assert big.width * big.height > 1.5 * small.width * small.height


@pytest.mark.parametrize("language", ["en", "fa"])
@pytest.mark.parametrize("game", sorted(GAMES))
def test_the_rules_example_names_a_set_and_a_run(game, language):
    look = reader(language)
    canvas = melds_example_canvas(GAMES[game], look)
    assert_tidy(canvas)
    held = cards(canvas)
    assert [as_meld(each, GAMES[game].rules).kind for each in (held[:3], held[3:])] == [
        "set",
        "run",
    ]
    assert places(canvas, look.say("set"))[0].right < places(canvas, held[3])[0].x


def test_a_persian_zero_is_a_word():
    view = dealt(HAND).view(0)
    assert shown(hand_canvas(view, reader("fa"))).count("صفر") == 2
    assert reader("fa").number(10) == "۱۰"


def test_the_taken_card_and_its_twin_must_be_kept():
    view = dealt(HAND.replace("JK", "AD"), f"{OTHER} KD").apply(0, Take())[0].view(0)
    view = replace(view, hand=(*without(view.hand, *parse_cards("KC")), view.barred))
    kept = [held for label, held in trays(hand_canvas(view, reader())) if label == "Keep"]
    assert " ".join(kept) == "KD KD"


def test_each_seats_row_has_its_total_its_takes_the_turn_and_me():
    queen = parse_cards("QD")[0]
    view = dealt(HAND, seats=3).view(1)
    view = replace(view, totals=(12, 34, 56), history=(Event(2, EventKind.TOOK, (queen,)),))
    canvas = hand_canvas(view, replace(reader(), players=tuple(map(Nameplate, "ABC"))))
    rows = [set(level_with(canvas, places(canvas, mark)[0])) for mark in SEAT_MARKS[:3]]
    signs = {"12", "34", "56", "A", "You", queen}
    assert [row & signs for row in rows] == [{"12", "A"}, {"34", "You"}, {"56", queen}]
    assert level_with(canvas, places(canvas, "Turn:")[0])[-4:] == [
        "Turn:",
        "A",
        "Score",
        "Picked up",
    ]
    for heading, cell in (("Score", "56"), ("Picked up", queen)):
        assert overlap(places(canvas, heading)[0]._replace(height=200), places(canvas, cell)[0])
    assert {view.top, f"{view.stock_size} left"} <= set(shown(canvas, bottom=rule(canvas)))


@pytest.mark.parametrize(("game", "seats"), [each for each in TABLES if each[0] != "iranian"])
def test_takes_that_do_not_fit_are_counted_and_the_newest_stay(game, seats):
    took = tuple(Event(1, EventKind.TOOK, (card,)) for card in CARDS[:13])
    view = replace(playout(game, seats)[0].view(0), history=took, discards=(), stock_size=0)
    canvas = hand_canvas(view, Look())
    assert_tidy(canvas)
    row = level_with(canvas, places(canvas, SEAT_MARKS[1])[-1])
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
def test_the_trays_are_the_melds_that_declare_then_shows(game, hand, drawn):
    cut = "KC" if game == "indian" else ""
    other = "AS 8S 9S TS JS QS KS AH 2H 3H 4H 5H 6H"
    match = dealt(hand, f"{other} {cut} KD {drawn}", game).apply(0, Draw())[0]
    canvas = hand_canvas(match.view(0), reader())
    declared = match.apply(0, Declare())[0]
    groups = trays(canvas)
    groups.remove(("Spare", declared.round.discards[-1].code))
    assert sorted(parse_cards(held) for _, held in groups) == sorted(
        meld.cards for meld in declared.result.hands[0].melds
    )
    assert "Your hand: no penalty" in shown(canvas)
