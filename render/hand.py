"""A player's own picture: the table above, the hand below."""

from itertools import groupby

from render import widgets
from render.canvas import WIDTH, Box, Canvas
from render.card_faces import face
from render.card_layout import meld_statuses
from render.hand_order import ROW, grid, hand_rows, meld_places
from render.piles import STRIP, draw_header, draw_melds, draw_progress, melds_room
from render.seats import draw_seats
from render.theme import ASH, CORAL, CREAM, FELT, FELT_LIGHT, GOLD, INK, IVORY, MINT, NIGHT, Look
from render.widgets import MeldStatus
from rummy.cards import Card, without
from rummy.games import OpenTable
from rummy.melds import Arrangement
from rummy.moves import Take
from rummy.state import Phase, View

_RIBBON = 12
_GAP = 6
_UNDER = _RIBBON + 7
"""What a row needs below its cards."""


def hand_picture(view: View, look: Look, *, shows_table: bool = True) -> bytes:
    """A hand is drawn at every press, so only the larger, open tables are worth optimizing."""
    return hand_canvas(view, look, shows_table=shows_table).jpeg(
        optimize=isinstance(view.game, OpenTable)
    )


def shown_arrangement(view: View) -> Arrangement:
    """The melds that Declare would use if it is legal, and otherwise the best of the whole hand."""
    spare = view.game.spare(view) if view.my_turn and view.phase == Phase.DISCARD else None
    return view.game.arrange(without(view.hand, spare) if spare else view.hand, view.cut)


def hand_canvas(view: View, look: Look, *, shows_table: bool = True) -> Canvas:
    """Without `shows_table`, the picture leaves out all that other players' turns change."""
    game, rows, best = view.game, hand_rows(view, look.grouped), shown_arrangement(view)
    dealt, open_table = game.hand_size(view.seats), isinstance(game, OpenTable)
    header, pitch = (124, 72 + _UNDER) if open_table else (152, 102 + _UNDER)
    # The height is that of a full hand, so that the buttons below stay put. A row that the hand
    # no longer needs goes to the melds on the table.
    lines, length = grid(dealt + 1)
    canvas = Canvas(header + melds_room(view) + STRIP + _GAP + lines * pitch)

    room = canvas.height - header - STRIP - _GAP - len(rows) * pitch if open_table else 0
    if shows_table:
        y = _draw_table(canvas, view, header, room, look)
    else:
        canvas.band(0, y := header + room, NIGHT)
        draw_seats(canvas, view, Box(WIDTH // 5, 2, WIDTH * 3 // 5, y - 24), look, in_play=False)
    y = draw_progress(canvas, y, look)
    if view.hand:
        _draw_count(canvas, view, best, y - STRIP // 2 + 1, look)
    canvas.background = FELT
    cell = Box(0, y + _GAP, 68 if ROW in (length, len(rows[0])) else 78, pitch)
    _draw_hand(canvas, view, rows, best, cell, look)
    canvas.height = max(canvas.height, cell.y + len(rows) * pitch)
    return canvas


def _draw_table(canvas: Canvas, view: View, header: int, room: int, look: Look) -> int:
    """The piles and the seats, and an open table's melds in `room`. Returns where they end."""
    top = draw_header(canvas, view, header, look, footnote=bool(view.cut))
    if isinstance(
        view.game, OpenTable
    ):  # most discards cannot be taken, and finding out is a search
        return draw_melds(canvas, view, header, room, look.four_colour)
    if view.my_turn and view.phase == Phase.DRAW and Take() not in view.game.moves(view):
        _badge(canvas, top, "locked")
    return header


def _draw_count(canvas: Canvas, view: View, best: Arrangement, y: int, look: Look) -> None:
    """What the hand would cost; or, until its owner has opened, the points that opening takes."""
    game, opening = view.game, view.game.threshold
    if opening and view.seat not in view.opened and not view.draft:
        pill = widgets.pill(look.number(opening), 36, GOLD)
        left = canvas.put(pill, WIDTH // 2 - 10, y, over=True).x
        canvas.put(widgets.symbol("locked", 34, INK, GOLD), left + 2, y, 1, over=True)
        return
    count = game.rules.count(view.hand) if isinstance(game, OpenTable) else best.penalty
    pill = widgets.pill(look.number(count), 36, CORAL if count else MINT)
    canvas.put(pill, WIDTH // 2, y, 0.5, over=True)


def _badge(canvas: Canvas, card: Box, sign: str) -> None:
    colours = (IVORY, INK) if sign == "locked" else (INK, GOLD)
    canvas.put(widgets.symbol(sign, 26, *colours), card.right + 4, card.bottom - 11, 1, over=True)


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
    declaring = len(best.melded) + len(best.unmelded) < len(view.hand)
    step, height = cell.width + _GAP, cell.height - _UNDER
    left = (WIDTH - length * step + _GAP) // 2
    for at, card in enumerate(slots):
        x, y = left + at % length * step, cell.y + at // length * cell.height + height // 2
        if card is None:
            due = view.my_turn and view.phase != Phase.DISCARD
            canvas.put(widgets.slot(cell.width, GOLD if due else FELT_LIGHT, height), x, y)
            continue
        new, locked = at == len(slots) - 1, view.my_turn and card == view.barred
        paper = CREAM if new else ASH if locked else IVORY
        box = canvas.put(face(card, cell.width, look.four_colour, view.wild, paper, height), x, y)
        if declaring and at not in owners:
            _badge(canvas, box, "up")
        elif new or locked:
            _badge(canvas, box, "locked" if locked else "new")

    held = (at for at, card in enumerate(slots) if card is not None)
    for (row, meld), run in groupby(held, lambda at: (at // length, owners.get(at))):
        places = list(run)
        status, dots = (MeldStatus.LOOSE, 0) if meld is None else (melds[meld][1], meld + 1)
        x = left + places[0] % length * step
        y = cell.y + row * cell.height + height + 3 + _RIBBON // 2
        canvas.put(widgets.ribbon(status, len(places) * step - _GAP, _RIBBON, dots), x, y)
        if status == MeldStatus.PURE:
            canvas.put(widgets.pure_seal(), x - 3, y - 2, over=True)
