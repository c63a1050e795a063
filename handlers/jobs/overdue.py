"""Work that has been due for too long. It is read from the database, so `doctor` sees it too."""

import math
from contextlib import suppress

from sqlalchemy import Column, select

from handlers.outbox import destinations
from handlers.storage.schema import destinations as destination_rows
from rummy.storage import key_values, tables
from rummy.storage.documents import UnreadableDocument
from rummy.storage.schema import cups
from rummy.storage.schema import tables as table_rows
from rummy.storage.transaction import Transaction
from rummy.tables import repository

PATIENCE = 60
"""Seconds until work is overdue. It is longer than a lease, which a killed worker leaves behind."""
COMPUTER_TURN, DEADLINE, DELIVERY = "computer-turn", "deadline", "delivery"
_FAILURES = 3


def find(tx: Transaction) -> list[str]:
    """The kinds of work of which some is overdue."""

    def is_late(column: Column[float]) -> bool:
        return tx(select(column).where(column < tx.now - PATIENCE).limit(1)).first() is not None

    late = {
        COMPUTER_TURN: is_late(table_rows.c.think_at) or _is_stuck(tx, COMPUTER_TURN),
        DEADLINE: is_late(table_rows.c.deadline)
        or is_late(cups.c.deadline)
        or _is_stuck(tx, DEADLINE),
        DELIVERY: is_late(destination_rows.c.due_at) or _keeps_failing(tx),
    }
    return [kind for kind, found in late.items() if found]


class Retries:
    """Detects a table whose work keeps failing, and records it for `find`.

    Each claim moves the table's due time forward, so the table never looks late. The sign of
    trouble is that the same version of it is claimed again and again.
    """

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._first_claimed: dict[int, tuple[int, float]] = {}

    def claimed(self, tx: Transaction, id: int, version: int) -> None:
        seen, since = self._first_claimed.get(id, (None, 0))
        if seen != version:
            self._first_claimed[id] = version, tx.now
        elif tx.now - since >= PATIENCE:
            if any(repository.load_all(tx, [id])):
                key_values.write(tx, f"overdue/{self._kind}", f"{id} {version}")
            else:  # a damaged table never recovers, so recording it would hide later failures
                self._first_claimed[id] = version, math.inf

    def done(self, id: int) -> None:
        self._first_claimed.pop(id, None)


def _is_stuck(tx: Transaction, kind: str) -> bool:
    """Whether the table that `Retries` last recorded has still not changed."""
    if (noted := key_values.read(tx, f"overdue/{kind}")) is None:
        return False
    id, version = map(int, noted.split())
    row = tables.read(tx, id)
    return row is not None and row.version == version


def _keeps_failing(tx: Transaction) -> bool:
    """Whether deliveries to some chat keep failing, apart from pauses that Telegram asked for.

    `due_at` cannot show this, because each failure moves it into the future.
    """
    rows = destination_rows.c
    waiting = select(rows.data).where(rows.due_at >= tx.now - PATIENCE)
    for data in tx(waiting).scalars().all():
        with suppress(UnreadableDocument):  # `find` reports such a row by its `due_at`
            state = destinations.DESTINATION.loads(data)
            if state.failures >= _FAILURES and state.failing_since is not None:
                holder = destinations.budget_holder(state.address)
                budget = destinations.read(tx, holder).budget
                paused_until = max(budget.paused_until, budget.no_posts_until)
                if max(state.failing_since, paused_until) < tx.now - PATIENCE:
                    return True
    return False
