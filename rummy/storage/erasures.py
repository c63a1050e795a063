"""People whose erasure is still under way."""

from sqlalchemy import delete, select

from rummy.storage.schema import erasures
from rummy.storage.transaction import Transaction

ERASING = "erasing"
"""The signal that wakes the erasure job."""


def begin(tx: Transaction, person: int) -> None:
    tx.insert_new(erasures, person=person)
    tx.signals.append((ERASING, person))


def first(tx: Transaction) -> int | None:
    """A person still to be erased. Two workers may get the same one, as each table is locked."""
    return tx(select(erasures.c.person).limit(1)).scalar()


def end(tx: Transaction, person: int) -> None:
    tx(delete(erasures).filter_by(person=person))
