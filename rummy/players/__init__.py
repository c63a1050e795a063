"""Computer players (docs/players.md). They see a seat's view and nothing else."""

from random import Random
from typing import Literal, get_args

from rummy.moves import Move
from rummy.players.roster import Roster
from rummy.state import View

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

ROSTERS: dict[str, Roster] = {}
"""By game. The registry in `rummy.games` fills it, so that this package imports no game."""


def choose(level: Level, view: View, seed: int, effort: float = 1.0) -> Move:
    """The level's move. The same arguments give the same move; less effort thinks less.

    With no effort at all the answer comes from plain Python, and needs no `warm()`.
    """
    return ROSTERS[view.game.name].player(level, effort).move(view, Random(seed))


def values(view: View, seed: int, effort: float = 1.0) -> dict[Move, float]:
    """Hard's value for each legal move. Given the same arguments, it plays the first of the best.

    Values may need `warm()` even with no effort, when `choose` gives medium's move instead.
    """
    return ROSTERS[view.game.name].hard(effort).values(view, Random(seed))


def warm() -> None:
    """Load whatever would make a first move slow."""
    for roster in ROSTERS.values():
        roster.warm()
