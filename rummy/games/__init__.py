"""The games, one file each. The first is the default everywhere."""

from rummy.games.classic import Classic
from rummy.games.game import Game
from rummy.games.gin import Gin
from rummy.games.indian import Indian
from rummy.games.iranian import Iranian
from rummy.games.rummy import Rummy

GAMES: dict[str, Game] = {
    game.name: game for game in (Rummy(), Indian(), Iranian(), Classic(), Gin())
}

__all__ = ["GAMES", "Game"]
