"""People whose erasure is still under way."""

from sqlalchemy import delete, select

from rummy.storage import key_values
from rummy.storage.schema import erasures
from rummy.storage.transaction import Transaction

ERASING = "erasing"
"""The signal that wakes the erasure job."""
_TRACES = "traces"


def begin(tx: Transaction, person: int) -> None:
    tx.insert_new(erasures, person=person)
    tx.signals.append((ERASING, person))


def first(tx: Transaction) -> int | None:
    """A person still to be erased. Two workers may get the same one, as each table is locked."""
    return tx(select(erasures.c.person).limit(1)).scalar()


def end(tx: Transaction, person: int) -> None:
    tx(delete(erasures).filter_by(person=person))
    set_traces(tx, remain=True)


def has_traces(tx: Transaction) -> bool:
    """Whether a SQLite file may hold bytes of erased rows, as one that was never rewritten may."""
    return key_values.read(tx, _TRACES) != "cleared"


def set_traces(tx: Transaction, *, remain: bool) -> None:
    if tx.connection.dialect.name == "sqlite":
        key_values.write(tx, _TRACES, "remain" if remain else "cleared")
