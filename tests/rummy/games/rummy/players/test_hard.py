from dataclasses import replace

import pytest

from rummy import Declare, Draw, Take
from rummy.games import GAMES
from rummy.games.rummy.players import WEIGHTS
from rummy.players import LEVELS, choose, values
from rummy.players.learned.network import load
from rummy.players.learned.observation import observe
from rummy.players.learned.opponent_network import infer
from rummy.players.learned.variant import variant_of
from tests.rummy.games.rummy.players.positions import discard, seen, views

NEARLY = "2S 3S 4S 5S 9H 9D 9C KS KH KC 6D 7D QH"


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
        counted = infer(
            observe(view), variant_of(view.game, view.seats), load(WEIGHTS).opponent
        ).unseen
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
