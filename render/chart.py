"""The running totals of a match, round by round."""

from collections.abc import Sequence
from itertools import accumulate, count
from math import ceil

from render import shapes, widgets
from render.canvas import FRIEZE, WIDTH, Box, Canvas
from render.sprites import Painter
from render.theme import GOLD, MIST, NIGHT, PLATE, SEAT_COLOURS, TRACK
from rummy.games import Game

_PLOT = Box(104, 60, 470, 400)
_EDGE = 16
_LABEL = 50


def chart_picture(sheet: Sequence[Sequence[int]], game: Game, winners: Sequence[int] = ()) -> bytes:
    return chart_canvas(sheet, game, winners).jpeg()


def chart_canvas(sheet: Sequence[Sequence[int]], game: Game, winners: Sequence[int]) -> Canvas:
    lines = [list(accumulate(points, initial=0)) for points in zip(*sheet, strict=True)]
    target, rounds = game.target, max(1, len(sheet))
    values = [0, target or 10, *(total for line in lines for total in line)]
    step = _round_step((max(values) - min(values)) / 6)
    low, high = min(values) // step * step, ceil(max(values) / step) * step

    def across(round_: int) -> int:
        return _EDGE + (_PLOT.width - 2 * _EDGE) * round_ // rounds

    def down(total: int) -> int:
        return _EDGE + (_PLOT.height - 2 * _EDGE) * (high - total) // (high - low)

    canvas, painter = Canvas(544, NIGHT), Painter(_PLOT.width, _PLOT.height, zoom=3)
    canvas.frieze(0)
    for total in range(low, high + 1, step):
        y = down(total)
        painter.line([(0, y), (_PLOT.width, y)], 2, PLATE if total else TRACK)
        canvas.put(widgets.text(widgets.figures(total), 20, MIST), _PLOT.x - 12, _PLOT.y + y, 1)
    every = _round_step(rounds / 9)
    for number in range(every, len(sheet) + 1, every):
        x = _PLOT.x + across(number)
        canvas.put(widgets.text(str(number), 20, MIST), x, _PLOT.bottom + 22, 0.5)
    if target:
        for x in range(0, _PLOT.width, 20):
            painter.line([(x, down(target)), (x + 11, down(target))], 3, MIST)
        canvas.put(
            widgets.symbol("target", 30, MIST), _PLOT.x, _PLOT.y + down(target) - 16, over=True
        )
    for seat, line in enumerate(lines):
        points = [(float(across(i)), float(down(total))) for i, total in enumerate(line)]
        painter.line(points, 7 if seat in winners else 5, SEAT_COLOURS[seat])
        for point in points[:0:-every]:
            painter.shape(shapes.SEATS[seat], *point, 15, NIGHT)
            painter.shape(shapes.SEATS[seat], *point, 12, SEAT_COLOURS[seat])
    canvas.put(painter.sprite("lines"), _PLOT.x, _PLOT.middle, over=True)

    ends = sorted((_PLOT.y + down(line[-1]), seat) for seat, line in enumerate(lines))
    for y, (_, seat) in zip(_apart([y for y, _ in ends]), ends, strict=True):
        x = canvas.put(widgets.seat_mark(seat, 38), _PLOT.right + 14, y).right + 10
        x = canvas.put(widgets.text(widgets.figures(lines[seat][-1]), 28), x, y).right + 8
        if seat in winners:
            canvas.put(widgets.symbol("winner", 44, GOLD), min(x, WIDTH - 48), y)
    canvas.frieze(canvas.height - FRIEZE)
    return canvas


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50… that is large enough."""
    steps = (int(first + "0" * zeros) for zeros in count() for first in "125")
    return next(step for step in steps if step >= least)


def _apart(heights: list[int]) -> list[int]:
    """Ascending heights, moved just enough that their labels fit."""
    spaced = list(accumulate(heights, lambda above, y: max(y, above + _LABEL)))
    return [min(y, _PLOT.bottom - _LABEL * (len(spaced) - 1 - i)) for i, y in enumerate(spaced)]
