"""The end of a cup: the champion, and under the trophy every table, from the final down.

Each stage is drawn by lot, so no line runs from table to table. Those who went on join one stem,
which is gold along the champion's way.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from render import shapes, widgets
from render.canvas import WIDTH, Box, Canvas
from render.lettering import drawable, fitted, font_for, text_width
from render.sprites import Painter, Sprite
from render.theme import (
    CORAL,
    CREAM,
    FELT,
    FELT_LIGHT,
    GOLD,
    INK,
    IVORY,
    MIST,
    NIGHT,
    OLD_GOLD,
    PLATE,
    TURQUOISE,
    Colour,
    Look,
    mix,
)


class BracketEntry(NamedTuple):
    number: int
    """From 1, and the same in every stage. It stands in for a name that cannot be drawn."""
    name: str
    total: int | None
    """None for someone who resigned or abandoned."""
    through: bool
    """Went on to the next stage, or won the final."""


_Table = tuple[BracketEntry, ...]


@dataclass(frozen=True)
class Bracket:
    title: str
    date: str
    headings: tuple[str, ...]
    """One for each stage."""
    stages: tuple[tuple[_Table, ...], ...]
    """The tables of each stage, first stage first; the entries of each table, best first."""
    champion: BracketEntry
    caption: str
    """The word "Champion" in the reader's language."""


_CENTRE = WIDTH // 2
_SIDE = 10
_TITLE = 52
_TROPHY = 136
_BANNER = 68
_HEADING = 50
_TABLE = 276
_LONE_TABLE = 340
_PADDING = 6
_ROW = 32
_GAP = 10
_LINE = 4


def bracket_picture(bracket: Bracket, look: Look) -> bytes:
    return bracket_canvas(bracket, look).jpeg()


def bracket_canvas(bracket: Bracket, look: Look) -> Canvas:
    canvas = Canvas(background=NIGHT)
    _draw_title(canvas, bracket, look)
    y = top = _draw_champion(canvas, bracket, look)
    headings: list[tuple[str, int]] = []
    tables: list[tuple[_Table, Box]] = []
    for heading, stage in zip(bracket.headings[::-1], bracket.stages[::-1], strict=True):
        headings.append((heading, y + _HEADING // 2))
        tables += _place_tables(stage, y + _HEADING, look.rtl)
        y = max(box.bottom for _, box in tables)
    canvas.height = y + _SIDE + 4
    _draw_lines(canvas, tables, bracket.champion, top)
    for heading, y in headings:
        _draw_heading(canvas, heading, y)
    for table, box in tables:
        canvas.background = NIGHT
        canvas.panel(box, PLATE)
        for place, entry in enumerate(table):
            _draw_entry(canvas, entry, _row(box, place), bracket.champion, look)
    return canvas


def _place_tables(stage: tuple[_Table, ...], top: int, rtl: bool) -> list[tuple[_Table, Box]]:
    """Two abreast, and an odd one in the middle."""
    columns = (_SIDE, WIDTH - _SIDE - _TABLE)[:: -1 if rtl else 1]
    placed = []
    for first in range(0, len(stage), 2):
        pair = stage[first : first + 2]
        width = _LONE_TABLE if len(stage) == 1 else _TABLE
        height = _ROW * max(map(len, pair)) + 2 * _PADDING
        for table, x in zip(pair, columns, strict=False):
            left = x if len(pair) == 2 else _CENTRE - width // 2
            placed.append((table, Box(left, top, width, height)))
        top += height + _GAP
    return placed


def _row(table: Box, place: int) -> Box:
    return Box(table.x + 8, table.y + _PADDING + place * _ROW + 1, table.width - 16, _ROW - 2)


def _draw_title(canvas: Canvas, bracket: Bracket, look: Look) -> None:
    canvas.band(0, _TITLE, PLATE)
    date = _label(drawable(bracket.date), 230, 14, MIST)
    title = _label(drawable(bracket.title), WIDTH - 56 - date.image.width, 20, IVORY)
    _put_at_ends(canvas, title, date, Box(8, 0, WIDTH - 16, _TITLE), look.rtl)
    canvas.rule(_TITLE)
    canvas.background = NIGHT


def _draw_champion(canvas: Canvas, bracket: Bracket, look: Look) -> int:
    """The trophy, the caption and the name. Gives the height at which they end."""
    y = canvas.put(_trophy(), _CENTRE, _TITLE + 2 + _TROPHY // 2, 0.5).bottom
    y = canvas.put(_label(drawable(bracket.caption), 400, 17, GOLD), _CENTRE, y + 18, 0.5).bottom
    name = _label(_name(bracket.champion, look), 460, 32, INK)
    width = max(name.image.width + 48, 260) // 2 * 2
    banner = Box(_CENTRE - width // 2, y + 4, width, _BANNER)
    star = _star()
    canvas.put(star, banner.x - 8, banner.middle, 1)
    canvas.put(star, banner.right + 8, banner.middle)
    canvas.panel(banner, GOLD)
    canvas.put(name, _CENTRE, banner.middle, 0.5)
    return banner.bottom


def _draw_lines(
    canvas: Canvas, tables: list[tuple[_Table, Box]], champion: BracketEntry, top: int
) -> None:
    """The tables are drawn over these, so the stem passes behind one in the middle."""
    branches = [
        (entry.number == champion.number, _row(box, place))
        for table, box in tables
        for place, entry in enumerate(table)
        if entry.through
    ]
    for golden, row in sorted(branches):
        colour, half = GOLD if golden else FELT_LIGHT, _LINE // 2
        left, right = min(row.right, _CENTRE), max(row.x, _CENTRE)
        canvas.fills.append((Box(_CENTRE - half, top, _LINE, row.middle + half - top), colour))
        canvas.fills.append((Box(left, row.middle - half, right - left, _LINE), colour))


def _draw_heading(canvas: Canvas, heading: str, y: int) -> None:
    label = _label(drawable(heading), 300, 15, CREAM)
    width = label.image.width // 2 * 2 + 32
    canvas.background = NIGHT
    canvas.panel(Box(_CENTRE - width // 2, y - 15, width, 30), NIGHT)
    canvas.put(label, _CENTRE, y, 0.5)


def _draw_entry(
    canvas: Canvas, entry: BracketEntry, row: Box, champion: BracketEntry, look: Look
) -> None:
    golden = entry.number == champion.number
    ink = INK if golden else IVORY if entry.through else MIST
    canvas.background = PLATE
    if golden or entry.through:
        canvas.panel(row, GOLD if golden else FELT)
    if entry.total is None:
        total = widgets.symbol("out", 20, CORAL)
    else:
        total = widgets.text(look.number(entry.total), 15, ink)
    name = _label(_name(entry, look), row.width - 24 - total.image.width, 15, ink)
    _put_at_ends(canvas, name, total, row, look.rtl)


def _put_at_ends(canvas: Canvas, first: Sprite, last: Sprite, box: Box, rtl: bool) -> None:
    left, right = (last, first) if rtl else (first, last)
    canvas.put(left, box.x + 8, box.middle)
    canvas.put(right, box.right - 8, box.middle, 1)


def _name(entry: BracketEntry, look: Look) -> str:
    return drawable(entry.name) or f"#{look.number(entry.number)}"


def _label(phrase: str, room: int, size: int, colour: Colour) -> Sprite:
    """Drawable words, twice `size` high. They shrink a little before they are cut short."""
    height, whole = 2 * size, fitted(phrase, size, 10 * WIDTH)
    smallest, padding = max(13, size * 5 // 8), size // 8
    while size > smallest and text_width(whole, size) > room - 2:
        size -= 1
    shown = fitted(phrase, size, room - 2)
    width = text_width(shown, size) + 2
    # Persian dots hang far below the line, and lift the words if they would be cut off.
    descent = font_for(shown, size).getbbox(shown, anchor="ls")[3]
    y = min(height / 2, height - padding - descent - size / 2)
    painter = Painter(width, height, zoom=1)
    painter.text(shown, width / 2, y, size, colour)
    return painter.sprite(phrase)


_BOWL = shapes.mirrored(
    shapes.curve(
        (0.56, -0.9),
        (0.58, -0.2, 0.42, 0.1, 0.1, 0.24),
        (0.08, 0.5, 0.14, 0.6, 0.34, 0.68),
    )
)
_HANDLE = shapes.curve((0.5, -0.68), (1.06, -0.84, 0.98, -0.12, 0.34, -0.02))
_GLEAM = shapes.curve(
    (-0.45, -0.76),
    (-0.44, -0.36, -0.38, -0.14, -0.2, 0.02),
    (-0.32, -0.24, -0.35, -0.5, -0.35, -0.76),
)
_CONFETTI = (
    (98, 30, 8, GOLD),
    (118, 98, 6, TURQUOISE),
    (150, 56, 11, CREAM),
    (186, 112, 7, GOLD),
    (204, 24, 6, CORAL),
    (232, 74, 9, TURQUOISE),
    (268, 34, 6, GOLD),
    (272, 116, 5, CORAL),
)
"""Each star's distance from the middle, height, radius and colour."""


@lru_cache(maxsize=1)
def _trophy() -> Sprite:
    painter, radius = Painter(WIDTH, _TROPHY, zoom=3), 58
    x, y = _CENTRE, _TROPHY - radius - 2
    for step in range(12):
        glow = mix(NIGHT, GOLD, 0.015 * (step + 1))
        painter.shape([shapes.star(16, 0.86)], x, y - 8, 68 - 3 * step, glow)
    for side in (-1, 1):
        handle = [(x + side * u * radius, y + v * radius) for u, v in _HANDLE]
        painter.line(handle, 6.5, OLD_GOLD)
        for across, down, size, colour in _CONFETTI:
            painter.shape([shapes.star(4, 0.36)], x + side * across, down, size * 1.3, colour)
    painter.shape([_BOWL], x, y, radius, GOLD)
    painter.shape([_GLEAM], x, y, radius, CREAM)
    painter.shape(shapes.SUITS[0], x, y - 24, 14, NIGHT)
    for half, top, bottom, colour in (
        (38, -57, -49, CREAM),
        (11, 13, 19, OLD_GOLD),
        (25, 38, 48, OLD_GOLD),
        (34, 47, 58, GOLD),
    ):
        painter.rounded_box((x - half, y + top, x + half, y + bottom), 3, colour)
    return painter.sprite("trophy")


@lru_cache(maxsize=1)
def _star() -> Sprite:
    painter = Painter(28, 28)
    painter.shape(shapes.KHATAM, 14, 14, 14, OLD_GOLD)
    painter.shape(shapes.KHATAM, 14, 14, 7, NIGHT)
    return painter.sprite("star")
