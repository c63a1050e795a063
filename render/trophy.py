"""The top of a champion's picture: its title, the trophy, and the name on a banner."""

from functools import lru_cache

from render import shapes
from render.canvas import WIDTH, Box, Canvas
from render.lettering import drawable
from render.sprites import Painter, Sprite
from render.theme import (
    CORAL,
    CREAM,
    GOLD,
    INK,
    IVORY,
    MIST,
    NIGHT,
    OLD_GOLD,
    PLATE,
    TURQUOISE,
    Look,
    mix,
)
from render.widgets import tall_label

_CENTRE = WIDTH // 2
_TITLE = 52
_TROPHY = 136
_BANNER = 68


def draw_title(canvas: Canvas, title: str, date: str, look: Look) -> None:
    canvas.band(0, _TITLE, PLATE)
    last = tall_label(drawable(date), 230, MIST, 14)
    first = tall_label(drawable(title), WIDTH - 56 - last.image.width, IVORY, 20)
    put_at_ends(canvas, first, last, Box(8, 0, WIDTH - 16, _TITLE), look.rtl)
    canvas.rule(_TITLE)
    canvas.background = NIGHT


def draw_champion(canvas: Canvas, caption: str, champion: str) -> int:
    """The trophy, the caption and the name. Gives the height at which they end."""
    y = canvas.put(_trophy(), _CENTRE, _TITLE + 2 + _TROPHY // 2, 0.5).bottom
    y = canvas.put(tall_label(drawable(caption), 400, GOLD, 17), _CENTRE, y + 18, 0.5).bottom
    name = tall_label(champion, 460, INK, 32)
    width = max(name.image.width + 48, 260) // 2 * 2
    banner = Box(_CENTRE - width // 2, y + 4, width, _BANNER)
    star = _star()
    canvas.put(star, banner.x - 8, banner.middle, 1)
    canvas.put(star, banner.right + 8, banner.middle)
    canvas.panel(banner, GOLD)
    canvas.put(name, _CENTRE, banner.middle, 0.5)
    return banner.bottom


def put_at_ends(canvas: Canvas, first: Sprite, last: Sprite, box: Box, rtl: bool) -> None:
    left, right = (last, first) if rtl else (first, last)
    canvas.put(left, box.x + 8, box.middle)
    canvas.put(right, box.right - 8, box.middle, 1)


_BOWL = shapes.mirrored(
    shapes.curve(
        (0.56, -0.9),
        (0.58, -0.2, 0.42, 0.1, 0.1, 0.24),
        (0.08, 0.5, 0.14, 0.6, 0.34, 0.68),
    )
)
_HANDLE = shapes.curve((0.5, -0.68), (1.06, -0.84, 0.98, -0.12, 0.34, -0.02))
_GLEAM = shapes.curve(
    (-0.45, -0.76),
    (-0.44, -0.36, -0.38, -0.14, -0.2, 0.02),
    (-0.32, -0.24, -0.35, -0.5, -0.35, -0.76),
)
_CONFETTI = (
    (98, 30, 8, GOLD),
    (118, 98, 6, TURQUOISE),
    (150, 56, 11, CREAM),
    (186, 112, 7, GOLD),
    (204, 24, 6, CORAL),
    (232, 74, 9, TURQUOISE),
    (268, 34, 6, GOLD),
    (272, 116, 5, CORAL),
)
"""Each star's distance from the middle, height, radius and colour."""


@lru_cache(maxsize=1)
def _trophy() -> Sprite:
    painter, radius = Painter(WIDTH, _TROPHY, zoom=3), 58
    x, y = _CENTRE, _TROPHY - radius - 2
    for step in range(12):
        glow = mix(NIGHT, GOLD, 0.015 * (step + 1))
        painter.shape(shapes.SHAMSEH, x, y - 8, 68 - 3 * step, glow)
    for side in (-1, 1):
        handle = [(x + side * u * radius, y + v * radius) for u, v in _HANDLE]
        painter.line(handle, 6.5, OLD_GOLD)
        for across, down, size, colour in _CONFETTI:
            painter.shape([shapes.star(4, 0.36)], x + side * across, down, size * 1.3, colour)
    painter.shape([_BOWL], x, y, radius, GOLD)
    painter.shape([_GLEAM], x, y, radius, CREAM)
    painter.shape(shapes.SUITS[0], x, y - 24, 14, NIGHT)
    for half, top, bottom, colour in (
        (38, -57, -49, CREAM),
        (11, 13, 19, OLD_GOLD),
        (25, 38, 48, OLD_GOLD),
        (34, 47, 58, GOLD),
    ):
        painter.rounded_box((x - half, y + top, x + half, y + bottom), 3, colour)
    return painter.sprite("trophy")


@lru_cache(maxsize=1)
def _star() -> Sprite:
    painter = Painter(28, 28)
    painter.shape(shapes.KHATAM, 14, 14, 14, OLD_GOLD)
    painter.shape(shapes.KHATAM, 14, 14, 7, NIGHT)
    return painter.sprite("star")
