"""One person's progress: a line of accuracies, bars of wins, and three figures."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from render import shapes
from render.canvas import WIDTH, Box, Canvas
from render.sprites import Painter, Sprite
from render.theme import CREAM, FELT, GOLD, IVORY, MINT, MIST, NIGHT, PLATE, TRACK, Look
from render.widgets import tall_label


class Figure(NamedTuple):
    name: str
    value: str
    note: str = ""


class Bar(NamedTuple):
    name: str
    value: str
    share: float


@dataclass(frozen=True)
class ProgressCard:
    accuracy: Figure
    """With no `accuracies`, its note stands in the place of the chart."""
    accuracies: tuple[int, ...]
    """Percentages, oldest first."""
    dates: tuple[str, ...]
    """Under the chart: the first and the last, or one if they are the same."""
    percent: str
    """The percent sign."""
    wins: str
    bars: tuple[Bar, ...]
    figures: tuple[Figure, ...]


_SIDE, _PAD = 10, 26
_PLOT = Box(96, 94, 478, 128)
_EDGE = 11
_BAR_ROW, _BAR_START, _BAR_WIDTH, _BAR_HEIGHT = 35, 252, 174, 16
_TILE_HEIGHT = 116
_QUALITY = 70
"""Thin lines and small words need more than cards do."""

_fixed_label = lru_cache(maxsize=64)(tall_label)
"""For the words that are the same in everyone's picture."""


def progress_picture(card: ProgressCard, look: Look) -> bytes:
    return progress_canvas(card, look).jpeg()


def progress_canvas(card: ProgressCard, look: Look) -> Canvas:
    canvas = Canvas(background=NIGHT)
    canvas.quality = _QUALITY
    bottom = _draw_accuracy(canvas, card, look)
    bottom = _draw_wins(canvas, card, look, bottom + _SIDE)
    canvas.height = _draw_figures(canvas, card.figures, look, bottom + _SIDE) + _SIDE
    return canvas


def _put(canvas: Canvas, look: Look, sprite: Sprite, x: int, y: int, align: float = 0) -> None:
    """Place a sprite by its distance from the edge at which reading begins."""
    canvas.put(sprite, WIDTH - x if look.rtl else x, y, 1 - align if look.rtl else align)


def _draw_accuracy(canvas: Canvas, card: ProgressCard, look: Look) -> int:
    name, value, note = card.accuracy
    _put(canvas, look, _fixed_label(name, 390, CREAM, 20), _PAD, 32)
    if not card.accuracies:
        _put(canvas, look, tall_label(note, WIDTH - 2 * _PAD, MIST, 17), _PAD, 76)
        return 100
    _put(canvas, look, tall_label(value, 150, GOLD, 26), WIDTH - _PAD, 30, 1)
    _put(canvas, look, tall_label(note, 260, MIST, 15), WIDTH - _PAD, 68, 1)
    lowest = 50 if min(card.accuracies) >= 50 else 0

    def down(percent: int) -> float:
        return _EDGE + (_PLOT.height - 2 * _EDGE) * (100 - percent) / (100 - lowest)

    painter = Painter(_PLOT.width, _PLOT.height, zoom=2)
    for percent in (lowest, (lowest + 100) // 2, 100):
        painter.line([(0, down(percent)), (_PLOT.width, down(percent))], 1.5, TRACK)
        mark = _fixed_label(look.number(percent) + card.percent * bool(percent), 80, MIST, 15)
        canvas.put(mark, _PLOT.x - 8, _PLOT.y + round(down(percent)), 1)
    gaps = len(card.accuracies) - 1
    points = [
        (_EDGE + (_PLOT.width - 2 * _EDGE) * (n / gaps if gaps else 0.5), down(percent))
        for n, percent in enumerate(card.accuracies)
    ]
    painter.line(points, 3.5, MINT)
    for point in points:
        painter.shape([shapes.disc()], *point, 5.5, MINT)
    painter.shape([shapes.disc()], *points[-1], 9, IVORY)
    canvas.put(painter.sprite("accuracies"), _PLOT.x, _PLOT.middle, over=True)
    for date, align in zip(card.dates, (0, 1) if card.dates[1:] else (0.5,), strict=True):
        x = _PLOT.x + round(_PLOT.width * align)
        canvas.put(tall_label(date, 220, MIST, 15), x, _PLOT.bottom + 15, align)
    return _PLOT.bottom + 28


def _draw_wins(canvas: Canvas, card: ProgressCard, look: Look, top: int) -> int:
    panel = Box(_SIDE, top, WIDTH - 2 * _SIDE, 52 + _BAR_ROW * len(card.bars))
    canvas.panel(panel, PLATE)
    _put(canvas, look, _fixed_label(card.wins, 400, CREAM, 18), _PAD, top + 24)
    for row, (name, value, share) in enumerate(card.bars):
        y = top + 62 + row * _BAR_ROW
        _put(canvas, look, _fixed_label(name, _BAR_START - _PAD - 10, IVORY, 17), _PAD, y)
        _put(canvas, look, _bar(share, look.rtl), _BAR_START, y)
        _put(canvas, look, tall_label(value, 142, IVORY, 17), WIDTH - _PAD, y, 1)
    return panel.bottom


def _bar(share: float, rtl: bool) -> Sprite:
    painter, radius = Painter(_BAR_WIDTH, _BAR_HEIGHT, zoom=2), _BAR_HEIGHT / 2
    painter.rounded_box((0, 0, _BAR_WIDTH, _BAR_HEIGHT), radius, TRACK)
    if share:
        length = max(_BAR_HEIGHT, share * _BAR_WIDTH)
        left = _BAR_WIDTH - length if rtl else 0
        painter.rounded_box((left, 0, left + length, _BAR_HEIGHT), radius, GOLD)
    return painter.sprite("bar")


def _draw_figures(canvas: Canvas, figures: tuple[Figure, ...], look: Look, top: int) -> int:
    width = (WIDTH - _SIDE) // len(figures) - _SIDE
    for n, (name, value, note) in enumerate(figures[::-1] if look.rtl else figures):
        tile, canvas.background = Box(_SIDE + n * (width + _SIDE), top, width, _TILE_HEIGHT), NIGHT
        canvas.panel(tile, FELT)
        middle, room = tile.x + width // 2, width - 10
        canvas.put(tall_label(value, room, GOLD, 24), middle, top + 58, 0.5)
        canvas.put(_fixed_label(name, room, CREAM, 16), middle, top + 21, 0.5)
        canvas.put(tall_label(note, room, IVORY, 15), middle, top + 96, 0.5)
    return top + _TILE_HEIGHT
