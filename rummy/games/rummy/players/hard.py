"""The strongest player. Its compiled parts are imported only when it first has to think."""

from dataclasses import dataclass
from random import Random

from rummy.cards import CARDS
from rummy.games.rummy.players.rules_of_thumb import LooseCards
from rummy.games.rummy.rules import Rummy
from rummy.moves import Move
from rummy.players.simple import Medium
from rummy.state import View


@dataclass(frozen=True)
class Hard:
    effort: float = 1.0

    def move(self, view: View, rng: Random) -> Move:
        if self.effort <= 0:
            return Medium(LooseCards()).move(view, rng)
        values = self.values(view, rng)
        return max(values, key=values.__getitem__)

    def values(self, view: View, rng: Random) -> dict[Move, float]:
        """The chance of winning the match after each legal move."""
        from rummy.games.rummy.players.network import load
        from rummy.games.rummy.players.search import Search

        return Search(view, load(), self.effort).values()


def warm() -> None:
    view = View(
        game=Rummy(),
        number=1,
        totals=(0, 0),
        turn=0,
        seat=0,
        hand=CARDS[:52:4],
        drawn=None,
        discards=CARDS[1:2],
        hand_sizes=(13, 13),
        stock_size=27,
    )
    Hard(0.1).move(view, Random(0))
