"""A round as it really is, and as one seat sees it. All of it is frozen."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from rummy.cards import Card, Cards
from rummy.melds import Arrangement, Meld

if TYPE_CHECKING:
    from rummy.games.game import Game


class Phase(StrEnum):
    DRAW = "draw"
    DISCARD = "discard"
    ENDED = "ended"
    OFFER = "offer"
    """The first face-up card may be taken or passed."""


class EventKind(StrEnum):
    DREW = "drew"
    TOOK = "took"
    DISCARDED = "discarded"
    DECLARED = "declared"
    TIMED_OUT = "timed_out"
    RESHUFFLED = "reshuffled"
    PASSED = "passed"
    KNOCKED = "knocked"
    DROPPED = "dropped"
    LAID = "laid"
    ADDED = "added"
    WON_JOKER = "won_joker"
    """The event's card is the one put in the joker's place."""
    WENT_OUT = "went_out"


class Ending(StrEnum):
    DECLARED = "declared"
    VOID = "void"
    KNOCKED = "knocked"
    UNDERCUT = "undercut"
    GIN = "gin"
    BIG_GIN = "big_gin"
    DROPPED = "dropped"
    """Everyone but the winner dropped out."""
    WENT_OUT = "went_out"
    EXHAUSTED = "exhausted"
    """The stock ran out a third time. The round counts, and has no winner."""


@dataclass(frozen=True, slots=True)
class Event:
    """Something that everyone at the table saw. A card from the stock is never named."""

    seat: int
    kind: EventKind
    cards: Cards = ()
    meld: int | None = None
    """The meld that was laid or changed, as an index into the table's melds."""


@dataclass(frozen=True, slots=True)
class Drafted:
    """A play that only its maker has seen so far, and what undoing it brings back."""

    event: Event
    hand: Cards
    melds: tuple[Meld, ...]
    barred: Card | None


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
    knocker: int | None = None
    """The other hand's `laid_off` cards went on this seat's melds."""
    bonus: int = 0
    """The part of the winner's points that is for gin, big gin or an undercut."""
    doubled: bool = False
    """The winner laid everything in one turn. `points` are already doubled."""
    dropped: tuple[int, ...] = ()
    """The seats that dropped out. Their hands are not shown."""
    unopened: tuple[int, ...] = ()
    """The seats that pay a fixed price for never opening, whatever their cards."""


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

    @property
    def opened(self) -> frozenset[int]:
        """The seats that have put cards on the table in a finished turn."""
        return frozenset(event.seat for event in self.history if event.meld is not None)


@dataclass(frozen=True, slots=True, kw_only=True)
class Round(Public):
    hands: tuple[Cards, ...]
    """Each is sorted, and includes the card just drawn."""
    stock: Cards
    """Top card last."""
    drawn: Card | None = None
    draft: tuple[Drafted, ...] = ()
    """This turn's plays. `hands` and `melds` include them; `history` does once the turn ends."""

    @property
    def hand(self) -> Cards:
        """The hand of the seat whose turn it is."""
        return self.hands[self.turn]


@dataclass(frozen=True, slots=True, kw_only=True)
class View(Public):
    """What one seat may know. `Match.view` is the only place that makes one."""

    game: "Game"
    seat: int | None
    """None for a spectator."""
    hand: Cards
    drawn: Card | None
    """The card in `hand` that this seat drew or took this turn."""
    hand_sizes: tuple[int, ...]
    stock_size: int
    draft: tuple[Event, ...] = ()
    """This seat's plays this turn. They can be undone, and no one else sees them yet."""
    rounds: int | None = None
    """The number of rounds after which the match ends, unless the totals end it sooner."""

    @property
    def wild(self) -> int | None:
        """The rank that is wild in this round, if one is."""
        return self.game.wild_rank(self.cut)

    @property
    def my_turn(self) -> bool:
        return self.seat == self.turn and self.phase != Phase.ENDED

    def taken_by(self, seat: int) -> Cards:
        """The discards that `seat` took this round and has not been seen to give up."""
        held: list[Card] = []
        for event in self.history:
            if event.seat == seat:
                for card in event.cards:
                    if event.kind == EventKind.TOOK:
                        held.append(card)
                    elif card in held:
                        held.remove(card)
        return tuple(held)
