"""The players' rows: whose turn it is, the totals, and the discards that each took."""

from render import widgets
from render.canvas import Box, Canvas
from render.card_faces import ASPECT, back, face
from render.theme import GOLD, INK, IVORY, MINT, MIST, NIGHT, PLATE, TRACK, mix
from rummy.games import OpenTable
from rummy.state import Phase, View

_GAP = 6
_LIT = mix(PLATE, TRACK, 0.4)


def draw_seats(canvas: Canvas, view: View, box: Box, four_colour: bool) -> None:
    height = min(104, (box.height + _GAP) // view.seats - _GAP)
    top = box.middle - ((height + _GAP) * view.seats - _GAP) // 2
    for seat in range(view.seats):
        row = Box(box.x, top + seat * (height + _GAP), box.width, height)
        _draw_seat(canvas, view, seat, row, four_colour)
        canvas.background = NIGHT


def draw_total(canvas: Canvas, seat: int, total: int, target: int | None, box: Box) -> None:
    """A total, with its way to the target if the game has one: beside it, or else under it."""
    figures, beside = widgets.text(widgets.figures(total), 26), box.width > 150
    canvas.put(figures, box.x, box.middle - (7 if target and not beside else 0))
    if target:
        width = box.width - 84 * beside
        gauge = widgets.gauge(seat, max(0, min(width, width * total // target)), width)
        canvas.put(gauge, box.right, box.middle + (0 if beside else 16), 1)


def _draw_seat(canvas: Canvas, view: View, seat: int, row: Box, four_colour: bool) -> None:
    game, y = view.game, row.middle
    on_turn = seat == view.turn and view.phase != Phase.ENDED
    canvas.panel(row, _LIT if on_turn else PLATE, GOLD if on_turn else None)
    if on_turn:
        canvas.put(widgets.symbol("turn", 22, GOLD), row.x + 12, y)
    x = canvas.put(widgets.seat_mark(seat, 40), row.x + 36, y).right + 12
    total = Box(x, row.y, 260 if row.width > 600 and game.target else 92, row.height)
    draw_total(canvas, seat, view.totals[seat], game.target, total)
    x, right = total.right + 14, row.right - 12
    if isinstance(game, OpenTable):
        cards = canvas.put(back(28), x, y)
        canvas.put(widgets.text(str(view.hand_sizes[seat]), 22), cards.right + 12, y)
        if seat in view.opened:
            tick = widgets.symbol("opened", 26, INK, MINT)
            canvas.put(tick, cards.right - 2, y + 10, 0.5, over=True)
        x += 84
    if seat in view.out:
        canvas.put(widgets.symbol("out", 32, MIST), x, y)
    if seat == view.seat:
        canvas.put(widgets.symbol("me", 36, IVORY), right - 4, y, 1)
    elif seat not in view.out:
        _draw_taken(canvas, view, seat, Box(x, row.y, right - x, row.height), four_colour)


def _draw_taken(canvas: Canvas, view: View, seat: int, box: Box, four_colour: bool) -> None:
    """Cards shrink to fit. If that is not enough, the oldest give way to their number."""
    taken, x = view.taken_by(seat), box.x
    largest = int((box.height - 7) / ASPECT)
    widths = [width for width in (58, 48, 40, 36) if width <= largest]
    width = next((each for each in widths if len(taken) * (each + 3) <= box.width), widths[-1])
    if len(taken) * (width + 3) > box.width:
        shown = (box.width - 54) // (width + 3)
        canvas.put(widgets.text(f"+{len(taken) - shown}", 20, MIST), x + 52, box.middle, 1)
        taken, x = taken[-shown:], x + 57
    for card in taken:
        x = canvas.put(face(card, width, four_colour, view.wild), x, box.middle).right + 3
