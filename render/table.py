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
    room = melds_room(view)
    # Beside an open table's melds, the earlier discards would cost too many bytes.
    earlier = () if view.cut or room else view.discards[-5:-1][::-1]
    top = draw_header(canvas, view, _HEADER, look, footnote=not room)
    for at, card in enumerate(earlier):
        x = MARGIN + (3 - at) * (CHIP[0] + 2)
        canvas.put(chip(card, look.four_colour, paper=ASH), x, (top.bottom + _HEADER) // 2)
    if room:
        y = draw_melds(canvas, view, y, room, look.four_colour)
    canvas.height = draw_progress(canvas, y, look)
    return canvas
