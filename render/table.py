"""The picture that a whole group sees."""

from render.canvas import Canvas
from render.piles import draw_header, draw_melds, draw_progress, melds_room
from render.theme import PLAIN, Look
from rummy.state import View

_MORE_ROOM = 40
"""With no hand to draw, the melds can be larger."""
_OPEN_TABLE_QUALITY = 32
"""A whole group fetches this picture at every turn, and its many small cards cost bytes."""


def table_picture(view: View, look: Look = PLAIN) -> bytes:
    return table_canvas(view, look).jpeg()


def table_canvas(view: View, look: Look = PLAIN) -> Canvas:
    if view.seat is not None:
        raise ValueError("The public picture is drawn from a spectator's view, not a seat's.")
    canvas = Canvas()
    y = draw_header(canvas, view, draw_progress(canvas, look), look)
    if room := melds_room(view):
        y = draw_melds(canvas, view, y, room + _MORE_ROOM, look)
        canvas.quality = _OPEN_TABLE_QUALITY
    canvas.height = y
    return canvas
