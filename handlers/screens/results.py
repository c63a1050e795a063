"""The end of a round."""

from functools import partial

from markupsafe import Markup

from handlers.i18n.translator import lines
from handlers.screens import captions, remarks, sums
from handlers.screens.context import ScreenContext, table_name
from handlers.screens.news import news
from handlers.screens.page import Page, PageId, PageKind, button
from handlers.telegram.outgoing import Button, Keyboard
from render import result_picture
from rummy.state import Event, EventKind, Result
from rummy.tables.public import FinishedRound, SeatStatus, TimerKind


def round_page(context: ScreenContext, end: FinishedRound) -> Page:
    table = context.table
    return _result_page(context, end, current=not table.closed and context.match.deals == end.deal)


def kept_page(context: ScreenContext, end: FinishedRound) -> Page:
    """A result as it stays in the chat, with nothing on it that will stop being true."""
    return _result_page(context, end, current=False)


def round_of(context: ScreenContext, deal: int) -> FinishedRound | None:
    """How this deal ended, if the table still knows."""
    match = context.table.match
    if match and match.result and match.deals == deal:
        return FinishedRound.of(deal, match.result, match.round.history)
    return next((each for each in context.table.past_rounds if each.deal == deal), None)


def missed_rounds(context: ScreenContext) -> Markup | None:
    """The results that came while the reader was not looking, until they move in this deal."""
    t, table = context.translator, context.table
    if context.seat is None or not (table.unwatched or table.cup):
        return None
    seen = table.seats[context.seat].seen_deal
    told = []
    for result in (each.result for each in table.past_rounds if each.deal >= seen):
        told.append(t("missed-round", round=result.number, ending=outcome(context, result)))
        told.append(t("missed-points", points=captions.by_seat(context, result.points)))
    # The last line break sets these apart from the news of this round.
    return lines(*told, t("missed-hands")) + "\n" if told else None


def _result_page(context: ScreenContext, end: FinishedRound, *, current: bool) -> Page:
    t, table, result = context.translator, context.table, end.result
    resigned = context.seat is not None and table.seats[context.seat].status == SeatStatus.RESIGNED
    current &= not resigned
    out = table.game.sitting_out(result.totals)
    text = captions.caption(
        t,
        lines(table_name(t, table.id) if context.is_named else None, _title(context, result)),
        how_it_ended(context, end),
        lines(*(_score(context, result, seat) for seat in range(len(result.hands)))),
        t("you-are-out") if context.seat in out else None,
        remarks.heard(context) if current else None,
        _next_deal(context) if current and not table.alone else None,
    )
    keyboard = kept_buttons(context)
    if current:
        keyboard = [[_next_round(context), *(each for row in keyboard for each in row)]]
        keyboard = [*context.next_table(), *keyboard, *remarks.after_round(context)]
    picture = partial(result_picture, result, context.view.game, context.look)
    return Page(text, keyboard, picture, PageId(PageKind.RESULT, end.deal))


def how_it_ended(context: ScreenContext, end: FinishedRound) -> list[Markup]:
    """The last moves, the ending and the sums, in order. With no picture, the hands follow."""
    result = end.result
    hands = [] if context.pictures else range(len(result.hands))
    return [
        *news(context, _unsaid(end)),
        *_ending(context, result),
        *sums.explained(context, result),
        *(_hand(context, result, seat) for seat in hands),
    ]


def _unsaid(end: FinishedRound) -> list[Event]:
    """The round's last moves, without the winning move, which the ending reports."""
    ending = (EventKind.DECLARED, EventKind.KNOCKED, EventKind.WENT_OUT)
    return [event for event in end.last_lap if event.kind not in ending]


def kept_buttons(context: ScreenContext) -> Keyboard:
    """The buttons that stay on a round's result once the next round has begun."""
    playing = context.table.match and not context.table.closed
    return [[context.my_hand()]] if context.public and playing else []


def headline(context: ScreenContext, result: Result) -> Markup:
    """Who won and how, with no card named."""
    return lines(_title(context, result), outcome(context, result))


def _title(context: ScreenContext, result: Result) -> Markup:
    mine = result.winner is not None and result.winner == context.seat
    return context.translator("round-won" if mine else "round-over", round=result.number)


def outcome(context: ScreenContext, result: Result) -> Markup:
    name = "" if result.winner is None else context.name(result.winner)
    return context.translator(f"ending-{result.ending}", name=name)


def _ending(context: ScreenContext, result: Result) -> list[Markup]:
    """A knock comes first, then the lay-offs, and only then an undercut."""
    t, ended = context.translator, outcome(context, result)
    lay_offs = [
        t("ending-laid-off", name=context.name(seat), cards=t.cards(*cards))
        for seat, hand in enumerate(result.hands)
        if (cards := [each.card for each in hand.laid_off])
    ]
    if result.knocker is None or result.knocker == result.winner:
        return [ended, *lay_offs]
    return [t("ending-knocked", name=context.name(result.knocker)), *lay_offs, ended]


def _score(context: ScreenContext, result: Result, seat: int) -> Markup:
    note = "dropped" if seat in result.dropped else "none"
    points, total = result.points[seat], result.totals[seat]
    if seat in context.table.game.sitting_out(result.totals):
        if not points:  # it was out before this round
            return context.translator("score-out", name=context.label(seat), total=total)
        note = "out"
    return context.translator(
        "score", name=context.label(seat), points=points, total=total, note=note
    )


def _hand(context: ScreenContext, result: Result, seat: int) -> Markup:
    t, hand = context.translator, result.hands[seat]
    if seat in result.dropped or not (hand.melds or hand.unmelded):
        return t("story", name=context.label(seat), did="—")
    parts = [
        captions.melds_text(t, hand.melds),
        t("unmelded", cards=t.cards(*hand.unmelded)) if hand.unmelded else None,
    ]
    return t("story", name=context.label(seat), did=Markup(" | ").join(filter(None, parts)))


def _next_deal(context: ScreenContext) -> Markup:
    if context.match.asleep:
        return context.translator("asleep")
    return context.translator("next-deal", time=context.deadline(TimerKind.DEAL) or "—")


def _next_round(context: ScreenContext) -> Button:
    playing = [seat for seat in context.match.contenders if seat.in_person]
    ready = sum(seat.ready for seat in playing)
    key = "button-next-round-waiting" if ready else "button-next-round"
    if not any(seat.person for seat in context.match.contenders):
        key = "button-to-the-end"
    text = context.translator.plain(key, ready=ready, all=len(playing))
    return button(text, "next", context.table.id, context.match.deals, style="success")
