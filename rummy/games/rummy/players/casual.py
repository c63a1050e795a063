"""Easy and medium: rules of thumb, in plain Python."""

from random import Random

from rummy.cards import ACE, JOKER, Card, Cards, without
from rummy.games.rummy.players.baselines import POINTS, Simple, cheapest, spare_cards
from rummy.solver import arrange
from rummy.state import View


def near(one: Card, other: Card) -> bool:
    """Whether one more card would make a meld of these two."""
    if one.rank == other.rank:
        return True
    gap = abs(one.rank - other.rank)
    return one.suit == other.suit and (gap <= 2 or (gap >= 11 and ACE in (one.rank, other.rank)))


class Casual(Simple):
    """Sets its melds aside, and throws the loose card that it likes least."""

    PAIR: float
    """How many points of penalty it will bear to keep a card that is one short of a meld."""

    def liking(self, card: Card, loose: Cards) -> float:
        paired = card in loose and any(near(card, other) for other in without(loose, card))
        return self.PAIR * paired - POINTS[card]

    def discard(self, view: View, rng: Random) -> Card:
        loose, spare = arrange(view.hand).unmelded, spare_cards(view)
        choices = [card for card in spare if card in loose] or spare
        return cheapest({card: self.liking(card, loose) for card in choices})


class Medium(Casual):
    PAIR = 4.5


class Easy(Casual):
    """A beginner: overlooks discards, and clings to court cards and aces."""

    PAIR = 2.5
    OVERLOOKS = 1 / 3
    CLINGS = 5.5

    def takes(self, view: View, top: Card, rng: Random) -> bool:
        return super().takes(view, top, rng) and (top == JOKER or rng.random() >= self.OVERLOOKS)

    def liking(self, card: Card, loose: Cards) -> float:
        return super().liking(card, loose) + self.CLINGS * (POINTS[card] == 10)
