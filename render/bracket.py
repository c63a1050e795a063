"""The end of a cup: the champion, and under the trophy every table, from the final down.

Each stage is drawn by lot, so no line runs from table to table. Those who went on join one stem,
which is gold along the champion's way.
"""

from dataclasses import dataclass
from typing import NamedTuple

from render import widgets
from render.canvas import WIDTH, Box, Canvas
from render.lettering import drawable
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
    PLATE,
    Look,
)
from render.trophy import draw_champion, draw_title, put_at_ends
from render.widgets import tall_label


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
    draw_title(canvas, bracket.title, bracket.date, look)
    y = top = draw_champion(canvas, bracket.caption, _name(bracket.champion, look))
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
    words = tall_label(drawable(heading), 300, CREAM, 15)
    width = words.image.width // 2 * 2 + 32
    canvas.background = NIGHT
    canvas.panel(Box(_CENTRE - width // 2, y - 15, width, 30), NIGHT)
    canvas.put(words, _CENTRE, y, 0.5)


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
    name = tall_label(_name(entry, look), row.width - 24 - total.image.width, ink, 15)
    put_at_ends(canvas, name, total, row, look.rtl)


def _name(entry: BracketEntry, look: Look) -> str:
    return drawable(entry.name) or f"#{look.number(entry.number)}"
