"""What people choose before a table opens."""

from dataclasses import dataclass

from rummy.games import MAIN_GAME, Game
from rummy.players import Level

LIVE, RELAXED, DAILY, NO_CLOCK = 40, 600, 86_400, 0
PACES = (LIVE, RELAXED, DAILY)
BETWEEN_ROUNDS, STRANGER_WAIT = 20, 60
"""Seconds until the next deal, and until a computer replaces a stranger who has not come."""


@dataclass(frozen=True)
class TableConfig:
    game: Game = MAIN_GAME
    seats: int = 2
    level: Level = "medium"
    pace: int = LIVE
    """Seconds a turn."""
