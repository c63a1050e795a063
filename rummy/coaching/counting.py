"""What a careful player could count from their seat."""

from collections import Counter
from collections.abc import Callable

from rummy.cards import CARDS, JOKER, Card, Cards, without
from rummy.games.common import turn
from rummy.games.common.plays import additions
from rummy.melds import Arrangement, Meld, as_meld
from rummy.state import View


class Count:
    def __init__(self, view: View) -> None:
        self.view, self.game = view, view.game
        self.unseen = +Counter(dict(zip(CARDS, self.game.unseen(view), strict=True)))

    def arranged(self, hand: Cards) -> Arrangement:
        return self.game.arrange(tuple(sorted(hand)), self.view.cut)

    def melds(self, hand: Cards) -> tuple[Meld, ...]:
        """Of the best arrangement, with those that do not count yet."""
        best = self.arranged(hand)
        return best.melds + best.pending

    def loose(self, hand: Cards) -> Cards:
        return without(hand, *(card for meld in self.melds(hand) for card in meld.cards))

    def left_by(self, discard: Card) -> int:
        """The penalty after this discard."""
        return self.arranged(without(self.view.hand, discard)).penalty

    def place_on_table(self, card: Card) -> int | None:
        """The index of a meld on the table that the card would lengthen."""
        for index, meld in enumerate(self.view.melds):
            if any(card == fits for fits, _ in additions(meld, self.game.rules.ace_high)):
                return index
        return None

    def helpers(self, hand: Cards) -> Callable[[Card], bool]:
        """Tells whether a card would meld more of this hand, or go on a meld on the table."""
        loose = len(self.loose(hand))
        return lambda card: (
            len(self.loose((*hand, card))) <= loose or self.place_on_table(card) is not None
        )

    def outs(self, hand: Cards) -> int:
        return self._how_many(self.helpers(hand))

    def outs_for(self, card: Card, hand: Cards) -> int:
        """How many unseen cards would bring this card into the hand's best arrangement."""
        loose = self.loose(hand).count(card)
        return self._how_many(lambda new: self.loose((*hand, new)).count(card) < loose)

    def feeds(self, card: Card) -> Card | None:
        """A card that the next player took and kept, and that could share a meld with this one."""
        view = self.view
        for taken in view.taken_by(turn.next_seat(view.turn, view.seats, view.out)):
            if JOKER not in (card, taken) and as_meld((card, taken, JOKER), self.game.rules):
                return taken
        return None

    def _how_many(self, test: Callable[[Card], bool]) -> int:
        return sum(copies for card, copies in self.unseen.items() if test(card))
