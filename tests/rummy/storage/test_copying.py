import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import insert, select

from handlers.outbox import messages, outages
from handlers.outbox.payloads import Reply
from handlers.storage import schema as bot_schema
from handlers.telegram.addresses import Private
from rummy.storage import copying, schema, tables
from rummy.storage.database import Unavailable, open_database

_SAMPLES = {int: 7, float: 1_800_000_000.123456, str: "'رامی' 🃏", bool: True, bytes: b"\0\xff"}


def fill(tx):
    """A row in every table, so that one added to the schema is tested too."""
    for table in schema.metadata.sorted_tables:
        tx(insert(table), **{c.name: _SAMPLES[c.type.python_type] for c in table.columns})
    tx.connection.execute(
        insert(schema.idempotency_keys),
        [{"key": str(n), "until": n} for n in range(copying._BATCH + 1)],
    )
    tables.erase(tx, [tables.reserve(tx)])


def everything(tx):
    return {table.name: set(tx(select(table))) for table in schema.metadata.sorted_tables}


@pytest.fixture
def source(tmp_path):
    return f"sqlite:///{tmp_path / 'rummy.db'}"


@pytest.fixture
async def rows(source):
    async with open_database(source) as db:
        await db.run(fill)
        return await db.run(everything)


async def test_a_backup_of_an_open_database_is_one_private_file_with_every_row(source, tmp_path):
    copy = tmp_path / "backups" / "copy.db"
    copy.parent.mkdir()
    async with open_database(source) as db:
        await db.run(fill)  # still in the write-ahead log, which copying the file would miss
        copying.backup(source, copy)
        rows = await db.run(everything)
    assert os.listdir(copy.parent) == ["copy.db"] and copy.stat().st_mode & 0o077 == 0
    async with open_database(f"sqlite:///{copy}") as db:
        assert await db.run(everything) == rows


@pytest.mark.parametrize(
    ("address", "target", "cause"),
    [
        ("sqlite:///rummy.db", "rummy.db", "exists already"),
        ("sqlite:///rummy.db", "nowhere/copy.db", "No such file"),
        ("sqlite:///rummy.db", "copy.db", "not a database"),
        ("sqlite:///absent.db", "copy.db", "no database at"),
        ("postgresql://127.0.0.1:1/rummy", "copy.db", "pg_dump"),
    ],
)
def test_a_backup_that_fails_leaves_no_file(tmp_path, monkeypatch, address, target, cause):
    monkeypatch.chdir(tmp_path)
    Path("rummy.db").write_text("Not a database.\n" * 20)
    with pytest.raises(Unavailable, match=cause):
        copying.backup(address, Path(target))
    assert os.listdir() == ["rummy.db"]


async def test_a_move_copies_every_row_and_new_ids_follow_the_old(source, rows, postgres):
    def add(tx):
        messages.add(tx, Private(1), Reply(""), None, None, None, False)
        outages.record(tx, Private(1), 0, 1)
        outage = select(bot_schema.outages.c.id).where(bot_schema.outages.c.address == "private/1")
        return tables.reserve(tx), messages.waiting(tx, Private(1))[0].id, tx(outage).scalar_one()

    counts = await copying.move_to_postgres(source, target := postgres.new_database())
    assert counts == {name: len(each) for name, each in rows.items()}
    async with open_database(target) as moved, open_database(source) as left:
        assert await moved.run(everything) == await left.run(everything) == rows
        assert await moved.run(add) == await left.run(add) == (9, 8, 8)


async def test_a_move_into_a_database_in_use_changes_nothing(source, rows, postgres):
    async with open_database(target := postgres.new_database()) as db:
        await db.run(tables.reserve)
        before = await db.run(everything)
        with pytest.raises(Unavailable, match="not empty"):
            await copying.move_to_postgres(source, target)
        assert await db.run(everything) == before


async def test_a_move_needs_postgresql_as_its_target(source, rows):
    with pytest.raises(Unavailable, match="postgresql://"):
        await copying.move_to_postgres(source, f"{source}.new")


@pytest.mark.parametrize("part", ["idempotency_keys", "ix_idempotency_keys_until"])
def test_a_damaged_table_or_index_stops_a_backup(source, rows, tmp_path, part):
    file = tmp_path / "rummy.db"
    with closing(sqlite3.connect(file)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [part]).fetchone()
    with file.open("rb+") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(bytes(4096))
    with pytest.raises(Unavailable, match="the database is damaged"):
        copying.backup(source, tmp_path / "copy.db")
    assert os.listdir(tmp_path) == ["rummy.db"]
