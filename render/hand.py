"""A player's own picture: the table above, the hand below."""

from itertools import groupby

from render import widgets
from render.canvas import FRIEZE, MARGIN, WIDTH, Box, Canvas
from render.card_faces import card_height, face
from render.card_layout import meld_statuses
from render.hand_order import ROW, grid, hand_rows, meld_places
from render.piles import draw_cut, draw_melds, draw_piles
from render.seats import draw_seats
from render.theme import ASH, CORAL, CREAM, FELT, FELT_LIGHT, GOLD, INK, IVORY, MINT, NIGHT, Look
from render.widgets import MeldStatus
from rummy.cards import Card
from rummy.games import OpenTable
from rummy.melds import Arrangement
from rummy.moves import Take
from rummy.state import Phase, View

_HEADER = 264
_RIBBON = 20
_GAP = 8


def hand_picture(view: View, look: Look) -> bytes:
    return hand_canvas(view, look).jpeg()


def hand_canvas(view: View, look: Look) -> Canvas:
    game, rows = view.game, hand_rows(view, look.grouped)
    best = game.arrange(view.hand, view.cut)
    # The height is that of a full hand, so that the buttons below stay put. A row that the hand
    # no longer needs goes to the melds on the table.
    lines, length = grid(game.hand_size(view.seats) + 1)
    pitch = card_height(88 if length == ROW else 102) + _RIBBON + 18
    spare = max(0, lines - len(rows)) * pitch

    canvas = Canvas()
    _draw_header(canvas, view, look)
    y = draw_melds(canvas, view, _HEADER, look.four_colour, spare)
    canvas.background = FELT
    canvas.frieze(y)
    if view.hand:
        _draw_count(canvas, view, best, y + FRIEZE // 2 + 4)
    cell = Box(0, y + FRIEZE + 26, 88 if ROW in (length, len(rows[0])) else 102, pitch)
    _draw_hand(canvas, view, rows, best, cell, look)
    canvas.height = cell.y + len(rows) * pitch + (0 if isinstance(game, OpenTable) else spare) + 2
    return canvas


def _draw_header(canvas: Canvas, view: View, look: Look) -> None:
    game = view.game
    canvas.band(0, _HEADER, NIGHT)
    top = draw_piles(canvas, view, MARGIN, 92 if view.cut else 124, 114, look.four_colour)
    # On an open table most discards cannot be taken, and finding out is a search.
    choosing = view.my_turn and view.phase == Phase.DRAW and not isinstance(game, OpenTable)
    if choosing and Take() not in game.moves(view):
        _badge(canvas, top, locked=True)
    draw_cut(canvas, view, MARGIN + 34, 226, look.four_colour)
    seats = Box(top.right + MARGIN, 8, WIDTH - 2 * MARGIN - top.right, _HEADER - 18)
    draw_seats(canvas, view, seats, look.four_colour)


def _draw_count(canvas: Canvas, view: View, best: Arrangement, y: int) -> None:
    """What the hand would cost; or, until its owner has opened, the points that opening takes."""
    game, opening = view.game, view.game.threshold
    if opening and view.seat not in view.opened and not view.draft:
        left = canvas.put(widgets.pill(str(opening), 54, GOLD), WIDTH // 2 - 14, y, over=True).x
        canvas.put(widgets.symbol("locked", 48, INK, GOLD), left + 4, y, 1, over=True)
        return
    count = game.rules.count(view.hand) if isinstance(game, OpenTable) else best.penalty
    pill = widgets.pill(str(count), 54, CORAL if count else MINT)
    canvas.put(pill, WIDTH // 2, y, 0.5, over=True)


def _badge(canvas: Canvas, card: Box, locked: bool) -> None:
    sign = ("locked", 40, IVORY, INK) if locked else ("new", 34, INK, GOLD)
    canvas.put(widgets.symbol(*sign), card.right + 6, card.bottom - 16, 1, over=True)


def _draw_hand(
    canvas: Canvas,
    view: View,
    rows: list[list[Card | None]],
    best: Arrangement,
    cell: Box,
    look: Look,
) -> None:
    slots, melds = (
        [card for row in rows for card in row],
        meld_statuses(best, view.game.needs_pure_run),
    )
    owners, length = meld_places(slots, [meld for meld, _ in melds]), len(rows[0])
    step, height = cell.width + _GAP, card_height(cell.width)
    left = (WIDTH - length * step + _GAP) // 2
    for at, card in enumerate(slots):
        x, y = left + at % length * step, cell.y + at // length * cell.height + height // 2
        if card is None:
            due = view.my_turn and view.phase != Phase.DISCARD
            canvas.put(widgets.slot(cell.width, GOLD if due else FELT_LIGHT), x, y)
            continue
        new, locked = at == len(slots) - 1, card == view.barred
        paper = CREAM if new else ASH if locked else IVORY
        box = canvas.put(face(card, cell.width, look.four_colour, view.wild, paper), x, y)
        if new or locked:
            _badge(canvas, box, locked)

    held = (at for at, card in enumerate(slots) if card is not None)
    for (row, meld), run in groupby(held, lambda at: (at // length, owners.get(at))):
        places = list(run)
        status, dots = (MeldStatus.LOOSE, 0) if meld is None else (melds[meld][1], meld + 1)
        x = left + places[0] % length * step
        y = cell.y + row * cell.height + height + 5 + _RIBBON // 2
        canvas.put(widgets.ribbon(status, len(places) * step - _GAP, _RIBBON, dots), x, y)
        if status == MeldStatus.PURE:
            canvas.put(widgets.pure_seal(), x - 3, y, over=True)
