"""A group's league: the day's board, its results, the week's table and its champion."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines, plain, translator_for
from handlers.screens.buttons import close_button
from handlers.screens.context import look_for
from handlers.screens.daily import how_it_went
from handlers.screens.page import Page, PageId, PageKind, button
from handlers.storage.profiles import Profile
from render import Week, WeekEntry, week_picture
from rummy.leagues.league import IDLE_DAYS, MOST_MEMBERS
from rummy.leagues.scoring import BEST_DAYS, DayRow, WeekRow, champions
from rummy.tables.days import closes_at, days_of, shifted

_LISTED = 10
"""The rows of each table that a board or a picture has room for."""

Names = Mapping[int, str]


@dataclass(frozen=True)
class Board:
    day: str
    stopped: str | None
    finished: list[int]
    """In the order in which they finished."""
    yesterday: list[DayRow]
    week: list[WeekRow]
    names: Names


def board_id(day: str) -> PageId:
    return PageId(PageKind.BOARD, date.fromisoformat(day).toordinal())


def champion_id(week: str) -> PageId:
    return PageId(PageKind.FINAL, date.fromisoformat(week).toordinal())


def board_page(board: Board, reader: Profile, bot: str, now: float) -> Page:
    t, id = translator_for(reader.language, bot), board_id(board.day)
    week = _section(t, t("league-week"), _week_lines(t, board.week, board.names))
    if board.stopped:
        again = button(t.plain("button-league-start"), "daily")
        stopped = t(f"league-stopped-{board.stopped}", days=IDLE_DAYS)
        return Page(t.text(stopped, week), [[again]], id=id)
    finished = t.listed(t.name(board.names[person]) for person in board.finished)
    last = t("league-results", day=t.date(shifted(board.day, -1)))
    text = t.text(
        lines(
            t("league-board", day=t.date(board.day)),
            None if board.week else t("league-about"),
            t("league-closes", time=t.when(closes_at(board.day), now)),
        ),
        _section(t, last, _day_lines(t, board.yesterday, board.names)),
        week,
        t("league-finished", names=finished) if finished else t("league-none-finished"),
    )
    keyboard = [
        [button(t.plain("button-play"), "league-play", style="success")],
        [
            button(t.plain("button-in-private"), "league-private"),
            button(t.plain("button-league-results"), "league-results"),
            button(t.plain("button-league"), "league-table"),
        ],
    ]
    return Page(text, keyboard, id=id)


def results_page(t: Translator, day: str, rows: list[DayRow], names: Names) -> Page:
    """The open day's results so far. Only someone whose own deal has ended may see this."""
    listed = _day_lines(t, [row for row in rows if row.result], names)
    text = t.text(
        lines(t("league-results", day=t.date(day)), *listed or [t("league-none-finished")]),
        t("league-so-far"),
    )
    return Page(text, [[close_button(t)]])


def table_page(t: Translator, board: Board, *, may_stop: bool) -> Page:
    """The week's whole table, and how it is scored."""
    listed = _week_lines(t, board.week, board.names)
    text = t.text(
        lines(t("league-week"), *listed) if listed else None,
        t("league-rules", best=BEST_DAYS, most=MOST_MEMBERS),
    )
    stop = [[button(t.plain("button-league-stop"), "league-stop", style="danger")]]
    return Page(text, [*(stop if may_stop else []), [close_button(t)]])


def champion_page(
    week: str, rows: list[WeekRow], names: Names, reader: Profile, *, pictures: bool
) -> Page:
    t, best, days = translator_for(reader.language), champions(rows), days_of(week)
    named = t.listed(t.name(names[person]) for person in best[:_LISTED])
    more = t("league-more", n=len(best) - _LISTED) if best[_LISTED:] else None
    text = t.text(
        lines(t("league-champion", n=len(best), names=named), more),
        None if pictures else _section(t, t("league-week"), _week_lines(t, rows, names)),
    )
    entries = tuple(
        WeekEntry(
            row.place,
            names[row.person],
            tuple(plain(_points(t, row.days[day])) if day in row.days else "" for day in days),
            tuple(day in row.counted for day in days),
            plain(_points(t, row.points)),
        )
        for row in rows[:_LISTED]
    )
    drawn = Week(
        title=plain(t("picture-league", group=reader.name)),
        date=t.date(days[-1]),
        caption=plain(t("picture-week-champion", n=len(best))),
        days=tuple(plain(t("picture-weekdays")).split()),
        total=plain(t("picture-points")),
        note=plain(t("picture-best-days", best=BEST_DAYS)),
        entries=entries,
    )
    return Page(text, [], partial(week_picture, drawn, look_for(reader)), champion_id(week))


def _section(t: Translator, heading: Markup, listed: list[Markup]) -> Markup | None:
    more = t("league-more", n=len(listed) - _LISTED) if listed[_LISTED:] else None
    return lines(heading, *listed[:_LISTED], more) if listed else None


def _day_lines(t: Translator, rows: list[DayRow], names: Names) -> list[Markup]:
    return [
        t(
            "daily-place",
            place=row.place,
            name=t.name(names[row.person]),
            how=how_it_went(t, row.result),
        )
        for row in rows
    ]


def _week_lines(t: Translator, rows: list[WeekRow], names: Names) -> list[Markup]:
    return [
        t(
            "league-place",
            place=row.place,
            name=t.name(names[row.person]),
            points=_points(t, row.points),
        )
        for row in rows
    ]


def _points(t: Translator, points: float) -> Markup:
    return t("league-and-a-half", n=int(points)) if points % 1 else Markup(t.number(int(points)))
