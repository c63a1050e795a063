"""The end of a match: one screen, with the last hands in its picture and the standings below."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from handlers.i18n.translator import length, lines, plain
from handlers.screens import captions, daily, results, standings
from handlers.screens.buttons import close_button, play_button
from handlers.screens.context import ScreenContext
from handlers.screens.page import FINAL, Page
from handlers.telegram.outgoing import Button, Keyboard
from render import backs_picture, chart_picture, result_picture
from rummy.tables.public import CloseReason, FinishedRound, TableKind


def final_page(context: ScreenContext, note: Markup | None = None) -> Page:
    table, end = context.table, _last_round(context)
    if table.kind == TableKind.TUTORIAL:
        told, keyboard = _lesson(context)
    elif table.kind == TableKind.DAILY:
        told, keyboard = daily.ending(context, _afterwards(context))
    else:
        rematch = [] if table.cup else [[context.button("rematch", "again", style="success")]]
        told, keyboard = standings.in_words(context), [*rematch, _afterwards(context)]
    text = _fitted(context, [*told, note] if note else told, _story(context, end) if end else [])
    return Page(text, [*context.next_table(), *keyboard], _picture(context, end), FINAL)


def more_page(context: ScreenContext) -> Page:
    """What few people want after a match, each with a line that says what it is."""
    t, is_open = context.translator, context.match.seed is not None
    buttons = [context.button("fair-deal", "fair")]
    if is_open:
        buttons.insert(0, context.button("record", "record"))
    # A daily deal's last screen was sent before its review opened.
    review = [context.button("review", "review")] if context.table.day else []
    looking_back = [[*review, context.button("replay", "replay")]] if is_open else []
    told = [t("more-replay"), t("more-record")] if is_open else [t("daily-sealed")]
    text = t.text(*told, t("more-fair-deal"))
    return Page(text, [*looking_back, buttons, [close_button(t)]])


def _last_round(context: ScreenContext) -> FinishedRound | None:
    """The round that ended the match. Any other has a message of its own, except in a hand."""
    if context.table.closed == CloseReason.FINISHED or context.ephemeral:
        return results.round_of(context, context.match.deals)
    return None


def _story(context: ScreenContext, end: FinishedRound) -> list[Markup]:
    t, result = context.translator, end.result
    if result.number == 1:  # its points are the totals, which the standings give
        return results.how_it_ended(context, end)
    points = t("last-round-points", points=captions.by_seat(context, result.points))
    story = [t("last-round", round=result.number), *results.how_it_ended(context, end)]
    return story if context.pictures else [*story, points]


def _picture(context: ScreenContext, end: FinishedRound | None) -> Callable[[], bytes] | None:
    match, game = context.match, context.view.game
    if end:
        # The tutorial and the daily deal have no standings, so their picture gives the points.
        return partial(result_picture, end.result, game, context.look, final=context.is_named)
    if len(match.sheet) > 1:
        return partial(chart_picture, match.sheet, game, match.winners, context.look)
    return backs_picture if context.ephemeral else None  # an edit cannot remove the old hand


def _fitted(context: ScreenContext, told: list[Markup], story: list[Markup]) -> Markup:
    """To fit a caption, the story loses its first lines, and then the last paragraphs go."""
    while True:
        text = context.translator.text(told[0], lines(*story), *told[1:])
        if length(plain(text)) <= captions.MAX_CAPTION:
            return text
        told, story = (told, story[1:]) if story else (told[:-1], story)


def _lesson(context: ScreenContext) -> tuple[list[Markup], Keyboard]:
    t = context.translator
    keyboard = [[play_button(t, style="success"), context.rules()]]
    if context.table.closed != CloseReason.FINISHED:
        return [t("lesson-left")], keyboard
    won = context.seat in context.match.winners
    title = t("round-won" if won else "round-over", round=1)
    done = t("lesson-done", target=context.view.game.target or 0)
    return [title, t("lesson-penalty"), done], keyboard


def _afterwards(context: ScreenContext) -> list[Button]:
    review = [context.button("review", "review")] if context.match.seed else []
    return [*review, context.button("more", "afterwards")]
