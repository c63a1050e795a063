"""Fallback pages for when building the usual page raises. They are simple so as not to fail too."""

from handlers.screens.context import ScreenContext, page_id
from handlers.screens.cup import CupContext, cup_page_id
from handlers.screens.page import Page, PageId, PageKind, button, rows
from handlers.screens.prompts import Prompt
from handlers.telegram.addresses import Inline
from handlers.telegram.outgoing import Button
from rummy.moves import Declare, Discard, Draw, Pass, Take
from rummy.tables.events import RoundEnded


def plain_page(context: ScreenContext) -> Page:
    table, match = context.table, context.table.match
    if isinstance(context.address, Inline):
        action, label = ("hand", "my-hand") if match else ("join", "join")
        buttons = [button(context.translator.plain(f"button-{label}"), "do", action)]
    elif table.closed:
        buttons = [context.button("rematch", "again")] if match else []
    elif match is None:
        buttons = [context.button("join", "join")] * context.public
        buttons.append(context.button("start", "start"))
    elif match.result:
        buttons = [context.button("next-round", "next", match.deals)]
    else:
        buttons = _moves(context) if context.view.my_turn else [context.my_hand()]
    cards = context.translator.cards(*match.round.hand) if match else None
    return Page(_text(context, cards), rows(buttons, 5), id=page_id(table))


def plain_result(context: ScreenContext, end: RoundEnded) -> Page:
    buttons = [[context.button("next-round", "next", end.deal)]]
    return Page(_text(context), buttons, id=PageId(PageKind.RESULT, end.deal))


def plain_alert(context: ScreenContext, prompt: Prompt) -> Page:
    """In a group, only a mention notifies the player."""
    seat = context.table.seat_of(prompt.person)
    mention = None if seat is None else context.mention(seat)
    return Page(_text(context, mention), [[context.my_hand()]])


def plain_cup_page(context: CupContext) -> Page:
    buttons = [context.button("join", "join"), context.button("start", "start")]
    if context.cup.stages:
        buttons = [context.button("my-hand", "hand", 0)]
    t = context.translator
    return Page(t.text(t("plain-page")), [buttons], id=cup_page_id(context.cup))


def _text(context: ScreenContext, last_line: str | None = None) -> str:
    t, match = context.translator, context.table.match
    totals = enumerate(match.totals if match else ())
    scores = t.listed(t("total", name=context.name(seat), total=n) for seat, n in totals)
    return t.text(t("plain-page"), scores, last_line)


def _moves(context: ScreenContext) -> list[Button]:
    """Buttons for the simple legal moves. If there are none, one button plays the time-out move."""
    t, view = context.translator, context.view
    labels = {
        Draw: t.plain("button-stock", n=view.stock_size),
        Take: t.plain("button-take", card=str(view.top)),
        Pass: t.plain("button-pass"),
        Declare: t.plain("button-declare"),
    }
    simple = [each for each in view.game.moves(view) if isinstance(each, (Discard, *labels))]
    return [
        button(
            str(move.card) if isinstance(move, Discard) else labels.get(type(move), str(move)),
            *("sure", context.table.id, context.match.step, move),
        )
        for move in simple or [view.game.on_timeout(view)]
    ]
