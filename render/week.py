"""The end of a league's week: the champion, and under the trophy each member's points by day."""

from dataclasses import dataclass
from typing import NamedTuple

from render.canvas import WIDTH, Box, Canvas
from render.lettering import drawable
from render.sprites import Sprite
from render.theme import CREAM, FELT, GOLD, INK, IVORY, MIST, NIGHT, PLATE, Look, mix
from render.trophy import draw_champion, draw_title
from render.widgets import tall_label


class WeekEntry(NamedTuple):
    place: int
    name: str
    days: tuple[str, ...]
    """The points of each day, or an empty text for a day that was not played."""
    counted: tuple[bool, ...]
    total: str


@dataclass(frozen=True)
class Week:
    title: str
    date: str
    caption: str
    days: tuple[str, ...]
    """The headings of the days' columns. `total` is that of the last column."""
    total: str
    note: str
    entries: tuple[WeekEntry, ...]
    """Best first."""


_SIDE, _ROW, _GAP = 10, 46, 6
_PLACE, _NAME, _NAME_ROOM, _FIRST_DAY, _DAY, _TOTAL = 32, 54, 150, 230, 44, 553
"""The columns, measured from the edge at which reading begins."""
_MOST_ON_BANNER = 3


def week_picture(week: Week, look: Look) -> bytes:
    return week_canvas(week, look).jpeg()


def week_canvas(week: Week, look: Look) -> Canvas:
    canvas = Canvas(background=NIGHT)

    def put(sprite: Sprite, x: int, y: int, align: float = 0.5) -> None:
        canvas.put(sprite, WIDTH - x if look.rtl else x, y, 1 - align if look.rtl else align)

    draw_title(canvas, week.title, week.date, look)
    best = [_name(each, look) for each in week.entries if each.place == 1]
    banner = " · ".join(best[:_MOST_ON_BANNER]) + ("…" if best[_MOST_ON_BANNER:] else "")
    y = draw_champion(canvas, week.caption, banner) + 34
    canvas.background = NIGHT
    for column, day in enumerate(week.days):
        put(tall_label(day, _DAY, MIST, 13), _FIRST_DAY + column * _DAY, y)
    put(tall_label(week.total, 76, CREAM, 13), _TOTAL, y)
    y += 20
    for entry in week.entries:
        row, canvas.background = Box(_SIDE, y, WIDTH - 2 * _SIDE, _ROW), NIGHT
        plate = GOLD if entry.place == 1 else FELT if entry.place <= 3 else PLATE
        ink = INK if entry.place == 1 else IVORY
        canvas.panel(row, plate)
        put(tall_label(look.number(entry.place), 36, ink, 15), _PLACE, row.middle)
        put(tall_label(_name(entry, look), _NAME_ROOM, ink, 17), _NAME, row.middle, 0)
        for column, (points, counts) in enumerate(zip(entry.days, entry.counted, strict=True)):
            colour = ink if counts else mix(plate, ink, 0.4)
            # A day that was not played gets a dash, because a dot is the Persian zero.
            shown = tall_label(points or "\N{EN DASH}", _DAY, colour, 14)
            put(shown, _FIRST_DAY + column * _DAY, row.middle)
        put(tall_label(entry.total, 72, ink, 19), _TOTAL, row.middle)
        y = row.bottom + _GAP
    canvas.background = NIGHT
    put(tall_label(drawable(week.note), WIDTH - 2 * _SIDE, MIST, 14), WIDTH // 2, y + 20)
    canvas.height = y + 46
    return canvas


def _name(entry: WeekEntry, look: Look) -> str:
    return drawable(entry.name) or f"#{look.number(entry.place)}"
