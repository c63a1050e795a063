"""Showing a player their hand, in the group or in the private chat."""

import asyncio
import re

from handlers.commands.registry import link, press
from handlers.commands.request import Deferred, Request, Response
from handlers.outbox.displays import Screen, SentMessage, TableId
from handlers.outbox.ephemeral import send_ephemeral
from handlers.placement import lost_time, screens
from handlers.placement.hand_location import HandEvent, HandLocation
from handlers.screens.context import page_id
from handlers.screens.page import button
from handlers.telegram.addresses import Ephemeral
from handlers.telegram.outgoing import Answer, OutgoingMessage
from render import backs_picture
from rummy.storage import tables
from rummy.tables import play, repository
from rummy.tables.errors import Refusal, Refused
from rummy.tables.table import Table


@press("hand")
def my_hand(request: Request, table_id: int) -> Response:
    if not request.incoming.in_group:
        return private_hand(request, table_id)
    with request.editing(_own_table(request, table_id)) as table:
        request.seat_at(table)
        if table.closed or not table.match:
            raise Refused(Refusal.TABLE_CLOSED if table.closed else Refusal.NOT_STARTED)
        play.open_hand(table, request.me.id)
        if _is_second_try(request, table):
            return lead_to_private(request, table)
    return open_in_group(request, table, request.toast("hand-opened"))


def _is_second_try(request: Request, table: Table) -> bool:
    """Note that an alerted player asks for their hand. True if they ask again, on the alert.

    Telegram may accept an ephemeral message and never show it, and this is the only sign of that.
    """
    display, incoming, me = request.display(table), request.incoming, request.me.id
    mine = [sent for sent in display.prompts if sent.prompt.is_alert and sent.prompt.person == me]
    if me in display.unconfirmed:
        return (incoming.address, incoming.message) in [
            (each.address, each.message) for each in mine
        ]
    if mine:
        display.unconfirmed.append(me)
    return False


@press("private", "group")
def in_private(request: Request, table_id: int) -> Answer:
    """Open the private chat. Unlike a link, a press lets the bot hold a newcomer's clock."""
    table = request.table(_own_table(request, table_id))
    request.seat_at(table)
    return lead_to_private(request, table)


@link("hand")
def private_hand(request: Request, table_id: int) -> None:
    me = request.me
    with request.editing(table_id) as table:
        request.seat_at(table)
        if table.match:
            play.open_hand(table, me.id)
        if not table.alone:
            lost_time.note_arrival(request.uow, table, me.id)
        screen = screens.show_in_private(request.uow, table, me.id)
        if table.group:
            screen.displaced = not request.group_can_show_hands(table)
            me.private_hands |= not screen.displaced


def bring_hand_down(request: Request, table: Table, answer: Answer | None) -> Response:
    """After a press on a result or an alert, put the person's hand at the bottom of its chat."""
    me = request.me.id
    if table.closed or not table.match or me not in table.people:
        return answer
    if not request.incoming.in_group:
        screens.show_in_private(request.uow, table, me)
        return answer
    if screens.location_of(request.display(table), me) == HandLocation.PRIVATE:
        return lead_to_private(request, table)
    return open_in_group(request, table, answer)


def adopt_pressed(request: Request, table: Table) -> Screen | None:
    """Make the pressed hand the one that is kept up to date, and return its screen."""
    uow, incoming, me = request.uow, request.incoming, request.me
    if not incoming.query or incoming.address.owner is None:
        return None
    display = request.display(table)
    if not incoming.ephemeral:
        screens.move_hand(uow, table, me.id, HandEvent.USED_IN_PRIVATE)
        return display.at(incoming.address)
    if request.group_can_show_hands(table):
        screens.move_hand(uow, table, me.id, HandEvent.PLAYED_IN_GROUP)
        me.private_hands = False
    if (screen := display.at(incoming.address)) and screen.shows(incoming.message):
        return screen
    pressed = SentMessage(incoming.message, page_id(request.view(table)), incoming.has_photo)
    return screens.show(uow, display.subject, incoming.address, pressed)


def with_way_out(request: Request, response: Response) -> Response:
    """A press on an ephemeral hand that can no longer be updated opens the private one."""
    if request.incoming.ephemeral and (id := table_named(request)):
        edited = request.uow.edited
        for table in [edited[id]] if id in edited else repository.load_all(request.tx, [id]):
            is_playing = request.me.id in table.people and not table.closed
            if is_playing and not request.group_can_show_hands(table):
                return lead_to_private(request, table)
    return response


def _own_table(request: Request, table_id: int) -> int:
    """The button's table or, if the presser plays only at others in this group, one of those."""
    tx, me = request.tx, request.me.id
    own = set(tables.of_person(tx, me))
    mine = own & set(tables.in_group(tx, request.incoming.chat))
    playing = [table for table in repository.load_all(tx, sorted(mine)) if table.match]
    if not playing or table_id in own:
        return table_id
    return max(playing, key=lambda table: (table.turn == table.seat_of(me), table.id)).id


def open_in_group(request: Request, table: Table, answer: Answer | None) -> Deferred:
    incoming, me, t = request.incoming, request.me, request.translator
    way_out = button(t.plain("button-in-private"), "private", table.id)

    def adopt(again: Request, sent: SentMessage | None) -> Answer | None:
        if sent is None:
            return lead_to_private(again, table)
        screens.move_hand(again.uow, table, me.id, HandEvent.OPENED_IN_GROUP)
        screens.show(again.uow, TableId(table.id), Ephemeral(incoming.chat, me.id), sent)
        return answer

    async def open_it() -> Answer | None:
        # Send card backs first, and edit the hand in once Telegram confirms that it is private.
        backs = None if me.text_only else await asyncio.to_thread(backs_picture)
        post = OutgoingMessage(t.text(t("dealing")), [[way_out]], backs)
        sent = await send_ephemeral(request.services.outbox, incoming, post)
        return await request.follow_up(lambda again: adopt(again, sent))

    return open_it


def lead_to_private(request: Request, table: Table) -> Answer:
    if not request.me.reachable:
        lost_time.wait_for_arrival(request.uow, table, request.me.id)
    return request.to_private("hand", table.id)


def table_named(request: Request) -> int | None:
    """The table that the pressed button is about. Its id is always the first argument."""
    return _first_id(request, r"\w+")


def cup_named(request: Request) -> int | None:
    return _first_id(request, r"cup-\w+")


def _first_id(request: Request, action: str) -> int | None:
    found = re.match(action + r":([0-9]{1,15})(:|$)", request.incoming.text)
    return int(found[1]) if found else None
