"""Copying a SQLite database: to a backup file, or into PostgreSQL."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import (
    URL,
    Connection,
    MetaData,
    NullPool,
    create_engine,
    func,
    insert,
    select,
    text,
)
from sqlalchemy.exc import OperationalError

from rummy.storage.database import Unavailable, existing_file, open_database, sqlite_url
from rummy.storage.transaction import Transaction

DRAFT = ".part"
"""The ending of a copy's name until it is complete."""
_BATCH = 2000
_STEPS_BETWEEN_CHECKS = 1_000_000


def backup(address: str, target: Path) -> None:
    """Copy the database while the bot runs."""
    copy_file(_sqlite_file(address), target)


def copy_file(source: Path, target: Path, give_up: Callable[[], bool] = lambda: False) -> None:
    """`target` appears only once the copy is complete, checked and on the disk.

    The copy is built from the rows, so it holds no trace of deleted ones. Writers are not blocked.
    """
    if target.exists():
        raise Unavailable(f"{target} exists already, so choose another name")
    draft = target.with_name(f"{target.name}{DRAFT}")
    try:
        _remove_draft(draft)  # left by a copy that was killed
        draft.touch(0o600)  # Only the owner may read it, as it holds every hand and seed.
        try:
            with _checked(source, "the database", give_up) as live:
                live.execute("VACUUM INTO ?", [str(draft.absolute())])
            with _checked(draft, "the copy", give_up):
                pass
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            draft.replace(target)
        finally:
            _remove_draft(draft)
    except (OSError, sqlite3.Error) as error:
        raise Unavailable(str(error)) from None


def _remove_draft(draft: Path) -> None:
    for file in (draft, Path(f"{draft}-journal")):
        file.unlink(missing_ok=True)


@contextmanager
def _checked(file: Path, name: str, give_up: Callable[[], bool]) -> Iterator[sqlite3.Connection]:
    """A connection to a file that has passed SQLite's own check of every page and index."""
    with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=rw", uri=True)) as connection:
        connection.set_progress_handler(give_up, _STEPS_BETWEEN_CHECKS)
        try:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        except sqlite3.DatabaseError as error:
            if not error.sqlite_errorname.startswith("SQLITE_CORRUPT"):
                raise
            verdict = str(error)
        if verdict != "ok":
            raise Unavailable(f"{name} is damaged ({verdict.splitlines()[-1]})")
        yield connection


async def move_to_postgres(address: str, target_address: str) -> dict[str, int]:
    """Copy every row into an empty database, in one transaction. Returns the rows by table."""
    file = _sqlite_file(address)
    if sqlite_url(target_address):
        raise Unavailable("the target's address must begin with postgresql://")
    async with open_database(address):
        pass  # Opening the database migrates it to this release's schema.
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        poolclass=NullPool,
        connect_args={"isolation_level": None, "timeout": 1},
    )
    with engine.connect() as source:
        try:  # Lock out a running bot, whose later moves would be missing from the copy.
            source.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE").close()
            source.exec_driver_sql("BEGIN EXCLUSIVE")
        except OperationalError:
            raise Unavailable(f"{file} is in use, so stop the bot first") from None
        async with open_database(target_address) as target:
            return await target.run(partial(_copy, source))


def _copy(source: Connection, tx: Transaction) -> dict[str, int]:
    counts, metadata = {}, MetaData()
    metadata.reflect(tx.connection, only=lambda name, _: name != "alembic_version")
    for table in metadata.sorted_tables:
        count = select(func.count()).select_from(table)
        if tx(count).scalar():
            raise Unavailable(f"the target is not empty (it has {table.name})")
        for rows in source.execute(select(table)).mappings().partitions(_BATCH):
            tx.connection.execute(insert(table), [dict(row) for row in rows])
        counts[table.name] = tx(count).scalar_one()
        if (serial := table.autoincrement_column) is not None:
            # Carry on after the highest id ever used, as old buttons may name deleted rows.
            used = text("SELECT seq FROM sqlite_sequence WHERE name = :name")
            last = source.scalar(used, {"name": table.name}) or source.scalar(func.max(serial))
            if last:
                tx(select(func.setval(func.pg_get_serial_sequence(table.name, serial.name), last)))
    return counts


def _sqlite_file(address: str) -> Path:
    if (url := sqlite_url(address)) is None:
        raise Unavailable("RUMMY_DATABASE_URL is not SQLite (PostgreSQL has pg_dump)")
    return existing_file(url)
