"""One transaction. Code inside it is synchronous, so no lock is ever held across a network call."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    CursorResult,
    Executable,
    Table,
    delete,
    func,
    select,
    tuple_,
)
from sqlalchemy.dialects import postgresql, sqlite

DAY = 86_400
"""Times are Unix seconds."""
_BATCH = 200


class Conflict(Exception):
    """Another transaction changed the row first. This one is run again."""


@dataclass
class Transaction:
    connection: Connection
    now: float
    """On the `SteadyClock`, like every stored time."""
    skew: float = 0
    signals: list[tuple[str, Any]] = field(default_factory=list)
    """The kinds of work that this transaction made due, each with what it is about. The database's
    listeners get them after the commit."""

    @property
    def wall(self) -> float:
        """The time by the system's clock, for dates and times that people read."""
        return self.now - self.skew

    def __call__(self, statement: Executable, /, **values: Any) -> CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, values)

    def insert_new(self, table: Table, /, **values: Any) -> bool:
        """Insert a row unless its key is taken, and say whether it went in."""
        return self(_insert_new(self.connection.dialect.name, table), **values).rowcount == 1

    def delete_some(self, table: Table, *where: ColumnElement[bool]) -> bool:
        """Delete a batch that is small enough to hold nothing up. True if more may be left."""
        key = tuple_(*table.primary_key)
        batch = select(*table.primary_key).where(*where).limit(_BATCH).correlate(None)
        return self(delete(table).where(key.in_(batch), *where)).rowcount == _BATCH

    def advisory_lock(self, name: str) -> None:
        """Hold this name until the commit. SQLite runs one transaction at a time anyway."""
        if self.connection.dialect.name == "postgresql":
            self(select(func.pg_advisory_xact_lock(func.hashtext(name))))


@cache
def _insert_new(dialect: str, table: Table) -> Executable:
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    return insert.on_conflict_do_nothing().execution_options(preserve_rowcount=True)
