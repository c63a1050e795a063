"""Loading and saving tables. Every change goes through a `TableEditor`."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from rummy.moves import TimeOut
from rummy.record import LogEntry
from rummy.storage import counters, key_values, tables
from rummy.storage import holidays as stored_holidays
from rummy.storage.counters import Counted
from rummy.storage.documents import UnreadableDocument
from rummy.storage.tables import TableRow
from rummy.storage.transaction import Conflict, Transaction
from rummy.tables import cup_repository, events, holidays, lobby, play, recent, standings, timers
from rummy.tables.days import day_of
from rummy.tables.errors import Refusal, Refused
from rummy.tables.events import Opened, TableEvent, TableSnapshot
from rummy.tables.formats import TABLE
from rummy.tables.public import CloseReason, SeatStatus, TableKind
from rummy.tables.quiet_hours import QuietHours
from rummy.tables.table import Table

MAX_TABLES_A_PERSON = 20

_PRUNED = "pruned-through"

_log = logging.getLogger("rummy")


class DamagedTable(Refused):
    """The stored table cannot be read. It stays as it is, and no other table is affected."""

    def __init__(self, id: int) -> None:
        super().__init__(Refusal.TABLE_DAMAGED, table=id)


def _read(tx: Transaction, id: int, *, lock: bool = False) -> TableRow:
    if row := tables.read(tx, id, lock=lock):
        return row
    pruned = 0 < id <= _highest_pruned(tx)
    raise Refused(Refusal.TABLE_PRUNED if pruned else Refusal.NO_SUCH_TABLE)


def _highest_pruned(tx: Transaction) -> int:
    return int(key_values.read(tx, _PRUNED) or 0)


def prune(tx: Transaction, ended_before: float, most: int) -> list[int]:
    """Delete up to `most` old tables and return their ids. Their results are kept."""
    ids = tables.ended_before(tx, ended_before, most)
    tables.erase(tx, ids)
    if ids:
        key_values.write(tx, _PRUNED, str(max(*ids, _highest_pruned(tx))))
    return ids


def unpack(row: TableRow) -> Table:
    try:
        table = recent.find(row.id, row.state) or TABLE.loads(row.state)
        round = table.match and table.match.round
        if round and not round.turn < len(table.seats) == len(round.hands):
            raise UnreadableDocument("its seats and its hands differ")
    except UnreadableDocument as error:
        _log.error("table %d is damaged (%s)", row.id, error)
        raise DamagedTable(row.id) from None
    table.group = row.group
    return table


def load(tx: Transaction, id: int) -> Table:
    return unpack(_read(tx, id))


def load_all(tx: Transaction, ids: Iterable[int], *, lock: bool = False) -> Iterator[Table]:
    """Load these tables, skipping any that is missing or damaged."""
    for id in ids:
        with suppress(Refused):
            yield unpack(_read(tx, id, lock=lock))


@dataclass(frozen=True)
class TableEditor:
    """Saves each change, and hands its events to `publish` in the same transaction.

    `by` is the person who asked for the change, if one did.
    """

    tx: Transaction
    publish: Callable[[Table, list[TableEvent]], None]
    edited: dict[int, Table] = field(default_factory=dict)
    """The tables that this transaction has locked and changed, so that none is loaded twice."""
    quiet_hours: Callable[[int], QuietHours | None] = field(default=lambda _: None)
    """Finds a person's quiet hours."""

    @contextmanager
    def editing(
        self, id: int, by: int | None = None, known: TableRow | None = None
    ) -> Iterator[Table]:
        """A `known` row saves reading it again. If it is out of date, saving raises `Conflict`."""
        row = known or _read(self.tx, id, lock=True)
        table = unpack(row)
        before = TableSnapshot.of(table)
        lobby.forget_old_requests(table, self.tx.now)
        play.note_long_sleep(table, self.tx.now)
        self.edited[id] = table
        try:
            yield table
        except Refused:
            self.edited.pop(id, None)  # The refused change may be half made, and is not saved.
            raise
        # Closing writes results before the table itself, so it must hold the table's lock first.
        if known and table.closed and _read(self.tx, id, lock=True).version != known.version:
            raise Conflict
        moved = table.match and by == before.on_turn and table.match.step != before.step
        is_back = by and moved and table.is_slow and stored_holidays.end_now(self.tx, by)
        if by and table.match and not table.closed:
            play.wake(table, by)
            timers.hear_from(table, by, self.tx.now, moved=table.match.step != before.step)
        self.publish(table, _save(self, table, row.version, before, by))
        if by and is_back:
            self._follow_holiday(by, except_table=id)

    def begin_holiday(self, person: int, days: int) -> None:
        holidays.begin(self.tx, person, days)
        self._follow_holiday(person)

    def end_holiday(self, person: int) -> None:
        if stored_holidays.end_now(self.tx, person):
            self._follow_holiday(person)

    def _follow_holiday(self, person: int, except_table: int | None = None) -> None:
        """Save each of the person's slow tables, which stops or starts their clock there."""
        for table in load_all(self.tx, tables.of_person(self.tx, person)):
            if table.id != except_table and holidays.apply_at(table):
                with self.editing(table.id):
                    pass

    @contextmanager
    def creating(self, table: Table, by: int | None) -> Iterator[Table]:
        """Save a new table when the block ends. It must start empty, with a reserved id."""
        before = TableSnapshot.of(table)
        yield table
        self.edited[table.id] = table
        self.publish(table, [Opened(), *_save(self, table, 0, before, by)])


def _save(
    editor: TableEditor, table: Table, version: int, before: TableSnapshot, by: int | None
) -> list[TableEvent]:
    tx = editor.tx
    holidays.mark_seats(tx, table)
    lobby.note_requests(table, tx.now)
    timers.restart(table, tx.now, touched=by is not None)
    if person := table.slow_turn_of:
        timers.remind_before(editor.quiet_hours(person), table, tx.now, tx.skew)
    if by == table.host and not table.match:
        table.host_seen = tx.now
    just_closed = table.closed and not before.closed
    if just_closed:
        table.expected = []
    if just_closed and table.match:
        standings.record(tx, table, table.match)
        if table.cup:
            cup_repository.record(tx, table.cup, table, table.match)
    elif table.match and any(entry.what == "resign" for entry in table.unsaved):
        standings.record_resignations(tx, table, table.match)
    thinking = {"think_at": tx.now if table.computer_to_move else None}
    if table.computer_to_move and before.computer_to_move and table.running.step == before.step:
        thinking = {}  # A worker may be choosing this move already, so its lease is left alone.
    entries, table.unsaved = table.unsaved, []
    table.logged += len(entries)
    recent.keep(state := TABLE.dumps(table), table)
    tables.write(
        tx,
        table.id,
        version,
        state=state,
        open=not table.closed,
        group_id=table.group,
        queue=table.game.name if table.seeks_stranger else None,
        deadline=table.due_at,
        **thinking,
        **({"ended": tx.now} if just_closed else {}),
    )
    if entries:
        tables.append(tx, table.id, table.logged - len(entries), entries)
    for newcomer in set() if table.cup else set(table.people) - before.people:
        if len(tables.of_person(tx, newcomer)) >= MAX_TABLES_A_PERSON:
            raise Refused(Refusal.TOO_MANY_TABLES, most=MAX_TABLES_A_PERSON)
    if just_closed or set(table.people) != before.people:
        tables.set_seats(tx, table.id, table.people, open=not table.closed)
    for what in _counted(table, before, entries):
        counters.add(tx, day_of(tx.wall), table.game.name, what)
    if just_closed or (table.match and not before.deals):
        stage = table.closed or "started"
        _log.info("table %d (%s, %s): %s", table.id, table.kind, table.game.name, stage)
    return list(events.since(before, table, by))


def _counted(table: Table, before: TableSnapshot, entries: list[LogEntry]) -> Iterator[Counted]:
    if table.match is None or table.kind == TableKind.TUTORIAL or before.closed:
        return
    if not before.deals:
        yield Counted.BEGUN
    yield from (Counted.MISSED_TURNS for entry in entries if entry.what == TimeOut.text)
    abandoned = any(seat.status == SeatStatus.ABANDONED for seat in table.seats)
    if abandoned or table.closed == CloseReason.IDLE:
        yield Counted.ABANDONED
    elif table.closed:
        yield Counted.FINISHED if table.closed.decisive else Counted.CALLED_OFF
