"""Published figures are measured against these and greedy, so they never change."""

from random import Random

from rummy.cards import JOKER, Card, without
from rummy.games.rummy.players.rules_of_thumb import spare_cards
from rummy.players.simple import Greedy
from rummy.state import View


class RandomPlayer(Greedy):
    def takes(self, view: View, top: Card, rng: Random) -> bool:
        return rng.random() < 0.5

    def discard(self, view: View, rng: Random) -> Card:
        return rng.choice(spare_cards(view))


class Lookahead(Greedy):
    """Discards for the lowest expected penalty after one more draw and discard."""

    COMPLETE = -15
    """The penalty that a fully melded hand counts as."""

    def costs(self, view: View) -> dict[Card, float]:
        import numpy as np

        from rummy.players.learned.draw_analysis import analyse_draws
        from rummy.players.learned.variant import variant_of

        variant = variant_of(view.game, view.seats)
        unseen = np.array([*view.game.unseen(view)[:JOKER], 0])
        costs: dict[Card, float] = {}
        for card in spare_cards(view):
            hand = np.bincount(without(view.hand, card), minlength=53)
            after = analyse_draws(hand, variant).penalty_after
            costs[card] = int(np.where(after, after, self.COMPLETE) @ unseen)
        return costs
