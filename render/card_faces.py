"""The faces and the back of the cards, at any size."""

from functools import lru_cache

from render import shapes
from render.sprites import Painter, Sprite, text_width
from render.theme import (
    CREAM,
    FOUR_COLOURS,
    GOLD,
    INK,
    IVORY,
    LAPIS,
    NIGHT,
    OLD_GOLD,
    TURQUOISE,
    TWO_COLOURS,
    VIOLET,
    Colour,
    mix,
)
from rummy.cards import ACE, JACK, JOKER, KING, QUEEN, Card, rank_name

ASPECT = 1.37
_SMALL = 76
"""A narrower card has no room for ornament."""
_HEADWEAR = {KING: shapes.CROWN, QUEEN: shapes.DIADEM, JACK: shapes.PLUMED_CAP}
_WILD_PAPER = mix(IVORY, VIOLET, 0.17)


def card_height(width: int) -> int:
    return round(width * ASPECT)


def face(
    card: Card, width: int, four_colour: bool, wild: int | None = None, paper: Colour = IVORY
) -> Sprite:
    ink = VIOLET if card == JOKER else (FOUR_COLOURS if four_colour else TWO_COLOURS)[card.suit]
    return _face(card, width, ink, paper, card.rank == wild)


@lru_cache(maxsize=1280)
def _face(card: Card, width: int, ink: Colour, paper: Colour, wild: bool) -> Sprite:
    painter, height = (
        Painter(width, card_height(width), 4 if width < 200 else 2),
        card_height(width),
    )
    lit = paper == CREAM
    if wild and paper == IVORY:
        paper = _WILD_PAPER
    painter.rounded_box((0, 0, width, height), width * 0.1, mix(paper, INK, 0.3))
    painter.rounded_box((0, 0, width, height - width * 0.025), width * 0.1, paper)
    if width < _SMALL:
        _small(painter, card, width, ink, wild)
    else:
        _large(painter, card, width, ink, paper, wild)
    if lit:
        painter.rounded_box((0, 0, width, height), width * 0.1, None, GOLD, width * 0.045)
    return painter.sprite(card)


def _small(painter: Painter, card: Card, width: int, ink: Colour, wild: bool) -> None:
    if card == JOKER:
        _jester(painter, width / 2, width * 0.68, width * 0.45)
        return
    painter.text(rank_name(card.rank), width / 2, width * 0.36, width * 0.49, ink)
    painter.shape(
        shapes.SUITS[card.suit], width * (0.32 if wild else 0.5), width, width * 0.27, ink
    )
    if wild:
        painter.shape(shapes.JESTER, width * 0.78, width * 1.04, width * 0.19, VIOLET)


def _large(painter: Painter, card: Card, w: int, ink: Colour, paper: Colour, wild: bool) -> None:
    x, y = w / 2, w * 0.93
    if card == JOKER:
        for corner_x, corner_y in ((0.18, 0.18), (0.82, 0.18), (0.18, 1.17), (0.82, 1.17)):
            painter.shape(shapes.KHATAM, w * corner_x, w * corner_y, w * 0.085, VIOLET)
        painter.shape(shapes.SHAMSEH, x, w * 0.68, w * 0.46, mix(paper, VIOLET, 0.16))
        _jester(painter, x, w * 0.66, w * 0.41)
        return
    rank, suit, height = rank_name(card.rank), shapes.SUITS[card.suit], round(w * 0.38)
    painter.text(rank, w * 0.075 + text_width(rank, height) / 2, w * 0.29, height, ink)
    if wild:
        painter.shape(shapes.JESTER, w * 0.79, w * 0.27, w * 0.16, VIOLET)
    else:
        painter.shape(suit, w * 0.8, w * 0.27, w * 0.125, ink)
    if headwear := _HEADWEAR.get(card.rank):
        painter.shape(shapes.ARCH, x, w * 0.885, w * 0.39, OLD_GOLD)
        painter.shape(shapes.ARCH, x, w * 0.89, w * 0.37, mix(paper, GOLD, 0.28))
        painter.shape(headwear, x, w * 0.72, w * 0.17, mix(OLD_GOLD, INK, 0.15))
        painter.shape(suit, x, w * 1.05, w * 0.195, ink)
    elif card.rank == ACE:
        painter.shape(shapes.SHAMSEH, x, y - w * 0.02, w * 0.39, OLD_GOLD)
        painter.shape(shapes.SHAMSEH, x, y - w * 0.02, w * 0.365, mix(paper, GOLD, 0.28))
        painter.shape(suit, x, y - w * 0.02, w * 0.235, ink)
    else:
        painter.shape(suit, x, y, w * 0.31, ink)


def _jester(painter: Painter, x: float, y: float, radius: float) -> None:
    painter.shape(shapes.CAP_SIDES, x, y, radius, VIOLET)
    painter.shape(shapes.CAP_PEAK, x, y, radius, mix(TURQUOISE, LAPIS, 0.25))
    painter.shape(shapes.CAP_TRIM, x, y, radius, OLD_GOLD)


@lru_cache(maxsize=8)
def back(width: int) -> Sprite:
    """Star-and-cross tiles around a sunburst, as on a Persian dome."""
    height = card_height(width)
    painter, x, y, step = (
        Painter(width, height, 4 if width < 200 else 2),
        width / 2,
        height / 2,
        width / 5,
    )
    painter.rounded_box((0, 0, width, height), width * 0.1, IVORY)
    rim = width * 0.045
    painter.rounded_box(
        (rim, rim, width - rim, height - rim), width * 0.065, LAPIS, OLD_GOLD, width * 0.014
    )
    for column in range(4):
        for row in range(6):
            at = x + (column - 1.5) * step, y + (row - 2.5) * step
            painter.shape(shapes.KHATAM, *at, step / 2, mix(LAPIS, TURQUOISE, 0.62))
            painter.shape(shapes.KHATAM, *at, step * 0.33, LAPIS)
            painter.shape([shapes.disc()], *at, step * 0.11, GOLD)
    for shape, radius, colour in (
        (shapes.SHAMSEH, 0.37, LAPIS),
        (shapes.SHAMSEH, 0.335, GOLD),
        (shapes.SHAMSEH, 0.305, NIGHT),
        (shapes.KHATAM, 0.245, TURQUOISE),
        (shapes.turned(shapes.KHATAM, 22.5), 0.18, IVORY),
        (shapes.KHATAM, 0.13, LAPIS),
        (shapes.turned(shapes.KHATAM, 22.5), 0.07, GOLD),
    ):
        painter.shape(shape, x, y, width * radius, colour)
    return painter.sprite("back")
