"""Time that players must not be charged for, because the bot could not hear or reach them."""

from sqlalchemy import delete, insert, select, update

from handlers.outbox import destinations
from handlers.outbox.destinations import Destination, at_destination
from handlers.schema import outages
from rummy.storage import key_values
from rummy.storage.transaction import DAY, Transaction

EVERYWHERE = Destination(0)
SILENCE = 10
"""Heartbeats further apart than this many seconds mean that the bot was down between them."""
LATE = 2
"""A destination that waits longer than this for its delivery is failing its players."""


def beat(tx: Transaction, *, after_fault: bool) -> float:
    """Note that the bot is up, and that it was down since the last beat if that is so.

    Returns the time since that beat, which is negative if the system's clock has been set back.
    """
    last = float(key_values.read(tx, "heartbeat") or 0)  # play can begin before the first beat
    if last < tx.now and (after_fault or tx.now - last > SILENCE):
        record(tx, EVERYWHERE, last, tx.now)
    key_values.write(tx, "heartbeat", repr(tx.now))
    return tx.now - last


def record(tx: Transaction, destination: Destination, began: float, ended: float) -> None:
    tx(insert(outages), **destination._asdict(), began=began, ended=ended)


def end(tx: Transaction, destination: Destination) -> None:
    """Cut short an outage that was recorded in advance."""
    running = at_destination(outages) & (outages.c.ended > tx.now)
    tx(update(outages).where(running).values(ended=tx.now), **destination.key)


def lost(tx: Transaction, since: float, *places: Destination) -> float:
    """The seconds since `since` in which the bot was down, or one of `places` was failing."""
    query = select(outages.c.began, outages.c.ended).where(
        at_destination(outages), outages.c.ended > since
    )
    gaps = [(began, ended) for at in (EVERYWHERE, *places) for began, ended in tx(query, **at.key)]
    for at in places:
        if (failing := destinations.state(tx, at).failing_since) is not None:
            gaps.append((failing, tx.now))
        if (due_at := destinations.due_at(tx, at)) is not None and due_at < tx.now - LATE:
            gaps.append((due_at, tx.now))
    total, counted_to = 0.0, since
    for began, ended in sorted(gaps):  # gaps may overlap
        total += max(0, min(ended, tx.now) - max(began, counted_to))
        counted_to = max(counted_to, ended)
    return total


def rewind(tx: Transaction, seconds: float) -> None:
    """The system's clock went back. Left in its future, an outage would be forgiven again."""
    tx(update(outages).values(began=outages.c.began - seconds, ended=outages.c.ended - seconds))


def prune(tx: Transaction) -> bool:
    """No timer runs longer than 30 days."""
    return tx.delete_some(outages, outages.c.ended < tx.now - 31 * DAY)


def erase(tx: Transaction, person: int) -> None:
    tx(delete(outages).where((outages.c.chat == person) | (outages.c.receiver == person)))
