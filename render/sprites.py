"""Anti-aliased drawing, which is slow, into sprites, which are kept and pasted."""

from dataclasses import dataclass, field

from PIL import Image, ImageDraw

from render.lettering import font_for, without_zeros
from render.shapes import Point, Shape
from render.theme import PERSIAN_ZERO, Colour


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
        font = font_for(text, round(height * self._zoom))
        self._draw.text(at, without_zeros(text), colour, font, anchor="ms")
        for index, char in enumerate(text):
            if char == PERSIAN_ZERO:
                before = font.getlength(f"{without_zeros(text[:index])} ")
                offset = (before - font.getlength(without_zeros(text)) / 2) / self._zoom
                self._paste_zero(x + offset, y, height, colour)

    def _paste_zero(self, x: float, y: float, height: float, colour: Colour) -> None:
        """A ring, as schoolbooks write it."""
        side = round(height * 0.6 * self._zoom)
        mask = Image.new("L", (4 * side, 4 * side))
        ImageDraw.Draw(mask).ellipse((0, 0, 4 * side - 1, 4 * side - 1), None, 255, side)
        left, top = (round(each * self._zoom - side / 2) for each in (x, y))
        self._image.paste(colour, (left, top), mask.reduce(4))

    def sprite(self, shows: object) -> Sprite:
        return Sprite(self._image.reduce(self._zoom), shows)
