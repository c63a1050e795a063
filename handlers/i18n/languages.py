"""The bot's languages. A new one takes an entry here and a folder in `locales/`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, date, timedelta, timezone
from typing import Annotated

from persiantools.jdatetime import JalaliDate


@dataclass(frozen=True)
class Locale:
    name: str
    """The language's name in that language."""
    digits: str = "0123456789"
    zero: str = "0"
    """How a zero is written in a sentence. The Persian digit is a dot that reads as a bullet."""
    rtl: bool = False
    list_separator: str = ", "
    script: str = ""
    """A pattern for letters that identify the language. It is empty for the Latin script."""
    lookalikes: dict[str, str] = field(default_factory=dict)
    """Letters that other keyboards type, each mapped to this language's own letter."""
    keyboard: dict[str, str] = field(default_factory=dict)
    """The Latin letter that shares a key with each of the language's letters."""
    format_date: Callable[[date], str] = date.isoformat
    """Writes a day in the calendar that the language's speakers use."""
    format_day: Callable[[date], str] = lambda day: f"{day.day} {day:%B}"
    """The same, without the year."""
    matches_app: bool = True
    """Whether its readers' apps are in this language too. Apps word a countdown in their own."""
    zone: timezone = UTC
    """The time zone that its message `date-and-time` names."""


def _jalali(day: date) -> str:
    jalali = JalaliDate(day)  # type: ignore[no-untyped-call]
    return f"{jalali.day} {jalali.strftime('%B', 'fa')} {jalali.year}"


LANGUAGES = {
    "en": Locale("English"),
    "fa": Locale(
        "فارسی",
        digits="۰۱۲۳۴۵۶۷۸۹",
        zero="صفر",
        rtl=True,
        list_separator="، ",
        format_date=_jalali,
        format_day=lambda day: _jalali(day).rpartition(" ")[0],
        matches_app=False,
        zone=timezone(timedelta(hours=3, minutes=30)),
        script="[ء-يپچژکگی]",
        lookalikes={"ي": "ی", "ى": "ی", "ك": "ک", "آ": "ا", "ـ": ""},
        keyboard=dict(
            zip("ضصثقفغعهخحشسيیبلاآتنمظطزرذدئپ", "qwertyuiopasddfghhjklzxcvbnmm", strict=True)
        ),
    ),
}
"""The keys are two-letter ISO 639-1 codes, as Telegram's command menus require."""

DEFAULT_LANGUAGE = "en"

Language = Annotated[str, LANGUAGES]
"""A handler's argument that must be a key of `LANGUAGES`."""


def detect_language(tag: str | None) -> str | None:
    """The language of a person's Telegram app, by a tag such as `fa-IR`. Updates may lack one."""
    if not tag:
        return None
    code = tag.replace("_", "-").partition("-")[0].lower()
    return code if code in LANGUAGES else DEFAULT_LANGUAGE


_LATIN_KEYS = str.maketrans({k: v for each in LANGUAGES.values() for k, v in each.keyboard.items()})


def on_latin_keys(text: str) -> str:
    """What the same keys would have typed, had the keyboard been switched to English."""
    return text.translate(_LATIN_KEYS)


def written_language(text: str, likely: str) -> str | None:
    """The language that the text's script shows. Of several that share it, `likely` wins."""
    fitting = [
        code for code, each in LANGUAGES.items() if each.script and re.search(each.script, text)
    ]
    return likely if likely in fitting else next(iter(fitting), None)
