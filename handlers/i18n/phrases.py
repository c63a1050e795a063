"""The words that stand for a command. Each language lists its own in `phrases.ftl`."""

import re
import unicodedata
from functools import cache

from handlers.i18n.languages import LANGUAGES, on_latin_keys
from handlers.i18n.translator import translator_for
from rummy.calculator import resembles_query
from rummy.games import GAMES, MAIN_GAME

COMMANDS = (
    "play",
    "start",
    "help",
    "rules",
    "learn",
    "games",
    "solve",
    "stats",
    "settings",
    "daily",
    "puzzle",
)
"""The commands that have a message `phrases-NAME`. All are harmless if matched by mistake."""

_MOST_WORDS = 4
_WORD = re.compile(r"[^\s:]+")
_REPEATED = re.compile(r"(\D)\1+")  # "salaam" and «سلاممم» are read with single letters


class Phrasebook:
    def __init__(self, language: str) -> None:
        t = translator_for(language)
        self._lookalikes = str.maketrans(LANGUAGES[language].lookalikes)
        self._filler = set(self._words(t("phrases-filler")))
        self._about_playing = self._filler | set(self._words(t("phrases-play")))
        self._commands = {
            self._key(phrase, self._filler): name
            for name in COMMANDS
            for phrase in t(f"phrases-{name}").split("|")
        }
        self._games = {
            self._key(name, self._about_playing): game.name
            for game in GAMES.values()
            if game != MAIN_GAME  # "rummy" alone means /play, with no change of game
            for name in (game.name, *game.aliases, t(f"typed-{game.name}"))
        }

    def look_up(self, text: str) -> tuple[str, str] | None:
        if not (key := self._key(text, self._filler)):
            return None
        if key in self._commands:
            return self._commands[key], ""
        if not (rest := self._key(text, self._about_playing)):
            return "play", ""
        return ("play", self._games[rest]) if rest in self._games else None

    def _key(self, text: str, ignored: set[str]) -> str:
        """Join the words without spaces, since people split compound words as they like."""
        return "".join(word for word in self._words(text) if word not in ignored)

    def _words(self, text: str) -> list[str]:
        folded = unicodedata.normalize("NFKC", text).casefold().translate(self._lookalikes)
        letters = "".join(
            str(unicodedata.decimal(char, char)) if char.isalnum() else " "
            for char in folded
            if unicodedata.category(char) not in ("Cf", "Mn")
        )
        return _REPEATED.sub(r"\1", letters).split()


@cache
def _phrasebooks() -> list[Phrasebook]:
    return [Phrasebook(language) for language in LANGUAGES]


def command_for(text: str) -> tuple[str, str] | None:
    """The command that the whole text asks for in any language, and its argument."""
    return _look_up(text) or _look_up(on_latin_keys(text)) or _hand_to_solve(text)


def _look_up(text: str) -> tuple[str, str] | None:
    return next(filter(None, (book.look_up(text) for book in _phrasebooks())), None)


def _hand_to_solve(text: str) -> tuple[str, str] | None:
    """Cards with a phrase for /solve before or after them."""
    words = list(_WORD.finditer(text))
    splits = [(text[: word.end()], text[word.end() :]) for word in words[:_MOST_WORDS]]
    splits += [(text[word.start() :], text[: word.start()]) for word in words[::-1][:_MOST_WORDS]]
    for phrase, hand in splits:
        if _look_up(phrase) == ("solve", "") and resembles_query(hand):
            return "solve", hand.strip(" :")
    return None
