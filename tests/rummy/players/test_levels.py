import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from rummy import Declare, Draw, Take
from rummy.games import GAMES
from rummy.games.rummy.players.network import load
from rummy.games.rummy.players.position import position
from rummy.games.rummy.players.reading import read
from rummy.players import LEVELS, choose, roster, values
from tests.rummy.players.positions import discard, one_round, seen, views

NEARLY = "2S 3S 4S 5S 9H 9D 9C KS KH KC 6D 7D QH"


def with_secrets_swapped(match, rng):
    round = match.round
    others = [seat for seat in range(round.seats) if seat != round.turn]
    hidden = [*round.stock, *(card for seat in others for card in round.hands[seat])]
    rng.shuffle(hidden)
    hands = list(round.hands)
    for seat in others:
        hands[seat] = tuple(sorted(hidden.pop() for _ in range(13)))
    return replace(match, round=replace(round, hands=tuple(hands), stock=tuple(hidden)))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_no_player_peeks(seats):
    for match in one_round(seats, seed=1):
        swapped = with_secrets_swapped(match, Random(match.step))
        assert swapped.round.stock != match.round.stock
        one, other = match.view(match.turn), swapped.view(match.turn)
        for make in roster("rummy").values():
            assert make(1).move(one, Random(7)) == make(1).move(other, Random(7))
        assert values(one, 7) == values(other, 7)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("effort", [0.1, 0.5, 1])
def test_hard_gives_each_legal_move_a_chance_and_plays_the_best(seats, effort):
    for step, view in enumerate(views(seats, seed=2)):
        view = replace(
            view, totals=((0, 0, 0, 0), (99, 0, 50, 99), (0, 99, 99, 99))[step % 3][:seats]
        )
        worth = values(view, 0, effort)
        assert set(worth) == set(GAMES["rummy"].moves(view))
        assert all(0 < chance < 1 for chance in worth.values())
        assert worth[choose("hard", view, 0, effort)] == max(worth.values())


@pytest.mark.parametrize("seats", [2, 4])
def test_the_count_of_cards_survives_a_reshuffle(seats):
    late = [view for view in views(seats, seed=0, player="random") if view.reshuffles][:40]
    assert late
    for view in late:
        counted = read(position(view), load().reader).unseen
        assert counted.tolist() == GAMES["rummy"].unseen(view)
        assert all(choose(level, view, 0, 0.1) in GAMES["rummy"].moves(view) for level in LEVELS)


def test_a_value_is_the_chance_of_winning_the_match():
    def best(totals):
        return max(
            values(seen("2S 3S 4S 9H 9D 6D 7D KS QH 3C 5H JC 8S", "2H", totals=totals), 0).values()
        )

    assert best((90, 10)) < 0.15 < 0.35 < best((0, 0)) < 0.65 < 0.85 < best((10, 90))


@pytest.mark.parametrize("totals", [(0, 0), (99, 0), (0, 99), (99, 99)])
def test_hard_takes_the_card_that_declares_and_declares(totals):
    worth = values(seen(NEARLY, "8D", totals=totals), 0)
    assert worth[Take()] > worth[Draw()]
    worth = values(seen(NEARLY, "8D", "take", totals=totals), 0)
    assert worth[Declare()] == worth[discard("QH")] > worth[discard("2S")]


def test_no_effort_needs_no_numpy():
    script = (
        "import sys, rummy, rummy.players as players\n"
        "match = rummy.Match.start(rummy.Setup())\n"
        "for level in players.LEVELS * 2:\n"
        "    move = players.choose(level, match.view(match.round.turn), 0, effort=0)\n"
        "    match = match if match.result else match.apply(match.turn, move)[0]\n"
        "print({'numpy', 'numba'} & set(sys.modules))"
    )
    root = Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root).strip() == b"set()"
