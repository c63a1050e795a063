"""Reading back the set-up that a button carries."""

from handlers.screens.setup import SOLO_PACES
from rummy.games import GAMES, Game
from rummy.players import Level
from rummy.tables.config import TableConfig
from rummy.tables.errors import Refusal, Refused


def read_game(name: str, options: str) -> Game:
    try:
        pairs = (each.split("=") for each in options.split(",") if each)
        return GAMES[name].with_options({key: int(value) for key, value in pairs})
    except (KeyError, ValueError):
        raise Refused(Refusal.MALFORMED) from None


def read_config(name: str, options: str, seats: int, level: Level, pace: int) -> TableConfig:
    game = read_game(name, options)
    if seats not in game.seats or pace not in SOLO_PACES:
        raise Refused(Refusal.MALFORMED)
    return TableConfig(game, seats, level, pace)
