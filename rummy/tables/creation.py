"""The ways in which a table comes to be."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from handlers.outbox import screens
from handlers.outbox.destinations import Destination
from handlers.outbox.publishing import TableSnapshot
from handlers.outbox.screens import Screen
from handlers.profiles import Profile, TableConfig
from rummy import chance
from rummy.match import Setup
from rummy.players import Level
from rummy.storage import facts, tables
from rummy.storage.transaction import Transaction
from rummy.tables import lobby, play, timers, tutorial
from rummy.tables.days import day_of
from rummy.tables.repository import editing, load, load_all, save
from rummy.tables.table import LIVE, NO_CLOCK, Actor, CloseReason, Refused, Table, TableKind

MAX_TABLES_A_GROUP = 10


@contextmanager
def _new(
    tx: Transaction,
    kind: TableKind,
    choice: TableConfig,
    host: Profile | None,
    chat: int | None = None,
    topic: int | None = None,
) -> Iterator[Table]:
    """A table with its host seated, and a screen in the group or in the host's chat."""
    if chat:
        _make_room(tx, chat)
    table = Table(tables.reserve(tx), kind, choice.game, choice.pace, dict(choice.options))
    table.chat, table.topic = chat, topic
    if chat:
        screens.save(tx, Screen(table.id, chat, Destination(chat)))
    if kind == TableKind.INVITED:
        table.invitation = secrets.token_hex(8)
    if not table.alone:
        table.pace = table.pace or LIVE
    if host:
        sit(tx, table, host)
    yield table
    save(tx, table, 0, TableSnapshot([]), host.id if host else None)


def _make_room(tx: Transaction, chat: int) -> None:
    """A full group gives up a table that has slept for a day, rather than play no more."""
    if len(ids := tables.in_chat(tx, chat)) < MAX_TABLES_A_GROUP:
        return None
    for found in load_all(tx, reversed(ids)):
        if found.match and found.asleep and found.timer and found.timer.since < tx.now - facts.DAY:
            with editing(tx, found.id) as table:
                return play.close(table, table.closed or CloseReason.IDLE, Actor.CLOCK)
    raise Refused("too-many-in-group", most=MAX_TABLES_A_GROUP)


def sit(tx: Transaction, table: Table, person: Profile) -> None:
    lobby.join(table, person.id, person.name)
    if not table.chat or (person.private_hands and person.reachable):
        screens.save(tx, Screen(table.id, person.id, Destination(person.id)))


def solo(tx: Transaction, person: Profile, choice: TableConfig) -> Table:
    with _new(tx, TableKind.SOLO, choice, person) as table:
        for _ in range(choice.seats - 1):
            lobby.add_computer(table, cast(Level, choice.level))
        lobby.start(table)
    return table


def in_group(
    tx: Transaction, host: Profile | None, choice: TableConfig, chat: int, topic: int | None
) -> Table:
    """An anonymous admin opens a lobby with no host. The first to join becomes it."""
    with _new(tx, TableKind.GROUP, choice, host, chat, topic) as table:
        return table


def by_invitation(tx: Transaction, host: Profile, choice: TableConfig) -> Table:
    with _new(tx, TableKind.INVITED, choice, host) as table:
        return table


def with_stranger(tx: Transaction, person: Profile, game: str) -> Table:
    """Join whoever is waiting for this game, or wait."""
    for waiting in load_all(tx, tables.queued(tx, game)):
        with editing(tx, waiting.id) as table:
            if person.id in table.people:
                raise Refused("already-waiting")
            if timers.seeks_stranger(table):
                sit(tx, table, person)
                lobby.start(table)
                return table
    with _new(tx, TableKind.STRANGERS, TableConfig(game), person) as table:
        return table


def daily(tx: Transaction, person: Profile) -> Table | None:
    """Today's deal, or None if the person has had their try.

    Its seed comes from a secret in the database, so the source code does not give it away.
    """
    day = day_of(tx.now)
    secret = facts.settle(tx, "daily-secret", chance.new_seed())
    # The mark outlives /forgetme, which would otherwise buy a second try; so it names no one.
    if not facts.first_time(tx, chance.derive(secret, f"try/{day}/{person.id}").hex(), facts.DAY):
        return None
    with _new(tx, TableKind.DAILY, TableConfig(pace=NO_CLOCK), person) as table:
        table.day = day
        lobby.add_computer(table, "hard")
        lobby.start(table, Setup(seed=chance.derive(secret, f"deal/{day}").hex(), rounds=1))
    return table


def lesson(tx: Transaction, person: Profile) -> Table:
    """The tutorial that the person is in the middle of, or a new one."""
    for table in load_all(tx, tables.of_person(tx, person.id)):
        if table.kind == TableKind.TUTORIAL:
            return table
    with _new(tx, TableKind.TUTORIAL, TableConfig(pace=NO_CLOCK), person) as table:
        lobby.add_computer(table, "easy")
        lobby.start(table, Setup(prepared=tutorial.DEAL, rounds=1))
    return table


def rematch(tx: Transaction, id: int, person: Profile, chat: int) -> Table:
    """The first press opens the same table again, and the others join it.

    `chat` is where it was pressed. Only someone in a group may open a table there.
    """
    with editing(tx, id, person.id) as old:
        if person.id not in old.people:
            raise Refused("not-seated")
        if not old.closed or old.kind in (TableKind.DAILY, TableKind.TUTORIAL):
            raise Refused("stale")
        if old.rematch and not (new := load(tx, old.rematch)).closed:
            if new.match:
                raise Refused("rematch-started")
            with editing(tx, new.id, person.id) as new:
                sit(tx, new, person)
            return new
        if old.chat and old.chat != chat:
            raise Refused("rematch-in-group")
        choice = TableConfig(old.game_name, pace=old.pace, options=old.options)
        with _new(tx, old.kind, choice, person, old.chat, old.topic) as new:
            new.expected = old.people
            for seat in old.seats:
                if seat.level:
                    lobby.add_computer(new, seat.level)
            if len(old.people) == 1:
                lobby.start(new)
        old.rematch = new.id
    return new
