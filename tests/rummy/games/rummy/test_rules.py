from dataclasses import replace

import pytest

from rummy import Declare, Discard, Draw, Match, Setup, Take, parse_cards
from rummy.moves import TimeOut
from rummy.state import Ending, EventKind
from tests.rummy.deals import played, refused

SEED = "0" * 64
NEARLY = "2S 3S 4S 5H 6H 7H 9D TD JD KS KH KC 8C"
JUNK = "AS 5S 7S TS 2H 4H 8H JH 3D 6D QD 2C 9C"


def dealt(mine=NEARLY, rest="QC 4C", seats=2):
    others = " ".join([JUNK] * (seats - 1))
    return Match.start(
        Setup(seed=SEED, seats=seats, prepared=parse_cards(f"{mine} {others} {rest}"))
    )


def discard(text):
    return Discard(*parse_cards(text))


@pytest.mark.parametrize(("seats", "stock"), [(2, 27), (3, 68), (4, 55)])
def test_the_deal(seats, stock):
    view = Match.start(Setup(seed=SEED, seats=seats)).view(0)
    assert (view.hand_sizes, view.stock_size, len(view.discards)) == ((13,) * seats, stock, 1)
    assert list(view.hand) == sorted(view.hand)


def test_the_starter_is_drawn_by_lot():
    assert {Match.start(Setup(seed=f"{n:064}", seats=4)).turn for n in range(30)} == {0, 1, 2, 3}


def test_a_turn_is_a_draw_and_then_a_discard():
    match = dealt()
    assert refused(match, discard("8C")) == "draw-first"
    assert refused(match, Draw(), seat=1) == "not-your-turn"
    match = played(match, Draw())
    assert refused(match, Take()) == "already-drew"
    assert refused(match, discard("AS")) == "not-in-hand"
    assert refused(match, Declare()) == "not-all-melded"
    assert played(match, discard("4C")).turn == 1


@pytest.mark.parametrize("card", ["KC", "JK"])
def test_a_taken_card_and_its_twin_cannot_go_back(card):
    match = played(dealt(NEARLY.replace("KC", card), rest=card, seats=3), Take())
    assert refused(match, discard(card)) == "just-taken"
    assert discard(card) not in match.game.moves(match.view(0))


def test_declare_stays_dark_when_the_only_spare_card_is_barred():
    match = played(dealt(NEARLY.replace("8C", "KD"), rest="QC"), Take())
    assert Declare() not in match.game.moves(match.view(0))
    assert refused(match, Declare()) == "not-all-melded"


@pytest.mark.parametrize("move", [Declare(), discard("8C")])
def test_declaring_wins_the_round(move):
    result = played(dealt(rest="KD"), Take(), move).result
    assert (result.ending, result.winner, result.points) == (Ending.DECLARED, 0, (0, 86))


def test_the_start_moves_one_seat_on():
    assert played(dealt(rest="KD"), Take(), Declare()).next_round().turn == 1


def test_a_time_out_draws_and_its_discard_can_declare():
    match = played(dealt(rest="QC KD"), TimeOut())
    while match.turn == 0:
        match = played(match, match.game.on_timeout(match.view(0)))
    assert match.result.winner == 0


def test_an_empty_stock_is_refilled_and_an_endless_round_is_dealt_again():
    match = dealt()
    while not match.result:
        match = played(match, Draw())
        top = match.round.drawn
        match, events = match.apply(match.turn, Discard(top))
        if events[-1].kind == EventKind.RESHUFFLED:
            assert (match.round.discards, len(match.round.stock)) == ((top,), 27)
        elif match.result and match.result.winner is not None:
            match = match.next_round()
    assert (match.result.ending, match.round.turns) == (Ending.VOID, 200)
    assert match.round.reshuffles == 7
    again = match.next_round()
    assert (again.round.number, again.totals) == (match.round.number, match.round.totals)
    assert again.round.hands != match.round.hands


@pytest.mark.parametrize(
    ("totals", "winners"), [((0, 13), ()), ((99, 14), (0,)), ((100, 14), (0, 1))]
)
def test_at_100_the_lowest_totals_win(totals, winners):
    match = dealt(rest="KD")
    match = played(replace(match, round=replace(match.round, totals=totals)), Take(), Declare())
    assert (match.over, match.winners) == (bool(winners), winners)


def test_a_seed_always_deals_the_same_cards():
    assert Match.start(Setup(seed=SEED)).view(0).hand == parse_cards(
        "2S 5S 6S KS 6H JH 3D 4D KD AC 3C 5C 9C"
    )
