"""The games, one file each. The first is the default everywhere."""

from rummy.games.game import Game
from rummy.games.rummy import Rummy

GAMES: dict[str, Game] = {game.name: game for game in (Rummy(),)}

__all__ = ["GAMES", "Game"]
