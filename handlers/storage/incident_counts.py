"""The stored counts of refusals, fallbacks and errors, which `doctor` shows."""

from collections import Counter
from typing import NamedTuple

from sqlalchemy import select, update

from handlers.storage.schema import incidents
from handlers.support.failures import Incident
from rummy.storage.transaction import DAY, Transaction
from rummy.tables.days import day_of


class IncidentCount(NamedTuple):
    kind: str
    detail: str
    times: int
    last_at: float


def add(tx: Transaction, counts: Counter[tuple[Incident, str]]) -> None:
    for (kind, detail), count in sorted(counts.items()):
        key = {"day": day_of(tx.wall), "kind": kind.value, "detail": detail}
        if not tx.insert_new(incidents, **key, count=count, last_at=tx.now):
            more = incidents.c["count"] + count
            tx(update(incidents).filter_by(**key).values(count=more, last_at=tx.now))


def today(tx: Transaction) -> list[IncidentCount]:
    """Today's incidents, the most frequent first."""
    rows = incidents.c
    query = select(rows.kind, rows.detail, rows["count"], rows.last_at)
    query = query.filter_by(day=day_of(tx.wall)).order_by(rows["count"].desc())
    return [IncidentCount(*row) for row in tx(query)]


def prune(tx: Transaction) -> bool:
    return tx.delete_some(incidents, incidents.c.last_at < tx.now - 30 * DAY)
