"""A fan of card backs: the harmless stand-in for a hand."""

from functools import lru_cache
from math import cos, radians, sin

from render import shapes
from render.canvas import FRIEZE, WIDTH, Canvas
from render.card_faces import back
from render.sprites import Painter
from render.theme import FELT, FELT_DARK, FELT_LIGHT, mix

_HEIGHT = 520


@lru_cache(maxsize=1)
def backs_picture() -> bytes:
    painter = Painter(WIDTH, _HEIGHT, zoom=2)
    for x in range(0, WIDTH + 1, 80):
        for y in range(20, _HEIGHT + 1, 80):
            painter.shape(shapes.KHATAM, x, y, 40, mix(FELT, FELT_DARK, 0.55))
            painter.shape(shapes.KHATAM, x, y, 14, mix(FELT, FELT_LIGHT, 0.15))
    for degrees in (-32, 32, -16, 16, 0):
        at = WIDTH / 2 + 400 * sin(radians(degrees)), 630 - 400 * cos(radians(degrees))
        painter.stamp(back(420), *at, -degrees)
    canvas = Canvas(_HEIGHT)
    canvas.put(painter.sprite("back"), 0, _HEIGHT // 2)
    canvas.frieze(0)
    canvas.frieze(_HEIGHT - FRIEZE)
    return canvas.jpeg()
