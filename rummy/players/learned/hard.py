"""The strongest player. Its compiled parts are imported only when it first has to think."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from rummy.cards import CARDS
from rummy.games.game import Game
from rummy.moves import Move
from rummy.players.dominance import corrected
from rummy.players.roster import Player, Roster
from rummy.players.simple import Medium, RulesOfThumb
from rummy.state import View


@dataclass(frozen=True)
class Hard:
    weights: Path
    knows: RulesOfThumb
    caution: float
    """The share of a point kept in hand that counts as lost already."""
    effort: float
    """At 1, the search tries 8 discards after each possible draw, and with less effort fewer.
    Below about a third, the value network chooses the draw with no search. At 0, medium plays."""

    def move(self, view: View, rng: Random) -> Move:
        if self.effort <= 0:
            return Medium(self.knows).move(view, rng)
        values = self.values(view, rng)
        return max(values, key=values.__getitem__)

    def values(self, view: View, rng: Random) -> dict[Move, float]:
        """The chance of winning the match after each legal move."""
        from rummy.players.learned.network import load
        from rummy.players.learned.search import Search

        return corrected(view, Search(view, load(self.weights), self.effort, self.caution).values())


def learned_roster(
    game: Game,
    weights: Path,
    knows: RulesOfThumb,
    caution: float = 0.0,
    baselines: Mapping[str, Callable[[RulesOfThumb], Player]] | None = None,
) -> Roster:
    """The players of a game whose hard plays by these weights."""
    hard = partial(Hard, weights, knows, caution)

    def warm() -> None:
        size = game.hand_size(2)
        view = View(
            game=game,
            number=1,
            totals=(0, 0),
            turn=0,
            seat=0,
            hand=CARDS[:52:4][:size],
            drawn=None,
            discards=CARDS[1:2],
            hand_sizes=(size, size),
            stock_size=27,
        )
        hard(1).move(view, Random(0))

    return Roster(hard, knows, baselines or {}, values_are_chances=True, warm=warm)
