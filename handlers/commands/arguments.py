"""Reading the set-up that a button carries, or that follows a command."""

from collections.abc import Iterable

from handlers.commands.errors import RequestRefusal
from handlers.i18n.translator import Translator, clean_name
from handlers.screens.setup import SOLO_PACES
from rummy.games import GAMES, MAIN_GAME, Game
from rummy.notation import MAX_TYPED, TypedText
from rummy.players import Level
from rummy.tables.config import LENGTHS, TableConfig
from rummy.tables.errors import Refusal, Refused


def read_game(name: str, options: str) -> Game:
    try:
        pairs = (each.split("=") for each in options.split(",") if each)
        return GAMES[name].with_options({key: int(value) for key, value in pairs})
    except (KeyError, ValueError):
        raise Refused(Refusal.MALFORMED) from None


def read_config(
    name: str, options: str, seats: int, level: Level, pace: int, rounds: int
) -> TableConfig:
    """A button says 0 rounds for the full match."""
    config = TableConfig(read_game(name, options), seats, level, pace, rounds or None)
    if seats not in config.game.seats or pace not in SOLO_PACES or config.rounds not in LENGTHS:
        raise Refused(Refusal.MALFORMED)
    return config


def typed_game(t: Translator, text: str) -> Game | None:
    """The game that the text names, however it is spaced. None if there is no text."""
    if not (typed := _letters(text)):
        return None
    typed = _without_main(typed)
    if game := next((each for each in GAMES.values() if typed in _names(each)), None):
        return game
    if not typed:
        return MAIN_GAME
    games = t.listed(t(f"typed-{name}") for name in GAMES)
    raise Refused(RequestRefusal.UNKNOWN_GAME, text=t.name(clean_name(text)), games=games)


def games_like(text: str, games: Iterable[Game]) -> list[Game]:
    """Those with a name that is being typed, or has been."""
    typed = _letters(text)
    rest = _without_main(typed) or typed
    return [
        game
        for game in games
        if any(
            (name + main).startswith(rest) for name in _names(game) for main in _names(MAIN_GAME)
        )
    ]


def _without_main(typed: str) -> str:
    """The main game's name is part of the others' too, as in "gin rummy"."""
    for main in _names(MAIN_GAME):
        typed = typed.replace(main, "")
    return typed


def _names(game: Game) -> list[str]:
    return [_letters(name) for name in (game.name, *game.aliases)]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, TypedText(text[:MAX_TYPED]).plain))
