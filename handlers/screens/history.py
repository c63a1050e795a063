"""A person's past matches: the list, and one match opened from it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines, plain
from handlers.screens.buttons import close_button
from handlers.screens.context import ScreenContext, table_name
from handlers.screens.final import final_page
from handlers.screens.page import Page, button, rows
from handlers.telegram.outgoing import Button
from rummy.tables.public import Standing

PAGE_SIZE = 4
"""As many matches as fit a small phone, with their buttons."""


class PastMatch(NamedTuple):
    table_id: int
    game: str
    is_daily: bool
    how: Literal["won", "lost", "left"]
    day: str
    """When it ended, by the reader's clock."""
    context: ScreenContext | None
    """None once the table has been pruned, or if it is damaged."""


def recent_page(t: Translator, matches: Sequence[PastMatch], page: int, *, in_group: bool) -> Page:
    """`matches` has one more than a page holds, if there is an older page."""
    shown = matches[:PAGE_SIZE]
    head = t("history-here" if in_group else "history") if shown else t("history-none")
    openers = [
        button(plain(_name(t, each)), "result", each.table_id)
        for each in shown
        if each.context and each.context.table.closed
    ]
    paging: list[Button] = []
    if page:
        paging.append(button(t.plain("button-newer"), "recent-page", page - 1))
    if matches[PAGE_SIZE:]:
        paging.append(button(t.plain("button-older"), "recent-page", page + 1))
    text = t.text(head, *(_entry(t, each) for each in shown))
    return Page(text, [*rows(openers, 2), [*paging, close_button(t)]])


def _name(t: Translator, match: PastMatch) -> Markup:
    if not match.is_daily:
        return table_name(t, match.table_id)
    day = match.context and match.context.table.day
    return t("history-daily-of", day=t.date(day)) if day else t("history-daily")


def _entry(t: Translator, match: PastMatch) -> Markup:
    context = match.context
    if context is None:
        scores = t("history-not-kept")
    elif not context.table.closed:
        scores = t("history-still-playing")
    else:
        scores = t.listed(_score(context, each) for each in context.match.standings)
    return lines(
        t("history-entry", name=_name(t, match), game=t(f"game-{match.game}")),
        t("history-outcome", how=match.how, day=t.date(match.day)),
        scores,
    )


def _score(context: ScreenContext, standing: Standing) -> Markup:
    """A line may break between two players, but not between a name and its total."""
    t, seat = context.translator, standing.seat
    name = t("you") if seat == context.seat else context.name(seat)
    return t("history-score", name=name, total=standing.total).replace(" ", "\u00a0")


def past_page(context: ScreenContext, group: str) -> Page:
    """A match's last screen again. `group` names its group, if the reader is somewhere else."""
    t, table = context.translator, context.table
    note, keyboard = None, []
    if context.is_named and not table.cup:
        if table.group and not context.ephemeral:
            note = t("history-rematch-in-group", group=t.name(group))
        else:
            keyboard.append([context.button("rematch", "again", style="success")])
    if context.match.seed:
        keyboard.append([context.button("review", "review"), context.button("replay", "replay")])
    keyboard.append([context.button("more", "afterwards"), close_button(t)])
    return replace(final_page(context, note), keyboard=keyboard)
