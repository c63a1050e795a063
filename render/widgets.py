"""The small parts of a picture: words, numbers, seat marks, symbols and bars."""

from enum import StrEnum, auto
from functools import lru_cache

from render import shapes
from render.card_faces import card_height
from render.lettering import drawable, fitted, text_width
from render.sprites import Painter, Sprite
from render.theme import (
    CORAL,
    GOLD,
    INK,
    IVORY,
    MELD_COLOURS,
    NIGHT,
    SEAT_COLOURS,
    SEAT_MARKS,
    Colour,
)

LINE = 26
"""The height of a label."""
_LETTERS = 16
_LABEL_SIZES = (15, 14, 13, 12, 11)
_SYMBOLS = {
    "turn": shapes.POINTER,
    "me": shapes.PERSON,
    "computer": shapes.ROBOT,
    "winner": shapes.CROWN,
    "locked": shapes.LOCK,
    "yes": shapes.TICK,
    "no": shapes.CROSS,
    "opened": shapes.TICK,
    "out": shapes.CROSS,
    "target": shapes.FLAG,
    "wild": shapes.JESTER,
    "new": shapes.PLUS,
    "pure": shapes.TICK,
    "knock": shapes.FIST,
    "drop": shapes.FLAG,
    "pass": shapes.SKIP,
    "undo": shapes.turned(shapes.ARROW, 270),
    "up": shapes.ARROW,
    "down": shapes.turned(shapes.ARROW, 180),
    "on": shapes.turned(shapes.ARROW, 90),
}


class MeldStatus(StrEnum):
    """Whether a group of cards is melded, which its ribbon shows."""

    LOOSE = auto()
    MELD = auto()
    PURE = auto()
    PENDING = auto()
    """It melds, but does not count as a meld of this hand."""


@lru_cache(maxsize=1024)
def text(signs: str, height: int, colour: Colour = IVORY) -> Sprite:
    """Figures and signs, left to right."""
    width = text_width(signs, height) + 2
    painter = Painter(width, height + 8, zoom=1)
    painter.text(signs, width / 2, height / 2 + 4, height, colour)
    return painter.sprite(signs)


@lru_cache(maxsize=2048)
def words(phrase: str, room: int) -> Sprite | None:
    """A name or a phrase, no wider than `room`. None if the fonts cannot draw it."""
    if not (phrase := drawable(phrase)):
        return None
    shown = fitted(phrase, _LETTERS, room - 2)
    width = text_width(shown, _LETTERS) + 2
    painter = Painter(width, 30, zoom=1)  # Persian letters reach far above and below the line
    painter.text(shown, width / 2, 13, _LETTERS, IVORY)
    return painter.sprite(phrase)


@lru_cache(maxsize=2048)
def label(phrase: str, room: int, colour: Colour = IVORY) -> Sprite:
    """The word for something, in letters as large as `room` allows."""
    whole = fitted(phrase, _LETTERS, 10_000)
    fitting = (size for size in _LABEL_SIZES if text_width(whole, size) <= room - 2)
    size = next(fitting, _LABEL_SIZES[-1])
    shown = fitted(phrase, size, room - 2)
    width = text_width(shown, size) + 2
    painter = Painter(width, LINE, zoom=1)
    painter.text(shown, width / 2, 11.5, size, colour)
    return painter.sprite(phrase)


@lru_cache(maxsize=512)
def pill(words: str, height: int, fill: Colour) -> Sprite:
    size = round(height * 0.54)
    width = max(height, text_width(words, size) + round(height * 0.6))
    painter = Painter(width, height, zoom=3)
    painter.rounded_box((0, 0, width, height), height / 2, NIGHT)
    painter.rounded_box((3, 3, width - 3, height - 3), height / 2 - 3, fill)
    painter.text(words, width / 2, height / 2, size, INK)
    return painter.sprite(words)


@lru_cache(maxsize=64)
def seat_mark(seat: int, size: int, framed: bool = False) -> Sprite:
    painter, half = Painter(size, size), size / 2
    if framed:
        painter.shape([shapes.disc()], half, half, half, NIGHT)
    painter.shape(
        shapes.SEATS[seat], half, half, half * (0.68 if framed else 1), SEAT_COLOURS[seat]
    )
    return painter.sprite(SEAT_MARKS[seat])


@lru_cache(maxsize=128)
def symbol(name: str, size: int, colour: Colour, disc: Colour | None = None) -> Sprite:
    painter, half = Painter(size, size), size / 2
    if disc:
        painter.shape([shapes.disc()], half, half, half, NIGHT)
        painter.shape([shapes.disc()], half, half, half - 2, disc)
    painter.shape(_SYMBOLS[name], half, half, half * (0.58 if disc else 1), colour)
    return painter.sprite(name)


@lru_cache(maxsize=256)
def ribbon(status: MeldStatus, width: int, height: int, dots: int = 0) -> Sprite:
    """The bar under a group of cards. Its dots, and not only its colour, tell melds apart."""
    painter, middle = Painter(width, height, zoom=3), height / 2
    colour = MELD_COLOURS[max(0, dots - 1) % len(MELD_COLOURS)]
    if status == MeldStatus.LOOSE:
        painter.rounded_box((4, middle - 1.5, width - 4, middle + 1.5), 1.5, CORAL)
    else:
        painter.rounded_box(
            (0, 0, width, height),
            middle,
            None if status == MeldStatus.PENDING else colour,
            colour,
            2,
        )
    centre = width / 2 + (12 if status == MeldStatus.PURE else 0)
    for dot in range(dots):
        x = centre + (dot - (dots - 1) / 2) * height * 0.95
        painter.shape(
            [shapes.disc()],
            x,
            middle,
            height * 0.33,
            colour if status == MeldStatus.PENDING else NIGHT,
        )
    return painter.sprite((status, dots))


def pure_seal() -> Sprite:
    return symbol("pure", 24, INK, GOLD)


def tab_width(words: str) -> int:
    return 13 * len(words) + 8 if words else 0


@lru_cache(maxsize=256)
def tab(words: str, colour: Colour) -> Sprite:
    """A number that hangs on the left edge of a card."""
    width = tab_width(words)
    painter = Painter(width, 28)
    painter.rounded_box((0, 0, width + 20, 28), 8, colour)
    painter.text(words, width / 2, 14, 16, INK)
    return painter.sprite(words)


@lru_cache(maxsize=16)
def slot(width: int, colour: Colour, height: int = 0) -> Sprite:
    """The place of a card that is not there."""
    height = height or card_height(width)
    painter = Painter(width, height)
    painter.rounded_box((0, 0, width, height), width * 0.1, None, colour, 2)
    painter.shape(shapes.KHATAM, width / 2, height / 2, width * 0.16, colour)
    return painter.sprite("slot")
