from dataclasses import replace

import pytest

from rummy.games import GAMES
from rummy.players import ROSTERS, choose, values
from tests.rummy.deals import dealt, played
from tests.rummy.players.rounds import one_round

TABLES = [("rummy", 2), ("gin", 2)]
GIN_JUNK = "AH 3H 6S 8S 9H JH KH 2D 4C QC"


def move(match, effort=1, **changes):
    return str(choose("hard", replace(match.view(match.turn), **changes), 0, effort))


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_every_legal_move_has_a_chance(game, seats):
    for match, made in one_round(game, [ROSTERS[game].player("hard")] * seats, "learned"):
        if made:
            worth = values(view := match.view(match.turn), 0, 0.1)
            assert set(worth) == set(GAMES[game].moves(view))
            assert all(0 < chance < 1 for chance in worth.values())


@pytest.mark.parametrize("game", ["rummy", "gin"])
def test_a_lead_counts_for_more_as_the_rounds_run_out(game):
    match, _ = next(one_round(game, [ROSTERS[game].player("greedy")] * 2, "lead"))
    ahead = (match.turn == 0) != GAMES[game].lowest_wins
    view = replace(match.view(match.turn), totals=(35, 0) if ahead else (0, 35))
    full, last = (max(values(replace(view, rounds=n), 0).values()) for n in (None, 1))
    assert full + 0.03 < last


@pytest.mark.parametrize("effort", [0, 0.1, 1])
@pytest.mark.parametrize("totals", [(0, 0), (99, 0), (0, 99)])
def test_hard_takes_the_card_that_wins(effort, totals):
    gin = dealt("gin", "2S 3S 4S 7H 7D 7C 9D TD JD 2C", GIN_JUNK, rest="QD")
    assert move(gin, effort, totals=totals) == "take"
    assert move(played(gin, "take"), effort, totals=totals) == "knock 2C"


def test_hard_knocks_rather_than_void_a_round_that_it_would_win():
    match = dealt("gin", "2S 3S 4S 7H 7D 7C 9D TD JD AC", GIN_JUNK, rest="KS QS")
    match = played(match, "pass", "pass", "draw")
    assert move(match, totals=(95, 0)) == move(match, stock_size=2) == "knock QS"
