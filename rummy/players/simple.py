"""Greedy, medium and easy, for every game."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from rummy.cards import Card, Cards, without
from rummy.games.common.open_table import OpenTable
from rummy.moves import Declare, Discard, Draw, Knock, Move, Pass, Take
from rummy.players.laying import lay_all, wins_by_taking
from rummy.players.opponent_model import partners
from rummy.solver import penalty
from rummy.state import Phase, View


class Candidate(NamedTuple):
    """A discard that easy or medium would consider."""

    card: Card
    cost: float
    partners: int
    """The cards in the hand that leave it one short of a meld."""


class RulesOfThumb:
    """What the simple players know of a game. A game overrides what it needs to."""

    partner_bonus: float = 2
    """The penalty that medium will carry for each partner of a card."""
    tie_order = 1
    """Of equal discards, 1 throws the first in the deck's order, and -1 the last."""

    def counter(self, view: View, hand: Cards) -> Callable[[Cards], float]:
        """A function for the penalty of any part of this hand."""
        return partial(penalty, rules=view.game.rules)

    def penalties(self, view: View) -> dict[Card, float]:
        """What each legal discard leaves."""
        count = self.counter(view, view.hand)
        return {card: count(without(view.hand, card)) for card in set(view.hand) - {view.barred}}

    def ending(self, view: View) -> Move | None:
        """The move that ends the round, if there is one."""
        if Declare() in (moves := view.game.moves(view)):
            return Declare()
        knocks = any(isinstance(move, Knock) for move in moves)
        return Knock(view.game.best_discard(view.hand, view.barred)) if knocks else None

    def melds_at_once(self, view: View, top: Card) -> bool:
        return top in view.game.arrange((*view.hand, top), view.cut).melded

    def candidates(self, view: View) -> Iterator[Candidate]:
        for card, left in self.penalties(view).items():
            near = {each for pair in partners(view.game.rules)[card] for each in pair}
            single = view.hand.count(card) == 1
            yield Candidate(card, left, len(near.intersection(view.hand)) if single else 0)

    def easy_bonus(self, candidate: Candidate) -> float:
        """The penalty that easy will carry rather than discard this card."""
        return 12 if candidate.card.rank >= 10 and candidate.partners else 0

    def easy_takes(self, useful: bool, rng: Random) -> bool:
        return rng.random() < 0.5 and useful


@dataclass(frozen=True)
class Greedy:
    """Takes what melds at once, lays and ends a round as soon as it can, and otherwise discards
    for the lowest penalty: the dearer card on a tie, and a wild card last."""

    knows: RulesOfThumb

    def move(self, view: View, rng: Random) -> Move:
        game = view.game
        if view.phase != Phase.DISCARD:
            if view.top and Take() in game.moves(view) and self.takes(view, view.top, rng):
                return Take()
            return Pass() if view.phase == Phase.OFFER else Draw()
        if isinstance(game, OpenTable):
            if self.looks_at_table(view, rng) and (plays := lay_all(game.position(view))):
                return plays[0]
        elif ending := self.knows.ending(view):
            return ending
        return Discard(self.discard(view, rng))

    def takes(self, view: View, top: Card, rng: Random) -> bool:
        if wild(view, top):
            return True
        if isinstance(view.game, OpenTable):
            return view.game.if_taken(view, top).can_place()
        if not self.knows.melds_at_once(view, top):
            return False
        hand = (*view.hand, top)
        count = self.knows.counter(view, hand)
        now = count(view.hand)
        return any(count(without(hand, card)) < now for card in set(hand) - {top})

    def looks_at_table(self, view: View, rng: Random) -> bool:
        return True

    def discard(self, view: View, rng: Random) -> Card:
        costs, points, order = self.costs(view), view.game.rules.points, self.knows.tie_order
        return min(costs, key=lambda c: (wild(view, c), costs[c], -points[c], order * c))

    def costs(self, view: View) -> Mapping[Card, float]:
        return self.knows.penalties(view)


class Medium(Greedy):
    """Keeps the penalty low, but holds on to cards that are one short of a meld."""

    def takes(self, view: View, top: Card, rng: Random) -> bool:
        return super().takes(view, top, rng) or wins_by_taking(view, top)

    def costs(self, view: View) -> Mapping[Card, float]:
        bonus = self.knows.partner_bonus
        return {c.card: c.cost + bonus * c.partners for c in self.knows.candidates(view)}


class Easy(Greedy):
    """A beginner: overlooks discards and plays, and clings to high cards."""

    def takes(self, view: View, top: Card, rng: Random) -> bool:
        return wild(view, top) or self.knows.easy_takes(super().takes(view, top, rng), rng)

    def looks_at_table(self, view: View, rng: Random) -> bool:
        return bool(view.barred or view.draft) or len(view.hand) <= 2 or rng.random() < 0.65

    def costs(self, view: View) -> Mapping[Card, float]:
        return {c.card: c.cost + self.knows.easy_bonus(c) for c in self.knows.candidates(view)}


def wild(view: View, card: Card) -> bool:
    return view.game.is_wild(card, view.cut)
