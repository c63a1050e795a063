"""The main game's players (docs/players.md)."""

from collections.abc import Callable

from rummy.games.rummy.players.baselines import Greedy, Lookahead, Randomly
from rummy.games.rummy.players.casual import Easy, Medium
from rummy.games.rummy.players.hard import Hard, warm
from rummy.players.player import Player

__all__ = ["PLAYERS", "VALUES_ARE_CHANCES", "warm"]

PLAYERS: dict[str, Callable[[float], Player]] = {
    "easy": lambda effort: Easy(),
    "medium": lambda effort: Medium(),
    "hard": Hard,
    "random": lambda effort: Randomly(),
    "greedy": lambda effort: Greedy(),
    "lookahead": lambda effort: Lookahead(),
}
VALUES_ARE_CHANCES = True
