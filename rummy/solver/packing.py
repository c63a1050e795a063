"""Choosing, among pieces such as melds, some that share no card.

A collection of cards is a *tally*: one integer with four bits counting each card, so that taking
a piece from a hand is a subtraction. No count passes 7, which leaves each card's top bit free.
Set those bits before subtracting, and one is cleared exactly where the hand is short of a card.
Numbers above the joker's stand for anything else that two pieces cannot share.
"""

from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from rummy.cards import CARDS

T = TypeVar("T")

_GUARDS = sum(8 << 4 * index for index in range(len(CARDS) + 36))
_CARDS_ONLY = (1 << 4 * len(CARDS)) - 1
_IMPOSSIBLE = -10_000


def tally(cards: Iterable[int]) -> int:
    return sum(1 << 4 * card for card in cards)


def holds(hand: int, piece: int) -> bool:
    return ((hand | _GUARDS) - piece) & _GUARDS == _GUARDS


def _first(cards: int) -> int:
    """The tally of the lowest card alone."""
    return 1 << ((cards & -cards).bit_length() - 1 & ~3)


class Piece(NamedTuple, Generic[T]):
    cards: int
    worth: float
    what: T


class Packing(Generic[T]):
    """Every search decides the hand's lowest card first: it stays, or a piece begins with it."""

    def __init__(self, pieces: Iterable[Piece[T]]) -> None:
        self.pieces = sorted(pieces, key=lambda piece: -piece.worth)
        self._beginning: dict[int, list[Piece[T]]] = {}
        for piece in self.pieces:
            self._beginning.setdefault(_first(piece.cards), []).append(piece)
        self._most: dict[tuple[int, int], float] = {}

    def most(self, hand: int, keep: int = 0) -> float:
        """The greatest worth that the hand makes while `keep` cards or more stay out."""
        if not hand & _CARDS_ONLY:
            return _IMPOSSIBLE if keep else 0
        if (best := self._most.get((hand, keep))) is None:
            first, guarded = _first(hand), hand | _GUARDS
            best = self.most(hand - first, keep and keep - 1)
            for cards, worth, _ in self._beginning.get(first, ()):  # `_next`, inlined for speed
                if (guarded - cards) & _GUARDS == _GUARDS:
                    best = max(best, worth + self.most(hand - cards, keep))
            self._most[hand, keep] = best
        return best

    def best(self, hand: int, keep: int = 0) -> list[T]:
        """The pieces that make `most`."""
        return list(next(self.all_best(hand, keep)))

    def all_best(self, hand: int, keep: int = 0) -> Iterator[tuple[T, ...]]:
        """Every way to make `most`."""
        if (left := self.most(hand, keep)) <= 0:
            yield ()
            return
        for cards, worth, what in self._next(hand):
            if worth + self.most(hand - cards, keep) == left:
                yield from ((what, *rest) for rest in self.all_best(hand - cards, keep))
        hand, keep = hand - _first(hand), keep and keep - 1
        if self.most(hand, keep) == left:
            yield from self.all_best(hand, keep)

    def covers(self, hand: int, leave: int, steps: Iterator[object]) -> Iterator[tuple[T, ...]]:
        """The ways to use all but exactly `leave` cards, for as long as `steps` lasts."""
        dead: set[tuple[int, int]] = set()

        def search(hand: int, leave: int) -> Iterator[tuple[T, ...]]:
            if not hand & _CARDS_ONLY:
                if not leave:
                    yield ()
            elif (hand, leave) not in dead and next(steps, None) is not None:
                found = False
                for cards, _, what in self._next(hand):
                    for rest in search(hand - cards, leave):
                        found = True
                        yield (what, *rest)
                for rest in search(hand - _first(hand), leave - 1) if leave else ():
                    found = True
                    yield rest
                if not found:
                    dead.add((hand, leave))

        return search(hand, leave)

    def _next(self, hand: int) -> list[Piece[T]]:
        guarded, pieces = hand | _GUARDS, self._beginning.get(_first(hand), ())
        return [piece for piece in pieces if (guarded - piece.cards) & _GUARDS == _GUARDS]
