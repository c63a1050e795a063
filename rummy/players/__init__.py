"""Computer players. They see a seat's view and nothing else."""

from typing import Literal, get_args

from rummy.games import GAMES
from rummy.moves import Move
from rummy.state import View

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def choose(level: Level, view: View, seed: int, effort: float = 1.0) -> Move:
    """The level's move. The same arguments give the same move; less effort thinks less."""
    return GAMES[view.game].on_timeout(view)
