"""Opening a hand, and the buttons on it that make no move."""

import asyncio
import re
from dataclasses import replace
from typing import Literal

from handlers.delivery import budget
from handlers.delivery.whisper import whisper
from handlers.routes import link, press
from handlers.screens import story
from handlers.screens.scene import Scene, page_key, panel_step
from handlers.telegram.api import Answer, Post
from handlers.visit import Outcome, Visit
from render import backs_picture
from rummy.cards import BY_CODE
from rummy.store import profiles, screens
from rummy.store.lanes import Lane
from rummy.store.screens import Shown
from rummy.store.tx import Tx
from rummy.tables import places
from rummy.tables.table import Refused, Table

Sign = Literal[
    "tap-a-card", "not-your-turn", "empty-slot", "too-much-to-knock", "drop-when", "no-plays"
]
_STALE = ("stale", "not-your-turn", "round-over", "already-dealt", "table-closed")


@press("hand")
def my_hand(visit: Visit, table_id: int) -> Outcome:
    if not visit.incoming.in_group:
        return private_hand(visit, table_id)
    with visit.editing(table_id) as table:
        visit.seat_at(table)
        if table.closed or not table.match:
            raise Refused("table-closed" if table.closed else "not-started")
    came, services, me, words = visit.incoming, visit.services, visit.me, visit.words
    if me.language != words.language:
        visit.change(me, language=words.language)
    scene = Scene(table, me, Lane(came.chat, me.id), visit.bot, visit.tx.now)

    async def open_it() -> Answer:
        # Card backs first. The hand goes in by an edit, once the message is known to be private.
        backs = None if me.text_only else await asyncio.to_thread(backs_picture)
        post = Post(words.text(words("dealing")), [[scene.private_hand()]], backs)
        sent = await whisper(services, came, post)
        if sent is None:
            return visit.to_private("hand", table_id)

        def adopt(tx: Tx) -> None:
            if (fresh := profiles.find(tx, me.id)) and fresh.private_hands:
                fresh.private_hands = False
                profiles.save(tx, fresh)
            places.show(tx, table_id, me.id, scene.lane, sent)

        await services.db.run(adopt)
        return Answer(words.plain("hand-opened"))

    return open_it


@link("hand")
def private_hand(visit: Visit, table_id: int) -> None:
    with visit.editing(table_id) as table:
        visit.seat_at(table)
        if table.chat:
            visit.change(visit.me, private_hands=True)
        places.show(visit.tx, table_id, visit.me.id, Lane(visit.me.id))


@press("panel")
def panel(
    visit: Visit, table_id: int, name: Literal["hand", "more", "resign", "knock", "drop"]
) -> None:
    with visit.editing(table_id) as table:
        set_panel(visit, table, "" if name == "hand" else name)


@press("plays")
def list_plays(visit: Visit, table_id: int, card: str, page: int) -> None:
    with visit.editing(table_id) as table:
        set_panel(visit, table, f"plays {card if card in BY_CODE else 'all'} {page}")


@press("sort")
def sort(visit: Visit, table_id: int, grouped: bool) -> None:
    with visit.editing(table_id) as table:
        visit.change(visit.me, grouped=grouped)
        set_panel(visit, table, "")


@press("pile")
def discards(visit: Visit, table_id: int) -> Answer:
    match = visit.table(table_id).running
    return Answer(story.discards(visit.words, match.view(None)), alert=True)


@press("why")
def explain_sign(visit: Visit, table_id: int, sign: Sign) -> None:
    raise Refused(sign)


def set_panel(visit: Visit, table: Table, name: str) -> None:
    """Open a panel on the presser's hand, or with "" close it. The table's save redraws it."""
    tx, came, seat = visit.tx, visit.incoming, visit.seat_at(table)
    screen = screens.find(tx, table.id, came.person)
    own_message = came.query and (came.ephemeral or not came.in_group)
    if own_message and not (screen and screen.shows(came.lane, came.message)):
        # They are using a copy that the bot had lost track of, so their hand moves there.
        shown = Shown(came.message, page_key(table), "?" if came.has_photo else "")
        if came.ephemeral:
            screen = places.show(tx, table.id, came.person, came.lane, shown)
        elif screen is None or screen.lane != came.lane:
            screen = places.show(tx, table.id, came.person, came.lane)
    if screen and (name or screen.display.panel):
        screen.display.panel, screen.display.step = name, panel_step(table, seat)
        screens.save(tx, screen)


def redraw_if_stale(visit: Visit, reason: str) -> None:
    """A stale press means that the presser's screen is behind, whatever the bot believes."""
    if reason in _STALE and (table_id := _table_named(visit)):
        screen = screens.find(visit.tx, table_id, visit.me.id)
        if screen and screen.shows(visit.incoming.lane, visit.incoming.message):
            places.redraw(visit.tx, screen)


def with_way_out(visit: Visit, outcome: Outcome) -> Outcome:
    """A press on an ephemeral hand that can no longer be updated also opens the private one."""
    if not visit.incoming.ephemeral or not (table_id := _table_named(visit)):
        return outcome
    if visit.services.ephemeral and budget.ephemeral(visit.tx).usable:
        return outcome
    answer = outcome if isinstance(outcome, Answer) else Answer()
    return replace(answer, url=visit.to_private("hand", table_id).url)


def _table_named(visit: Visit) -> int | None:
    found = re.match(r"\w+:([0-9]{1,15})(:|$)", visit.incoming.text)
    return int(found[1]) if found else None
