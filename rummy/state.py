"""A round as it really is, and as one seat sees it. All of it is frozen."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from rummy.cards import Card, Cards
from rummy.melds import Arrangement, Meld


class Phase(StrEnum):
    DRAW = auto()
    DISCARD = auto()
    ENDED = auto()


class Did(StrEnum):
    DREW = auto()
    TOOK = auto()
    DISCARDED = auto()
    DECLARED = auto()
    TIMED_OUT = auto()
    RESHUFFLED = auto()


class Ending(StrEnum):
    DECLARED = auto()
    VOID = auto()


@dataclass(frozen=True, slots=True)
class Event:
    """Something that everyone at the table saw. A card from the stock is never named."""

    seat: int
    did: Did
    cards: Cards = ()


@dataclass(frozen=True, slots=True)
class Result:
    """How a round ended, with every hand face up."""

    number: int
    ending: Ending
    winner: int | None
    hands: tuple[Arrangement, ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]
    melds: tuple[Meld, ...] = ()
    cut: Card | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Public:
    """What everyone at the table can see."""

    number: int
    """Counted from 1. A void round is dealt again under the same number."""
    totals: tuple[int, ...]
    """Each seat's total before this round."""
    turn: int
    discards: Cards
    """The discard pile, top card last."""
    phase: Phase = Phase.DRAW
    options: dict[str, int] = field(default_factory=dict)
    history: tuple[Event, ...] = ()
    turns: int = 0
    """Turns finished in this round, all seats together."""
    reshuffles: int = 0
    barred: Card | None = None
    """The card taken from the discards this turn. Neither it nor its twin may go back."""
    melds: tuple[Meld, ...] = ()
    """The melds on the table, in games that lay them."""
    cut: Card | None = None
    """The card that makes a rank wild, in games that cut one."""
    out: tuple[int, ...] = ()
    """The seats that take no more turns in this round."""
    ending: Ending | None = None
    winner: int | None = None

    @property
    def seats(self) -> int:
        return len(self.totals)

    @property
    def top(self) -> Card | None:
        return self.discards[-1] if self.discards else None


@dataclass(frozen=True, slots=True, kw_only=True)
class Round(Public):
    hands: tuple[Cards, ...]
    """Each is sorted, and includes the card just drawn."""
    stock: Cards
    """Top card last."""
    drawn: Card | None = None

    @property
    def hand(self) -> Cards:
        """The hand of the seat whose turn it is."""
        return self.hands[self.turn]


@dataclass(frozen=True, slots=True, kw_only=True)
class View(Public):
    """What one seat may know. `Match.view` is the only place that makes one."""

    game: str
    seat: int | None
    """None for a spectator."""
    hand: Cards
    drawn: Card | None
    """The card in `hand` that this seat drew or took this turn."""
    hand_sizes: tuple[int, ...]
    stock_size: int

    @property
    def my_turn(self) -> bool:
        return self.seat == self.turn and self.phase != Phase.ENDED

    def taken_by(self, seat: int) -> Cards:
        """The discards that `seat` took this round and has not been seen to give up."""
        held: list[Card] = []
        for event in self.history:
            if event.seat == seat:
                for card in event.cards:
                    if event.did == Did.TOOK:
                        held.append(card)
                    elif card in held:
                        held.remove(card)
        return tuple(held)
