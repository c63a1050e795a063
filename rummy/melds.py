"""What a meld is."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from rummy.cards import ACE, JOKER, Card, Cards, point_table


@dataclass(frozen=True, slots=True)
class MeldRules:
    """How a game melds and counts. The defaults are the main game's."""

    points: tuple[int, ...] = point_table(ace=10, joker=20)
    ace_high: bool = True
    twins_in_set: bool = True

    def count(self, cards: Iterable[Card]) -> int:
        return sum(self.points[card] for card in cards)


MAIN_RULES = MeldRules()
ACE_LOW_RULES = MeldRules(point_table(ace=1, joker=0), ace_high=False, twins_in_set=False)


@dataclass(frozen=True, slots=True)
class Meld:
    kind: Literal["set", "run"]
    cards: Cards
    """A run's cards from low to high, each joker in the place of the card it stands for."""
    rank: int
    """A set's rank, or the rank of a run's lowest place."""

    @property
    def pure(self) -> bool:
        """Whether this is a run in which no card stands for another."""
        suit = self.cards[0].suit
        return self.kind == "run" and all(
            card != JOKER and card == Card.of(self.rank + i, suit)
            for i, card in enumerate(self.cards)
        )


@dataclass(frozen=True, slots=True)
class LayOff:
    """A card that the defender adds to one of the knocker's melds."""

    card: Card
    meld: int
    """An index into the knocker's melds."""


@dataclass(frozen=True, slots=True)
class Arrangement:
    melds: tuple[Meld, ...]
    unmelded: Cards
    penalty: int
    laid_off: tuple[LayOff, ...] = ()
    """In the order that they go on. These cards are in neither `melds` nor `unmelded`."""
    lacks: str | None = None
    """The game's name for the first thing that the hand needs before it can declare."""
    pending: tuple[Meld, ...] = ()
    """Melds among the `unmelded` cards, which count in full while the hand `lacks` something."""

    @property
    def melded(self) -> Cards:
        return tuple(card for meld in self.melds for card in meld.cards)


def as_meld(cards: Iterable[Card], rules: MeldRules = MAIN_RULES) -> Meld | None:
    """The meld that these cards make, in whatever order they come, if they make one."""
    ordered = tuple(sorted(cards))
    return as_set(ordered, rules) or as_run(ordered, rules)


def as_set(cards: Cards, rules: MeldRules = MAIN_RULES) -> Meld | None:
    real = [card for card in cards if card != JOKER]
    if not 3 <= len(cards) <= 4 or len({card.rank for card in real}) != 1:
        return None
    if len(set(real)) < len(real) and not rules.twins_in_set:
        return None
    return Meld("set", tuple(sorted(cards)), real[0].rank)


def as_run(cards: Cards, rules: MeldRules = MAIN_RULES) -> Meld | None:
    """The run that these cards make. Spare jokers go on its high end while there is room."""
    real = [card for card in cards if card != JOKER]
    size = len(cards)
    if not 3 <= size <= 13 or len({card.suit for card in real}) != 1:
        return None
    for ace in (ACE, 14) if rules.ace_high else (ACE,):
        places = {ace if card.rank == ACE else card.rank: card for card in real}
        if len(places) == len(real) and max(places) - min(places) < size:
            low = min(min(places), (14 if rules.ace_high else 13) - size + 1)
            return Meld("run", tuple(places.get(low + i, JOKER) for i in range(size)), low)
    return None
