"""The faces and the back of the cards, at any size."""

from functools import lru_cache

from render import shapes
from render.lettering import text_width
from render.sprites import Painter, Sprite
from render.theme import (
    CREAM,
    FOUR_COLOURS,
    GOLD,
    IVORY,
    LAPIS,
    LILAC,
    OLD_GOLD,
    TURQUOISE,
    TWO_COLOURS,
    VIOLET,
    Colour,
    mix,
)
from rummy.cards import JOKER, KING, QUEEN, Card, rank_name

ASPECT = 1.37
CHIP = (38, 26)
_SMALL = 57
"""A narrower card has room for one rank and one suit."""
_HEADWEAR = {KING: shapes.CROWN, QUEEN: shapes.DIADEM}
_WILD_PAPER = mix(IVORY, VIOLET, 0.17)


def card_height(width: int) -> int:
    return round(width * ASPECT)


def face(
    card: Card,
    width: int,
    four_colour: bool,
    wild: int | None = None,
    paper: Colour = IVORY,
    height: int = 0,
) -> Sprite:
    """A `height` makes the card squat. Its rank stays as large."""
    ink = _ink(card, four_colour)
    return _face(card, width, height or card_height(width), ink, paper, card.rank == wild)


@lru_cache(maxsize=512)
def chip(card: Card, four_colour: bool, wild: int | None = None, paper: Colour = IVORY) -> Sprite:
    """A card that fits in a line of text: its rank beside its suit."""
    (width, height), ink = CHIP, _ink(card, four_colour)
    painter = Painter(width, height)
    painter.rounded_box((0, 0, width, height), 4, LILAC if card.rank == wild else paper)
    if card == JOKER:
        _jester(painter, width / 2, height / 2, 12)
    else:
        rank = rank_name(card.rank)
        painter.text(rank, 11.5, height / 2, 13 if len(rank) > 1 else 15, ink)
        painter.shape(shapes.SUITS[card.suit], 29, height / 2, 7.5, ink)
    return painter.sprite(card)


def _ink(card: Card, four_colour: bool) -> Colour:
    return VIOLET if card == JOKER else (FOUR_COLOURS if four_colour else TWO_COLOURS)[card.suit]


@lru_cache(maxsize=1280)
def _face(card: Card, width: int, height: int, ink: Colour, paper: Colour, wild: bool) -> Sprite:
    painter, box = Painter(width, height), (0, 0, width, height)
    painter.rounded_box(box, width * 0.1, _WILD_PAPER if wild and paper == IVORY else paper)
    if width < _SMALL:
        _small(painter, card, width, ink, wild)
    else:
        _large(painter, card, width, height, ink, wild)
    if paper == CREAM:
        painter.rounded_box(box, width * 0.1, None, GOLD, width * 0.045)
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


def _large(painter: Painter, card: Card, w: int, h: int, ink: Colour, wild: bool) -> None:
    if card == JOKER:
        _jester(painter, w / 2, h / 2, w * 0.43)
        return
    rank, suit, height = rank_name(card.rank), shapes.SUITS[card.suit], round(w * 0.38)
    painter.text(rank, w * 0.075 + text_width(rank, height) / 2, w * 0.29, height, ink)
    if wild:
        painter.shape(shapes.JESTER, w * 0.79, w * 0.27, w * 0.16, VIOLET)
    elif headwear := _HEADWEAR.get(card.rank):
        painter.shape(headwear, w * 0.75, w * 0.27, w * 0.18, OLD_GOLD)
    below = h - w * 0.5
    painter.shape(suit, w / 2, h - below / 2 - w * 0.01, min(w * 0.31, below * 0.42), ink)


def _jester(painter: Painter, x: float, y: float, radius: float) -> None:
    painter.shape(shapes.CAP_SIDES, x, y, radius, VIOLET)
    painter.shape(shapes.CAP_PEAK, x, y, radius, mix(TURQUOISE, LAPIS, 0.25))
    painter.shape(shapes.CAP_TRIM, x, y, radius, OLD_GOLD)


@lru_cache(maxsize=8)
def back(width: int) -> Sprite:
    """A sunburst on lapis, as on a Persian dome."""
    height, rim = card_height(width), max(1.5, width * 0.045)
    painter = Painter(width, height)
    painter.rounded_box((0, 0, width, height), width * 0.1, LAPIS, IVORY, rim)
    for shape, radius, colour in (
        (shapes.SHAMSEH, 0.33, GOLD),
        (shapes.KHATAM, 0.24, LAPIS),
        (shapes.turned(shapes.KHATAM, 22.5), 0.14, TURQUOISE),
    ):
        painter.shape(shape, width / 2, height * 0.44, width * radius, colour)
    return painter.sprite("back")
