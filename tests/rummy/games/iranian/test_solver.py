from functools import cache
from itertools import combinations
from random import Random

from rummy import JOKER
from rummy.cards import without
from rummy.games import GAMES
from rummy.melds import as_meld
from tests.rummy.solver.test_search import hard_hand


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
