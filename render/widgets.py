"""The small parts of a picture: words, numbers, seat marks, symbols and bars."""

import sys
from enum import StrEnum, auto
from functools import lru_cache

from render import shapes
from render.card_faces import card_height
from render.lettering import drawable, fitted, font_for, text_width
from render.sprites import Painter, Sprite
from render.theme import (
    CORAL,
    INK,
    IVORY,
    MINT,
    NIGHT,
    SEAT_COLOURS,
    SEAT_MARKS,
    Colour,
)

LINE = 26
"""The height of a label."""
_LETTERS = 16
_SMALLEST = 12
_SYMBOLS = {
    "computer": shapes.ROBOT,
    "winner": shapes.CROWN,
    "yes": shapes.TICK,
    "no": shapes.CROSS,
    "out": shapes.CROSS,
    "target": shapes.FLAG,
    "knock": shapes.FIST,
    "drop": shapes.FLAG,
    "pass": shapes.SKIP,
    "undo": shapes.turned(shapes.ARROW, 270),
    "up": shapes.ARROW,
    "down": shapes.turned(shapes.ARROW, 180),
    "on": shapes.turned(shapes.ARROW, 90),
}


class MeldStatus(StrEnum):
    """Whether a group of cards is melded, which its ribbon or its tray shows."""

    LOOSE = auto()
    MELD = auto()
    PURE = auto()
    PENDING = auto()
    """It melds, but does not count as a meld of this hand."""


@lru_cache(maxsize=1024)
def text(signs: str, height: int, colour: Colour = IVORY) -> Sprite:
    """Figures and signs, or the word for zero."""
    shown = _shaped(signs)
    width = text_width(shown, height) + 2
    painter = Painter(width, height + 8, zoom=1)
    painter.text(shown, width / 2, height / 2 + 4, height, colour)
    return painter.sprite(signs)


@lru_cache(maxsize=2048)
def words(phrase: str, room: int) -> Sprite | None:
    """A name that is cut short to fit `room`, and never shrinks. None if no font can draw it."""
    if not (phrase := drawable(phrase)):
        return None
    shown = fitted(phrase, _LETTERS, room - 2)
    width = text_width(shown, _LETTERS) + 2
    painter = Painter(width, 30, zoom=1)  # Persian letters reach far above and below the line
    painter.text(shown, width / 2, 13, _LETTERS, IVORY)
    return painter.sprite(phrase)


@lru_cache(maxsize=2048)
def label(phrase: str, room: int, colour: Colour = IVORY, size: int = 15) -> Sprite:
    """A line of words, which shrink a little to fit `room` before they are cut short."""
    return _shrunk(phrase, room, colour, size, smallest=_SMALLEST, height=LINE, padding=0)


def tall_label(phrase: str, room: int, colour: Colour, size: int) -> Sprite:
    """A label that is twice `size` high, and so can have letters of any size."""
    smallest = max(13, size * 5 // 8)
    return _shrunk(
        phrase, room, colour, size, smallest=smallest, height=2 * size, padding=size // 8
    )


def _shrunk(
    phrase: str, room: int, colour: Colour, size: int, *, smallest: int, height: int, padding: int
) -> Sprite:
    whole = _shaped(phrase)
    while size > smallest and text_width(whole, size) > room - 2:
        size -= 1
    shown = fitted(phrase, size, room - 2)
    width = text_width(shown, size) + 2
    # Persian dots hang far below the line, and lift the words if they would be cut off.
    descent = font_for(shown, size).getbbox(shown, anchor="ls")[3]
    y = min(height / 2, height - padding - descent - size / 2)
    painter = Painter(width, height, zoom=1)
    painter.text(shown, width / 2, y, size, colour)
    return painter.sprite(phrase)


@lru_cache(maxsize=2048)
def name(written: str, room: int, colour: Colour = IVORY) -> Sprite | None:
    """A name as a label. None if the fonts cannot draw it."""
    return label(letters, room, colour, _LETTERS) if (letters := drawable(written)) else None


def _shaped(phrase: str) -> str:
    return fitted(phrase, _LETTERS, sys.maxsize)


@lru_cache(maxsize=512)
def pill(words: str, height: int, fill: Colour) -> Sprite:
    size, shown = round(height * 0.54), _shaped(words)
    width = max(height, text_width(shown, size) + round(height * 0.6))
    painter = Painter(width, height, zoom=3)
    painter.rounded_box((0, 0, width, height), height / 2, NIGHT)
    painter.rounded_box((3, 3, width - 3, height - 3), height / 2 - 3, fill)
    painter.text(shown, width / 2, height / 2, size, INK)
    return painter.sprite(words)


@lru_cache(maxsize=64)
def seat_mark(seat: int, size: int) -> Sprite:
    painter, half = Painter(size, size), size / 2
    painter.shape(shapes.SEATS[seat], half, half, half, SEAT_COLOURS[seat])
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
def ribbon(status: MeldStatus, width: int, height: int) -> Sprite:
    """The bar under a group of cards."""
    painter, middle = Painter(width, height, zoom=3), height / 2
    if status == MeldStatus.LOOSE:
        painter.rounded_box((4, middle - 1.5, width - 4, middle + 1.5), 1.5, CORAL)
    else:
        fill = None if status == MeldStatus.PENDING else MINT
        painter.rounded_box((0, 0, width, height), middle, fill, MINT, 2)
    return painter.sprite(status)


@lru_cache(maxsize=16)
def slot(width: int, colour: Colour, height: int = 0) -> Sprite:
    """The place of a card that is not there."""
    height = height or card_height(width)
    painter = Painter(width, height)
    painter.rounded_box((0, 0, width, height), width * 0.1, None, colour, 2)
    painter.shape(shapes.KHATAM, width / 2, height / 2, width * 0.16, colour)
    return painter.sprite("slot")
