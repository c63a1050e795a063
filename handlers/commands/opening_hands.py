"""Getting a hand in front of its owner: in the group, in private, or afresh after a lost edit."""

import asyncio
import re

from handlers.commands.ephemeral import send_ephemeral
from handlers.commands.registry import link, press
from handlers.commands.request import Deferred, Request, Response
from handlers.outbox import budget, destinations, outages, reach, screen_routing, screens
from handlers.outbox.destinations import Destination
from handlers.outbox.screens import Screen, SentMessage
from handlers.screens.context import page_key
from handlers.screens.page import button
from handlers.telegram.client import Answer, OutgoingMessage
from render import backs_picture
from rummy.storage import tables
from rummy.tables import repository, timers
from rummy.tables.errors import Refusal, Refused
from rummy.tables.table import Table

_STALE = ("stale", "not-your-turn", "round-over", "already-dealt", "table-closed")


@press("hand")
def my_hand(request: Request, table_id: int) -> Response:
    if not request.incoming.in_group:
        return private_hand(request, table_id)
    with request.editing(_own_table(request, table_id)) as table:
        request.seat_at(table)
        if table.closed or not table.match:
            raise Refused(Refusal.TABLE_CLOSED if table.closed else Refusal.NOT_STARTED)
    return _open_in_group(request, table, request.toast("hand-opened"))


@press("private", "group")
def in_private(request: Request, table_id: int) -> Answer:
    """A press, and not a link, so that a newcomer's clock can wait for them."""
    table = request.table(_own_table(request, table_id))
    request.seat_at(table)
    return lead_to_private(request, table)


@link("hand")
def private_hand(request: Request, table_id: int) -> None:
    tx, me = request.tx, request.me
    with request.editing(table_id) as table:
        request.seat_at(table)
        displaced = False
        if not table.alone:
            outages.end(tx, reach.own_place(table, me.id))
            if table.timer:
                timers.give_back(table.timer, tx.now, reach.assess(tx, table)[0])
        if table.group:
            displaced = not _group_can_show_hands(request, table_id, table.group)
            request.change(me, private_hands=me.private_hands or not displaced)
        screen_routing.dismiss(tx, table_id, me.id, keep=Destination(me.id))
        screen_routing.show(tx, table_id, Destination(me.id), displaced=displaced)


def bring_hand_down(request: Request, table: Table, answer: Answer | None) -> Response:
    """After a press on a result or a notice, put the person's hand at the bottom of its chat."""
    me = request.me.id
    if table.closed or not table.match or me not in table.people:
        return answer
    if not request.incoming.in_group:
        screen_routing.show(request.tx, table.id, Destination(me))
        return answer
    own = [screen.destination for screen in screens.of_audience(request.tx, table.id, me)]
    if own == [Destination(me)]:
        return lead_to_private(request, table)
    return _open_in_group(request, table, answer)


def adopt_pressed(request: Request, table: Table) -> Screen | None:
    """The presser's screen. If they pressed a hand, that is the one that they use from now on."""
    tx, incoming, me = request.tx, request.incoming, request.me
    if not incoming.query or (incoming.in_group and not incoming.ephemeral):
        return None
    at = incoming.destination
    screen = screens.find(tx, table.id, at)
    if incoming.ephemeral and not (screen and screen.shows(incoming.message)):
        page, picture = page_key(request.view(table)), "?" if incoming.has_photo else ""
        screen = screen_routing.show(tx, table.id, at, SentMessage(incoming.message, page, picture))
    screen = screen or screen_routing.show(tx, table.id, at)
    working = not incoming.ephemeral or _group_can_show_hands(request, table.id, incoming.chat)
    if table.group and working:
        screen_routing.dismiss(tx, table.id, me.id, keep=at)
        if incoming.ephemeral and me.private_hands:
            request.change(me, private_hands=False)
    return screen


def redraw_if_stale(request: Request, reason: str) -> None:
    """A stale press means that the presser's screen is behind, whatever the bot believes."""
    if reason in _STALE and (table_id := _table_named(request)):
        screen = screens.find(request.tx, table_id, request.incoming.destination)
        if screen and screen.audience > 0 and screen.shows(request.incoming.message):
            screen_routing.redraw(request.tx, screen)


def with_way_out(request: Request, response: Response) -> Response:
    """A press on an ephemeral hand that can no longer be updated opens the private one."""
    if not request.incoming.ephemeral or not (table_id := _table_named(request)):
        return response
    if not _group_can_show_hands(request, table_id, request.incoming.chat):
        for table in repository.load_all(request.tx, [table_id]):
            if request.me.id in table.people and not table.closed:
                return lead_to_private(request, table)
    return response


def _own_table(request: Request, table_id: int) -> int:
    """The named table, unless the presser is not playing there and is at another in the group."""
    tx, me = request.tx, request.me.id
    mine = set(tables.of_person(tx, me)) & set(tables.in_group(tx, request.incoming.chat))
    playing = [table for table in repository.load_all(tx, sorted(mine)) if table.match]
    if not playing or table_id in (table.id for table in playing):
        return table_id
    return max(playing, key=lambda table: (table.turn == table.seat_of(me), table.id)).id


def _open_in_group(request: Request, table: Table, answer: Answer | None) -> Deferred:
    """A private hand stays until this one is used, since the app may never show it."""
    incoming, services, me, t = request.incoming, request.services, request.me, request.translator
    way_out = button(t.plain("button-in-private"), "private", table.id)

    async def open_it() -> Answer | None:
        # Card backs first. The hand goes in by an edit, once the message is known to be private.
        backs = None if me.text_only else await asyncio.to_thread(backs_picture)
        post = OutgoingMessage(t.text(t("dealing")), [[way_out]], backs)
        if (sent := await send_ephemeral(services, incoming, post)) is None:
            return await services.db.run(
                lambda tx: lead_to_private(Request(tx, incoming, services), table)
            )
        at = Destination(incoming.chat, me.id)
        await services.db.run(lambda tx: screen_routing.show(tx, table.id, at, sent))
        return answer

    return open_it


def lead_to_private(request: Request, table: Table) -> Answer:
    if not request.me.reachable:
        reach.allow_time_to_arrive(request.tx, table, request.me.id)
    return request.to_private("hand", table.id)


def _group_can_show_hands(request: Request, table_id: int, group: int) -> bool:
    tx, at = request.tx, Destination(group)
    is_open = any(screen.destination == at for screen in screens.of_table(tx, table_id))
    works = budget.can_update_ephemerals(destinations.state(tx, at), tx.now)
    return request.services.ephemeral and is_open and works


def _table_named(request: Request) -> int | None:
    found = re.match(r"\w+:([0-9]{1,15})(:|$)", request.incoming.text)
    return int(found[1]) if found else None
