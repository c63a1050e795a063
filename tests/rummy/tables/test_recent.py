"""A cached table is never out of date, and no reader can change another reader's copy."""

from dataclasses import fields, is_dataclass

from rummy.games import MAIN_GAME
from rummy.tables import lobby, recent, timers
from rummy.tables.formats import TABLE
from rummy.tables.public import Person, TableKind
from rummy.tables.table import Table


def playing(id=1):
    table = Table(id, TableKind.GROUP, MAIN_GAME, 40)
    for person in (Person(1, "Ana"), Person(2, "Ben")):
        lobby.join(table, person)
    lobby.start(table)
    timers.restart(table, 0, touched=True)
    table.unsaved = []
    return table


def mutable_parts(value):
    if isinstance(value, list | dict | set):
        return {id(value)}.union(*map(mutable_parts, value))
    if is_dataclass(value) and not value.__dataclass_params__.frozen:
        return {id(value)}.union(*(mutable_parts(getattr(value, f.name)) for f in fields(value)))
    return set()


def test_no_two_readers_share_anything_that_can_change():
    recent.keep(state := TABLE.dumps(table := playing()), table)
    one, other = recent.find(1, state), recent.find(1, state)
    assert one == other == table and table.timer
    parts = [mutable_parts(each) for each in (table, one, other)]
    assert len(set().union(*parts)) == sum(map(len, parts))


def test_the_cache_misses_when_another_worker_has_changed_the_table():
    recent.keep(TABLE.dumps(table := playing()), table)
    table.paused = True
    assert recent.find(1, TABLE.dumps(table)) is None


def test_a_full_cache_drops_the_table_that_was_saved_longest_ago(monkeypatch):
    monkeypatch.setattr(recent, "saved", {})
    monkeypatch.setattr(recent, "_MOST", 2)
    for id in (1, 2, 1, 3):
        recent.keep(TABLE.dumps(table := playing(id)), table)
    assert set(recent.saved) == {1, 3}
