"""A linear evaluation of a hand, for the heuristic players.

Every card has a cost. A meld saves its cards' cost, and a pair saves a share of it that grows with
its outs, the unseen cards that would complete it. A hand's value is minus the cost left by the best
choice of melds and pairs that share no card, found by the search in `rummy.solver.packing`.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rummy.cards import JOKER, Card, Cards
from rummy.games.common.plays import additions, all_melds
from rummy.melds import Meld, MeldRules
from rummy.players.opponent_model import partners
from rummy.solver.packing import Packing, Piece, tally


@dataclass(frozen=True, slots=True, kw_only=True)
class Weights:
    """How a player weighs things, in the game's points."""

    card: float
    """A loose card's cost, apart from its points."""
    points: float = 1.0
    """The cost that each of its points adds."""
    out: float
    """The chance that any one out arrives in time."""
    overlap: float = 0.0
    """The share of a pair's worth that counts even when its cards are paired otherwise."""
    room: float = 0.0
    """A meld's worth for each unseen card that would lengthen it."""
    alone: float = 0.0
    """A card's worth for each pair of unseen cards that it would meld with."""
    joker: float = 0.0
    """A joker's worth while it is still free."""
    stock: float
    """What a card from the stock is expected to gain. The top discard must gain more."""
    feeding: float = 0.0
    """The cost of a discard that is sure to make the next player a meld."""


class Group(NamedTuple):
    """A meld, or cards that are short of one."""

    cards: Cards
    chance: float
    """That it is a meld in time."""
    room: int = 0


def groups(rules: MeldRules, hand: Cards, live: Sequence[int], weights: Weights) -> Iterator[Group]:
    """The hand's melds of up to five cards, and its pairs."""
    pairs = partners(rules)
    for meld in all_melds(hand, rules):
        if len(meld.cards) <= 5:
            room = sum(live[card] for card, _ in additions(meld, rules.ace_high) if card != JOKER)
            yield Group(meld.cards, 1.0, room)
    held = set(hand)
    outs: dict[tuple[Card, Card], int] = {}
    for card in sorted(held):
        for a, b in pairs[card]:
            if a > card and a in held:
                outs[card, a] = outs.get((card, a), 0) + live[b]
            if b > card and b in held:
                outs[card, b] = outs.get((card, b), 0) + live[a]
    for (a, b), count in outs.items():
        if count:
            yield Group((a, b), 1 - (1 - weights.out) ** count)


def lay_offs(
    rules: MeldRules, hand: Cards, melds: Iterable[Meld], live: Sequence[int], out: float
) -> Iterator[Group]:
    """The cards that fit a meld on the table, now or after one other card."""
    for meld in melds:
        for (card, _), grown in additions(meld, rules.ace_high).items():
            if card in hand and card != JOKER:
                yield Group((card,), 1.0)
            if meld.kind == "run" and card != JOKER:
                for after, _ in additions(grown, rules.ace_high):
                    if after in hand and abs(after - card) in (1, 12) and after != JOKER:
                        chance = 1 - (1 - out) ** (2 * live[card])  # anyone may add that card
                        yield Group((after,), 1.0 if card in hand else chance)


class HandEvaluator:
    """Values for one hand and for its parts, which share one search."""

    def __init__(
        self, rules: MeldRules, hand: Cards, live: Sequence[int], weights: Weights
    ) -> None:
        points, pairs = rules.points, partners(rules)
        self.weights = weights
        self.cost = {card: weights.card + weights.points * points[card] for card in hand}
        self.cost[JOKER] = 0.0
        self._pieces: dict[int, float] = {}
        self._ties = dict.fromkeys(hand, 0.0)
        self._packing: Packing[None] | None = None
        if weights.alone:
            for card in self._ties:
                self._ties[card] = weights.alone * sum(live[a] * live[b] for a, b in pairs[card])

    def add(self, found: Iterable[Group]) -> "HandEvaluator":
        for group in found:
            worth, piece = self._worth(group), tally(group.cards)
            self._pieces[piece] = max(worth, self._pieces.get(piece, 0.0))
            if group.chance < 1:
                for card in group.cards:
                    self._ties[card] += self.weights.overlap * worth
        return self

    def _worth(self, group: Group) -> float:
        saved = sum(map(self.cost.__getitem__, group.cards)) * group.chance
        return (
            saved + self.weights.room * group.room - self.weights.joker * group.cards.count(JOKER)
        )

    def value(self, hand: Cards) -> float:
        if self._packing is None:
            self._packing = Packing(Piece(*each, None) for each in self._pieces.items())
        alone = sum(self._ties[card] for card in set(hand)) - sum(self.cost[c] for c in hand)
        jokers = self.weights.joker * hand.count(JOKER)
        return self._packing.most(tally(hand)) + alone + jokers
