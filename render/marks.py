"""The small signs: numbers, seat marks, symbols and bars."""

from functools import lru_cache

from render import shapes
from render.deck import card_height
from render.pen import Pen, Sprite, text_width
from render.theme import (
    CORAL,
    INK,
    IVORY,
    MELD_COLOURS,
    NIGHT,
    SEAT_COLOURS,
    SEAT_MARKS,
    TRACK,
    Colour,
)

_SYMBOLS = {
    "turn": shapes.POINTER,
    "me": shapes.PERSON,
    "winner": shapes.CROWN,
    "locked": shapes.LOCK,
    "yes": shapes.TICK,
    "no": shapes.CROSS,
    "opened": shapes.TICK,
    "out": shapes.CROSS,
    "target": shapes.FLAG,
    "wild": shapes.JESTER,
    "added": shapes.PLUS,
    "up": shapes.ARROW,
    "down": shapes.turned(shapes.ARROW, 180),
    "on": shapes.turned(shapes.ARROW, 90),
}


def figures(number: int, plus: bool = False) -> str:
    return f"{number:{'+' if plus and number else ''}}".replace("-", "−")


@lru_cache(maxsize=1024)
def text(words: str, height: int, colour: Colour = IVORY) -> Sprite:
    width = text_width(words, height) + 2
    pen = Pen(width, height + 4, zoom=1)
    pen.text(words, width / 2, height / 2 + 2, height, colour)
    return pen.sprite(words)


@lru_cache(maxsize=512)
def pill(words: str, height: int, fill: Colour, ink: Colour = INK) -> Sprite:
    size = round(height * 0.54)
    width = max(height, text_width(words, size) + round(height * 0.6))
    pen = Pen(width, height, zoom=3)
    pen.plate((0, 0, width, height), height / 2, NIGHT)
    pen.plate((3, 3, width - 3, height - 3), height / 2 - 3, fill)
    pen.text(words, width / 2, height / 2, size, ink)
    return pen.sprite(words)


@lru_cache(maxsize=64)
def seat_mark(seat: int, size: int) -> Sprite:
    pen = Pen(size, size)
    pen.shape(shapes.SEATS[seat], size / 2, size / 2, size / 2, SEAT_COLOURS[seat])
    return pen.sprite(SEAT_MARKS[seat])


@lru_cache(maxsize=128)
def symbol(name: str, size: int, colour: Colour, disc: Colour | None = None) -> Sprite:
    pen, half = Pen(size, size), size / 2
    if disc:
        pen.shape([shapes.disc()], half, half, half, NIGHT)
        pen.shape([shapes.disc()], half, half, half - 2, disc)
    pen.shape(_SYMBOLS[name], half, half, half * (0.58 if disc else 1), colour)
    return pen.sprite(name)


@lru_cache(maxsize=512)
def gauge(seat: int, filled: int, width: int) -> Sprite:
    """How far a seat's total has come towards the end of the match."""
    pen = Pen(width, 8)
    pen.plate((0, 0, width, 8), 4, TRACK)
    if filled > 0:
        pen.plate((0, 0, min(width, max(filled, 8)), 8), 4, SEAT_COLOURS[seat])
    return pen.sprite("gauge")


@lru_cache(maxsize=256)
def ribbon(meld: int | None, width: int, height: int, dots: bool = True) -> Sprite:
    """The bar under a meld, told from the others by colour and dots; None is for loose cards."""
    pen, middle = Pen(width, height, zoom=3), height / 2
    if meld is None:
        pen.plate((4, middle - 2, width - 4, middle + 2), 2, CORAL)
        return pen.sprite("loose")
    pen.plate((0, 0, width, height), middle, MELD_COLOURS[meld % len(MELD_COLOURS)])
    for dot in range(meld + 1 if dots else 0):
        x = width / 2 + (dot - meld / 2) * height * 0.8
        pen.shape([shapes.disc()], x, middle, height * 0.29, NIGHT)
    return pen.sprite(f"meld {meld + 1}")


@lru_cache(maxsize=16)
def slot(width: int, colour: Colour) -> Sprite:
    """The place of a card that is not there."""
    pen, height = Pen(width, card_height(width)), card_height(width)
    pen.plate((0, 0, width, height), width * 0.1, None, colour, 3)
    pen.shape(shapes.KHATAM, width / 2, height / 2, width * 0.16, colour)
    return pen.sprite("slot")
