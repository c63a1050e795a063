"""The strongest player. Its compiled parts are imported only when it first has to think."""

from dataclasses import dataclass
from random import Random

from rummy.games.rummy.players.casual import Medium
from rummy.match import Match, Setup
from rummy.moves import Move
from rummy.state import View


@dataclass(frozen=True)
class Hard:
    effort: float = 1.0

    def move(self, view: View, rng: Random) -> Move:
        if self.effort <= 0:
            return Medium().move(view, rng)
        values = self.values(view, rng)
        return max(values, key=values.__getitem__)

    def values(self, view: View, rng: Random) -> dict[Move, float]:
        """The chance of winning the match after each legal move."""
        from rummy.games.rummy.players.network import load
        from rummy.games.rummy.players.search import Search

        return Search(view, load(), self.effort).values()


def warm() -> None:
    match = Match.start(Setup(seed="warm"))
    Hard(0.1).move(match.view(match.round.turn), Random(0))
