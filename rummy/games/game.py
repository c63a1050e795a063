"""What a game must provide. Whatever all the games share lives in `Match`."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import ClassVar

from rummy import solver
from rummy.cards import CARDS, Card, Cards
from rummy.games.indian import solver as indian_solver
from rummy.melds import Arrangement, MeldRules
from rummy.moves import Discard, Draw, Move
from rummy.state import Ending, Phase, Result, Round, View

Points = tuple[int, ...]


class Game(ABC):
    name: ClassVar[str]
    rules: ClassVar[MeldRules]
    seats: ClassVar[tuple[int, ...]] = (2, 3, 4)
    target: ClassVar[int | None] = 100
    """The total that ends the match, if one does."""
    lowest_wins: ClassVar[bool] = True
    options: ClassVar[Mapping[str, tuple[int, ...]]] = {}
    """The values that a table may choose for each option, the default first."""
    rounds: ClassVar[int | None] = None
    """The number of rounds in a match, if it is fixed."""
    open_table: ClassVar[bool] = False
    """Melds go on the table, and `rummy.games.choices` offers the plays."""
    cuts_wild: ClassVar[bool] = False
    """A card is cut after the deal, and makes a rank wild."""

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

    def wild_rank(self, cut: Card | None) -> int | None:
        return None

    def is_wild(self, card: Card, cut: Card | None) -> bool:
        return indian_solver.is_wild(card, self.wild_rank(cut))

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

    def final_totals(self, totals: Points, sheet: Sequence[Points]) -> Points:
        """A finished match's totals with their bonuses, which never change who won."""
        return totals
