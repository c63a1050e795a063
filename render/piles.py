"""The stock and the discard pile."""

from render import marks
from render.canvas import Box, Canvas
from render.deck import back, face
from render.theme import IVORY, TRACK
from rummy.state import View


def draw_piles(canvas: Canvas, view: View, x: int, y: int, width: int, four_colour: bool) -> Box:
    """The stock with its count, and beside it the top discard, whose place is returned."""
    stock = canvas.put(back(width) if view.stock_size else marks.slot(width, TRACK), x, y)
    count = marks.pill(str(view.stock_size), 44, IVORY)
    canvas.put(count, x + width // 2, stock.bottom + 4, 0.5, over=True)
    top = face(view.top, width, four_colour, view.cut) if view.top else marks.slot(width, TRACK)
    return canvas.put(top, stock.right + width // 8, y)
