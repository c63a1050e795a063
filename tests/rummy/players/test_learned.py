from dataclasses import replace

import pytest

from rummy import parse_cards
from rummy.games import GAMES
from rummy.players import ROSTERS, choose, values
from tests.rummy.deals import changed, dealt, played
from tests.rummy.players.rounds import one_round

TABLES = [("rummy", 2), ("gin", 2), ("indian", 2), ("indian", 4)]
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


@pytest.mark.parametrize("game", ["rummy", "gin", "indian"])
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


def indian(hand, top="KH", cut="8D"):
    """Eights are wild, unless another card is cut."""
    cards = tuple(sorted(parse_cards(hand)))
    match = dealt("indian", hand, hand, rest=f"{top} {cut}")
    return changed(match, hands=(cards, cards))


def test_hard_drops_a_hopeless_indian_hand_unless_that_loses_the_match():
    match = indian("AS 5S 9S KS 2H 6H TH 3D 7D JD 4C QC KC", top="6S")
    assert move(match) == "drop"
    assert "drop" not in (move(match, totals=(81, 0)), move(match, rounds=1))


@pytest.mark.parametrize("effort", [0, 0.1, 1])
@pytest.mark.parametrize("totals", [(0, 0), (100, 0), (0, 100)])
@pytest.mark.parametrize(
    ("hand", "top"),
    [
        ("2S 3S 5H 6H JK 9D 9C 9S KS KH KC KD 2C", "4S"),  # it makes the pure run
        ("7S 8S 5H 6H JK 4D 4C 4S KS KH KC KD 2C", "9S"),  # a wild card in its own place
        ("2S 3S 4S 5H 6H 9D 9C 9S KS KH KC KD 2C", "7H"),  # it makes the second run
    ],
)
def test_hard_takes_the_card_that_declares_in_indian(hand, top, effort, totals):
    match = changed(indian(hand, top), totals=totals)
    assert move(match, effort) == "take"
    assert move(played(match, "take"), effort) == "declare"


def test_hard_works_for_a_pure_run_before_it_sheds_points():
    match = played(indian("JS QS 2H 6H JK 4D 4C 4S 9S 9H 9C 2C 6D", top="AD"), "take")
    assert move(match) not in ("discard JS", "discard QS", "discard JK")
