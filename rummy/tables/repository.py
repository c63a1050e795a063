"""Loading and saving tables. Every change goes through `editing`."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from handlers.outbox import outages, screens
from handlers.outbox.destinations import Destination
from handlers.outbox.publishing import Notice, TableSnapshot, announce, mention
from rummy.storage import tables
from rummy.storage.tables import TableRow
from rummy.storage.transaction import Transaction, from_json, to_json
from rummy.tables import play, standings, timers
from rummy.tables.table import LIVE, Refused, Table, TimerKind

MAX_TABLES_A_PERSON = 20

_log = logging.getLogger("rummy")


class Damaged(Refused):
    """The stored table cannot be read. It stays as it is, and no other table is affected."""

    def __init__(self, id: int) -> None:
        super().__init__("table-damaged", table=id)


def unpack(stored: TableRow | None) -> Table:
    if stored is None:
        raise Refused("no-such-table")
    try:
        table = from_json(stored.state, Table)
        if table.match and not table.match.round.turn < len(table.seats) == len(
            table.match.round.hands
        ):
            raise ValueError
    except Exception as error:
        _log.error("table %d is damaged (%s)", stored.id, type(error).__name__)
        raise Damaged(stored.id) from None
    table.chat = stored.chat  # a group's id changes when it becomes a supergroup
    return table


def load(tx: Transaction, id: int) -> Table:
    return unpack(tables.read(tx, id))


def load_all(tx: Transaction, ids: Iterable[int]) -> Iterator[Table]:
    """The tables that can be read."""
    for id in ids:
        with suppress(Refused):
            yield load(tx, id)


@contextmanager
def editing(tx: Transaction, id: int, by: int | None = None) -> Iterator[Table]:
    """Lock and load a table, and afterwards save it with all that follows from the change.

    `by` is the person who asked for the change, if one did.
    """
    stored = tables.read(tx, id, lock=True)
    table = unpack(stored)
    assert stored
    before = TableSnapshot.of(table)
    yield table
    if by and table.match and not table.closed:
        play.wake(table, by)
    save(tx, table, stored.version, before, by)


def save(
    tx: Transaction, table: Table, version: int, before: TableSnapshot, by: int | None
) -> None:
    timers.restart(table, tx.now, touched=by is not None)
    if by == table.host and not table.match:
        table.host_seen = tx.now
    if table.closed:
        table.expected = []
    # A computer that is already thinking about this very step keeps its lease.
    thinking = {"think_at": tx.now if table.computer_to_move else None}
    if table.computer_to_move and table.running.step == before.thinking:
        thinking = {}
    entries, table.unsaved = table.unsaved, []
    table.logged += len(entries)
    tables.write(
        tx,
        table.id,
        version,
        state=to_json(table),
        open=not table.closed,
        chat=table.chat,
        queue=table.game_name if timers.seeks_stranger(table) else None,
        deadline=table.timer.ends - table.timer.warning if table.timer else None,
        **thinking,
    )
    if entries:
        tables.append(tx, table.id, table.logged - len(entries), entries)
    just_closed = table.closed and not before.closed
    for newcomer in set(table.people) - set(before.people):
        if len(tables.of_person(tx, newcomer)) >= MAX_TABLES_A_PERSON:
            raise Refused("too-many-tables", most=MAX_TABLES_A_PERSON)
    if just_closed or table.people != before.people:
        tables.seat(tx, table.id, table.people, open=not table.closed)
    if just_closed and table.match:
        standings.record(tx, table, table.match)
    announce(tx, before, table, by)
    if just_closed or (table.match and not before.deals):
        now = table.closed or "started"
        _log.info("table %d (%s, %s): %s", table.id, table.kind, table.game_name, now)


def expire(tx: Transaction, id: int) -> None:
    """Act on a table's deadline, after extending it by the outages that it overlapped."""
    with editing(tx, id) as table:
        if table.timer:
            timers.expire(
                table, tx.now, outages.lost(tx, table.timer.since, _destination(tx, table))
            )
        for seat in table.seats:
            live = table.pace == LIVE and len(table.people) > 1 and not table.closed
            if live and seat.person and seat.missed and not seat.nudged:
                seat.nudged = True
                mention(tx, table, Notice("missed", seat.person))


def _destination(tx: Transaction, table: Table) -> Destination | None:
    """The lane by which the player on turn sees the table."""
    if table.timer is None or table.timer.awaits != TimerKind.TURN or table.turn is None:
        return None
    if hand := screens.find(tx, table.id, table.seats[table.turn].person or 0):
        return hand.destination
    return Destination(table.chat) if table.chat else None
