"""Reading the set-up that a button carries, or that follows a command."""

from dataclasses import dataclass

from handlers.commands.errors import RequestRefusal
from handlers.i18n.translator import Translator, clean_name
from handlers.screens.setup import SOLO_PACES
from rummy.game_names import game_named
from rummy.games import GAMES, Game
from rummy.players import Level
from rummy.tables.config import LENGTHS, TableConfig
from rummy.tables.errors import Refusal, Refused


@dataclass(frozen=True)
class SetupData:
    """The arguments that the set-up screen's buttons carry, in order."""

    game: str
    options: str
    seats: int
    level: Level
    pace: int
    token: str
    rounds: int

    def config(self) -> TableConfig:
        return read_config(self.game, self.options, self.seats, self.level, self.pace, self.rounds)


def read_game(name: str, options: str) -> Game:
    try:
        pairs = (each.split("=") for each in options.split(",") if each)
        return GAMES[name].with_options({key: int(value) for key, value in pairs})
    except (KeyError, ValueError):
        raise Refused(Refusal.MALFORMED) from None


def read_config(
    name: str, options: str, seats: int, level: Level, pace: int, rounds: int
) -> TableConfig:
    """In a button's data, 0 rounds means the full match."""
    config = TableConfig(read_game(name, options), seats, level, pace, rounds or None)
    if seats not in config.game.seats or pace not in SOLO_PACES or config.rounds not in LENGTHS:
        raise Refused(Refusal.MALFORMED)
    return config


def typed_game(t: Translator, text: str) -> Game | None:
    """The game that the text names, however it is spaced. None if there is no text."""
    try:
        return game_named(text)
    except LookupError:
        games, typed = t.listed(t(f"typed-{name}") for name in GAMES), t.name(clean_name(text))
        raise Refused(RequestRefusal.UNKNOWN_GAME, text=typed, games=games) from None
