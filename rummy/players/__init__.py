"""Computer players. They see a seat's view and nothing else.

A game's players are in the module of its name, which is imported when it is first needed. Its
`PLAYERS` maps a name to a factory that takes the effort, from 0 to 1. It may also have a `warm()`,
and `VALUES_ARE_CHANCES`.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Literal, cast, get_args

from rummy.games import GAMES
from rummy.moves import Move
from rummy.players.player import Adviser, Player
from rummy.state import View

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

Roster = Mapping[str, Callable[[float], Player]]


def roster(game: str) -> Roster:
    """The game's built-in players: the three levels, and its baselines."""
    return cast(Roster, import_module(f"rummy.games.{game}.players").PLAYERS)


def choose(level: Level, view: View, seed: int, effort: float = 1.0) -> Move:
    """The level's move. The same arguments give the same move; less effort thinks less.

    With no effort at all the answer comes from plain Python, and needs no `warm()`.
    """
    return roster(view.game.name)[level](effort).move(view, Random(seed))


def values(view: View, seed: int, effort: float = 1.0) -> dict[Move, float]:
    """Hard's value for each legal move. Given the same arguments, it plays the first of the best.

    In the main game a value is the chance of winning the match, from 0 to 1. There, values
    need the compiled code even with no effort, when `choose` gives medium's move instead.
    """
    return cast(Adviser, roster(view.game.name)["hard"](effort)).values(view, Random(seed))


def values_are_chances(game: str) -> bool:
    """Otherwise they are rough points, and only their differences mean anything."""
    return getattr(import_module(f"rummy.games.{game}.players"), "VALUES_ARE_CHANCES", False)


def warm(*games: str) -> None:
    """Load whatever would make a first move slow, in these games or in all."""
    for game in games or GAMES:
        if find_spec(name := f"rummy.games.{game}.players"):
            getattr(import_module(name), "warm", lambda: None)()
