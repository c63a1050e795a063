from dataclasses import replace

import pytest

from rummy.match import Match, Setup
from rummy.moves import Drop


@pytest.mark.parametrize(
    ("game", "length", "rounds"),
    [
        ("rummy", None, None),
        ("rummy", 3, 3),
        ("iranian", None, 5),
        ("iranian", 3, 3),
        ("iranian", 9, 5),
    ],
)
def test_a_view_knows_after_how_many_rounds_the_match_ends(game, length, rounds):
    assert Match.start(Setup(game=game, rounds=length)).view(0).rounds == rounds


def test_a_short_indian_match_goes_on_without_a_seat_that_is_out_and_the_lowest_total_wins():
    match = Match.start(Setup(seed="short", game="indian", seats=3, rounds=3))
    out = {"totals": (0, 30, 101), "hands": (*match.round.hands[:2], ()), "out": (2,), "turn": 0}
    match = replace(match, round=replace(match.round, **out))
    for _ in range(3):
        match = match.next_round() if match.result else match
        assert 2 in match.round.out
        match, _ = match.apply(match.turn, Drop())
    assert match.over and len(match.sheet) == 3 and match.totals[2] == 101
    assert match.winners == (match.totals.index(min(match.totals)),) != (2,)
