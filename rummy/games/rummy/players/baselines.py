"""The fixed yardsticks. Every published figure is measured against them, so they never change."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random

from rummy.cards import JOKER, Card, without
from rummy.melds import MAIN_RULES
from rummy.moves import Declare, Discard, Draw, Move, Take
from rummy.solver import penalty
from rummy.state import Phase, View

POINTS = MAIN_RULES.points


def can_declare(view: View) -> bool:
    now = penalty(view.hand)
    spares = (card for card in set(view.hand) if POINTS[card] >= now)
    return any(card != view.barred and not penalty(without(view.hand, card)) for card in spares)


def spare_cards(view: View) -> list[Card]:
    """The legal discards, less the joker unless there is no other."""
    legal = [card for card in dict.fromkeys(view.hand) if card != view.barred]
    return [card for card in legal if card != JOKER] or legal


def cheapest(costs: Mapping[Card, float]) -> Card:
    """The discard that costs least, and of equals the dearer card."""
    return min(costs, key=lambda card: (costs[card], -POINTS[card], -card))


class Simple(ABC):
    """Declares when it can, and otherwise makes the turn's two choices one at a time."""

    def move(self, view: View, rng: Random) -> Move:
        if view.phase == Phase.DRAW:
            return Take() if self.takes(view, view.discards[-1], rng) else Draw()
        return Declare() if can_declare(view) else Discard(self.discard(view, rng))

    def takes(self, view: View, top: Card, rng: Random) -> bool:
        """Whether the card is a joker, or goes into a meld at once and lowers the penalty."""
        if top == JOKER:
            return True
        hand = (*view.hand, top)
        if penalty(hand) >= (now := penalty(view.hand)) + POINTS[top]:
            return False
        return any(penalty(without(hand, card)) < now for card in set(hand) - {top})

    @abstractmethod
    def discard(self, view: View, rng: Random) -> Card: ...


class Randomly(Simple):
    def takes(self, view: View, top: Card, rng: Random) -> bool:
        return rng.random() < 0.5

    def discard(self, view: View, rng: Random) -> Card:
        return rng.choice(spare_cards(view))


class Greedy(Simple):
    def discard(self, view: View, rng: Random) -> Card:
        now, left = penalty(view.hand), dict[Card, int]()
        for card in sorted(spare_cards(view), key=lambda card: (-POINTS[card], -card)):
            if left and now - POINTS[card] >= min(left.values()):
                break  # no discard saves more than its own points
            left[card] = penalty(without(view.hand, card))
        return cheapest(left)


class Lookahead(Simple):
    COMPLETE = -15

    def discard(self, view: View, rng: Random) -> Card:
        import numpy as np

        from rummy.games.rummy.players.outlook import outlook

        unseen = np.array([*view.game.unseen(view)[:JOKER], 0])
        costs = {}
        for card in spare_cards(view):
            after = outlook(np.bincount(without(view.hand, card), minlength=53)).penalty_after
            costs[card] = int(np.where(after, after, self.COMPLETE) @ unseen)
        return cheapest(costs)
