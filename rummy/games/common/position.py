"""The middle of a turn at an open table: what may be played, and how the turn can still end."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from rummy.cards import JOKER, Card, Cards, without
from rummy.games.common.plays import (
    LayingRule,
    additions,
    all_melds,
    joker_price,
    laid,
    opening_points,
    swapped,
)
from rummy.melds import Meld, MeldRules
from rummy.moves import Add, IllegalMove, Lay, Swap, TurnRule
from rummy.solver.packing import Packing, Piece, holds, tally

Play = Lay | Add | Swap
Plays = tuple[Play, ...]

_MOST_PLAYS = 8  # four melds to open, two plays to win a joker, two to place the taken card


@dataclass(frozen=True, slots=True)
class TableRules:
    melds: MeldRules
    keep: int
    """The cards that must stay in hand for the discard."""
    holds_taken_from: int | None
    """The smallest hand in which a taken card may stay off the table, if it ever may."""


class Opening(NamedTuple):
    """What a player who has not opened must still lay."""

    points: int
    begun: bool
    melds: Packing[Meld]
    """The hand's melds, worth their opening points. Later positions share what it remembers."""


class Position(NamedTuple):
    rules: TableRules
    hand: Cards
    melds: tuple[Meld, ...]
    taken: Card | None = None
    """The card taken from the discards, until it or its twin is on the table."""
    opening: Opening | None = None

    def needing(self, points: int, begun: bool = False) -> "Position":
        """This position for a player who must still lay `points` to be open."""
        if points <= 0:
            return self
        melds = all_melds(self.hand, self.rules.melds)
        packing = Packing(Piece(tally(meld.cards), opening_points(meld), meld) for meld in melds)
        return self._replace(opening=Opening(points, begun, packing))

    def after(self, play: Play) -> "Position":
        """The position after a play, whether or not the turn can then be finished."""
        cards = play.cards if isinstance(play, Lay) else (play.card,)
        if any(cards.count(card) > self.hand.count(card) for card in cards):
            raise IllegalMove(TurnRule.NOT_IN_HAND)
        if isinstance(play, Lay):
            return self.laying(laid(cards, self.rules.melds))
        if not 0 <= play.meld < len(self.melds):
            raise IllegalMove(LayingRule.NO_SUCH_MELD)
        if self.opening:
            raise IllegalMove(LayingRule.NOT_OPEN)
        hand, meld = without(self.hand, play.card), self.melds[play.meld]
        if isinstance(play, Swap):
            hand, meld = (*hand, JOKER), swapped(meld, play.card)
        elif grown := additions(meld, self.rules.melds.ace_high).get((play.card, play.low)):
            meld = grown
        else:
            raise IllegalMove(LayingRule.DOES_NOT_FIT)
        melds = (*self.melds[: play.meld], meld, *self.melds[play.meld + 1 :])
        return Position(self.rules, hand, melds, None if play.card == self.taken else self.taken)

    def after_all(self, plays: Iterable[Play]) -> "Position":
        position = self
        for play in plays:
            position = position.after(play)
        return position

    def laying(self, meld: Meld) -> "Position":
        opening = None
        if self.opening and (short := self.opening.points - opening_points(meld)) > 0:
            opening = Opening(short, True, self.opening.melds)
        taken = None if self.taken in meld.cards else self.taken
        hand = without(self.hand, *meld.cards)
        return Position(self.rules, hand, (*self.melds, meld), taken, opening)

    def plays(self) -> Iterator[Play]:
        """Every legal play: each one leaves a turn that can be finished."""
        for meld in all_melds(self.hand, self.rules.melds):
            if self.laying(meld).can_finish():
                yield Lay(meld.cards)
        if not self.opening:
            swaps = (plays[0] for plays in self.joker_wins() if len(plays) == 1)
            yield from (play for play in (*self.adds(), *swaps) if self.after(play).can_finish())

    def adds(self) -> Iterator[Add]:
        for index, meld in enumerate(self.melds):
            for card, low in additions(meld, self.rules.melds.ace_high):
                if card in self.hand:
                    yield Add(card, index, low)

    def joker_wins(self) -> Iterator[Plays]:
        for index, meld in enumerate(self.melds):
            if (price := joker_price(meld)) and all(card in self.hand for card in price):
                yield (*(Add(card, index) for card in price[:-1]), Swap(price[-1], index))

    @property
    def owed(self) -> Card | None:
        """The taken card, if the turn cannot end before it is on the table."""
        least = self.rules.holds_taken_from
        return None if least and len(self.hand) >= least else self.taken

    @property
    def settled(self) -> bool:
        """Whether the turn could end with no further play."""
        half_open = self.opening is not None and self.opening.begun
        return len(self.hand) >= self.rules.keep and not self.owed and not half_open

    def can_open(self) -> bool:
        if not self.opening:
            return True
        return self.opening.melds.most(tally(self.hand), self.rules.keep) >= self.opening.points

    def can_place(self) -> bool:
        """Whether the taken card can go on the table this turn, owed or not."""
        return self._replace(rules=replace(self.rules, holds_taken_from=None)).can_finish()

    def can_finish(self) -> bool:
        if self.settled:
            return True
        if self.opening and not self.owed:
            return self.can_open()
        return next(self.finishes(), None) is not None

    def shortest_finish(self) -> Plays:
        """The fewest plays after which the turn can end."""
        if self.settled:
            return ()
        return next(plays for most in range(1, _MOST_PLAYS + 1) for plays in self.finishes(most))

    def finishes(self, most: int = _MOST_PLAYS, start: int = 0) -> Iterator[Plays]:
        """Ways to be open and rid of an owed card, in `most` plays or fewer.

        Opening melds come dearest first, from the `start`-th on, and stop at the threshold.
        """
        if not self.opening:
            yield from (plays for plays in self._placings() if len(plays) <= most)
            return
        if not self.can_open() or next(self._replace(opening=None)._placings(), None) is None:
            return
        need, _, packing = self.opening
        hand = tally(self.hand)
        for index in range(start, len(packing.pieces)):
            cards, worth, meld = packing.pieces[index]
            if worth * most < need:
                break
            if holds(hand, cards) and worth + packing.most(hand - cards, self.rules.keep) >= need:
                for rest in self.laying(meld).finishes(most - 1, index):
                    yield (Lay(meld.cards), *rest)

    def _placings(self) -> Iterator[Plays]:
        """Ways for an open player to settle, among them a shortest one.

        Little needs trying. A second joker is never of use, as a meld holds one. Two cards that
        lead up to the owed one make a meld with it. And a new meld that the card could then join
        can be laid with the card in it.
        """
        if self.settled:
            yield ()
        elif self.owed:
            yield from self._direct(self.owed)
            for win in self.joker_wins():
                won = self.after_all(win)
                if won.settled:
                    yield win
                elif won.owed:
                    yield from (win + plays for plays in won._direct(won.owed))

    def _direct(self, card: Card) -> Iterator[Plays]:
        """The card added, or laid in a meld of three, or added after one neighbour."""
        spare, ace_high = len(self.hand) - self.rules.keep, self.rules.melds.ace_high
        adds = list(self.adds()) if spare >= 1 else []
        yield from ((add,) for add in adds if add.card == card)
        if spare >= 3:
            near = [other for other in self.hand if _near(card, other)]
            for meld in all_melds(near, self.rules.melds):
                if len(meld.cards) == 3 and card in meld.cards:
                    yield (Lay(meld.cards),)
        for add in adds if spare >= 2 else ():
            grown = additions(self.melds[add.meld], ace_high)[add.card, add.low]
            if add.card != card and (card, False) in additions(grown, ace_high):
                yield add, Add(card, add.meld)


def _near(card: Card, other: Card) -> bool:
    """Whether the two could be in one meld of three."""
    if JOKER in (card, other) or card.rank == other.rank:
        return True
    return card.suit == other.suit and (card.rank - other.rank) % 13 in (1, 2, 11, 12)
