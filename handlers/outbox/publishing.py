"""What a table's events mean for its screens, and what must be said about them."""

from functools import partial

from handlers import profiles
from handlers.outbox import messages, screen_routing, screens
from handlers.outbox.destinations import Destination
from handlers.outbox.payloads import Payload, Standings
from handlers.outbox.screens import Screen
from handlers.screens.notices import Notice
from rummy.storage.transaction import Transaction
from rummy.tables import events
from rummy.tables.config import LIVE
from rummy.tables.events import TableEvent
from rummy.tables.repository import TableEditor
from rummy.tables.table import Table

COMPUTERS_GRACE = 0.7
"""Screens wait this long for computers to move, so that one edit shows the whole lap."""


def editor(tx: Transaction) -> TableEditor:
    """The bot's one way to change a table."""
    return TableEditor(tx, partial(_publish, tx))


def _publish(tx: Transaction, table: Table, happened: list[TableEvent]) -> None:
    for event in happened:
        _open_or_close_screen(tx, table, event)
    showing = sorted(screens.of_table(tx, table.id), key=lambda screen: screen.destination)
    outdated = [screen for screen in showing if any(_outdates(screen, e) for e in happened)]
    waits = table.computer_to_move and events.Dealt(1) not in happened
    screens.refresh(tx, outdated, COMPUTERS_GRACE if waits else 0)
    for event in happened:
        if notice := _notice(table, event):
            notify(tx, table, notice)
        elif table.match and isinstance(event, events.RoundEnded | events.Closed):
            payload = event if isinstance(event, events.RoundEnded) else Standings()
            for screen in showing:
                if not screen.destination.receiver:
                    _say(tx, table, screen.destination, payload)


def _open_or_close_screen(tx: Transaction, table: Table, event: TableEvent) -> None:
    match event:
        case events.Opened() if table.group:
            screens.save(tx, Screen(table.id, table.group, Destination(table.group)))
        case events.Joined(person):
            profile = profiles.get(tx, person)
            if not table.group or (profile.private_hands and profile.reachable):
                screens.save(tx, Screen(table.id, person, Destination(person)))
        case events.Left(person):
            screen_routing.dismiss(tx, table.id, person)


def _outdates(screen: Screen, event: TableEvent) -> bool:
    # An ephemeral hand is redrawn sparingly, since that may count toward the group's limit.
    ephemeral = bool(screen.destination.receiver)
    match event:
        case events.LobbyChanged() | events.Dealt() | events.RematchOffered():
            return True
        case events.Acted(person):
            return screen.audience == person
        case events.TurnPassed(previous, next):
            return not ephemeral or screen.audience in (previous, next)
        case events.SeatsChanged() | events.Closed():
            return not ephemeral
    return False


def _notice(table: Table, event: TableEvent) -> Notice | None:
    present = table.turn is not None and table.seats[table.turn].in_person
    match event:
        case events.FirstTurnMissed(person):
            return Notice("missed", person)
        case events.TimeRunningOut(person) if present:
            return Notice("reminder", person, table.turn_key)
        case events.TurnPassed(next=int(person)) if present and table.pace > LIVE:
            return Notice("turn", person, table.turn_key) if len(table.people) > 1 else None
    return None


def notify(tx: Transaction, table: Table, notice: Notice) -> None:
    """Tell the person where they play: in their private chat, or else in the group."""
    if notice.about != "private" and profiles.get(tx, notice.person).muted:
        return
    own = screens.find(tx, table.id, notice.person)
    if own and not own.destination.is_group:
        if notice.about == "turn":
            # An edit notifies nobody. The hand itself, sent anew, is the best notice there is.
            own.state.repost = True
            screens.save(tx, own)
        else:
            _say(tx, table, own.destination, notice)
    elif table.group and screens.find(tx, table.id, table.group):
        _say(tx, table, Destination(table.group), notice)


def _say(tx: Transaction, table: Table, to: Destination, payload: Payload) -> None:
    messages.add(tx, to, payload, topic=table.room if to.is_group else None, table_id=table.id)
