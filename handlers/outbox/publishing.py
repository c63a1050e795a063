"""What a table's events mean for its screens, and what must be said about them."""

from functools import partial

from handlers import profiles
from handlers.outbox import (
    cup_screens,
    inline_messages,
    messages,
    prompts,
    reach,
    screen_routing,
    screens,
)
from handlers.outbox.destinations import Destination
from handlers.outbox.payloads import Payload, Standings
from handlers.outbox.screens import Screen
from handlers.screens.notices import Notice
from rummy.storage import idempotency
from rummy.storage.transaction import Transaction
from rummy.tables import events
from rummy.tables.config import LIVE_PACES, RELAXED
from rummy.tables.events import TableEvent
from rummy.tables.repository import TableEditor
from rummy.tables.table import Table

COMPUTERS_GRACE = 0.7
"""Screens wait this long for computers to move, so that one edit shows the whole lap."""


def editor(tx: Transaction) -> TableEditor:
    """The bot's way to change a table, so that its screens follow."""
    return TableEditor(tx, partial(_publish, tx))


def forget(tx: Transaction, erased: list[int]) -> None:
    """Drop what was kept about these tables' messages. The messages stay."""
    for id in erased:
        inline_messages.forget(tx, id)
        screens.remove(tx, table_id=id)
        prompts.forget(tx, table_id=id)


def _publish(tx: Transaction, table: Table, happened: list[TableEvent]) -> None:
    for event in happened:
        _open_or_close_screen(tx, table, event)
    showing = [screen for screen in screens.of_table(tx, table.id) if not screen.awaits_owner]
    showing.sort(key=lambda screen: screen.destination)
    if table.cup and table.group:  # the cup's message speaks for its tables
        showing = [screen for screen in showing if screen.audience != table.group]
        if any(_outdates_cup(table, event) for event in happened):
            cup_screens.refresh(tx, table.cup, table.group)
    outdated = [screen for screen in showing if any(_outdates(screen, e) for e in happened)]
    waits = table.computer_to_move and events.Dealt(1) not in happened
    screens.refresh(tx, outdated, COMPUTERS_GRACE if waits else 0)
    prompts.retire(tx, table.id, lambda notice, _: not prompts.applies(notice, table))
    for event in happened:
        _announce(tx, table, showing, event)


def _open_or_close_screen(tx: Transaction, table: Table, event: TableEvent) -> None:
    match event:
        case events.Opened() if table.group:
            screens.save(tx, Screen(table.id, Destination(table.group)))
        case events.Joined(person):
            profile = profiles.get(tx, person)
            if profile.reachable and (profile.private_hands or not table.group):
                screens.save(tx, Screen(table.id, Destination(person)))
        case events.Left(person):
            screen_routing.dismiss(tx, table.id, person)
        case events.Dealt(1) if not table.group:
            for person in table.people:
                if not screens.of_audience(tx, table.id, person):
                    reach.allow_time_to_arrive(tx, table, person)
        case events.RematchOffered() if table.rematch:
            inline_messages.follow_rematch(tx, table.id, table.rematch)


def _outdates_cup(table: Table, event: TableEvent) -> bool:
    """Live turns are left out, so that the group's budget is kept for calling players."""
    slow_turn = isinstance(event, events.TurnPassed) and table.pace not in LIVE_PACES
    return slow_turn or isinstance(
        event, events.Dealt | events.RoundEnded | events.SeatsChanged | events.Closed
    )


def _outdates(screen: Screen, event: TableEvent) -> bool:
    # An ephemeral hand is redrawn sparingly, since that may count toward the group's limit.
    ephemeral = bool(screen.destination.receiver)
    match event:
        case events.LobbyChanged() | events.Dealt() | events.RoundEnded() | events.Closed():
            return True
        case events.Acted(person):
            return screen.audience == person
        case events.TurnPassed(previous, next):
            return not ephemeral or screen.audience in (previous, next)
        case events.DeadlineMoved(on_turn):
            return not ephemeral or screen.audience == on_turn
        case events.Remarked():
            return screen.audience > 0
        case events.SeatsChanged() | events.RematchOffered():
            return not ephemeral
    return False


def _announce(tx: Transaction, table: Table, showing: list[Screen], event: TableEvent) -> None:
    """An edit notifies nobody, so whatever someone must not miss is a new message."""

    def others(person: int | None) -> list[Screen]:
        chats = (s for s in showing if not (s.destination.receiver or s.destination.is_inline))
        return [screen for screen in chats if screen.audience != person]

    match event:
        case events.RoundEnded():
            _say(tx, table, others(None), event)
        case events.Closed() if table.match:
            _say(tx, table, others(None), Standings())
        case events.Joined(person) if not table.group and not table.match:
            for screen in others(person):
                screen_routing.show(tx, table.id, screen.destination)
        case events.RematchOffered(int(person)) if not table.group:
            _say(tx, table, others(person), Notice("rematch", person))
        case events.EndProposed(person) if not table.closed:
            # Once a round for each seat, so that voting and taking it back cannot flood anyone.
            key = f"proposed/{table.id}/{table.running.deals}/{table.seat_of(person)}"
            if idempotency.first_time(tx, key):
                _say(tx, table, others(person), Notice("vote", person))
        case events.FirstTurnMissed(person):
            call(tx, table, Notice("missed", person))
        case events.PlayerSilent(person, first):
            call(tx, table, Notice("turn" if first else "reminder", person, table.turn_key))


def call(tx: Transaction, table: Table, notice: Notice) -> None:
    """Tell the person where they play, unless they have muted that."""
    if notice.about != "private" and profiles.get(tx, notice.person).muted:
        return
    for screen in reach.screens_to_call(screens.of_table(tx, table.id), table, notice.person):
        if screen.awaits_owner:
            continue
        if notice.about == "turn" and table.pace >= RELAXED and not screen.destination.is_group:
            # After a long wait, the hand itself, sent anew, is the best notice there is.
            screen_routing.show(tx, table.id, screen.destination)
        else:
            _say(tx, table, [screen], notice)


def call_again(tx: Transaction, table: Table, shut: Destination) -> None:
    """A call may have been lost with the private chat of the player on turn. The group is left."""
    notice = Notice("turn", shut.chat, table.turn_key)
    if table.turn == table.seat_of(shut.chat) and notice.applies(table):
        call(tx, table, notice)


def _say(tx: Transaction, table: Table, where: list[Screen], payload: Payload) -> None:
    for to in (screen.destination for screen in where):
        messages.add(tx, to, payload, topic=table.room if to.is_group else None, table_id=table.id)
