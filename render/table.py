"""The picture that a whole group sees."""

from render.canvas import MARGIN, Canvas
from render.card_faces import CHIP, chip
from render.piles import draw_header, draw_melds, draw_progress, melds_room
from render.theme import ASH, PLAIN, Look
from rummy.state import View

_HEADER = 152


def table_picture(view: View, look: Look = PLAIN) -> bytes:
    return table_canvas(view, look).jpeg()


def table_canvas(view: View, look: Look = PLAIN) -> Canvas:
    if view.seat is not None:
        raise ValueError("The public picture is drawn from a spectator's view, not a seat's.")
    canvas, y = Canvas(), _HEADER
    top = draw_header(canvas, view, _HEADER, look, footnote=True)
    for at, card in enumerate(() if view.cut else view.discards[-5:-1][::-1]):
        x = MARGIN + (3 - at) * (CHIP[0] + 2)
        canvas.put(chip(card, look.four_colour, paper=ASH), x, (top.bottom + _HEADER) // 2)
    if room := melds_room(view):
        y = draw_melds(canvas, view, y, room, look.four_colour)
    canvas.height = draw_progress(canvas, y, look)
    return canvas
