"""Gin's players."""

from rummy.cards import Cards, without
from rummy.games.gin.rules import BONUS, DEAD_STOCK
from rummy.moves import Knock, Move
from rummy.players.evaluation import Weights
from rummy.players.heuristic import HeuristicPlayer
from rummy.players.roster import Roster
from rummy.solver import penalty
from rummy.state import Ending, View

EARLY = Weights(card=17, out=0.072, overlap=0.13, stock=9.5, feeding=4)
LATE = Weights(card=13.5, out=0.022, overlap=0.13, room=2.3, alone=0.08, stock=9, feeding=8.5)
LATE_TURN = 16


class HardGin(HeuristicPlayer):
    """Plays for gin. A low hand that waits also undercuts whoever knocks first."""

    def weights(self, view: View, hand: Cards) -> Weights:
        return EARLY.towards(LATE, min(1, view.turns / LATE_TURN))

    def others(self, view: View, moves: list[Move], known: dict[Move, float]) -> dict[Move, float]:
        values = super().others(view, moves, known)
        for move in moves:
            if isinstance(move, Knock):
                count = penalty(without(view.hand, move.card), view.game.rules)
                values[move] = max(known.values()) + _gain_by_knocking(view, count)
        return values


def _gain_by_knocking(view: View, count: int) -> float:
    if not count:
        return BONUS[Ending.GIN]
    if view.stock_size <= DEAD_STOCK + 1:  # the last chance before the round is void
        return 11 - count
    theirs = max(8, 45 - 3 * view.turns)  # roughly, the other hand's count by now
    wins_match = view.totals[view.turn] + theirs - count >= (view.game.target or 0)
    return 4 - view.turns + 10 * wins_match - count / 20


ROSTER = Roster(HardGin)
