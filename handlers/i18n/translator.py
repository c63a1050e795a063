"""The message catalogues, and how numbers, cards and names are set into them.

Every message is `Markup`, and anything put into one is escaped unless it is `Markup` itself. So a
user's text stays text unless someone goes out of their way.
"""

import html
import re
import string
import unicodedata
from collections.abc import Iterable
from datetime import UTC, date, datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast
from fluent.syntax.visitor import Transformer
from markupsafe import Markup, escape

from handlers.i18n.languages import LANGUAGES
from rummy.cards import Card

LOCALES = Path(__file__).with_name("locales")
MAX_NAME = 16

_LRI, _FSI, _PDI, _LRM, _RLM = "\u2066", "\u2068", "\u2069", "\u200e", "\u200f"
_JOINERS = "\u200c\u200d"  # Persian spelling and emoji need these
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters that show nothing
_NAME = re.compile(f"{_FSI}([^{_FSI}{_PDI}]+){_PDI}")
_TAG = re.compile(r"<[^>]*>")
_COMMAND = re.compile(
    rf"<code>.*?</code>|<[^>]*>|[{_LRI}{_FSI}][^{_PDI}]*"  # commands in these are skipped
    r"|(?<![\w/])(?P<command>/[a-z]+(?:@[A-Za-z0-9_]+)?)"
)
_WRITTEN_COMMAND = re.compile(r"(?<![\w</])/[a-z]+")
_MARKS = re.compile(rf"[{_LRM}{_RLM}](?:(?:<[^>]*>)*[{_LRM}{_RLM}])+")
_AROUND_QUOTE = re.compile(r"\n\n(?=<blockquote)|(?<=</blockquote>)\n\n")
_LINE_START = re.compile(r"^((?:<[^>]*>)*)(?=.)", re.MULTILINE)


class _ShowVariables(Transformer):
    """Turns each `{ $x }` into `{ SHOW($x) }`. Fluent neither escapes HTML nor writes local digits,
    and a value prepared beforehand could no longer choose a plural form."""

    def visit_Placeable(self, node: ast.Placeable) -> Any:
        if not isinstance(node.expression, ast.VariableReference):
            return self.generic_visit(node)
        arguments = ast.CallArguments([node.expression])
        return ast.Placeable(ast.FunctionReference(ast.Identifier("SHOW"), arguments))


class _AddressCommands(Transformer):
    """In a group, a command is sure to reach the bot only if it carries the bot's name."""

    def __init__(self, suffix: str) -> None:
        self._suffix = suffix

    def visit_TextElement(self, node: ast.TextElement) -> Any:
        return ast.TextElement(_WRITTEN_COMMAND.sub(rf"\g<0>{self._suffix}", node.value))


class Translator:
    def __init__(self, language: str, bot: str = "") -> None:
        """With `bot`, a username, commands are written as /play@bot, as groups need."""
        self._suffix = bot and f"@{bot}"
        self.language, self._locale = language, LANGUAGES[language]
        self.rtl = self._locale.rtl
        self._digits = str.maketrans(string.digits, self._locale.digits)
        functions: dict[str, Any] = {"SHOW": self._show}
        self._bundle = FluentBundle([language], functions, use_isolating=False)
        for path in sorted((LOCALES / language).rglob("*.ftl")):
            resource = FluentResource(path.read_text(encoding="utf-8"))
            resource = _AddressCommands(self._suffix).visit(resource)
            self._bundle.add_resource(_ShowVariables().visit(resource))
        self._format = lru_cache(4096, typed=True)(self._uncached)

    def __call__(self, key: str, /, **values: int | str) -> Markup:
        return self._format(key, **values)

    def _uncached(self, key: str, /, **values: int | str) -> Markup:
        pattern = self._bundle.get_message(key).value
        assert pattern
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return Markup(text)

    def _show(self, value: int | str) -> str:
        if isinstance(value, int):
            return self.number(int(value)) if value else self._locale.zero
        return str(escape(value))

    def plain(self, key: str, /, **values: int | str) -> str:
        """A message without markup, for buttons and toasts."""
        text = self(key, **values)
        return plain(self._directed(text) if self.rtl else _single_marks(text))

    def number(self, value: int) -> str:
        digits = str(abs(value)).translate(self._digits)
        return self.ltr(f"−{digits}") if value < 0 else digits

    def signed(self, value: int) -> str:
        return self.ltr(f"+{self.number(value)}") if value >= 0 else self.number(value)

    def date(self, day: str) -> str:
        """An ISO day, in the language's own calendar."""
        return self._locale.format_date(date.fromisoformat(day)).translate(self._digits)

    def cards(self, *cards: Card) -> str:
        """Cards read as on their buttons, left to right in every language."""
        return self.ltr(" ".join(map(str, cards)))

    def name(self, name: str) -> str:
        return f"{_FSI}{name}{_PDI}" if name else str(self("nameless"))

    def listed(self, items: Iterable[str]) -> Markup:
        return Markup(self._locale.list_separator).join(items)

    def duration(self, seconds: float) -> Markup:
        if seconds >= 48 * 3600:
            return self("days", n=round(seconds / (24 * 3600)))
        if seconds >= 7200:
            return self("hours", n=round(seconds / 3600))
        if seconds >= 120:
            return self("minutes", n=round(seconds / 60))
        return self("seconds", n=max(1, round(seconds)))

    def when(self, moment: float, now: float) -> Markup:
        """A future time. Within the hour it is given by the reader's clock, because some apps do
        not count down. Words that the app will not update stay true as time passes."""
        left, locale = moment - now, self._locale
        countdown = time_tag(moment, self("from-now", time=self.duration(left)), "r")
        if left < 120:
            if left >= 60 or not locale.matches_app:  # apps round 90 seconds to "in 2 minutes"
                countdown = time_tag(moment, self("within", time=self.duration(left)))
            return Markup("{} ({})").format(countdown, self._clock(moment, "%H:%M:%S", "T"))
        if left < 3600:
            return self("at-time", time=self._clock(moment, "%H:%M", "t"))
        if locale.matches_app:
            return countdown
        at = datetime.fromtimestamp(moment, locale.zone)
        words = self("date-and-time", date=locale.format_day(at.date()), time=f"{at:%H:%M}")
        return time_tag(moment, words.translate(self._digits))

    def _clock(self, moment: float, pattern: str, format: str) -> Markup:
        utc = datetime.fromtimestamp(moment, UTC).strftime(pattern).translate(self._digits)
        return Markup(self.ltr(time_tag(moment, f"{utc} UTC", format)))

    def command(self, name: str) -> str:
        return f"/{name}{self._suffix}"

    def text(self, *paragraphs: str | None) -> Markup:
        """Join paragraphs into a message, marking each line's direction if apps might guess."""
        whole = Markup("\n\n").join(filter(None, paragraphs))
        whole = Markup(_AROUND_QUOTE.sub("\n", whole))  # a quote has margins of its own
        return Markup(self._directed(whole) if self.rtl or _FSI in whole else _single_marks(whole))

    def _directed(self, markup: str) -> str:
        if self.rtl:  # isolate commands, or their slash would be shown at the wrong end
            markup = _COMMAND.sub(self._isolate_command, markup)
        return _single_marks(_LINE_START.sub(self._mark_line, markup))

    def _isolate_command(self, found: re.Match[str]) -> str:
        return self.ltr(found[0]) if found["command"] else found[0]

    def _mark_line(self, start: re.Match[str]) -> str:
        return start[1] + (_RLM if self.rtl else _LRM)

    def ltr(self, text: str) -> str:
        return f"{_LRI}{text}{_PDI}" if self.rtl else text


_translator = cache(Translator)


def translator_for(language: str, bot: str = "") -> Translator:
    return _translator(language, bot)


def time_tag(moment: float, words: str, format: str = "") -> Markup:
    """Apps replace the words with the time in this format. Old apps, or no format, leave them."""
    shown_as = Markup(' format="{}"').format(format) if format else ""
    return Markup('<tg-time unix="{}"{}>{}</tg-time>').format(int(moment), shown_as, words)


def _single_marks(markup: str) -> str:
    """Keep the first of a run of direction marks. Telegram would keep only the last."""
    return _MARKS.sub(lambda run: run[0][0] + "".join(_TAG.findall(run[0])), markup)


def lines(*parts: str | None) -> Markup:
    return Markup("\n").join(filter(None, parts))


def plain(markup: str) -> str:
    return html.unescape(_TAG.sub("", markup))


def names_in(markup: str) -> list[str]:
    """The names that `Translator.name` set into a message."""
    return _NAME.findall(plain(markup))


def length(text: str) -> int:
    """The length in UTF-16 code units, which is how Telegram counts."""
    return len(text.encode("utf-16-le")) // 2


def clean_name(name: str) -> str:
    """A short name on one line, without the marks that could flip the text around it."""
    kept = "".join(
        char
        for char in " ".join(name.split())
        if (unicodedata.category(char)[0] != "C" or char in _JOINERS) and char not in _BLANKS
    ).strip(" " + _JOINERS)
    return kept if len(kept) <= MAX_NAME else kept[: MAX_NAME - 1].rstrip() + "…"
