"""A player's own picture: the table above, the hand below."""

from itertools import groupby

from render import marks
from render.canvas import FRIEZE, MARGIN, WIDTH, Box, Canvas
from render.deck import card_height, face
from render.marks import Bond
from render.order import ROW, grid, hand_rows, meld_places
from render.pen import Sprite
from render.piles import draw_cut, draw_melds, draw_piles
from render.seats import draw_seats
from render.spread import bonds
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

    canvas = Canvas()
    canvas.band(0, _HEADER, NIGHT)
    left = draw_piles(canvas, view, MARGIN, 92 if view.cut else 124, 114, look.four_colour).right
    draw_cut(canvas, view, MARGIN + 34, 226, look.four_colour)
    seats = Box(left + MARGIN, 8, WIDTH - 2 * MARGIN - left, _HEADER - 18)
    draw_seats(canvas, view, seats, look.four_colour)
    y = draw_melds(canvas, view, _HEADER, look.four_colour)

    canvas.ground = FELT
    canvas.frieze(y)
    if view.hand:
        canvas.put(_count(view, best), WIDTH // 2, y + FRIEZE // 2 + 4, 0.5, over=True)
    # Room is kept for a full hand, so that the buttons below stay put as it shrinks.
    lines, length = grid(game.hand_size(view.seats) + 1)
    pitch = card_height(88 if length == ROW else 102) + _RIBBON + 18
    cell = Box(0, y + FRIEZE + 26, 88 if ROW in (length, len(rows[0])) else 102, pitch)
    _draw_hand(canvas, view, rows, best, cell, look)
    canvas.height = cell.y + max(lines, len(rows)) * pitch + 2
    return canvas


def _count(view: View, best: Arrangement) -> Sprite:
    """What the hand counts. Where melds go on the table, those still in hand count too."""
    game = GAMES[view.game]
    count = game.rules.count(view.hand) if game.open_table else best.penalty
    return marks.pill(str(count), 54, CORAL if count else MINT)


def _draw_hand(
    canvas: Canvas,
    view: View,
    rows: list[list[Card | None]],
    best: Arrangement,
    cell: Box,
    look: Look,
) -> None:
    slots, melds = [card for row in rows for card in row], bonds(best, view.cut)
    owners, length = meld_places(slots, [meld for meld, _ in melds]), len(rows[0])
    step, height = cell.width + _GAP, card_height(cell.width)
    left = (WIDTH - length * step + _GAP) // 2
    for at, card in enumerate(slots):
        x, y = left + at % length * step, cell.y + at // length * cell.height + height // 2
        if card is None:
            due = view.my_turn and view.phase != Phase.DISCARD
            canvas.put(marks.slot(cell.width, GOLD if due else FELT_LIGHT), x, y)
            continue
        new, locked = at == len(slots) - 1, card == view.barred
        paper = CREAM if new else ASH if locked else IVORY
        box = canvas.put(face(card, cell.width, look.four_colour, view.cut, paper), x, y)
        if new or locked:
            sign = ("locked", 40, IVORY, INK) if locked else ("new", 34, INK, GOLD)
            canvas.put(marks.symbol(*sign), box.right + 6, box.bottom - 16, 1, over=True)

    held = (at for at, card in enumerate(slots) if card is not None)
    for (row, meld), run in groupby(held, lambda at: (at // length, owners.get(at))):
        places = list(run)
        bond, dots = (Bond.LOOSE, 0) if meld is None else (melds[meld][1], meld + 1)
        x = left + places[0] % length * step
        y = cell.y + row * cell.height + height + 5 + _RIBBON // 2
        canvas.put(marks.ribbon(bond, len(places) * step - _GAP, _RIBBON, dots), x, y)
        if bond == Bond.PURE:
            canvas.put(marks.pure_seal(), x - 3, y, over=True)
