"""The best melds of a hand in which a meld holds one joker at most."""

from rummy.cards import Cards, without
from rummy.games.common.plays import all_melds
from rummy.melds import Arrangement, Meld, MeldRules
from rummy.solver.packing import Packing, Piece, tally


def melds_by_points(hand: Cards, rules: MeldRules) -> Packing[Meld]:
    """The hand's melds for an open table, each worth what its cards would count in hand."""
    melds = all_melds(hand, rules)
    return Packing(Piece(tally(meld.cards), rules.count(meld.cards), meld) for meld in melds)


def arrange_for_table(hand: Cards, rules: MeldRules) -> Arrangement:
    """The melds that leave the smallest penalty, with one joker a meld at most."""
    melds = tuple(melds_by_points(hand, rules).best(tally(hand)))
    loose = without(sorted(hand), *(card for meld in melds for card in meld.cards))
    return Arrangement(melds, loose, rules.count(loose))
