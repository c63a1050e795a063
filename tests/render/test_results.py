from collections import Counter
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from render import SEAT_MARKS, Look, arrangement_picture, backs_picture, chart_picture
from render.analysis import arrangement_canvas, decision_canvas
from render.chart import chart_canvas
from render.result import result_canvas
from rummy import arrange, parse_cards
from rummy.games import GAMES
from rummy.melds import as_meld
from rummy.moves import parse_move
from tests.render.playouts import TABLES, playout
from tests.render.reading import (
    assert_sendable,
    assert_tidy,
    cards,
    dealt,
    level_with,
    places,
    rule,
    shown,
)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_result_shows_each_hand_under_its_points_and_total(game, seats):
    match = playout(game, seats)[-1]
    result = match.result
    canvas = result_canvas(result, GAMES[game], Look())
    assert_tidy(canvas)
    assert_sendable(canvas.jpeg())
    headings = [min(places(canvas, mark)) for mark in SEAT_MARKS[:seats]]
    ends = [box.y for box in (*headings[1:], places(canvas, "rule")[0])]
    for seat, (heading, end) in enumerate(zip(headings, ends, strict=True)):
        signs = [str(each).replace("−", "-").lstrip("+") for each in level_with(canvas, heading)]
        assert {str(result.points[seat]), str(result.totals[seat])} <= set(signs)
        assert ("winner" in signs) == (seat == result.winner)
        held = Counter(() if seat in result.dropped else match.round.hands[seat])
        if seat == result.knocker:
            held.update(lay.card for hand in result.hands for lay in hand.laid_off)
        assert Counter(cards(canvas, heading.y, end)) == held


@pytest.mark.parametrize(
    "sheet",
    [
        [],
        [(0, 0)],
        [(50, 50, 50, 50)],
        [(-60, 200, 200, 31)] * 5,
        [(3, 0, 1), (0, 2, 5)] * 40,
        [(0, 1260)],
    ],
    ids=["no rounds", "no points", "a tie", "below zero", "long", "four figures"],
)
@pytest.mark.parametrize("game", sorted(dict(TABLES)))
def test_any_sheet_makes_a_tidy_chart(sheet, game):
    assert_tidy(chart_canvas(sheet, GAMES[game], winners=(0, 1)))


def test_a_chart_ends_in_each_seats_total_with_the_winner_crowned():
    sheet = [(0, 31, 12), (44, 0, 9), (63, 7, 0)]
    canvas = chart_canvas(sheet, GAMES["rummy"], winners=(2,))
    ends = [places(canvas, mark)[0] for mark in SEAT_MARKS[:3]]
    assert ends[0].y < ends[1].y < ends[2].y
    rows = [set(level_with(canvas, end)) & {"107", "38", "21", "winner"} for end in ends]
    assert rows == [{"107"}, {"38"}, {"21", "winner"}]
    assert_sendable(chart_picture(sheet, GAMES["rummy"], (2,)))


@pytest.mark.parametrize(
    "hand",
    [
        "",
        "AS",
        "4S 5S 6S 7S 2H 2D 2C 9D TD JD KC 7H JK",
        "AS 4S 7S TS 2H 5H 8H JH 3D 6D 9D QD JK",
        "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH",
    ],
)
def test_a_solved_hand_shows_melds_then_loose_cards_then_the_discard(hand):
    best, discard = arrange(parse_cards(hand)), parse_cards("AC")[0]
    canvas = arrangement_canvas(best, discard, Look(), None)
    assert_tidy(canvas)
    assert cards(canvas) == [*best.melded, *best.unmelded, discard]
    assert str(best.penalty) in shown(canvas, rule(canvas))
    assert_sendable(arrangement_picture(best))


def test_every_move_is_told_by_its_own_signs_beside_the_better_one():
    view = dealt("4S 5S 6S 7S 2H 2D 2C 9D TD JD KC 7H JK").view(0)
    view = replace(view, melds=(as_meld(parse_cards("8S 9S TS JK")),))
    moves = "draw,take,pass,drop,undo,declare,discard KC,knock KC,add 7S 1,swap 7S 1"
    moves += ",lay 4S 5S 6S 7S JK,lay 2S 3S 4S 5S 6S 7S"
    told = set()
    for move in moves.split(","):
        canvas = decision_canvas(view, parse_move(move), parse_move("discard 7H"), Look())
        assert_tidy(canvas)
        foot = [each for each in level_with(canvas, places(canvas, "no")[0]) if each != "panel"]
        assert foot[0] == "no"
        assert foot[-3:] == ["yes", parse_cards("7H")[0], "up"]
        told.add(tuple(foot))
    assert len(told) == len(moves.split(","))
    assert_sendable(canvas.jpeg())


def test_the_card_backs_are_tiny():
    assert Image.open(BytesIO(backs_picture())).format == "JPEG"
    assert len(backs_picture()) < 3_000
