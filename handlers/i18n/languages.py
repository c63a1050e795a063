"""The bot's languages. A new one takes an entry here and a folder in `locales/`."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from persiantools.jdatetime import JalaliDate


@dataclass(frozen=True)
class Locale:
    name: str
    """What the language's own speakers call it."""
    digits: str = "0123456789"
    rtl: bool = False
    list_separator: str = ", "
    format_date: Callable[[date], str] = date.isoformat
    """Writes a day in the calendar that the language's speakers use."""


def _jalali(day: date) -> str:
    jalali = JalaliDate(day)  # type: ignore[no-untyped-call]
    return f"{jalali.day} {jalali.strftime('%B', 'fa')} {jalali.year}"


LANGUAGES = {
    "en": Locale("English"),
    "fa": Locale("فارسی", digits="۰۱۲۳۴۵۶۷۸۹", rtl=True, list_separator="، ", format_date=_jalali),
}
"""The keys are two-letter ISO 639-1 codes, as Telegram's command menus require."""

DEFAULT_LANGUAGE = "en"

Language = Annotated[str, LANGUAGES]
"""A handler's argument that must be a key of `LANGUAGES`."""


def detect_language(tag: str | None) -> str:
    """Choose a language by the tag of a person's Telegram app, such as `fa-IR`."""
    code = (tag or "").replace("_", "-").partition("-")[0].lower()
    return code if code in LANGUAGES else DEFAULT_LANGUAGE
