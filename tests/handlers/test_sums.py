"""A round's result tells what happened in order, and explains its points."""

import re

import pytest

from handlers.i18n.translator import plain
from handlers.screens.context import ScreenContext
from handlers.screens.results import how_it_ended
from handlers.storage.profiles import Profile
from handlers.telegram.addresses import Group
from rummy import Match, Setup, parse_cards
from rummy.moves import parse_move
from rummy.tables.public import FinishedRound, Seat, TableKind
from rummy.tables.table import Table
from rummy.tables.view import view_table

KNOCKER = "2S 3S 4S 5H 6H 7H 9D 9C 9S KD"


def told(game, cards, *moves):
    """The lines of a group's result, without the seats' marks."""
    match = Match.start(Setup(seed="sums", game=game, seats=2, prepared=parse_cards(cards)))
    for move in moves:
        match, _ = match.apply(match.turn, parse_move(move))
    seats = [Seat(1, "Ana", opened=True), Seat(2, "Ben", opened=True)]
    table = Table(1, TableKind.GROUP, match.game, 40, seats, group=-1, match=match)
    context = ScreenContext(view_table(table, None, 0), Profile(-1), Group(-1), "bot", 0)
    end = FinishedRound.of(1, match.result, match.round.history)
    found = how_it_ended(context, end)
    return [re.sub(r"[^ -~−♠♥♦♣]", "", plain(line)).strip() for line in found]


def test_a_knock_is_followed_by_its_lay_off_and_the_difference():
    lines = told("gin", f"{KNOCKER} 8H JC QC KC 2D 3D 4D TS JH 8C 5C", "take", "knock KD")
    assert lines[0].startswith("Ana: took 5♣")
    assert lines[1:] == [
        "Ana knocked.",
        "Ben laid off 8♥.",
        "Unmelded points: 28 − 5 = 23.",
    ]


def test_an_undercut_comes_after_the_knock_and_adds_its_bonus():
    lines = told("gin", f"{KNOCKER} 8H JC QC KC 2D 3D 4D 5D AH 2C 5C", "take", "knock KD")
    assert [line.split(",")[0] for line in lines[1:]] == [
        "Ana knocked.",
        "Ben laid off 8♥.",
        "Ben undercut the knock",
        "Unmelded points: 5 − 3 = 2.",
        "A bonus of 25 makes it 27.",
    ]


@pytest.mark.parametrize(
    ("loser", "why"),
    [
        (
            "AS 5S 7S TS 2H 4H 8H JH 3D 6D KD 2C 9C",
            "no pure run, so every card counts: 80, the most that a round can cost.",
        ),
        (
            "AC 2C 3C 5S 7S 2H 4H 8H JH 3D 6D 2D 9C",
            "no second run, so all but the pure run counts: 56.",
        ),
    ],
)
def test_an_indian_hand_that_counts_in_full_says_what_it_lacked(loser, why):
    winner = "2S 3S 4S 5H 6H 7H 9D TD JD KS KH KC 8C"
    assert told("indian", f"{winner} {loser} KD QS", "take", "declare")[-1] == f"Ben had {why}"


def test_going_out_at_once_in_classic_gives_the_count_and_then_doubles_it():
    cards = "2S 3S 4S 5H 6H 7H 9D 9C 9S 9H  AC 2C 4D 5C 7D 8C TS JH QC KD  8H"
    moves = ("take", "lay 2S 3S 4S", "lay 5H 6H 7H 8H", "lay 9D 9C 9S 9H")
    assert told("classic", cards, *moves)[-3:] == [
        "Ana went out.",
        "The cards left in the other hand count 67.",
        "The whole hand went down in one turn, so the points are doubled.",
    ]


def test_an_iranian_round_explains_its_fixed_prices():
    winner = "TS JS QS KS TH JH QH KH TD JD QD KD 9D 2C"
    loser = "AS 3S 5S 7S 2H 4H 6H 8H 3D 5D 7D 4C 6C 8C"
    moves = ("take", "lay 9S TS JS QS KS", "lay TH JH QH KH", "lay 9D TD JD QD KD", "discard 2C")
    assert told("iranian", f"{winner} {loser} 9S", *moves)[-3:-1] == [
        "Going out takes 30 off the total.",
        "Ben never opened, which costs 100.",
    ]
