"""What a careful player could count from their seat.

Each count is true of the cards, whichever way their holder has arranged them.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum

from rummy import solver
from rummy.cards import CARDS, JOKER, Card, Cards, without
from rummy.games.common import turn
from rummy.games.common.open_table import OpenTable
from rummy.games.common.plays import additions, joker_price, melds_by_points
from rummy.melds import Arrangement, Meld, as_meld
from rummy.solver.packing import tally
from rummy.state import EventKind, View


class Aim(StrEnum):
    """What a hand wants of its next card."""

    MELDS = "melds"
    TABLE = "table"
    """To meld more, or to fit a meld on the table."""
    PURE_RUN = "pure"
    SECOND_RUN = "second"
    GIN = "gin"


_LACKS = {"pure-run": Aim.PURE_RUN, "second-run": Aim.SECOND_RUN}


class Count:
    def __init__(self, view: View) -> None:
        self.view, self.game = view, view.game
        self.unseen = +Counter(dict(zip(CARDS, self.game.unseen(view), strict=True)))
        self._by_card = replace(self.game.rules, points=(1,) * len(CARDS))
        self._next = turn.next_seat(view.turn, view.seats, view.out)

    def wild(self, card: Card) -> bool:
        return self.game.is_wild(card, self.view.cut)

    def arranged(self, hand: Cards) -> Arrangement:
        return self.game.arrange(tuple(sorted(hand)), self.view.cut)

    def left_by(self, discard: Card) -> int:
        """The penalty after this discard."""
        return self.arranged(without(self.view.hand, discard)).penalty

    def melds(self, hand: Cards) -> list[Cards]:
        """Disjoint melds that hold as many of the cards as can be."""
        if isinstance(self.game, OpenTable):
            return [meld.cards for meld in melds_by_points(hand, self._by_card).best(tally(hand))]
        wilds = [card for card in hand if self.wild(card)]
        found = solver.arrange(self._as_jokers(hand), self._by_card).melds
        return [tuple(wilds.pop() if c == JOKER else c for c in meld.cards) for meld in found]

    def melded(self, hand: Cards) -> int:
        """How many of the cards can be in melds at once."""
        if isinstance(self.game, OpenTable):
            return int(melds_by_points(hand, self._by_card).most(tally(hand)))
        return len(hand) - solver.penalty(self._as_jokers(hand), self._by_card)

    def is_meld(self, cards: Cards) -> bool:
        plain = self._as_jokers(cards)
        crowded = isinstance(self.game, OpenTable) and plain.count(JOKER) > 1
        return not crowded and as_meld(plain, self.game.rules) is not None

    def place_on_table(self, card: Card) -> Meld | None:
        """A meld on the table that the card would lengthen, or whose joker it would win."""
        for meld in self.view.melds:
            fitting = (fits for fits, _ in additions(meld, self.game.rules.ace_high))
            if card in fitting or joker_price(meld) == (card,):
                return meld
        return None

    def aim(self, hand: Cards) -> Aim:
        if self.game.needs_pure_run and (run := _LACKS.get(self.arranged(hand).lacks or "")):
            return run
        return Aim.TABLE if self.view.melds else Aim.MELDS

    def serves(self, hand: Cards, aim: Aim) -> Callable[[Card], bool]:
        """Tells whether a card would do for this hand what it aims at."""
        if aim == Aim.GIN:
            return lambda card: not self.least((*hand, card))
        if aim in (Aim.PURE_RUN, Aim.SECOND_RUN):
            return lambda card: self.aim((*hand, card)) != aim
        now = self.melded(hand)
        return lambda card: bool(self.place_on_table(card)) or self.melded((*hand, card)) > now

    def outs(self, hand: Cards, aim: Aim) -> int:
        return self._how_many(self.serves(hand, aim))

    def least(self, hand: Cards, barred: Card | None = None) -> int:
        """The lowest penalty that a discard can leave."""
        return min(self.arranged(without(hand, card)).penalty for card in set(hand) - {barred})

    def outs_for(self, card: Card) -> int | None:
        """How many unseen cards would put this one in a meld. None if it can be in one already."""
        rest = without(self.view.hand, card)
        near = [other for other in rest if self._near(card, other)]
        for one in near:
            if any(self.is_meld((card, one, two)) for two in without(near, one)):
                return None
        return self._how_many(lambda new: any(self.is_meld((card, one, new)) for one in near))

    def feeds(self, card: Card) -> Card | None:
        """A card that the next player took and kept, and that could share a meld with this one."""
        held = self.view.taken_by(self._next)
        for taken in held:
            thirds = (*self.unseen, *without(held, taken))
            if self._partners(card, taken) and any(self.is_meld((card, taken, c)) for c in thirds):
                return taken
        return None

    def spurned(self, card: Card) -> Card | None:
        """A card that the next player threw, and that could share a meld with this one."""
        for event in reversed(self.view.history):
            threw = event.seat == self._next and event.kind == EventKind.DISCARDED
            if threw and self._partners(card, event.cards[0]):
                return event.cards[0]
        return None

    def _near(self, card: Card, other: Card) -> bool:
        return as_meld(self._as_jokers((card, other, JOKER)), self.game.rules) is not None

    def _partners(self, card: Card, other: Card) -> bool:
        return not (self.wild(card) or self.wild(other)) and self._near(card, other)

    def _as_jokers(self, cards: Cards) -> Cards:
        wild = self.view.wild
        return tuple(JOKER if card.rank == wild else card for card in cards) if wild else cards

    def _how_many(self, test: Callable[[Card], bool]) -> int:
        return sum(copies for card, copies in self.unseen.items() if test(card))
