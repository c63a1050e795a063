"""The games, one file each. The first is the default everywhere."""

from rummy.games.classic.rules import Classic
from rummy.games.game import Game
from rummy.games.gin.rules import Gin
from rummy.games.indian.rules import Indian
from rummy.games.iranian.rules import Iranian
from rummy.games.rummy.rules import Rummy

GAMES: dict[str, Game] = {
    game.name: game for game in (Rummy(), Indian(), Iranian(), Classic(), Gin())
}

__all__ = ["GAMES", "Game"]
