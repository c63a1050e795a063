from functools import cache
from itertools import combinations
from random import Random

import pytest

from rummy import JOKER, parse_cards
from rummy.cards import without
from rummy.games import GAMES
from rummy.melds import as_meld
from rummy.solving import ImpossibleHand, solve
from tests.rummy.test_solver import hard_hand


@pytest.mark.parametrize(
    ("game", "wild", "hand", "penalty", "discard"),
    [
        ("rummy", None, "7H 7H 7S KC", 10, None),
        ("rummy", None, "4S 5S 6S 7S 2H 2D 2C 9D TD JD KC 7H JK 5C", 5, "KC"),
        ("gin", None, "QS KS AS", 21, None),
        ("classic", None, "AS 2S 3S 7H 7D 7C 9C TC JC 4D KH", 4, "KH"),
        ("indian", 5, "TH 9C KD 6C 8C 8H 9H 5D 8S 8D JH 5S 3H", 13, None),
        ("indian", None, "2S 3S 4S 5H 6H JK 9D TD JD KS KH KC 7C KD", 0, "7C"),
        ("iranian", None, "AH JK JK", 41, None),
        ("iranian", None, "2S 3S 4S 5S 6S 7S 8S JK JK JK 9H 9D 9C KD AC", 10, "AC"),
    ],
)
def test_a_hand_is_arranged_and_one_card_over_is_discarded(game, wild, hand, penalty, discard):
    best = solve(parse_cards(hand), game, wild)
    assert (best.arrangement.penalty, best.discard and best.discard.code) == (penalty, discard)


@pytest.mark.parametrize(
    ("game", "wild", "hand", "reason", "says"),
    [
        ("poker", None, "AS", "unknown-game", "'poker'"),
        ("rummy", None, "", "empty", "no cards"),
        ("gin", None, "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS", "too-many-cards", "12 cards"),
        ("gin", None, "AS AS", "too-many-copies", "A♠ appears 2 times"),
        ("rummy", None, "AS AS AS", "too-many-copies", "only 2"),
        ("indian", 2, "JK JK JK", "too-many-jokers", "only 2"),
        ("classic", None, "JK", "no-jokers", "classic"),
        ("rummy", 5, "AS", "no-wild-rank", "rummy"),
        ("indian", 14, "AS", "not-a-rank", "13"),
    ],
)
def test_an_impossible_hand_is_refused_with_its_reason(game, wild, hand, reason, says):
    with pytest.raises(ImpossibleHand, match=says) as refusal:
        solve(parse_cards(hand), game, wild)
    assert refusal.value.reason == reason


def test_the_iranian_solver_agrees_with_exhaustive_search():
    rng, rules = Random(1), GAMES["iranian"].rules

    @cache
    def least(hand):
        groups = (g for size in range(3, len(hand) + 1) for g in combinations(hand, size))
        melds = (g for g in groups if g.count(JOKER) < 2 and as_meld(g, rules))
        return min([rules.count(hand), *(least(without(hand, *meld)) for meld in melds)])

    for _ in range(120):
        hand = tuple(sorted(hard_hand(rng, 9)))
        best = GAMES["iranian"].arrange(hand)
        assert best.penalty == least(hand)
        assert sorted(best.melded + best.unmelded) == list(hand)
