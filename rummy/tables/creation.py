"""Creating each kind of table."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from rummy import chance
from rummy.games import MAIN_GAME
from rummy.match import Setup
from rummy.storage import blocking, idempotency, key_values, leagues, tables
from rummy.storage.transaction import DAY
from rummy.tables import lobby, play, tutorial
from rummy.tables.config import NO_CLOCK, ONE_DAY, TableConfig
from rummy.tables.cup import ROUNDS, Cup, Entrant
from rummy.tables.days import day_of, is_closed, week_of
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import CloseReason, Person, Room, Seat, TableKind
from rummy.tables.repository import TableEditor, load_all
from rummy.tables.table import Actor, Table

MAX_TABLES_A_GROUP = 10
MAX_ALONE_IN_GROUP = 3
"""How many of a group's tables one member may hold alone, so that they cannot take them all."""


@contextmanager
def _new(
    editor: TableEditor,
    kind: TableKind,
    config: TableConfig,
    host: Person | None,
    group: int | None = None,
    room: Room | None = None,
) -> Iterator[Table]:
    """Yield a new table with its host seated, and save it when the block ends."""
    if group:
        _stay_within_limits(editor, group, host)
    table = Table(tables.reserve(editor.tx), kind, config.game, config.pace, group=group, room=room)
    table.rounds = config.rounds
    if kind == TableKind.INVITED:
        table.invitation = secrets.token_hex(8)
    if not (table.alone or table.pace):
        lobby.set_pace(table, ONE_DAY)
    with editor.creating(table, host.id if host else None):
        if host:
            lobby.join(table, host)
            if table.alone or kind == TableKind.STRANGERS:  # asking for these is pressing Start
                play.open_hand(table, host.id)
        yield table


def _stay_within_limits(editor: TableEditor, group: int, host: Person | None) -> None:
    """Refuse a table past the host's limit or the group's. One idle for a day makes way."""
    tx = editor.tx
    counted = [each for each in load_all(tx, tables.in_group(tx, group)) if not each.cup]
    if host and sum(each.people == [host.id] for each in counted) >= MAX_ALONE_IN_GROUP:
        raise Refused(Refusal.TOO_MANY_ALONE, most=MAX_ALONE_IN_GROUP)
    if len(counted) < MAX_TABLES_A_GROUP:
        return
    for found in reversed(counted):
        if found.has_slept_a_day(tx.now):
            with editor.editing(found.id) as table:
                if table.has_slept_a_day(tx.now):  # It may have woken or closed since it was read.
                    play.close(table, CloseReason.IDLE, Actor.CLOCK)
            if table.closed:
                return
    raise Refused(Refusal.TOO_MANY_IN_GROUP, most=MAX_TABLES_A_GROUP)


def solo(editor: TableEditor, person: Person, config: TableConfig) -> Table:
    with _new(editor, TableKind.SOLO, config, person) as table:
        for _ in range(config.seats - 1):
            lobby.add_computer(table, config.level)
        lobby.start(table)
    return table


def in_group(
    editor: TableEditor, host: Person | None, config: TableConfig, group: int, room: Room | None
) -> Table:
    """Open a lobby in a group. If `host` is None, the first person to join becomes the host."""
    with _new(editor, TableKind.GROUP, config, host, group, room) as table:
        return table


def by_invitation(editor: TableEditor, host: Person, config: TableConfig) -> Table:
    with _new(editor, TableKind.INVITED, config, host) as table:
        return table


def open_to_all(editor: TableEditor, first: Person, config: TableConfig) -> Table:
    with _new(editor, TableKind.OPEN, config, first) as table:
        return table


def in_cup(editor: TableEditor, cup: Cup, entrants: list[Entrant], places: int) -> Table:
    """Deal one table of a cup. It ignores the limits on tables, which could stall the cup."""
    table = Table(tables.reserve(editor.tx), TableKind.GROUP, MAIN_GAME, cup.pace, rounds=ROUNDS)
    table.group, table.room, table.cup, table.places = cup.group, cup.room, cup.id, places
    with editor.creating(table, None):
        names = {each.person: name for each, name in zip(cup.entrants, cup.names(), strict=True)}
        table.seats = [Seat(each.person, names[each.person]) for each in entrants]
        lobby.start(table)
        for seat, entrant in enumerate(entrants):
            if entrant.away:
                play.step_away(table, seat, Actor.PERSON)
    return table


def with_stranger(editor: TableEditor, person: Person) -> Table:
    """Join a waiting stranger, or start waiting. All play the default game, to share a queue."""
    config = TableConfig()
    _require_good_standing(editor, person)
    for waiting in load_all(editor.tx, tables.queued(editor.tx, config.game.name)):
        with editor.editing(waiting.id) as table:
            if person.id in table.people:
                raise Refused(Refusal.ALREADY_WAITING)
            if table.seeks_stranger and not blocking.is_blocked(editor.tx, table.people[0]):
                lobby.join(table, person)
                play.open_hand(table, person.id)
                lobby.start(table)
                return table
    with _new(editor, TableKind.STRANGERS, config, person) as table:
        return table


def _require_good_standing(editor: TableEditor, person: Person) -> None:
    if blocking.is_blocked(editor.tx, person.id):
        raise Refused(Refusal.BLOCKED)


def daily(editor: TableEditor, person: Person) -> Table | None:
    """The deal that the person can still finish in time, or today's, or None after their try.

    Its seed comes from a secret in the database, so the source code does not give it away.
    """
    tx, day = editor.tx, day_of(editor.tx.wall)
    for begun in load_all(tx, tables.of_person(tx, person.id)):
        if begun.day and not is_closed(begun.day, tx.wall):
            return begun
    secret = key_values.set_default(tx, "daily-secret", chance.new_seed())
    # This key is kept when the person is erased, or erasure would give them a second try. It is
    # a hash so that it does not identify them.
    if not idempotency.first_time(tx, chance.derive(secret, f"try/{day}/{person.id}").hex(), DAY):
        return None
    with _new(editor, TableKind.DAILY, TableConfig(pace=NO_CLOCK), person) as table:
        table.day = day
        lobby.add_computer(table, "hard")
        lobby.start(table, Setup(seed=chance.derive(secret, f"deal/{day}").hex(), rounds=1))
    leagues.enter(tx, person.id, week_of(day), day)
    return table


def lesson(editor: TableEditor, person: Person) -> Table:
    """The tutorial that the person is in the middle of, or a new one."""
    for table in load_all(editor.tx, tables.of_person(editor.tx, person.id)):
        if table.kind == TableKind.TUTORIAL:
            return table
    with _new(editor, TableKind.TUTORIAL, TableConfig(pace=NO_CLOCK), person) as table:
        lobby.add_computer(table, "easy")
        lobby.start(table, Setup(prepared=tutorial.DEAL, rounds=1))
    return table


def rematch(editor: TableEditor, id: int, person: Person, group: int | None) -> Table:
    """Open a new table like the closed one, or join it if another player already has.

    `group` is where they asked. Only someone in a group may open a table there.
    """
    with editor.editing(id, person.id) as old:
        if person.id not in old.people:
            raise Refused(Refusal.NOT_SEATED)
        if not old.closed or old.cup or old.kind in (TableKind.DAILY, TableKind.TUTORIAL):
            raise Refused(Refusal.STALE)
        if old.kind == TableKind.STRANGERS:
            _require_good_standing(editor, person)
        new = next(load_all(editor.tx, [old.rematch] if old.rematch else []), None)
        if new and not new.closed:  # `new` is None if its only player has been erased.
            if new.match and person.id in new.people:
                raise Refused(Refusal.REMATCH_STARTED)
            with editor.editing(new.id, person.id) as new:
                lobby.join(new, person)
                play.open_hand(new, person.id)
            return new
        if old.group and old.group != group:
            raise Refused(Refusal.REMATCH_IN_GROUP)
        with _new(editor, old.kind, old.config, person, old.group, old.room) as new:
            new.expected, new.rematch_of = old.people, old.id
            play.open_hand(new, person.id)
            for seat in old.seats:
                if seat.level:
                    lobby.add_computer(new, seat.level)
            if len(old.people) == 1:
                if len(new.seats) == 1:  # the opponent has been erased
                    lobby.add_computer(new, "medium")
                lobby.start(new)
        old.rematch = new.id
    return new
