"""The players' rows: whose turn it is, the totals, and the discards that each took."""

from render import marks
from render.canvas import Box, Canvas
from render.deck import face
from render.theme import GOLD, IVORY, MIST, NIGHT, PLATE, TRACK, mix
from rummy.games import GAMES
from rummy.state import Phase, View

_GAP = 6
_TOTAL = 88
_LIT = mix(PLATE, TRACK, 0.4)


def draw_seats(canvas: Canvas, view: View, box: Box, four_colour: bool) -> None:
    height = min(92, (box.height + _GAP) // view.seats - _GAP)
    top = box.middle - ((height + _GAP) * view.seats - _GAP) // 2
    for seat in range(view.seats):
        row = Box(box.x, top + seat * (height + _GAP), box.width, height)
        _draw_seat(canvas, view, seat, row, four_colour)
        canvas.ground = NIGHT


def draw_total(canvas: Canvas, seat: int, total: int, target: int | None, x: int, y: int) -> int:
    """A total above its way to the target, if the game has one. Returns the right edge."""
    canvas.put(marks.text(marks.figures(total), 26), x, y - 6 if target else y)
    if target:
        filled = max(0, min(_TOTAL, _TOTAL * total // target))
        canvas.put(marks.gauge(seat, filled, _TOTAL), x, y + 16)
    return x + _TOTAL


def _draw_seat(canvas: Canvas, view: View, seat: int, row: Box, four_colour: bool) -> None:
    on_turn, y = seat == view.turn and view.phase != Phase.ENDED, row.middle
    canvas.panel(row, _LIT if on_turn else PLATE, GOLD if on_turn else None)
    if on_turn:
        canvas.put(marks.symbol("turn", 22, GOLD), row.x + 12, y)
    x = canvas.put(marks.seat_mark(seat, 40), row.x + 36, y).right + 12
    x = draw_total(canvas, seat, view.totals[seat], GAMES[view.game].target, x, y) + 14
    right = row.right - 12
    if seat in view.out:
        canvas.put(marks.symbol("out", 32, MIST), x, y)
    if seat == view.seat:
        canvas.put(marks.symbol("me", 34, IVORY), right - 4, y, 1)
    elif seat not in view.out:
        width = min(54, int((row.height - 8) / 1.37))
        taken, room = view.taken_by(seat), (right - x + 4) // (width + 4)
        if len(taken) > room:
            room = (right - x - 54) // (width + 4)
            canvas.put(marks.text(f"+{len(taken) - room}", 20, MIST), x, y)
            taken, x = taken[-room:], x + 58
        for card in taken:
            x = canvas.put(face(card, width, four_colour, view.cut), x, y).right + 4
