"""The best melds of a hand in which a meld holds one joker at most."""

from rummy.cards import JOKER, Card, Cards, without
from rummy.games.common.plays import melds_by_points
from rummy.melds import Arrangement, MeldRules
from rummy.solver.packing import tally


def arrange(hand: Cards, rules: MeldRules) -> Arrangement:
    """The melds that leave the smallest penalty, with one joker a meld at most."""
    melds = tuple(melds_by_points(hand, rules).best(tally(hand)))
    loose = without(sorted(hand), *(card for meld in melds for card in meld.cards))
    return Arrangement(melds, loose, rules.count(loose))


def best_discard(hand: Cards, barred: Card | None, rules: MeldRules) -> Card:
    melds, points = melds_by_points(hand, rules), rules.points

    def cost(card: Card) -> tuple[float, ...]:
        shed = points[card] + melds.most(tally(without(hand, card)))
        return -shed, card == JOKER, -points[card], -card

    return min((card for card in hand if card != barred), key=cost)
