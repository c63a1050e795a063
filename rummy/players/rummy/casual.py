"""Easy and medium: rules of thumb, in plain Python."""

from random import Random

from rummy.cards import ACE, JOKER, Card, Cards, without
from rummy.players.rummy.baselines import POINTS, Simple, cheapest, spare_cards
from rummy.solver import arrange, penalty
from rummy.state import View


def near(one: Card, other: Card) -> bool:
    """Whether one more card would make a meld of these two."""
    if one.rank == other.rank:
        return True
    gap = abs(one.rank - other.rank)
    return one.suit == other.suit and (gap <= 2 or (gap >= 11 and ACE in (one.rank, other.rank)))


def partners(card: Card, loose: Cards) -> int:
    return sum(near(card, other) for other in without(loose, card)) if card in loose else 0


class Easy(Simple):
    """A beginner: overlooks discards, and clings to high cards in the hope of a grand meld."""

    def takes(self, view: View, top: Card, rng: Random) -> bool:
        return super().takes(view, top, rng) and (top == JOKER or rng.random() > 0.3)

    def discard(self, view: View, rng: Random) -> Card:
        loose = arrange(view.hand).unmelded
        return cheapest(
            {
                card: penalty(without(view.hand, card))
                + (7 if card in loose and POINTS[card] == 10 else 0)
                for card in spare_cards(view)
            }
        )


class Medium(Simple):
    """Keeps the penalty low, but holds on to cards that are one short of a meld."""

    def costs(self, view: View) -> dict[Card, float]:
        loose = arrange(view.hand).unmelded
        return {
            card: penalty(without(view.hand, card)) + 2.5 * partners(card, loose)
            for card in spare_cards(view)
        }

    def discard(self, view: View, rng: Random) -> Card:
        return cheapest(self.costs(view))
