"""The picture that a whole group sees."""

from render.canvas import FRIEZE, MARGIN, WIDTH, Box, Canvas
from render.deck import face
from render.piles import draw_piles
from render.seats import draw_seats
from render.theme import ASH, NIGHT
from rummy.state import View

_PILES = 260
_SEAT = 80


def table_picture(view: View) -> bytes:
    return table_canvas(view).jpeg()


def table_canvas(view: View) -> Canvas:
    if view.seat is not None:
        raise ValueError("The public picture is drawn from a spectator's view, not a seat's.")
    seats = Box(MARGIN, _PILES + FRIEZE + MARGIN, WIDTH - 2 * MARGIN, view.seats * _SEAT - 6)
    canvas = Canvas(seats.bottom + MARGIN)
    x = draw_piles(canvas, view, 36, 120, 140, False).right + 22
    for card in view.discards[-2:-8:-1]:
        x = canvas.put(face(card, 64, False, view.cut, ASH), x, 120).right + 6
    canvas.frieze(_PILES)
    canvas.band(_PILES + FRIEZE, canvas.height - _PILES - FRIEZE, NIGHT)
    draw_seats(canvas, view, seats, False)
    return canvas
