"""A picture as a list of placed sprites, and its painting and encoding."""

from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from render.sprites import Painter, Sprite
from render.theme import FELT, OLD_GOLD, Colour

WIDTH = 600
"""Twice the width at which a small phone shows a picture."""
MARGIN = 8
_QUALITY = 40
"""Flat colours bear this well: at a phone's size, the ringing round the ranks does not show."""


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
        self.quality = _QUALITY
        self.placements: list[Placement] = []
        self.fills: list[tuple[Box, Colour]] = []
        self._base = background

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

    def rule(self, top: int) -> None:
        """A gold line across the picture."""
        self.put(_rule(), 0, top + 1)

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

    def jpeg(self, *, optimize: bool = True) -> bytes:
        """`optimize` makes the same pixels 13% smaller, and the encoding half as slow again."""
        return encode(self.paint(), optimize=optimize, quality=self.quality)


def encode(image: Image.Image, *, optimize: bool = True, quality: int = _QUALITY) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=quality, optimize=optimize)
    return file.getvalue()


_END = 8


@lru_cache(maxsize=64)
def _panel_end(height: int, colour: Colour, edge: Colour | None, right: bool) -> Sprite:
    painter, left = Painter(_END, height), -3 * _END * right
    painter.rounded_box((left, 0, left + 4 * _END, height), _END, colour, edge, 3)
    return painter.sprite("panel")


@lru_cache(maxsize=1)
def _rule() -> Sprite:
    return Sprite(Image.new("RGBA", (WIDTH, 2), OLD_GOLD), "rule")
