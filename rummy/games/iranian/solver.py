"""The best melds of a hand in which a meld holds one joker at most."""

from rummy.cards import Cards, without
from rummy.games.common.plays import melds_by_points
from rummy.melds import Arrangement, MeldRules
from rummy.solver.packing import tally


def arrange_for_table(hand: Cards, rules: MeldRules) -> Arrangement:
    """The melds that leave the smallest penalty, with one joker a meld at most."""
    melds = tuple(melds_by_points(hand, rules).best(tally(hand)))
    loose = without(sorted(hand), *(card for meld in melds for card in meld.cards))
    return Arrangement(melds, loose, rules.count(loose))
