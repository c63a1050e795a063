"""Loading and saving tables. Every change goes through a `TableEditor`."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from rummy.storage import tables
from rummy.storage.documents import UnreadableDocument
from rummy.storage.tables import TableRow
from rummy.storage.transaction import Transaction
from rummy.tables import cup_repository, events, play, standings, timers
from rummy.tables.errors import Refusal, Refused
from rummy.tables.events import Opened, TableEvent, TableSnapshot
from rummy.tables.formats import TABLE
from rummy.tables.table import Table

MAX_TABLES_A_PERSON = 20

_log = logging.getLogger("rummy")


class DamagedTable(Refused):
    """The stored table cannot be read. It stays as it is, and no other table is affected."""

    def __init__(self, id: int) -> None:
        super().__init__(Refusal.TABLE_DAMAGED, table=id)


def unpack(row: TableRow | None) -> Table:
    if row is None:
        raise Refused(Refusal.NO_SUCH_TABLE)
    try:
        table = TABLE.loads(row.state)
        round = table.match and table.match.round
        if round and not round.turn < len(table.seats) == len(round.hands):
            raise UnreadableDocument("its seats and its hands differ")
    except UnreadableDocument as error:
        _log.error("table %d is damaged (%s)", row.id, error)
        raise DamagedTable(row.id) from None
    table.group = row.group
    return table


def load(tx: Transaction, id: int) -> Table:
    return unpack(tables.read(tx, id))


def load_all(tx: Transaction, ids: Iterable[int], *, lock: bool = False) -> Iterator[Table]:
    """The tables that can be read."""
    for id in ids:
        with suppress(Refused):
            yield unpack(tables.read(tx, id, lock=lock))


@dataclass(frozen=True)
class TableEditor:
    """Saves each change, and hands its events to `publish` in the same transaction.

    `by` is the person who asked for the change, if one did.
    """

    tx: Transaction
    publish: Callable[[Table, list[TableEvent]], None]

    @contextmanager
    def editing(self, id: int, by: int | None = None) -> Iterator[Table]:
        row = tables.read(self.tx, id, lock=True)
        table = unpack(row)
        assert row
        if table.endings_version == 0 and not table.closed:
            play.count_logged_turns(table, tables.entries(self.tx, id))
        before = TableSnapshot.of(table)
        yield table
        if by and table.match and not table.closed:
            play.wake(table, by)
            timers.hear_from(table, by, self.tx.now)
        self.publish(table, _save(self.tx, table, row.version, before, by))

    @contextmanager
    def creating(self, table: Table, by: int | None) -> Iterator[Table]:
        """`table` is empty, and has an id from `tables.reserve`."""
        before = TableSnapshot.of(table)
        yield table
        self.publish(table, [Opened(), *_save(self.tx, table, 0, before, by)])


def _save(
    tx: Transaction, table: Table, version: int, before: TableSnapshot, by: int | None
) -> list[TableEvent]:
    timers.restart(table, tx.now, touched=by is not None)
    if by == table.host and not table.match:
        table.host_seen = tx.now
    just_closed = table.closed and not before.closed
    if just_closed:
        table.expected = []
    if just_closed and table.match:
        standings.record(tx, table, table.match)
        if table.cup:
            cup_repository.record(tx, table.cup, table, table.match)
    thinking = {"think_at": tx.now if table.computer_to_move else None}
    if table.computer_to_move and before.computer_to_move and table.running.step == before.step:
        thinking = {}  # a computer that is already thinking about this very step keeps its lease
    entries, table.unsaved = table.unsaved, []
    table.logged += len(entries)
    tables.write(
        tx,
        table.id,
        version,
        state=TABLE.dumps(table),
        open=not table.closed,
        group_id=table.group,
        queue=table.game.name if table.seeks_stranger else None,
        deadline=table.timer.due_at if table.timer else None,
        **thinking,
    )
    if entries:
        tables.append(tx, table.id, table.logged - len(entries), entries)
    for newcomer in set() if table.cup else set(table.people) - before.people:
        if len(tables.of_person(tx, newcomer)) >= MAX_TABLES_A_PERSON:
            raise Refused(Refusal.TOO_MANY_TABLES, most=MAX_TABLES_A_PERSON)
    if just_closed or set(table.people) != before.people:
        tables.set_seats(tx, table.id, table.people, open=not table.closed)
    if just_closed or (table.match and not before.deals):
        now = table.closed or "started"
        _log.info("table %d (%s, %s): %s", table.id, table.kind, table.game.name, now)
    return list(events.since(before, table, by))
