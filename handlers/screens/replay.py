"""A finished match, one turn at a time, with every hand face up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from handlers.i18n.translator import lines
from handlers.screens import captions, results
from handlers.screens.buttons import close_button
from handlers.screens.context import ScreenContext, look_for, table_name
from handlers.screens.news import deeds_text
from handlers.screens.page import Page, button
from handlers.telegram.outgoing import Button, Keyboard
from render.replay import arranged, hand_points, replay_picture
from rummy.record.frames import Frame
from rummy.state import EventKind

_LEAST_LINES = 3
_BLANK_LINE = "\n\u200c"
"""The non-joiner keeps a blank line from being trimmed."""


def replay_page(context: ScreenContext, frames: Sequence[Frame], at: int) -> Page:
    """`at` counts through the whole match, so that a step can cross from one round to the next."""
    t, frame = context.translator, frames[at]
    round = [each for each in frames if each.deal == frame.deal]
    place = at - _start_of(frames, frame.deal)
    told = [_told(context, each) for each in round]
    # Blank lines make every step of a round as tall as its tallest, so the buttons stay put.
    spare = max(_LEAST_LINES, *map(captions.height, told)) - captions.height(told[place])
    text = t.text(lines(_heading(context, round, place), told[place]) + _BLANK_LINE * spare)
    # Who had left by the end of the match says nothing of this moment.
    look = replace(look_for(context.reader, context.table, frame.view), absences=())
    return Page(text, _keyboard(context, frames, at), partial(replay_picture, round, place, look))


def _start_of(frames: Sequence[Frame], deal: int) -> int:
    """The index of the deal's first frame, or the number of frames if there is no such deal."""
    return sum(each.deal < deal for each in frames)


def _heading(context: ScreenContext, round: Sequence[Frame], place: int) -> Markup:
    t, table, frame = context.translator, context.table, round[place]
    name = table_name(t, table.id) if context.is_named else t("history-daily")
    if frame.seat is None:
        return t("replay-result" if frame.result else "replay-deal", name=name)
    turns = sum(each.seat is not None for each in round)
    return t("replay-turn", name=name, turn=place, turns=turns)


def _told(context: ScreenContext, frame: Frame) -> Markup:
    news = _news(context, frame)
    return news if context.pictures else news + "\n\n" + _position(context, frame)


def _news(context: ScreenContext, frame: Frame) -> Markup:
    t, result = context.translator, frame.result
    if result:
        return results.outcome(context, result)
    if frame.seat is None:
        return t("replay-first", name=context.name(frame.view.turn))
    unsaid = (EventKind.TIMED_OUT, EventKind.RESHUFFLED)
    deeds = [each for each in frame.events if each.kind not in unsaid]
    stood_in = frame.actor != "person" and not context.table.seats[frame.seat].level
    reshuffled = any(each.kind == EventKind.RESHUFFLED for each in frame.events)
    # In a picture the cards that were laid are lit, so the caption only counts them.
    did = deeds_text(t, deeds, 0 if context.pictures else None)
    return lines(
        t("story", name=context.name(frame.seat), did=did or t("did-timed_out")),
        t(f"replay-by-{frame.actor}") if stood_in else None,
        t("replay-reshuffled") if reshuffled else None,
    )


def _position(context: ScreenContext, frame: Frame) -> Markup:
    """All that the picture would show."""
    t, view = context.translator, frame.view
    return lines(
        t("replay-piles", round=view.number, stock=view.stock_size),
        captions.face_up(t, view),
        *(_hand(context, frame, seat) for seat in range(view.seats)),
    )


def _hand(context: ScreenContext, frame: Frame, seat: int) -> Markup:
    t, view, result, name = context.translator, frame.view, frame.result, context.name(seat)
    hand = arranged(view.game, frame.hands[seat], view.cut)
    heading = t("replay-hand", name=name, points=hand_points(view, frame.hands[seat]))
    if result:
        hand = hand if seat in result.dropped else result.hands[seat]
        points, total = t.signed(result.points[seat]), result.totals[seat]
        heading = t("replay-score", name=name, points=points, total=total)
    elif seat in view.out:
        heading = t("replay-out", name=name)
    gone = [each.card for each in hand.laid_off]
    return "\n" + lines(
        heading,
        captions.melds_text(t, hand.melds),
        t("unmelded", cards=t.cards(*hand.unmelded)) if hand.unmelded else None,
        t("ending-laid-off", name=name, cards=t.cards(*gone)) if gone else None,
    )


def _keyboard(context: ScreenContext, frames: Sequence[Frame], at: int) -> Keyboard:
    """Every step has the same buttons. One with nowhere to go says so."""
    t, deal, deals = context.translator, frames[at].deal, frames[-1].deal

    def step(key: str, to: int, edge: str) -> Button:
        text = t.plain(f"button-replay-{key}")
        if to == at or to not in range(len(frames)):
            return button(text, "replay-edge", edge)
        return button(text, "frame", context.table.id, to)

    def jump(key: str, by: int) -> Button:
        """The rounds form a ring, so the last is one tap from the first."""
        to = _start_of(frames, (deal - 1 + by) % deals + 1)
        text = t.plain(f"button-replay-{key}", round=frames[to].view.number)
        return button(text, "frame", context.table.id, to)

    rounds = [jump("earlier", -1)] if deals > 2 or deal == 2 else []
    rounds += [jump("later", 1)] if deals > 2 or deal < deals else []
    return [
        [step("back", at - 1, "start"), step("on", at + 1, "end")],
        [
            step("start", _start_of(frames, deal), "start"),
            step("end", _start_of(frames, deal + 1) - 1, "end"),
            close_button(t),
        ],
        *([rounds] if rounds else []),
    ]
