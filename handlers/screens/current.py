"""Which page a table shows now."""

from handlers.screens import hand, lobby, public, results
from handlers.screens.context import ScreenContext
from handlers.screens.page import Page
from rummy.tables.events import RoundEnded


def page_for(context: ScreenContext) -> Page:
    match = context.table.match
    if match is None:
        return lobby.lobby_page(context)
    if context.table.closed:
        return results.final_page(context)
    if match.result:
        return results.round_page(context, RoundEnded(match.deals, match.result))
    return public.table_page(context) if context.seat is None else hand.hand_page(context)
