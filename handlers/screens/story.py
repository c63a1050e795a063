"""What Pile shows: the round's story in order, and the results of the rounds before it."""

from dataclasses import replace

from markupsafe import Markup

from handlers.i18n.translator import length, lines, plain
from handlers.screens import captions, news, results
from handlers.screens.context import ScreenContext, table_name
from handlers.screens.page import Page, button
from handlers.telegram.outgoing import Button, Keyboard

_TURNS_A_PAGE = 12
_AROUND_STORY = 200
"""The characters of a caption that are kept for the heading and the deadline."""


def panel(context: ScreenContext) -> tuple[Markup, Keyboard]:
    """The panel `story N` of a hand. Page 0 has the latest turns."""
    t, table = context.translator, context.table
    pages = _pages(news.story(context))
    at = min(int(context.panel.split()[1]), len(pages) - 1)
    paging = [
        *([context.button("earlier", "story", at + 1)] if at + 1 < len(pages) else []),
        *([context.button("later", "story", at - 1)] if at else []),
    ]
    past = [
        button(t.plain("button-past-round", round=each.result.number), "past", table.id, each.deal)
        for each in table.past_rounds
    ]
    deadline = context.view.my_turn and context.deadline()
    text = t.text(_told(context, pages[at]), t("time-left", time=deadline) if deadline else None)
    return text, [*filter(None, (past, paging)), _back(context)]


def past_result(context: ScreenContext) -> Page | None:
    """The panel `past DEAL` of a hand, while the table still keeps that round."""
    end = results.round_of(context, int(context.panel.split()[1]))
    return replace(results.kept_page(context, end), keyboard=[_back(context)]) if end else None


def reply(context: ScreenContext) -> Page:
    """The story as a message of its own, for a press on the group's table."""
    t, told = context.translator, news.story(context)
    while length(plain(text := t.text(_told(context, told)))) > captions.MAX_MESSAGE:
        told = told[1:]
    return Page(text)


def _back(context: ScreenContext) -> list[Button]:
    return [context.button("back", "panel", "hand")]


def _told(context: ScreenContext, turns: list[Markup]) -> Markup:
    t, number = context.translator, context.view.number
    name = table_name(t, context.table.id) if context.is_named else None
    heading = t("story-of", name=name, round=number) if name else t("story-heading", round=number)
    return lines(heading, *turns or [t("story-empty")])


def _pages(told: list[Markup]) -> list[list[Markup]]:
    """The latest page comes first, and each page is in the order of play."""
    pages: list[list[Markup]] = [[]]
    for line in reversed(told):
        size = length(plain(lines(line, *pages[-1])))
        if len(pages[-1]) == _TURNS_A_PAGE or size > captions.MAX_CAPTION - _AROUND_STORY:
            pages.append([])
        pages[-1].insert(0, line)
    return pages
