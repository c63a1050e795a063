"""One decision: which moves are right, and what another one costs."""

from dataclasses import dataclass
from statistics import fmean

from rummy.coaching.advice import LEAST_CHANCE, Advice, least_loss, values
from rummy.coaching.claims import UNCOUNTED, MistakeKind
from rummy.coaching.contrasts import contrast
from rummy.moves import Move, Undo
from rummy.players import ROSTERS
from rummy.players.dominance import beaten_by
from rummy.state import View


@dataclass(frozen=True)
class Mistake:
    view: View
    played: Move
    better: Advice
    """Its reason is true of the better move, and false of the played one."""
    kind: MistakeKind
    loss: float
    """1 or more: percentage points of the chance of winning the match, or their like in points."""

    @property
    def chance(self) -> float | None:
        """The chance of winning the match that it cost, where hard can estimate one."""
        return self.loss * LEAST_CHANCE if ROSTERS[self.view.game.name].values_are_chances else None

    @property
    def countable(self) -> bool:
        """Whether a player could check the reason by counting, with no guess at another's plans."""
        return self.better.reason.why not in UNCOUNTED


class Decision:
    """The choice of the seat on turn, as hard values it."""

    def __init__(self, view: View) -> None:
        unit = least_loss(view)
        worth = {move: value for move, value in values(view).items() if move != Undo()}
        ranked = sorted(worth, key=lambda move: -worth[move])
        self.view = view
        self.losses = {move: (worth[ranked[0]] - worth[move]) / unit for move in ranked}
        """What each move gives up, the best first."""
        for move in ranked:
            if self.losses[move] < 1 and beaten_by(view, move, ranked):
                self.losses[move] = 1.0
        self.right = [move for move in ranked if self.losses[move] < 1]
        """The moves that are nearly as good as the best, which comes first."""

    @property
    def stake(self) -> float:
        """What a move picked at random would lose."""
        return fmean(self.losses.values())

    def mistake(self, played: Move) -> Mistake | None:
        for better in self.right:
            loss = self.losses.get(played, 0) - self.losses[better]
            if loss >= 1 and (found := contrast(self.view, better, played)):
                kind, reason = found
                return Mistake(self.view, played, Advice(better, reason), kind, loss)
        return None


def compare(view: View, played: Move) -> Mistake | None:
    """The lesson in a move. None if it is nearly as good as any, or no reason tells them apart."""
    return Decision(view).mistake(played)
