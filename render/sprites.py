"""Anti-aliased drawing, which is slow, into sprites, which are kept and pasted."""

from dataclasses import dataclass, field
from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from render.shapes import Point, Shape
from render.theme import Colour

_FONT = str(files("font_manrope") / "files" / "Manrope-ExtraBold.ttf")
_CAP_HEIGHT = 0.72


@dataclass(frozen=True, eq=False)
class Sprite:
    """A small picture that is never changed, so that threads can share it."""

    image: Image.Image
    shows: object
    """The card, the text or the name of the symbol, by which tests read a picture."""
    _flat: dict[Colour, Image.Image] = field(default_factory=dict)

    def on(self, background: Colour) -> Image.Image:
        """The sprite over a flat colour, which pastes ten times as fast as through a mask."""
        if background not in self._flat:
            flat = Image.new("RGB", self.image.size, background)
            flat.paste(self.image, mask=self.image)
            self._flat[background] = flat
        return self._flat[background]


@lru_cache(maxsize=64)
def _font(height: int) -> ImageFont.FreeTypeFont:
    # The basic layout gives the same picture whether or not the system has Raqm.
    return ImageFont.truetype(_FONT, height / _CAP_HEIGHT, layout_engine=ImageFont.Layout.BASIC)


def text_width(text: str, height: int) -> int:
    return round(_font(height).getlength(text))


class Painter:
    """Draws enlarged and then shrinks, since Pillow's own shapes have jagged edges."""

    def __init__(self, width: int, height: int, zoom: int = 4) -> None:
        self._zoom = zoom
        self._image = Image.new("RGBA", (width * zoom, height * zoom))
        self._draw = ImageDraw.Draw(self._image)

    def shape(self, shape: Shape, x: float, y: float, radius: float, colour: Colour) -> None:
        zoom = self._zoom
        for polygon in shape:
            points = [((x + u * radius) * zoom, (y + v * radius) * zoom) for u, v in polygon]
            self._draw.polygon(points, colour)

    def rounded_box(
        self,
        box: tuple[float, float, float, float],
        radius: float,
        fill: Colour | None,
        edge: Colour | None = None,
        thickness: float = 1,
    ) -> None:
        left, top, right, bottom = (round(side * self._zoom) for side in box)
        corners, line = (left, top, right - 1, bottom - 1), round(thickness * self._zoom)
        self._draw.rounded_rectangle(corners, round(radius * self._zoom), fill, edge, line)

    def line(self, points: list[Point], thickness: float, colour: Colour) -> None:
        enlarged = [(x * self._zoom, y * self._zoom) for x, y in points]
        self._draw.line(enlarged, colour, round(thickness * self._zoom), joint="curve")

    def text(self, text: str, x: float, y: float, height: float, colour: Colour) -> None:
        """Text centred on the point, with capitals and figures of this height."""
        at = (x * self._zoom, (y + height / 2) * self._zoom)
        self._draw.text(at, text, colour, _font(round(height * self._zoom)), anchor="ms")

    def stamp(self, sprite: Sprite, x: float, y: float, degrees: float) -> None:
        """Another sprite, drawn at this painter's zoom, turned about the point."""
        image = sprite.image.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
        left, top = x * self._zoom - image.width / 2, y * self._zoom - image.height / 2
        self._image.alpha_composite(image, (round(left), round(top)))

    def sprite(self, shows: object) -> Sprite:
        return Sprite(self._image.reduce(self._zoom), shows)
