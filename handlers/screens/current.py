"""Which page a table shows now."""

from handlers.screens import final, hand, inline, lobby, public, results
from handlers.screens.context import ScreenContext, page_id
from handlers.screens.page import Page
from handlers.telegram.addresses import Inline
from rummy.tables.public import FinishedRound


def page_for(context: ScreenContext) -> Page:
    match = context.table.match
    if isinstance(context.address, Inline):
        return inline.inline_page(context)
    if match is None:
        return lobby.lobby_page(context)
    if context.table.closed:
        return final.final_page(context)
    if match.left_to_computers:
        t = context.translator
        return Page(t.text(t("left-to-computers")), id=page_id(context.table))
    if match.result:
        return results.round_page(
            context, FinishedRound.of(match.deals, match.result, match.round.history)
        )
    return public.table_page(context) if context.seat is None else hand.hand_page(context)
