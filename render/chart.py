"""The running totals of a match, round by round."""

from collections.abc import Sequence
from itertools import accumulate, count
from math import ceil

from render import shapes, widgets
from render.canvas import Box, Canvas
from render.seats import draw_player
from render.sprites import Painter
from render.theme import GOLD, MIST, NIGHT, PLAIN, PLATE, SEAT_COLOURS, TRACK, Look
from rummy.games import Game

_PLOT = Box(66, 22, 270, 280)
_EDGE = 12
_LABEL = 36


def chart_picture(
    sheet: Sequence[Sequence[int]], game: Game, winners: Sequence[int] = (), look: Look = PLAIN
) -> bytes:
    return chart_canvas(sheet, game, winners, look).jpeg()


def chart_canvas(
    sheet: Sequence[Sequence[int]], game: Game, winners: Sequence[int], look: Look = PLAIN
) -> Canvas:
    lines = [list(accumulate(points, initial=0)) for points in zip(*sheet, strict=True)]
    target, rounds = game.target, max(1, len(sheet))
    values = [0, target or 10, *(total for line in lines for total in line)]
    step = _round_step((max(values) - min(values)) / 6)
    low, high = min(values) // step * step, ceil(max(values) / step) * step

    def across(round_: int) -> int:
        return _EDGE + (_PLOT.width - 2 * _EDGE) * round_ // rounds

    def down(total: int) -> int:
        return _EDGE + (_PLOT.height - 2 * _EDGE) * (high - total) // (high - low)

    canvas, painter = Canvas(340, NIGHT), Painter(_PLOT.width, _PLOT.height, zoom=3)
    for total in range(low, high + 1, step):
        y = down(total)
        painter.line([(0, y), (_PLOT.width, y)], 1.5, PLATE if total else TRACK)
        canvas.put(widgets.text(look.number(total), 15, MIST), _PLOT.x - 8, _PLOT.y + y, 1)
    every = _round_step(rounds / 7)
    for number in range(every, len(sheet) + 1, every):
        x = _PLOT.x + across(number)
        canvas.put(widgets.text(look.number(number), 15, MIST), x, _PLOT.bottom + 18, 0.5)
    if target:
        for x in range(0, _PLOT.width, 20):
            painter.line([(x, down(target)), (x + 11, down(target))], 2, MIST)
        canvas.put(
            widgets.symbol("target", 22, MIST), _PLOT.x, _PLOT.y + down(target) - 12, over=True
        )
    for seat, line in enumerate(lines):
        points = [(float(across(i)), float(down(total))) for i, total in enumerate(line)]
        painter.line(points, 5 if seat in winners else 3.5, SEAT_COLOURS[seat])
        for point in points[:0:-every]:
            painter.shape(shapes.SEATS[seat], *point, 11, NIGHT)
            painter.shape(shapes.SEATS[seat], *point, 8.5, SEAT_COLOURS[seat])
    canvas.put(painter.sprite("lines"), _PLOT.x, _PLOT.middle, over=True)

    ends = sorted((_PLOT.y + down(line[-1]), seat) for seat, line in enumerate(lines))
    for y, (_, seat) in zip(_apart([y for y, _ in ends]), ends, strict=True):
        x = draw_player(canvas, seat, look, _PLOT.right + 6, y, room=124)
        x = canvas.put(widgets.text(look.number(lines[seat][-1]), 19, GOLD), x + 6, y).right
        if seat in winners:
            canvas.put(widgets.symbol("winner", 28, GOLD), x + 4, y)
    return canvas


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50… that is large enough."""
    steps = (int(first + "0" * zeros) for zeros in count() for first in "125")
    return next(step for step in steps if step >= least)


def _apart(heights: list[int]) -> list[int]:
    """Ascending heights, moved just enough that their labels fit."""
    spaced = list(accumulate(heights, lambda above, y: max(y, above + _LABEL)))
    return [min(y, _PLOT.bottom - _LABEL * (len(spaced) - 1 - i)) for i, y in enumerate(spaced)]
