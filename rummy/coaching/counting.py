"""What a careful player could count from their seat.

Each count is true of the cards, whichever way their holder has arranged them.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import StrEnum

from rummy import solver
from rummy.cards import CARDS, JOKER, Card, Cards, as_jokers, without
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


RUNS = Aim.PURE_RUN, Aim.SECOND_RUN
_LACKS = {"pure-run": Aim.PURE_RUN, "second-run": Aim.SECOND_RUN}


class Count:
    def __init__(self, view: View) -> None:
        self.view, self.game = view, view.game
        self.unseen = +Counter(dict(zip(CARDS, self.game.unseen(view), strict=True)))
        self._by_card = replace(self.game.rules, points=(1,) * len(CARDS))
        self._next = turn.next_seat(view.turn, view.seats, view.out)
        self.may_add = bool(not self.game.threshold or view.draft or view.turn in view.opened)
        """Whether the player needs no opening before adding to the table."""
        self.loose = set(without(view.hand, *self.arranged(view.hand).melded))
        """The cards that the player is shown outside their melds."""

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

    def melded(self, hand: Cards, keep: int = 0) -> int:
        """How many of the cards can be in melds at once. An open table may `keep` a discard out."""
        if isinstance(self.game, OpenTable):
            return int(melds_by_points(hand, self._by_card).most(tally(hand), keep))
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

    def reaches_table(self, card: Card, hand: Cards) -> bool:
        """Whether the card fits a meld on the table, at once or after one of these cards."""
        ace_high = self.game.rules.ace_high
        return bool(self.place_on_table(card)) or any(
            card == second
            for meld in self.view.melds
            for (first, _), grown in additions(meld, ace_high).items()
            if first in hand
            for second, _ in additions(grown, ace_high)
        )

    def melds_only_itself(self, card: Card) -> bool:
        """Whether this card would lengthen a meld, and do nothing for the cards in the hand."""
        hand, place = self.view.hand, self.place_on_table(card)
        gain = self.melded((*hand, card)) - self.melded(hand)
        wins_joker = place and joker_price(place) == (card,)
        led = any(self.reaches_table(c, (card,)) and not self.place_on_table(c) for c in hand)
        return max(gain, self.reaches_table(card, hand)) == 1 and not (wins_joker or led)

    def runs(self, hand: Cards) -> int:
        """How many of the two runs that a declaration may need are not lacking."""
        return RUNS.index(aim) if (aim := self.aim(hand)) in RUNS else len(RUNS)

    def aim(self, hand: Cards) -> Aim:
        if self.game.needs_pure_run and (run := _LACKS.get(self.arranged(hand).lacks or "")):
            return run
        return Aim.TABLE if self.view.melds and self.may_add else Aim.MELDS

    def serves(self, hand: Cards, aim: Aim) -> Callable[[Card], bool]:
        """Tells whether a card would do for this hand what it aims at."""
        if aim == Aim.GIN:
            return lambda card: not self.least((*hand, card))
        if aim in RUNS:
            return lambda card: self.aim((*hand, card)) != aim
        now = self.melded(hand)
        keep = self.game.table.keep if isinstance(self.game, OpenTable) else 0
        return lambda card: (
            (aim == Aim.TABLE and self.reaches_table(card, hand))
            or self.melded((*hand, card), keep) > now
        )

    def outs(self, hand: Cards, aim: Aim) -> int:
        return self.how_many(self.serves(hand, aim))

    def least(self, hand: Cards, barred: Card | None = None) -> int:
        """The lowest penalty that a discard can leave."""
        hand = tuple(sorted(hand))
        return self.arranged(
            without(hand, self.game.best_discard(hand, barred, self.view.cut))
        ).penalty

    def outs_for(self, card: Card) -> int | None:
        """How many unseen cards would put this one in a meld, in the hand or on the table.

        None if it can be in one already.
        """
        rest = without(self.view.hand, card)
        near = [other for other in rest if self._near(card, other)]
        melds = any(self.is_meld((card, one, two)) for one in near for two in without(near, one))
        if melds or self.reaches_table(card, rest):
            return None

        def places(new: Card) -> bool:
            in_hand = any(self.is_meld((card, one, new)) for one in near)
            return in_hand or self.reaches_table(card, (new,))

        wins_joker = [joker_price(meld) for meld in self.view.melds] if places(JOKER) else []
        return self.how_many(lambda new: places(new) or (new,) in wins_joker)

    def is_idle(self, card: Card) -> bool:
        """Whether the hand melds as much without this card, whichever unseen card comes next."""
        hand, rest = self.view.hand, without(self.view.hand, card)
        return not any(
            self.reaches_table(card, (new,))
            or self.melded((*hand, new)) > self.melded((*rest, new))
            for new in self.unseen
        )

    def tied_partners(self, card: Card) -> Iterator[Cards]:
        """Each card that could go with this one, followed by the meld that needs it."""
        for meld in (each.cards for each in self.arranged(without(self.view.hand, card)).melds):
            for other in meld:
                pairs = any(self.is_meld((card, other, new)) for new in self.unseen)
                if pairs and not self.wild(other) and not self.is_meld(without(meld, other)):
                    yield other, *meld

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
        return as_jokers(cards, wild) if (wild := self.view.wild) else cards

    def how_many(self, test: Callable[[Card], bool]) -> int:
        return sum(copies for card, copies in self.unseen.items() if test(card))
