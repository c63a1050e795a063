"""Making text safe to publish, whatever Telegram or a library put in it.

No list of what to hide could be complete, so a word is hidden unless it is known to be harmless:
it is in the bot's own source or English catalogue, or it has the shape of an error's name.
"""

import re
from collections.abc import Iterable
from pathlib import Path

_ROOT = Path(__file__).parents[2]
_SOURCES = ("handlers/**/*.py", "handlers/i18n/locales/en/*.ftl", "rummy/storage/*.py")
_WORD = re.compile(r"[@/~]?\w+(?:[-./:@'\\]+\w+)*|[^\x00-\x7f×]+")
_QUOTED = re.compile(r'"[^"]*"|«[^»]*»|“[^”]*”')
_HARMLESS = re.compile(
    r"\d{1,3}|[A-Z]+(?:_[A-Z]+)+|[A-Z][A-Za-z]+(?:Error|Exception)"
    r"|(?:send|edit|get|set|delete|answer)(?:[A-Z][a-z]+)+"
)
_OTHERS_WORDS = """
    Bad Request Forbidden Not Found Too Many Requests Internal Server Error Gateway Service Timeout
    Connection Wrong authentication certificate chat deactivated dimensions entities entity
    expired identifier initiate conversation invalid kicked malformed parse resolve response
    specified supergroup tag terminated unable unsupported upgraded instance byte I/O SSL
    device Permission
"""
"""Words in Telegram's and the databases' errors that the source may otherwise lack."""


class Redactor:
    def __init__(self, private: Iterable[str]) -> None:
        """`private` holds names and secrets, which are hidden even if they are ordinary words."""
        self._private = {word for each in private for word in _WORD.findall(each)}
        texts = [file.read_text("utf-8") for pattern in _SOURCES for file in _ROOT.glob(pattern)]
        words = _WORD.findall(" ".join([*texts, _OTHERS_WORDS]))
        self._known = {word for word in words if word.isascii() and not word.isdigit()}

    def __call__(self, text: str) -> str:
        return _WORD.sub(self._shown, _QUOTED.sub("…", text))

    def _shown(self, found: re.Match[str]) -> str:
        word = found[0]
        is_harmless = word in self._known or _HARMLESS.fullmatch(word) or _is_our_line(word)
        return word if is_harmless and word not in self._private else "…"


def _is_our_line(word: str) -> bool:
    place = re.fullmatch(r"(\w[\w/]*\.py):\d{1,4}", word)
    return place is not None and (_ROOT / place[1]).is_file()
