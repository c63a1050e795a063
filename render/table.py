"""The picture that a whole group sees."""

from render.canvas import FRIEZE, MARGIN, WIDTH, Box, Canvas
from render.card_faces import face
from render.piles import draw_cut, draw_melds, draw_piles
from render.seats import draw_seats
from render.theme import ASH, NIGHT
from rummy.state import View

_PILES = 250
_SEAT = 80


def table_picture(view: View) -> bytes:
    return table_canvas(view).jpeg()


def table_canvas(view: View) -> Canvas:
    if view.seat is not None:
        raise ValueError("The public picture is drawn from a spectator's view, not a seat's.")
    canvas, earlier = Canvas(), view.discards[-2:-8:-1]
    beside = max(70 * len(earlier) + 16 if earlier else 0, 230 if view.cut else 0)
    x = draw_piles(canvas, view, (WIDTH - 297 - beside) // 2, 118, 140, False).right + 22
    draw_cut(canvas, view, x, 180, False)
    for card in earlier:
        x = canvas.put(face(card, 64, False, view.wild, ASH), x, 76 if view.cut else 118).right + 6
    y = draw_melds(canvas, view, _PILES, False)
    canvas.frieze(y)
    seats = Box(MARGIN, y + FRIEZE + MARGIN, WIDTH - 2 * MARGIN, view.seats * _SEAT - 6)
    canvas.height = seats.bottom + MARGIN
    canvas.band(y + FRIEZE, canvas.height - y - FRIEZE, NIGHT)
    draw_seats(canvas, view, seats, False)
    return canvas
