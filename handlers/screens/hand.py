"""A player's hand: the picture, what happened, what to do, and the buttons to do it."""

from functools import partial

from markupsafe import Markup

from handlers.i18n.translator import lines
from handlers.screens import captions, public
from handlers.screens.context import ScreenContext, page_key
from handlers.screens.games import controls_for
from handlers.screens.games.controls import Controls
from handlers.screens.page import Button, Keyboard, Page
from render import hand_picture
from rummy.tables import tutorial
from rummy.tables.public import SeatStatus, TableKind


def hand_page(context: ScreenContext) -> Page:
    view, controls = context.view, controls_for(context)
    prompt, keyboard = _foot(context, controls)
    text = captions.caption(
        context.translator,
        lines(
            captions.head(context), context.translator("displaced") if context.displaced else None
        ),
        captions.since_last_turn(context, view),
        captions.table_melds(context),
        captions.seed_hash(context) if context.panel == "more" else public.opening_hash(context),
        lines(
            captions.wild_rank(context),
            *controls.summary(),
            None if context.pictures else _unseen(context),
        ),
        lines(public.votes(context), prompt),
    )
    picture = partial(hand_picture, view, context.look)
    return Page(text, keyboard, picture, page_key(context.table))


def _foot(context: ScreenContext, controls: Controls) -> tuple[Markup, Keyboard]:
    """What to do now, and the buttons for it."""
    t, table, view = context.translator, context.table, context.view
    assert view.seat is not None
    status = table.seats[view.seat].status
    if status == SeatStatus.RESIGNED:
        return lines(
            t("you-resigned"), None if context.ephemeral else public.whose_turn(context)
        ), []
    if context.panel == "more":
        return t("more-prompt"), _more(context)
    if context.panel == "resign":
        return t("resign-prompt"), _resign(context)
    if status == SeatStatus.AWAY:
        back = context.button("come-back", "back", style="primary")
        return t("seat-held"), [[back], _tools(context)]
    if not view.my_turn:
        idle = context.match.asleep and not context.match.computer_to_move
        top = context.button("resume", "back", style="primary") if idle else controls.waiting()
        # An ephemeral hand is not redrawn for other people's turns, so it cannot say whose it is.
        now = t("hand-waits") if context.ephemeral and not idle else public.whose_turn(context)
        return now, [[top], *controls.under(), _tools(context)]
    if question := controls.question():
        prompt, keyboard = question
        keyboard = keyboard if controls.fills_screen else [*keyboard, _tools(context)]
    else:
        prompt, keyboard = (
            controls.prompt(),
            [controls.actions(), *controls.under(), _tools(context)],
        )
    if table.kind == TableKind.TUTORIAL:
        prompt = t(f"lesson-{tutorial.lesson(view) + 1}")
    left = context.deadline()
    clock = t("paused") if context.match.asleep else t("time-left", time=left) if left else None
    return lines(prompt, clock), keyboard


def _unseen(context: ScreenContext) -> Markup:
    """What only the picture would tell."""
    t, view = context.translator, context.view
    taken = [
        t("taken-by", name=context.name(seat), cards=t.cards(*cards[-5:]))
        for seat in range(view.seats)
        if seat != view.seat and (cards := view.taken_by(seat))
    ]
    top = t("top-discard", card=t.cards(view.top)) if view.top else None
    return lines(*taken, top)


def _tools(context: ScreenContext) -> list[Button]:
    grouped = context.reader.grouped
    hint = (
        [context.button("hint", "hint", context.match.step)]
        if context.table.kind == TableKind.SOLO
        else []
    )
    return [
        *hint,
        context.button("by-suit" if grouped else "by-meld", "sort", int(not grouped)),
        context.button("discards", "pile"),
        context.rules(),
        context.button("more", "panel", "more"),
    ]


def _more(context: ScreenContext) -> Keyboard:
    keyboard = [[context.button("resign", "panel", "resign")]]
    assert context.seat is not None
    seat = context.table.seats[context.seat]
    if context.table.may_vote:
        agreed = seat.wants_end
        keyboard.append([context.button("unvote" if agreed else "vote", "vote", int(not agreed))])
    if seat.in_person and len(context.table.people) > 1:
        keyboard.append([context.button("step-away", "away")])
    if context.ephemeral:
        keyboard.append([context.private_hand()])
    return [*keyboard, [context.button("back", "panel", "hand")]]


def _resign(context: ScreenContext) -> Keyboard:
    """Resign was the top row of `_more`, so its confirmation is the bottom row here."""
    return [
        [context.button("keep-playing", "panel", "hand", style="primary")],
        [context.button("confirm-resign", "resign", context.reader.id, style="danger")],
    ]
