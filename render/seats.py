"""The players' rows: names, whose turn it is, the totals, and the discards that each took."""

from render import widgets
from render.canvas import Box, Canvas
from render.card_faces import CHIP, back, chip
from render.theme import GOLD, INK, IVORY, LAPIS, MINT, MIST, NIGHT, Look
from rummy.games import OpenTable
from rummy.state import Phase, View

_NAME = 136
"""The most that a name may take, with a computer's sign."""
_ROBOT = 22
_ABSENCE = 110
_CHIP_STEP = CHIP[0] + 2
_LEAST_ROOM = 36


def draw_seats(canvas: Canvas, view: View, box: Box, look: Look, *, in_play: bool = True) -> None:
    """Without `in_play`, the rows leave out all that a turn changes."""
    height = min(52, box.height // view.seats)
    top = box.middle - height * view.seats // 2
    # Names and totals are columns, each as wide as its widest entry.
    names = max(draw_player(Canvas(), seat, look, 0, 0) for seat in range(view.seats))
    totals = max(widgets.text(look.number(total), 19).image.width for total in view.totals)
    for seat in range(view.seats):
        row = Box(box.x, top + seat * height, box.width, height)
        if in_play and seat == view.turn and view.phase != Phase.ENDED:
            canvas.panel(row, LAPIS)
            canvas.put(widgets.symbol("turn", 16, GOLD), row.x + 8, row.middle)
        draw_player(canvas, seat, look, row.x + 26, row.middle)
        x = row.x + 26 + names + 10 + totals
        canvas.put(widgets.text(look.number(view.totals[seat]), 19, GOLD), x, row.middle, 1)
        right = row.right - 8
        if word := widgets.words(look.absence(seat), _ABSENCE):
            right = canvas.put(word, right, row.middle, 1).x - 6
        if in_play:
            _draw_cards(canvas, view, seat, Box(x + 12, row.y, right - x - 12, height), look)
        canvas.background = NIGHT


def draw_player(canvas: Canvas, seat: int, look: Look, x: int, y: int, room: int = _NAME) -> int:
    """The seat's mark, and its name if that can be drawn. Returns where they end."""
    x = canvas.put(widgets.seat_mark(seat, 22), x, y).right
    player = look.player(seat)
    if player.computer:
        x = canvas.put(widgets.symbol("computer", _ROBOT, MIST), x + 6, y).right
        room -= _ROBOT + 6
    if name := widgets.words(player.name, room):
        x = canvas.put(name, x + 5, y).right
    return x


def _draw_cards(canvas: Canvas, view: View, seat: int, box: Box, look: Look) -> None:
    """What is known of the seat's hand."""
    x, y = box.x, box.middle
    if isinstance(view.game, OpenTable):
        opened = seat in view.opened
        sign = widgets.symbol("opened", 22, INK, MINT) if opened else back(18)
        canvas.put(sign, x + 11, y, 0.5)
        canvas.put(widgets.text(look.number(view.hand_sizes[seat]), 16), x + 24, y)
        x += 56
    if seat in view.out:
        canvas.put(widgets.symbol("out", 22, MIST), x, y)
    if box.right - x < _LEAST_ROOM:
        return
    if seat == view.seat:
        canvas.put(widgets.symbol("me", 22, IVORY), box.right, y, 1)
    elif seat not in view.out:
        _draw_taken(canvas, view, seat, Box(x, box.y, box.right - x, box.height), look)


def _draw_taken(canvas: Canvas, view: View, seat: int, box: Box, look: Look) -> None:
    """Where they do not fit, the oldest give way to their number."""
    taken, x = view.taken_by(seat), box.x
    if len(taken) * _CHIP_STEP > box.width:
        hidden = len(taken) - max(0, box.width - 36) // _CHIP_STEP
        canvas.put(widgets.text(look.number(hidden, plus=True), 13, MIST), x + 34, box.middle, 1)
        taken, x = taken[hidden:], x + 36
    for at, card in enumerate(taken):
        canvas.put(chip(card, look.four_colour, view.wild), x + at * _CHIP_STEP, box.middle)
