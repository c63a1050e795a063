"""Finding a game by its name or an alias, however it is spaced or capitalised."""

from collections.abc import Iterable

from rummy.games import GAMES, MAIN_GAME, Game
from rummy.notation import letters_of


def game_named(text: str) -> Game | None:
    """The game that the whole text names, or None if it has no letters or digits.

    Raises `LookupError` if no game has that name.
    """
    if not (typed := letters_of(text)):
        return None
    if not (rest := _without_main(typed)):
        return MAIN_GAME
    for game in GAMES.values():
        if rest in _names(game):
            return game
    raise LookupError(text)


def games_like(text: str, games: Iterable[Game]) -> list[Game]:
    """The games that have a name beginning with the text."""
    typed = letters_of(text)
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
    return [letters_of(name) for name in (game.name, *game.aliases)]
