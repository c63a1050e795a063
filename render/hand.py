"""A player's own picture: the table above, the hand below."""

from itertools import groupby

from render import marks
from render.canvas import FRIEZE, MARGIN, WIDTH, Box, Canvas
from render.deck import card_height, face
from render.order import ROW, grid, hand_rows, meld_places
from render.piles import draw_piles
from render.seats import draw_seats
from render.theme import ASH, CORAL, CREAM, FELT, FELT_LIGHT, GOLD, INK, IVORY, MINT, NIGHT, Look
from rummy.cards import Card
from rummy.games import GAMES
from rummy.melds import Arrangement
from rummy.state import Phase, View

_HEADER = 264
_RIBBON = 20
_GAP = 8


def hand_picture(view: View, look: Look) -> bytes:
    return hand_canvas(view, look).jpeg()


def hand_canvas(view: View, look: Look) -> Canvas:
    game, rows = GAMES[view.game], hand_rows(view, look.grouped)
    best = game.arrange(view.hand, view.cut)
    # Room is kept for a full hand, so that the buttons below stay put as it shrinks.
    lines, length = grid(game.hand_size(view.seats) + 1)
    width = 88 if max(length, len(rows[0])) == ROW else 102
    line = card_height(width) + _RIBBON + 17
    top = _HEADER + FRIEZE + 26
    canvas = Canvas(top + max(lines, len(rows)) * line + 2)

    canvas.band(0, _HEADER, NIGHT)
    piles = draw_piles(canvas, view, MARGIN, 122, 114, look.four_colour)
    left = piles.right + MARGIN
    draw_seats(canvas, view, Box(left, 10, WIDTH - MARGIN - left, _HEADER - 24), look.four_colour)

    canvas.ground = FELT
    canvas.frieze(top - 26 - FRIEZE)
    penalty = marks.pill(str(best.penalty), 54, CORAL if best.penalty else MINT)
    canvas.put(penalty, WIDTH // 2, top - 30 - FRIEZE // 2 + 7, 0.5, over=True)
    _draw_hand(canvas, view, rows, best, Box(0, top, width, line), look)
    return canvas


def _draw_hand(
    canvas: Canvas,
    view: View,
    rows: list[list[Card | None]],
    best: Arrangement,
    cell: Box,
    look: Look,
) -> None:
    slots = [card for row in rows for card in row]
    owners, length = meld_places(slots, best), len(rows[0])
    step, height = cell.width + _GAP, card_height(cell.width)
    left = (WIDTH - length * step + _GAP) // 2
    for at, card in enumerate(slots):
        x, y = left + at % length * step, cell.y + at // length * cell.height + height // 2
        if card is None:
            due = view.my_turn and view.phase == Phase.DRAW
            canvas.put(marks.slot(cell.width, GOLD if due else FELT_LIGHT), x, y)
            continue
        locked = card == view.barred
        paper = CREAM if at == len(slots) - 1 else ASH if locked else IVORY
        box = canvas.put(face(card, cell.width, look.four_colour, view.cut, paper), x, y)
        if locked:
            lock = marks.symbol("locked", 40, IVORY, INK)
            canvas.put(lock, box.right + 3, box.bottom - 18, 1, over=True)

    held = (at for at, card in enumerate(slots) if card is not None)
    for (row, meld), run in groupby(held, lambda at: (at // length, owners.get(at))):
        places = list(run)
        x, y = left + places[0] % length * step, cell.y + row * cell.height + height + 5
        canvas.put(marks.ribbon(meld, len(places) * step - _GAP, _RIBBON), x, y + _RIBBON // 2)
