"""The stored counts of refusals, fallbacks and errors."""

from collections import Counter
from typing import NamedTuple

from sqlalchemy import func, select, update

from handlers.storage.schema import incidents
from handlers.support.failures import Incident
from rummy.storage.transaction import DAY, Transaction

KEPT = 30 * DAY
_SLOT_SECONDS = 10


class IncidentCount(NamedTuple):
    kind: str
    detail: str
    times: int
    slots: int
    """In how many ten-second slots it happened. This tells a lasting fault from a burst."""
    age: float
    """Seconds since it last happened, to within a slot."""


def add(tx: Transaction, counts: Counter[tuple[Incident, str]]) -> None:
    slot = tx.now - tx.now % _SLOT_SECONDS
    for (kind, detail), count in sorted(counts.items()):
        key = {"slot": slot, "kind": kind.value, "detail": detail}
        if not tx.insert_new(incidents, **key, count=count):
            tx(update(incidents).filter_by(**key).values(count=incidents.c["count"] + count))


def within(tx: Transaction, seconds: float) -> list[IncidentCount]:
    """The incidents of the last so many seconds, the most frequent first."""
    rows = incidents.c
    times = func.sum(rows["count"])
    query = (
        select(rows.kind, rows.detail, times, func.count(), tx.now - func.max(rows.slot))
        .where(rows.slot > tx.now - seconds)
        .group_by(rows.kind, rows.detail)
        .order_by(times.desc(), rows.detail)
    )
    return [IncidentCount(*row) for row in tx(query)]


def prune(tx: Transaction) -> bool:
    return tx.delete_some(incidents, incidents.c.slot < tx.now - KEPT)
