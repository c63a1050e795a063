"""A player's hand: the picture, what happened, what to do, and the buttons to do it."""

from dataclasses import replace
from functools import partial
from math import ceil

from markupsafe import Markup

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import length, lines, plain
from handlers.screens import captions, holidays, news, public, remarks, results, story
from handlers.screens.context import ScreenContext, page_id, table_name
from handlers.screens.games import controls_for
from handlers.screens.games.controls import Controls
from handlers.screens.page import Page, button, rows
from handlers.telegram.outgoing import Keyboard
from render import hand_picture
from rummy.games import OpenTable
from rummy.state import Event
from rummy.tables import tutorial
from rummy.tables.public import SeatStatus, TableKind

_PHONE = 600
"""The pixels that a whole hand may take on a phone 360 wide."""
_ROW, _LINE, _MARGINS = 44, 20, 58
"""The heights in pixels of a row of buttons, a line of caption, and the space around them."""
_PICTURE, _OPEN_TABLE_PICTURE = 216, 260
_CATCH_UP_TURNS = 12
"""The most turns that a hand retells to someone who has been away between their turns."""


def hand_page(context: ScreenContext) -> Page:
    """The picture shows the state, and the caption tells the news and what to do."""
    t, view, controls = context.translator, context.view, controls_for(context)
    picture = partial(hand_picture, view, context.look, shows_table=context.shows_table)
    if context.panel.startswith("story "):
        return Page(*story.panel(context), picture, page_id(context.table))
    if context.panel.startswith("past ") and (past := story.past_result(context)):
        return replace(past, id=page_id(context.table))
    prompt, keyboard = _foot(context, controls)
    now = lines(
        t("displaced") if context.displaced and context.table.group else None,
        public.absences(context),
        holidays.on_holiday(context),
        public.votes(context),
        remarks.heard(context),
        controls.advice() if context.panel not in ("more", "resign") else None,
        prompt,
    )
    rounds = results.missed_rounds(context)
    now = lines(now, _footer(context, _lines_left(context, lines(rounds, now), len(keyboard))))
    turns = news.missed_turns(context, _history(context))
    if context.pictures and not (context.table.unwatched or context.reader.large):
        told = _news_that_fits(context, turns, lines(rounds, now), len(keyboard))
        text = t.text(lines(rounds, *told, now))
    else:
        state = (
            None if context.pictures else lines(captions.in_words(context), *controls.in_words())
        )
        text = _whole_news(context, lines(rounds, state), turns, now)
    return Page(text, keyboard, picture, page_id(context.table))


def _history(context: ScreenContext) -> tuple[Event, ...]:
    """A hand that does not show the table tells nothing that came after its owner's last turn."""
    drawn = context.match.clock_draws
    history = tuple(
        replace(event, cards=(drawn[at],)) if at in drawn else event
        for at, event in enumerate(context.view.history)
    )
    if context.shows_table:
        return history
    own = [at for at, event in enumerate(history, 1) if event.seat == context.seat]
    return history[: max(own, default=0)]


def _latest(
    context: ScreenContext, turns: list[news.Turn], count: int, *, terse: bool = False
) -> list[Markup]:
    """The last `count` turns, after a line that owns up to what is left out.

    That line is spared for the other players' part of a single lap, which the picture shows.
    The last turn that was played for the reader is never left out.
    """
    t, cut = context.translator, turns[: len(turns) - count]
    kept, own = turns[len(cut) :], [turn for turn in cut if turn.seat == context.seat]
    if own and all(turn.seat != context.seat for turn in kept):
        kept.insert(0, own.pop())
    told = [news.tell(context, turn, terse=terse) for turn in kept]
    if own:
        return [t("missed-own-turns", n=len(own)), *told]
    return [t("missed-turns"), *told] if cut and not terse else told


def _whole_news(context: ScreenContext, head: Markup, turns: list[news.Turn], now: str) -> Markup:
    """A caption that names every player, and keeps as many turns as Telegram allows."""
    t = context.translator
    for count in range(min(len(turns), _CATCH_UP_TURNS), -1, -1):
        told = _latest(context, turns, count)
        if length(plain(t.text(lines(head, *told), now))) <= captions.MAX_CAPTION:
            break
    return captions.caption(t, head if told else head.rstrip(), told, now)


def _lines_left(context: ScreenContext, text: str, button_rows: int) -> int:
    """How many more lines of caption fit on a phone."""
    is_open = isinstance(context.table.game, OpenTable)
    pixels = _PHONE - (_OPEN_TABLE_PICTURE if is_open else _PICTURE)
    return (pixels - _MARGINS - button_rows * _ROW) // _LINE - captions.height(text)


def _news_that_fits(
    context: ScreenContext, turns: list[news.Turn], rest: str, button_rows: int
) -> list[Markup]:
    """The news, shortened and then cut from the oldest line until the hand fits on a phone."""
    room = _lines_left(context, rest, button_rows)
    most = min(len(turns), max(room, 0))
    for count, terse in [(most, False), *((fewer, True) for fewer in range(most, -1, -1))]:
        told = _latest(context, turns, count, terse=terse)
        if captions.height(lines(*told)) <= room:
            break
    return told


def _footer(context: ScreenContext, room: int) -> Markup | None:
    """The deadline of the reader's turn, and the table's name if there is room for it."""
    t, table = context.translator, context.table
    name = table_name(t, table.id) if context.is_named and context.pictures else None
    if not context.view.my_turn or not (deadline := context.deadline()):
        return name and t("footer-name", name=name)
    whole = t("footer", time=deadline, name=name) if name else t("time-left", time=deadline)
    return whole if captions.height(whole) <= max(room, 1) else t("footer-brief", time=deadline)


def _foot(context: ScreenContext, controls: Controls) -> tuple[Markup | None, Keyboard]:
    """What to do now, and the buttons for it."""
    t, table, view, match = context.translator, context.table, context.view, context.match
    assert view.seat is not None
    status = table.seats[view.seat].status
    whose_turn = public.whose_turn(context) if context.shows_table else None
    if status == SeatStatus.RESIGNED:
        return lines(t("you-resigned"), whose_turn), []
    if context.panel == "more":
        return t("more-prompt") if view.my_turn and context.deadline() else None, _more(context)
    if context.panel == "resign":
        return t("cup-resign-prompt" if table.cup else "resign-prompt"), _resign(context)
    if status == SeatStatus.AWAY:
        back = context.button("come-back", "back", style="primary")
        return t("seat-held"), [[back], *_tools(context)]
    if view.seat in view.out:
        return lines(t("you-dropped" if view.hand else "you-are-out"), whose_turn), [
            *context.next_table(),
            *_tools(context),
        ]
    if not view.my_turn:
        idle = match.asleep and not match.computer_to_move
        top = context.button("resume", "back", style="primary") if idle else controls.waiting()
        waiting = whose_turn or t("asleep" if idle else "hand-waits")
        return waiting, [[top], *controls.under(), *_tools(context)]
    prompt, keyboard = controls.question() or (
        controls.prompt(),
        [controls.actions(), *controls.under()],
    )
    if table.kind == TableKind.TUTORIAL:
        prompt = t(f"lesson-{tutorial.lesson(view) + 1}")
    prompt = lines(prompt, t("paused") if match.asleep and table.pace else None)
    return prompt, keyboard if controls.fills_screen else [*keyboard, *_tools(context)]


def _tools(context: ScreenContext) -> Keyboard:
    table, reader = context.table, context.reader
    solo = table.kind == TableKind.SOLO
    tools = [
        *([context.button("hint", "hint", context.match.step)] if solo else []),
        context.button("sort-short" if solo else "sort", "sort", int(not reader.grouped)),
        context.button("discards", "pile"),
        context.button(
            "picture" if reader.text_only else "text", "text", int(not reader.text_only)
        ),
        context.button("more", "panel", "more"),
    ]
    keyboard = rows(tools, ceil(len(tools) / 2)) if reader.large else [tools]
    if table.alone and table.pace and news.just_timed_out(context):
        keyboard.append([context.button("clock-off", "clock-off")])
    return keyboard


def _more(context: ScreenContext) -> Keyboard:
    assert context.seat is not None
    table, seat = context.table, context.table.seats[context.seat]
    keyboard = [[context.button("resign", "panel", "resign")]]
    if table.may_vote:
        if not seat.wants_end:
            keyboard.append([context.button("vote", "vote", 1)])
        if any(each.wants_end for each in table.seats):
            keyboard.append([context.button("unvote", "vote", 0)])
    if seat.in_person and len(table.people) > 1:
        keyboard.append([context.button("step-away", "away")])
    reading = [context.rules(), context.button("fair-deal", "fair")]
    reading += [
        button(each.name, "hand-language", table.id, code)
        for code, each in LANGUAGES.items()
        if code != context.reader.language
    ]
    # Back is last, which puts it under the finger that pressed More.
    last = [context.private_hand()] if context.ephemeral else []
    return [
        *keyboard,
        *holidays.under_more(context),
        *remarks.under_more(context),
        reading,
        [*last, context.button("back", "panel", "hand")],
    ]


def _resign(context: ScreenContext) -> Keyboard:
    """Confirm is in the bottom row and Resign was in the top one, so a double tap is harmless."""
    return [
        [context.button("keep-playing", "panel", "hand", style="primary")],
        [context.button("confirm-resign", "resign", context.reader.id, style="danger")],
    ]
