"""The registry of games. Nothing else imports a game's folder."""

from rummy.games.classic.rules import Classic
from rummy.games.common.open_table import OpenTable
from rummy.games.game import Game
from rummy.games.gin.rules import Gin
from rummy.games.indian.rules import Indian
from rummy.games.iranian.rules import Iranian
from rummy.games.rummy.rules import Rummy

GAMES: dict[str, Game] = {
    game.name: game
    for game in (
        Rummy(),
        Indian(),
        Iranian(),
        Classic(),
        Gin(),
    )
}
"""Each game with its default options, in the order of the menus."""

__all__ = ["GAMES", "Game", "OpenTable"]
