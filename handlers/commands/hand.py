"""Opening a hand, and the buttons on it that make no move."""

import asyncio
import re
from dataclasses import replace
from typing import Literal

from handlers import profiles
from handlers.commands.ephemeral import send_ephemeral
from handlers.commands.registry import link, press
from handlers.commands.request import Request, Response
from handlers.outbox import budget, screen_routing, screens
from handlers.outbox.destinations import Destination
from handlers.outbox.screens import SentMessage
from handlers.screens import captions
from handlers.screens.context import ScreenContext, page_key, panel_step
from handlers.telegram.client import Answer, OutgoingMessage
from render import backs_picture
from rummy.cards import BY_CODE
from rummy.storage.transaction import Transaction
from rummy.tables.errors import Refusal, Refused
from rummy.tables.table import Table

Sign = Literal[
    "tap-a-card", "not-your-turn", "empty-slot", "too-much-to-knock", "drop-when", "no-plays"
]
_STALE = ("stale", "not-your-turn", "round-over", "already-dealt", "table-closed")


@press("hand")
def my_hand(request: Request, table_id: int) -> Response:
    if not request.incoming.in_group:
        return private_hand(request, table_id)
    with request.editing(table_id) as table:
        request.seat_at(table)
        if table.closed or not table.match:
            raise Refused(Refusal.TABLE_CLOSED if table.closed else Refusal.NOT_STARTED)
    incoming, services, me, t = request.incoming, request.services, request.me, request.translator
    if me.language != t.language:
        request.change(me, language=t.language)
    context = ScreenContext(request.view(table), me, request.bot, request.tx.now)

    async def open_it() -> Answer:
        # Card backs first. The hand goes in by an edit, once the message is known to be private.
        backs = None if me.text_only else await asyncio.to_thread(backs_picture)
        post = OutgoingMessage(t.text(t("dealing")), [[context.private_hand()]], backs)
        sent = await send_ephemeral(services, incoming, post)
        if sent is None:
            return request.to_private("hand", table_id)

        def adopt(tx: Transaction) -> None:
            if (fresh := profiles.find(tx, me.id)) and fresh.private_hands:
                fresh.private_hands = False
                profiles.save(tx, fresh)
            screen_routing.show(tx, table_id, Destination(incoming.chat, me.id), sent)

        await services.db.run(adopt)
        return Answer(t.plain("hand-opened"))

    return open_it


@link("hand")
def private_hand(request: Request, table_id: int) -> None:
    with request.editing(table_id) as table:
        request.seat_at(table)
        if table.group:
            request.change(request.me, private_hands=True)
        screen_routing.show(request.tx, table_id, Destination(request.me.id))


@press("panel")
def panel(
    request: Request, table_id: int, name: Literal["hand", "more", "resign", "knock", "drop"]
) -> None:
    with request.editing(table_id) as table:
        set_panel(request, table, "" if name == "hand" else name)


@press("plays")
def list_plays(request: Request, table_id: int, card: str, page: int) -> None:
    with request.editing(table_id) as table:
        set_panel(request, table, f"plays {card if card in BY_CODE else 'all'} {page}")


@press("sort")
def sort(request: Request, table_id: int, grouped: bool) -> None:
    with request.editing(table_id) as table:
        request.change(request.me, grouped=grouped)
        set_panel(request, table, "")


@press("pile")
def discards(request: Request, table_id: int) -> Answer:
    match = request.table(table_id).running
    return Answer(captions.discards(request.translator, match.view(None)), alert=True)


@press("why")
def explain_sign(request: Request, table_id: int, sign: Sign) -> Answer:
    redraw_if_stale(request, sign)
    limit = request.table(table_id).game.knock_limit if sign == "too-much-to-knock" else None
    return request.toast(f"refused-{sign}", limit=limit or 0)


def set_panel(request: Request, table: Table, name: str) -> None:
    """Open a panel on the presser's hand, or with "" close it. The table's save redraws it."""
    tx, incoming = request.tx, request.incoming
    request.seat_at(table)
    screen = screens.find(tx, table.id, incoming.person)
    own_message = incoming.query and (incoming.ephemeral or not incoming.in_group)
    if own_message and not (screen and screen.shows(incoming.destination, incoming.message)):
        # They are using a copy that the bot had lost track of, so their hand moves there.
        shown = SentMessage(
            incoming.message, page_key(request.view(table)), "?" if incoming.has_photo else ""
        )
        if incoming.ephemeral:
            screen = screen_routing.show(tx, table.id, incoming.destination, shown)
        elif screen is None or screen.destination != incoming.destination:
            screen = screen_routing.show(tx, table.id, incoming.destination)
    if screen and (name or screen.state.panel):
        screen.state.panel, screen.state.step = name, panel_step(request.view(table))
        screens.save(tx, screen)


def redraw_if_stale(request: Request, reason: str) -> None:
    """A stale press means that the presser's screen is behind, whatever the bot believes."""
    if reason in _STALE and (table_id := _table_named(request)):
        screen = screens.find(request.tx, table_id, request.me.id)
        if screen and screen.shows(request.incoming.destination, request.incoming.message):
            screen_routing.redraw(request.tx, screen)


def with_way_out(request: Request, outcome: Response) -> Response:
    """A press on an ephemeral hand that can no longer be updated also opens the private one."""
    if not request.incoming.ephemeral or not (table_id := _table_named(request)):
        return outcome
    if request.services.ephemeral and budget.ephemeral(request.tx).usable:
        return outcome
    answer = outcome if isinstance(outcome, Answer) else Answer()
    return replace(answer, url=request.to_private("hand", table_id).url)


def _table_named(request: Request) -> int | None:
    found = re.match(r"\w+:([0-9]{1,15})(:|$)", request.incoming.text)
    return int(found[1]) if found else None
