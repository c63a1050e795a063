"""The record of when the bot could not hear or reach its players. That time is given back."""

from sqlalchemy import bindparam, delete, insert, select, update

from handlers.outbox import destinations
from handlers.storage.schema import outages
from handlers.telegram.addresses import Address
from rummy.storage.transaction import DAY, Transaction

LATE = 2
"""A destination whose work waits longer than this many seconds counts as failing."""

_EVERYWHERE = "everywhere"
_SINCE = select(outages.c.began, outages.c.ended).where(
    outages.c.address.in_(bindparam("keys", expanding=True)), outages.c.ended > bindparam("since")
)


def record(tx: Transaction, at: Address | None, began: float, ended: float) -> None:
    """With no address, the whole bot was down. `ended` may be in the future."""
    tx(insert(outages), address=at.key if at else _EVERYWHERE, began=began, ended=ended)


def end_early(tx: Transaction, at: Address) -> None:
    running = outages.c.address == at.key, outages.c.ended > tx.now
    tx(update(outages).where(*running).values(ended=tx.now))


def lost(tx: Transaction, since: float, *addresses: Address) -> float:
    """The seconds since `since` in which the bot was down, or one of the addresses was failing."""
    keys = [_EVERYWHERE, *(each.key for each in addresses)]
    gaps = [(began, ended) for began, ended in tx(_SINCE, keys=keys, since=since)]
    for destination in (destinations.read(tx, each) for each in addresses):
        if destination.failing_since is not None:
            gaps.append((destination.failing_since, tx.now))
        if destination.due_at is not None and destination.due_at < tx.now - LATE:
            gaps.append((destination.due_at, tx.now))
    total, counted_to = 0.0, since
    for began, ended in sorted(gaps):  # time in which two gaps overlap is counted once
        total += max(0, min(ended, tx.now) - max(began, counted_to))
        counted_to = max(counted_to, ended)
    return total


def prune(tx: Transaction) -> bool:
    """No timer runs for longer than 30 days, so an older outage is owed to nobody."""
    return tx.delete_some(outages, outages.c.ended < tx.now - 31 * DAY)


def erase(tx: Transaction, person: int) -> None:
    tx(delete(outages).where(destinations.is_owned_by(outages.c.address, person)))


def remove(tx: Transaction, at: Address) -> None:
    tx(delete(outages).filter_by(address=at.key))
