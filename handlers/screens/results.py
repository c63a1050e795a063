"""The end of a round, and of the match."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from handlers.i18n.translator import length, lines, plain
from handlers.screens import captions, daily, remarks, standings
from handlers.screens.context import ScreenContext, table_name
from handlers.screens.news import news
from handlers.screens.page import FINAL, Page, PageId, PageKind, button
from handlers.telegram.outgoing import Button, Keyboard
from render import chart_picture, result_picture
from rummy.state import Ending, Event, EventKind, Result
from rummy.tables.public import CloseReason, FinishedRound, SeatStatus, TableKind, TimerKind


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
        name = "" if result.winner is None else context.name(result.winner)
        ending = t(f"ending-{result.ending}", name=name)
        told.append(t("missed-round", round=result.number, ending=ending))
        told.append(t("missed-points", points=captions.by_seat(context, result.points)))
    # The last line break sets these apart from the news of this round.
    return lines(*told, t("missed-hands")) + "\n" if told else None


def _result_page(context: ScreenContext, end: FinishedRound, *, current: bool) -> Page:
    t, table, result = context.translator, context.table, end.result
    resigned = context.seat is not None and table.seats[context.seat].status == SeatStatus.RESIGNED
    current &= not resigned
    out = table.game.sitting_out(result.totals)
    hands = [] if context.pictures else range(len(result.hands))
    text = captions.caption(
        t,
        lines(table_name(t, table.id) if context.is_named else None, headline(context, result)),
        [*news(context, _unsaid(end)), *(_hand(context, result, seat) for seat in hands)],
        lines(*(_score(context, result, seat) for seat in range(len(result.hands)))),
        t("lesson-penalty") if table.kind == TableKind.TUTORIAL else None,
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


def _unsaid(end: FinishedRound) -> list[Event]:
    """The round's last moves, without the winning move, which the headline reports."""
    ending = (EventKind.DECLARED, EventKind.KNOCKED, EventKind.WENT_OUT)
    return [event for event in end.last_lap if event.kind not in ending]


def kept_buttons(context: ScreenContext) -> Keyboard:
    """The buttons that stay on a round's result once the next round has begun."""
    playing = context.table.match and not context.table.closed
    return [[context.my_hand()]] if context.public and playing else []


def headline(context: ScreenContext, result: Result) -> Markup:
    t = context.translator
    name = "" if result.winner is None else context.name(result.winner)
    mine = result.winner is not None and result.winner == context.seat
    plain_win = result.ending in (Ending.DECLARED, Ending.WENT_OUT)
    return lines(
        t("round-won" if mine else "round-over", round=result.number),
        None if mine and plain_win else t(f"ending-{result.ending}", name=name),
        t("ending-bonus", bonus=result.bonus) if result.bonus else None,
        t("ending-doubled") if result.doubled else None,
    )


def _score(context: ScreenContext, result: Result, seat: int) -> Markup:
    note = (
        "dropped" if seat in result.dropped else "unopened" if seat in result.unopened else "none"
    )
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
    laid_off = [each.card for each in hand.laid_off]
    parts = [
        captions.melds_text(t, hand.melds),
        t("laid-off", cards=t.cards(*laid_off)) if laid_off else None,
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


def final_page(context: ScreenContext) -> Page:
    page = _final_page(context)
    return replace(page, keyboard=[*context.next_table(), *page.keyboard])


def _final_page(context: ScreenContext) -> Page:
    t, table, match = context.translator, context.table, context.match
    if table.kind == TableKind.TUTORIAL:
        play = button(t.plain("button-play"), "new", style="success")
        done = "lesson-done" if table.closed == CloseReason.FINISHED else "lesson-left"
        return Page(
            t.text(t(done, target=context.view.game.target or 0)),
            [[play, context.rules()]],
            id=FINAL,
        )
    if table.kind == TableKind.DAILY:
        return daily.final_page(context, _review_buttons(context))
    told = standings.in_words(context)
    if table.cup:
        return _cup_table_page(context, told)
    winners = [each.seat for each in match.standings if each.won]
    keyboard = [[context.button("rematch", "again", style="success")], *_review_buttons(context)]
    chart = (
        partial(chart_picture, match.sheet, context.view.game, winners, context.look)
        if match.sheet
        else None
    )
    return Page(_fitted(context, told), keyboard, chart, FINAL)


def _fitted(context: ScreenContext, paragraphs: list[Markup]) -> Markup:
    """Join the paragraphs, dropping the last ones until the text fits in a caption."""
    while length(plain(text := context.translator.text(*paragraphs))) > captions.MAX_CAPTION:
        paragraphs = paragraphs[:-1]
    return text


def _cup_table_page(context: ScreenContext, told: list[Markup]) -> Page:
    """A cup table's final page. An ephemeral one adds the last round, which the group lacks."""
    result = context.match.result
    if not (result and context.ephemeral):
        return Page(_fitted(context, told), _review_buttons(context), id=FINAL)
    picture = partial(result_picture, result, context.view.game, context.look)
    text = _fitted(context, [headline(context, result), *told])
    return Page(text, _review_buttons(context), picture, FINAL)


def _review_buttons(context: ScreenContext) -> Keyboard:
    return [
        [context.button("review", "review"), context.button("record", "record")],
        [context.button("fair-deal", "fair")],
    ]
