"""Fonts, and the setting of Persian and Latin words with Pillow's basic layout.

That layout gives the same picture whether or not the system has Raqm, but it neither joins letters
nor runs right to left, so both are done here.
"""

import re
import unicodedata
from functools import lru_cache
from importlib.resources import files
from itertools import product

from arabic_reshaper import ArabicReshaper
from bidi import get_display
from PIL import ImageFont

from render.theme import PERSIAN_ZERO
from rummy.names import plain_letters

# Each font's file, and the height of its figures as a share of its size.
_FONTS = (
    (str(files("font_manrope") / "files" / "Manrope-ExtraBold.ttf"), 0.72),
    (str(files("fontpkg_ibm_plex_sans_arabic") / "files" / "IBMPlexSansArabic-Bold.ttf"), 0.66),
)
_RESHAPER = ArabicReshaper({"use_unshaped_instead_of_isolated": True})
_LAST_NUMBER = re.compile(r"( \d{1,2})$")
_NON_JOINER = "\u200c"


def font_for(text: str, height: int) -> ImageFont.FreeTypeFont:
    """The font that has the whole text, with capitals and figures of this height."""
    return _font(0 if all(_has(0, char) for char in text) else 1, height)


def text_width(text: str, height: int) -> int:
    return round(font_for(text, height).getlength(without_zeros(text)))


def without_zeros(text: str) -> str:
    """The text with room for a ring in place of each Persian zero."""
    return text.replace(PERSIAN_ZERO, "  ")


def drawable(name: str) -> str:
    """A name without its emoji and decorations. Empty if no font has all of its letters."""
    plain = unicodedata.normalize("NFKC", plain_letters(name))
    # A font with its digits too is better, but a name is not lost for want of a digit.
    for needed, font in product((str.isalnum, str.isalpha), range(len(_FONTS))):
        if all(_has(font, char) for char in plain if needed(char)):
            kept = "".join(char for char in plain if char == _NON_JOINER or _shows(font, char))
            return " ".join(kept.split()) if any(map(str.isalnum, kept)) else ""
    return ""


def fitted(words: str, height: int, width: int) -> str:
    """The words as they are drawn, left to right, and cut short if they are too wide.

    A number at the end is kept, since it may be all that tells two names apart.
    """
    shown = _visual(words)
    words, number, *_ = *_LAST_NUMBER.split(words), ""
    while words and text_width(shown, height) > width:
        words = words[:-1].rstrip()
        shown = _visual(f"{words}…{number}")
    return shown


def _visual(words: str) -> str:
    return str(get_display(_RESHAPER.reshape(words).replace(_NON_JOINER, "")))


@lru_cache(maxsize=96)
def _font(index: int, height: int) -> ImageFont.FreeTypeFont:
    path, figures = _FONTS[index]
    return ImageFont.truetype(path, height / figures, layout_engine=ImageFont.Layout.BASIC)


def _shows(font: int, char: str) -> bool:
    """The basic layout cannot place a combining mark, and a control character is no picture."""
    return unicodedata.category(char)[0] not in "MC" and _has(font, char)


@lru_cache(maxsize=4096)
def _has(font: int, char: str) -> bool:
    """A character that a font lacks is drawn as U+FFFF is, which no font has."""
    glyph, missing = (_font(font, 16).getmask(each) for each in (char, "\uffff"))
    return char == " " or bytes(glyph) != bytes(missing)
