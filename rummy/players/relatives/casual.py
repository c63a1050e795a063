"""The greedy baseline, and the two levels that are built on it."""

from collections.abc import Callable
from functools import partial
from random import Random

from rummy.cards import Card, Cards, without
from rummy.games.common.open_table import OpenTable
from rummy.moves import Declare, Discard, Draw, Knock, Move, Pass, Take
from rummy.players import Roster
from rummy.players.player import Player
from rummy.players.relatives.laying import lay_all
from rummy.players.relatives.reading import partners
from rummy.solver import penalty
from rummy.state import Phase, View

Counter = Callable[[View, Cards], Callable[[Cards], float]]
"""Given a hand, a function for the penalty of any part of it."""


def plain_counter(view: View, hand: Cards) -> Callable[[Cards], float]:
    return partial(penalty, rules=view.game.rules)


class Greedy:
    """Takes what melds at once, lays and ends a round as soon as it can, and otherwise discards
    for the lowest penalty: the dearer card on a tie, and a joker last."""

    def __init__(self, counter: Counter) -> None:
        self.counter = counter

    def move(self, view: View, rng: Random) -> Move:
        game = view.game
        if view.phase != Phase.DISCARD:
            if view.top and Take() in game.moves(view) and self.takes(view, view.top, rng):
                return Take()
            return Pass() if view.phase == Phase.OFFER else Draw()
        if isinstance(game, OpenTable):
            if self.looks_at_table(view, rng) and (plays := lay_all(game.position(view))):
                return plays[0]
        elif endings := [move for move in game.moves(view) if isinstance(move, Declare | Knock)]:
            if Declare() in endings:
                return Declare()
            return Knock(game.best_discard(view.hand, view.barred))
        return Discard(self.discard(view))

    def takes(self, view: View, top: Card, rng: Random) -> bool:
        game, hand = view.game, (*view.hand, top)
        if wild(view, top):
            return True
        if isinstance(game, OpenTable):
            return game.if_taken(view, top).can_place()
        if top not in game.arrange(hand, view.cut).melded:
            return False
        count = self.counter(view, hand)
        now = count(view.hand)
        return any(count(without(hand, card)) < now for card in set(hand) - {top})

    def looks_at_table(self, view: View, rng: Random) -> bool:
        return True

    def discard(self, view: View) -> Card:
        points = view.game.rules.points
        count = self.counter(view, view.hand)

        def cost(card: Card) -> tuple[float, ...]:
            left = count(without(view.hand, card))
            return wild(view, card), left + self.reluctance(view, card), -points[card]

        return min(sorted(set(view.hand) - {view.barred}), key=cost)

    def reluctance(self, view: View, card: Card) -> float:
        """The penalty that this player would carry rather than discard the card."""
        return 0


class Easy(Greedy):
    """A beginner: overlooks discards and plays, and clings to high cards for a grand meld."""

    def looks_at_table(self, view: View, rng: Random) -> bool:
        return bool(view.barred or view.draft) or len(view.hand) <= 2 or rng.random() < 0.65

    def takes(self, view: View, top: Card, rng: Random) -> bool:
        return (wild(view, top) or rng.random() < 0.5) and super().takes(view, top, rng)

    def reluctance(self, view: View, card: Card) -> float:
        grand = card.rank >= 10 and pairs_with(view, card) > 0
        return 12 if grand else 0


class Medium(Greedy):
    """Keeps the penalty low, but holds on to cards that are one short of a meld."""

    def __init__(self, counter: Counter, patience: float) -> None:
        """`patience` is the points that it will carry for each partner of a card."""
        super().__init__(counter)
        self.patience = patience

    def reluctance(self, view: View, card: Card) -> float:
        return self.patience * pairs_with(view, card)


def levels(
    hard: Callable[[float], Player], counter: Counter = plain_counter, patience: float = 2
) -> Roster:
    return {
        "easy": lambda effort: Easy(counter),
        "medium": lambda effort: Medium(counter, patience),
        "hard": hard,
        "greedy": lambda effort: Greedy(counter),
    }


def wild(view: View, card: Card) -> bool:
    return view.game.is_wild(card, view.cut)


def pairs_with(view: View, card: Card) -> int:
    """How many cards in the hand could share a meld of three with this one."""
    near = {each for pair in partners(view.game.name)[card] for each in pair}
    return len(near.intersection(view.hand)) if view.hand.count(card) == 1 else 0
