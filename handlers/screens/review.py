"""A review's summary and lessons, and a match's record. They are built in the analysis process."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines, translator_for
from handlers.screens.buttons import play_button
from handlers.screens.coaching import Message, drawn
from handlers.screens.context import look_for, seat_name
from handlers.screens.exercise import Attempt, Exercise, exercise_message, next_row
from handlers.screens.page import Page, button
from handlers.storage.profiles import Profile
from handlers.telegram.outgoing import Keyboard
from render import chart_picture
from rummy.coaching import Review
from rummy.coaching.judging import Decision
from rummy.moves import Move
from rummy.state import EventKind, View
from rummy.tables.public import TableKind
from rummy.tables.view import TableView

_MOST_TOTALS = 60


def summary(table: TableView, found: Review, reader: Profile) -> Message:
    t, match, seat = translator_for(reader.language), table.match, table.seat
    assert match and seat is not None
    totals = [
        t("total", name=t("you") if i == seat else seat_name(t, table, i), total=total)
        for i, total in enumerate(match.totals)
    ]
    text = t.text(
        t("review", game=t(f"game-{table.game.name}")),
        lines(*totals),
        _totals_by_round(t, [row[seat] for row in match.sheet]) if reader.text_only else None,
        _verdict(t, found),
    )
    page = Page(text, _onward(t, table, found.steps_shown, 0))
    if len(match.sheet) <= 1:
        return Message(page)
    chart = partial(chart_picture, match.sheet, table.game, match.winners, look_for(reader, table))
    return Message(page, drawn(reader, chart))


def lesson(
    table: TableView,
    steps: Sequence[int],
    place: int,
    view: View,
    played: Move,
    attempt: Attempt,
    reader: Profile,
) -> Message:
    """The lesson in the move that was `played` at `steps[place]`."""
    t = translator_for(reader.language)
    turn = 1 + sum(
        each.seat == view.seat and each.kind == EventKind.DISCARDED for each in view.history
    )
    exercise = Exercise(
        view=view,
        right=tuple(Decision(view).right),
        wrong=played,
        was_played=True,
        is_lesson=True,
        heading=t("review-lesson", place=place + 1, n=len(steps), round=view.number, turn=turn),
        action=_action(table, steps, place),
        onward=_onward(t, table, steps, place + 1),
        table=table,
    )
    return exercise_message(exercise, attempt, reader)


def _action(table: TableView, steps: Sequence[int], place: int) -> tuple[str, int, str, int]:
    """Each button names all the lessons, so a review stores nothing and is worked out once."""
    return "lesson", table.id, "-".join(map(str, steps)), place


def _onward(t: Translator, table: TableView, steps: Sequence[int], place: int) -> Keyboard:
    """The way to the lesson at this place, or the review's last buttons if there is none."""
    if place < len(steps):
        text = t.plain("button-next-lesson" if place else "button-first-lesson")
        onward = button(text, *_action(table, steps, place), "", 0, style="primary")
        return [next_row(t, table.game, onward)]
    again = button(t.plain("button-rematch"), "again", table.id, style="success")
    if table.cup or table.kind in (TableKind.DAILY, TableKind.TUTORIAL):
        again = play_button(t, style="success")
    return [[button(t.plain("button-puzzles"), "puzzle"), again]]


def _totals_by_round(t: Translator, points: list[int]) -> Markup | None:
    totals = [t.number(total) for total in accumulate(points)]
    shown = totals if len(totals) <= _MOST_TOTALS else ["…", *totals[-_MOST_TOTALS:]]
    return t("review-by-round", totals=t.listed(shown)) if shown else None


def _verdict(t: Translator, found: Review) -> Markup:
    if not found.judged:
        return t("review-nothing")
    no_lesson = t("review-clean" if found.sound == found.judged else "review-no-lesson")
    return lines(
        None if found.accuracy is None else t("review-accuracy", percent=found.accuracy),
        t("review-last", n=found.judged) if found.judged < found.decisions else None,
        t("review-sound", sound=found.sound, n=found.judged),
        t("review-lessons", n=len(found.mistakes)) if found.mistakes else no_lesson,
    )


def match_record(table: TableView, text: str, reader: Profile) -> Message:
    assert table.match
    t, name = translator_for(reader.language), f"{table.game.name}-{table.id}.txt"
    caption = t("record", file=name, hash=table.match.commitment)
    return Message(Page(t.text(caption)), text.encode(), name)
