"""The ways in which a table comes to be."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from rummy import chance
from rummy.match import Setup
from rummy.players import Level
from rummy.store import facts, screens, tables
from rummy.store.lanes import Lane
from rummy.store.profiles import Choice, Profile
from rummy.store.screens import Screen
from rummy.store.tx import Tx
from rummy.tables import lobby, play, timers, tutorial
from rummy.tables.announce import Moment
from rummy.tables.days import day_of
from rummy.tables.keeping import editing, load, load_all, save
from rummy.tables.table import LIVE, NO_CLOCK, Actor, Closed, Kind, Refused, Table

MAX_TABLES_A_GROUP = 10


@contextmanager
def _new(
    tx: Tx,
    kind: Kind,
    choice: Choice,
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
        screens.save(tx, Screen(table.id, chat, Lane(chat)))
    if kind == Kind.INVITED:
        table.invitation = secrets.token_hex(8)
    if not table.alone:
        table.pace = table.pace or LIVE
    if host:
        sit(tx, table, host)
    yield table
    save(tx, table, 0, Moment([]), host.id if host else None)


def _make_room(tx: Tx, chat: int) -> None:
    """A full group gives up a table that has slept for a day, rather than play no more."""
    if len(ids := tables.in_chat(tx, chat)) < MAX_TABLES_A_GROUP:
        return None
    for found in load_all(tx, reversed(ids)):
        if found.match and found.asleep and found.timer and found.timer.since < tx.now - facts.DAY:
            with editing(tx, found.id) as table:
                return play.close(table, table.closed or Closed.IDLE, Actor.CLOCK)
    raise Refused("too-many-in-group", most=MAX_TABLES_A_GROUP)


def sit(tx: Tx, table: Table, person: Profile) -> None:
    lobby.join(table, person.id, person.name)
    if not table.chat or (person.private_hands and person.reachable):
        screens.save(tx, Screen(table.id, person.id, Lane(person.id)))


def solo(tx: Tx, person: Profile, choice: Choice) -> Table:
    with _new(tx, Kind.SOLO, choice, person) as table:
        for _ in range(choice.seats - 1):
            lobby.add_computer(table, cast(Level, choice.level))
        lobby.start(table)
    return table


def in_group(tx: Tx, host: Profile | None, choice: Choice, chat: int, topic: int | None) -> Table:
    """An anonymous admin opens a lobby with no host. The first to join becomes it."""
    with _new(tx, Kind.GROUP, choice, host, chat, topic) as table:
        return table


def by_invitation(tx: Tx, host: Profile, choice: Choice) -> Table:
    with _new(tx, Kind.INVITED, choice, host) as table:
        return table


def with_stranger(tx: Tx, person: Profile, game: str) -> Table:
    """Join whoever is waiting for this game, or wait."""
    for waiting in load_all(tx, tables.queued(tx, game)):
        with editing(tx, waiting.id) as table:
            if person.id in table.people:
                raise Refused("already-waiting")
            if timers.seeks_stranger(table):
                sit(tx, table, person)
                lobby.start(table)
                return table
    with _new(tx, Kind.STRANGERS, Choice(game), person) as table:
        return table


def daily(tx: Tx, person: Profile) -> Table | None:
    """Today's deal, or None if the person has had their try.

    Its seed comes from a secret in the database, so the source code does not give it away.
    """
    day = day_of(tx.now)
    secret = facts.settle(tx, "daily-secret", chance.new_seed())
    # The mark outlives /forgetme, which would otherwise buy a second try; so it names no one.
    if not facts.first_time(tx, chance.derive(secret, f"try/{day}/{person.id}").hex(), facts.DAY):
        return None
    with _new(tx, Kind.DAILY, Choice(pace=NO_CLOCK), person) as table:
        table.day = day
        lobby.add_computer(table, "hard")
        lobby.start(table, Setup(seed=chance.derive(secret, f"deal/{day}").hex(), rounds=1))
    return table


def lesson(tx: Tx, person: Profile) -> Table:
    """The tutorial that the person is in the middle of, or a new one."""
    for table in load_all(tx, tables.of_person(tx, person.id)):
        if table.kind == Kind.TUTORIAL:
            return table
    with _new(tx, Kind.TUTORIAL, Choice(pace=NO_CLOCK), person) as table:
        lobby.add_computer(table, "easy")
        lobby.start(table, Setup(prepared=tutorial.DEAL, rounds=1))
    return table


def rematch(tx: Tx, id: int, person: Profile, chat: int) -> Table:
    """The first press opens the same table again, and the others join it.

    `chat` is where it was pressed. Only someone in a group may open a table there.
    """
    with editing(tx, id, person.id) as old:
        if person.id not in old.people:
            raise Refused("not-seated")
        if not old.closed or old.kind in (Kind.DAILY, Kind.TUTORIAL):
            raise Refused("stale")
        if old.rematch and not (new := load(tx, old.rematch)).closed:
            if new.match:
                raise Refused("rematch-started")
            with editing(tx, new.id, person.id) as new:
                sit(tx, new, person)
            return new
        if old.chat and old.chat != chat:
            raise Refused("rematch-in-group")
        choice = Choice(old.game_name, pace=old.pace, options=old.options)
        with _new(tx, old.kind, choice, person, old.chat, old.topic) as new:
            new.expected = old.people
            for seat in old.seats:
                if seat.level:
                    lobby.add_computer(new, seat.level)
            if len(old.people) == 1:
                lobby.start(new)
        old.rematch = new.id
    return new
