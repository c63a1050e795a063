"""What a game must provide. Whatever all the games share lives in `Match`."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import Field, dataclass, field, fields, replace
from typing import ClassVar, NamedTuple, Self

from rummy import solver
from rummy.cards import CARDS, JOKER, Card, Cards
from rummy.melds import Arrangement, MeldRules
from rummy.moves import Discard, Draw, Move
from rummy.state import Ending, Phase, Public, Result, Round, View

Points = tuple[int, ...]

MAX_TURNS = 200

RULES_VERSION = 1
"""The version of the rules that new matches use. docs/contributing.md says when to raise it."""


class Turns(NamedTuple):
    """The mean turns of all seats together, as `benchmarks/match_length.py` measures them."""

    one_round: int
    three_rounds: int
    full_match: int


class Bonus(NamedTuple):
    """One line of what a finished match adds to a seat's total."""

    seat: int
    reason: str
    points: int


def option(name: str, default: int, *others: int) -> int:
    """A field that a table may choose. `name` is what buttons, records and the database call it."""
    return field(default=default, metadata={"name": name, "values": (default, *others)})


@dataclass(frozen=True)
class _Versioned:
    """A class of its own, because a dataclass `Game` would make a field of each of its numbers."""

    rules_version: int = field(default=RULES_VERSION, kw_only=True, repr=False)
    """A match keeps the version under which it was dealt, so a rule that changes must test this."""


class Game(_Versioned, ABC):
    """Each game is a frozen dataclass whose own fields are its options.

    A game may turn any of the numbers below into an `option`.
    """

    name: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    """What else people call it, in any language: in lower case, with ASCII digits."""
    rules: ClassVar[MeldRules]
    seats: ClassVar[tuple[int, ...]] = (2, 3, 4)
    lowest_wins: ClassVar[bool] = True
    cuts_wild: ClassVar[bool] = False
    """A card is cut after the deal, and makes a rank wild."""
    needs_pure_run: ClassVar[bool] = False
    turns: ClassVar[Mapping[int, Turns]]
    """How long a match is, for each number of seats."""
    default_rounds: ClassVar[int | None] = None
    """The length that a table starts with, where the full match is too long to be the default."""

    target: int | None = 100
    """The total that ends the match, if one does."""
    rounds: int | None = None
    """The number of rounds in a match, if it is fixed."""
    knock_limit: int | None = None
    """The most that a `Knock` may leave unmelded, if the game has that move."""
    threshold: int = 0
    """The points in new melds that open a player, if the game asks for any."""

    def __str__(self) -> str:
        return self.name

    @property
    def _option_fields(self) -> list[Field[int]]:
        return [each for each in fields(self) if each.metadata]

    @property
    def options(self) -> dict[str, int]:
        """The chosen value of every option."""
        return {each.metadata["name"]: getattr(self, each.name) for each in self._option_fields}

    @property
    def allowed_options(self) -> dict[str, tuple[int, ...]]:
        """The values that a table may choose for each option, the default first."""
        return {each.metadata["name"]: each.metadata["values"] for each in self._option_fields}

    def with_options(self, options: Mapping[str, int]) -> Self:
        """This game with some options changed. Raises `ValueError` for one that it lacks."""
        for name, value in options.items():
            if value not in self.allowed_options.get(name, ()):
                raise ValueError(f"{self.name} has no option {name}={value}.")
        named = {each.metadata["name"]: each.name for each in self._option_fields}
        return replace(self, **{named[name]: value for name, value in options.items()})

    @abstractmethod
    def deck(self, seats: int) -> Cards: ...

    @abstractmethod
    def hand_size(self, seats: int) -> int: ...

    @abstractmethod
    def moves(self, view: View) -> list[Move]:
        """Every legal move of the seat whose turn it is."""

    @abstractmethod
    def play(self, round: Round, move: Move) -> Round:
        """The round after the move, or `IllegalMove`."""

    @abstractmethod
    def score(self, round: Round) -> tuple[tuple[Arrangement, ...], Points]:
        """Each seat's hand as it is shown at the end of a round, and its points."""

    def on_timeout(self, view: View) -> Move:
        """The next move that the game makes for a player whose clock ran out."""
        if view.phase == Phase.DRAW:
            return Draw()
        return Discard(self.best_discard(view.hand, view.barred, view.cut))

    def arrange(self, hand: Cards, cut: Card | None = None) -> Arrangement:
        return solver.arrange(hand, self.rules)

    def best_discard(self, hand: Cards, barred: Card | None, cut: Card | None = None) -> Card:
        """The discard that leaves the lowest penalty: a joker last, the dearer card on a tie."""
        return solver.best_discard(hand, barred, self.rules)[0]

    def spare(self, view: View) -> Card | None:
        """The card that `Declare` would discard, once the player has drawn, if it would."""
        return None

    def wild_rank(self, cut: Card | None) -> int | None:
        return None

    def is_wild(self, card: Card, cut: Card | None) -> bool:
        return card == JOKER or card.rank == self.wild_rank(cut)

    def drop_price(self, round: Public, seat: int) -> int | None:
        """What a `Drop` costs this seat now, if the game has that move."""
        return None

    def unseen(self, view: View) -> list[int]:
        """How many of each card may be in the stock, as far as this seat can count."""
        counts = Counter(self.deck(view.seats))
        taken = (view.taken_by(seat) for seat in range(view.seats) if seat != view.seat)
        laid = (meld.cards for meld in view.melds)
        for cards in (view.hand, view.discards, *taken, *laid, (view.cut,) if view.cut else ()):
            counts.subtract(cards)
        return [counts[card] for card in CARDS]

    def explain(self, round: Round, result: Result) -> Result:
        """The result, with whatever else its picture needs: bonuses, doubling, who dropped."""
        return result

    def sitting_out(self, totals: Points) -> tuple[int, ...]:
        """The seats that are dealt no more cards."""
        return ()

    def begin(self, round: Round) -> Round:
        """Whatever happens between the deal and the first turn."""
        return round

    def exhausted(self, round: Round) -> Ending | None:
        """How the round ends now that its stock is empty. None reshuffles the discards."""
        return None

    def is_over(self, totals: Points, rounds: int) -> bool:
        return rounds == self.rounds or (self.target is not None and max(totals) >= self.target)

    def bonuses(self, totals: Points, sheet: Sequence[Points]) -> list[Bonus]:
        """What a finished match adds to its totals, in order. It never changes who won."""
        return []

    def final_totals(self, totals: Points, sheet: Sequence[Points]) -> Points:
        final = list(totals)
        for bonus in self.bonuses(totals, sheet):
            final[bonus.seat] += bonus.points
        return tuple(final)
