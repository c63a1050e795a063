"""A picture as a list of placed sprites, and its painting and encoding."""

import os
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from render import shapes
from render.sprites import Painter, Sprite
from render.theme import FELT, GOLD, LAPIS, NIGHT, OLD_GOLD, TURQUOISE, Colour

WIDTH = 800
MARGIN = 18
FRIEZE = 24
MAX_BYTES = 100_000


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def middle(self) -> int:
        return self.y + self.height // 2


class Placement(NamedTuple):
    sprite: Sprite
    box: Box
    background: Colour | None
    """The flat colour under the sprite; None if it lies on other sprites."""


class Canvas:
    def __init__(self, height: int = 0, background: Colour = FELT) -> None:
        self.height = height
        self.background = background
        """The colour that sprites are now being put on."""
        self.placements: list[Placement] = []
        self.fills: list[tuple[Box, Colour]] = []
        self._base = background

    @property
    def quality(self) -> int:
        """Taller pictures hold more cards, and give up a little sharpness to stay small."""
        return 72 if self.height <= 700 else 60 if self.height <= 860 else 50

    def band(self, top: int, height: int, colour: Colour) -> None:
        """Colour the whole width, and go on drawing there."""
        self.fills.append((Box(0, top, WIDTH, height), colour))
        self.background = colour

    def panel(self, box: Box, colour: Colour, edge: Colour | None = None) -> None:
        """A rounded plate to draw on. The caller puts `background` back afterwards."""
        self.fills.append((box, colour))
        if edge:
            for y in (box.y, box.bottom - 3):
                self.fills.append((Box(box.x, y, box.width, 3), edge))
        for x, right in ((box.x, False), (box.right - _END, True)):
            self.put(_panel_end(box.height, colour, edge, right), x, box.middle)
        self.background = colour

    def frieze(self, top: int) -> None:
        self.put(_frieze(), 0, top + FRIEZE // 2)

    def put(self, sprite: Sprite, x: int, y: int, align: float = 0, *, over: bool = False) -> Box:
        """Centre a sprite on height `y`, with its left (0), centre (0.5) or right (1) at `x`."""
        width, height = sprite.image.size
        box = Box(x - int(width * align), y - height // 2, width, height)
        self.placements.append(Placement(sprite, box, None if over else self.background))
        return box

    def paint(self) -> Image.Image:
        image = Image.new("RGB", (WIDTH, self.height), self._base)
        for box, colour in self.fills:
            image.paste(colour, (box.x, box.y, box.right, box.bottom))
        for sprite, box, background in self.placements:
            if background:
                image.paste(sprite.on(background), box[:2])
            else:
                image.paste(sprite.image, box[:2], sprite.image)
        return image

    def jpeg(self) -> bytes:
        """JPEG is what Telegram keeps. Only the most crowded pictures need a second try."""
        image, quality = self.paint(), self.quality
        while len(data := encode(image, quality)) >= MAX_BYTES and quality > 10:
            quality = quality * 3 // 4
        return data


def encode(image: Image.Image, quality: int) -> bytes:
    """Pillow lets other threads run only while it encodes to a real file, so Linux lends one."""
    in_memory = getattr(os, "memfd_create", None)
    with open(in_memory("picture"), "w+b") if in_memory else BytesIO() as file:
        image.save(file, "JPEG", quality=quality)
        file.seek(0)
        return file.read()


_END = 12


@lru_cache(maxsize=64)
def _panel_end(height: int, colour: Colour, edge: Colour | None, right: bool) -> Sprite:
    painter, left = Painter(_END, height), -3 * _END * right
    painter.rounded_box((left, 0, left + 4 * _END, height), _END, colour, edge, 3)
    return painter.sprite("panel")


@lru_cache(maxsize=1)
def _frieze() -> Sprite:
    painter, middle = Painter(WIDTH, FRIEZE), FRIEZE / 2
    painter.rounded_box((0, 0, WIDTH, FRIEZE), 0, OLD_GOLD)
    painter.rounded_box((0, 2, WIDTH, FRIEZE - 2), 0, LAPIS)
    for x in range(0, WIDTH + 1, 32):
        painter.shape(shapes.KHATAM, x, middle, 9, TURQUOISE)
        painter.shape([shapes.disc()], x, middle, 3, NIGHT)
        painter.shape([shapes.star(2, 1)], x + 16, middle, 4, GOLD)
    return painter.sprite("frieze")
