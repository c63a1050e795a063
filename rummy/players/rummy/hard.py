"""The strongest player."""

from dataclasses import dataclass
from random import Random

from rummy.cards import without
from rummy.games import GAMES
from rummy.moves import Discard, Move
from rummy.players.rummy.casual import Medium
from rummy.solver import penalty
from rummy.state import View


@dataclass(frozen=True)
class Hard:
    effort: float = 1.0

    def move(self, view: View, rng: Random) -> Move:
        return Medium().move(view, rng)

    def values(self, view: View, rng: Random) -> dict[Move, float]:
        """A rough chance of winning: it falls with the penalty that a move leaves."""
        best = self.move(view, rng)

        def worth(move: Move) -> float:
            hand = without(view.hand, move.card) if isinstance(move, Discard) else view.hand
            return 0.5 if move == best else 0.49 - penalty(hand) / 1000

        return {move: worth(move) for move in GAMES[view.game].moves(view)}
