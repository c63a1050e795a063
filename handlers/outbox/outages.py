"""Time that players must not be charged for, because the bot could not hear or reach them."""

from sqlalchemy import delete, insert, select

from handlers.outbox import destinations, screens
from handlers.outbox.destinations import Destination, at_destination
from handlers.schema import outages
from rummy.storage import key_values
from rummy.storage.transaction import DAY, Transaction
from rummy.tables.public import TimerKind
from rummy.tables.table import Table

EVERYWHERE = Destination(0)
SILENCE = 10
"""Heartbeats further apart than this many seconds mean that the bot was down between them."""
LATE = 2
"""A destination that waits longer than this for its delivery is failing its players."""


def beat(tx: Transaction, *, after_fault: bool) -> None:
    """Note that the bot is up, and that it was down since the last beat if that is so."""
    last = float(key_values.read(tx, "heartbeat") or tx.now)
    if last < tx.now and (after_fault or tx.now - last > SILENCE):
        record(tx, EVERYWHERE, last, tx.now)
    key_values.write(tx, "heartbeat", repr(tx.now))


def record(tx: Transaction, destination: Destination, began: float, ended: float) -> None:
    tx(insert(outages), **destination._asdict(), began=began, ended=ended)


def lost(tx: Transaction, since: float, destination: Destination | None) -> float:
    """The seconds since `since` in which the bot was down, or `destination` was failing."""
    query = select(outages.c.began, outages.c.ended).where(
        at_destination(outages), outages.c.ended > since
    )
    gaps = [(began, ended) for began, ended in tx(query, **EVERYWHERE.key)]
    if destination:
        gaps += [(began, ended) for began, ended in tx(query, **destination.key)]
        if (failing := destinations.state(tx, destination).failing_since) is not None:
            gaps.append((failing, tx.now))
        if (due_at := destinations.due_at(tx, destination)) is not None and due_at < tx.now - LATE:
            gaps.append((due_at, tx.now))
    total, counted_to = 0.0, since
    for began, ended in sorted(gaps):  # gaps may overlap
        total += max(0, min(ended, tx.now) - max(began, counted_to))
        counted_to = max(counted_to, ended)
    return total


def lost_at(tx: Transaction, table: Table) -> float:
    """The seconds that the table's timer has to be given back."""
    if (timer := table.timer) is None:
        return 0
    destination = None
    if timer.kind == TimerKind.TURN and table.turn is not None:
        if hand := screens.find(tx, table.id, table.seats[table.turn].person or 0):
            destination = hand.destination
        elif table.group:
            destination = Destination(table.group)
    return lost(tx, timer.since, destination)


def prune(tx: Transaction) -> None:
    """No timer runs longer than 30 days."""
    tx(delete(outages).where(outages.c.ended < tx.now - 31 * DAY))


def erase(tx: Transaction, person: int) -> None:
    tx(delete(outages).where((outages.c.chat == person) | (outages.c.receiver == person)))
