"""Whether the bot can reach a player, and what their clock is owed when it cannot."""

from handlers.outbox import outages, screens
from handlers.outbox.destinations import Destination
from handlers.outbox.screens import Screen
from rummy.storage import idempotency
from rummy.storage.transaction import Transaction
from rummy.tables.public import PublicTable, TimerKind
from rummy.tables.table import Table

TIME_TO_ARRIVE = 90
"""For someone who has never opened the private chat, and must tap Start there."""


def screens_to_call(showing: list[Screen], table: PublicTable, person: int) -> list[Screen]:
    """Where a new message reaches the person: the group, unless they play only in private."""
    own = [screen for screen in showing if screen.audience == person]
    private = [screen for screen in own if not screen.destination.is_group]
    in_group = not private or len(own) > 1
    return private + [screen for screen in showing if in_group and screen.audience == table.group]


def own_place(table: PublicTable, person: int) -> Destination:
    """Where time that is owed to this one person is recorded."""
    return Destination(table.group, person) if table.group else Destination(person)


def assess(tx: Transaction, table: Table) -> tuple[float, bool]:
    """The seconds that the table's timer is owed, and whether the player on turn is cut off."""
    timer = table.timer
    person = None if table.turn is None else table.seats[table.turn].person
    if not (timer and timer.kind == TimerKind.TURN and person):
        return outages.lost(tx, timer.since) if timer else 0, False
    showing = screens.of_table(tx, table.id)
    called_at = screens_to_call(showing, table, person)
    has_hand = any(screen.audience == person and screen.state.shown for screen in showing)
    # Trouble with the group's own messages matters only to someone who is waiting for one.
    waits = timer.called_at or not has_hand
    places = [each.destination for each in called_at if waits or each.audience == person]
    places.append(own_place(table, person))
    cut_off = bool(called_at) and all(screen.state.failed for screen in called_at)
    return outages.lost(tx, timer.since, *dict.fromkeys(places)), cut_off


def allow_time_to_arrive(tx: Transaction, table: PublicTable, person: int) -> None:
    """Stop their clock until they reach the private chat. Only once, or it could be a stall."""
    if idempotency.first_time(tx, f"arriving/{table.id}/{table.seat_of(person)}"):
        outages.record(tx, own_place(table, person), tx.now, tx.now + TIME_TO_ARRIVE)
