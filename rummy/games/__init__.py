"""The registry of games. Nothing else imports a game's folder."""

from rummy.games import classic, gin, indian, iranian, rummy
from rummy.games.common.open_table import OpenTable
from rummy.games.game import Game
from rummy.players import ROSTERS

_ENTRIES = rummy.ENTRY, indian.ENTRY, iranian.ENTRY, classic.ENTRY, gin.ENTRY

GAMES: dict[str, Game] = {game.name: game for game, _ in _ENTRIES}
"""Each game with its default options, in the order of the menus."""

MAIN_GAME = GAMES["rummy"]

ROSTERS.update((game.name, roster) for game, roster in _ENTRIES)

__all__ = ["GAMES", "MAIN_GAME", "Game", "OpenTable"]
