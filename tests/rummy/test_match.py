import pytest

from rummy.match import Match, Setup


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
