"""Opening the database, and running transactions on it."""

import math
import re
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, make_url
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from rummy.storage import erasures
from rummy.storage.clock import Clock, SteadyClock
from rummy.storage.engines import Engine, Postgres, Sqlite
from rummy.storage.migrate import NewerDatabase, is_current, migrate
from rummy.storage.transaction import Conflict, Transaction

T = TypeVar("T")

_ATTEMPTS = 4
_POSTGRES_DEADLOCK = "40P01"
_DAMAGE = ("SQLITE_CORRUPT", "XX001", "XX002")
"""SQLite's name and PostgreSQL's codes for a page that cannot be read."""

DEADLOCK = "deadlock"
"""The signal that a transaction was run again because of a deadlock, which is always a bug."""


class Unavailable(Exception):
    """The database cannot be used: it is locked, full, down or not ours. The text says which."""


class Damaged(Exception):
    """A page of the database cannot be read. Work that does not need that page can go on."""


class Database:
    def __init__(self, address: str, clock: Clock = time.time) -> None:
        url = sqlite_url(address)
        self.is_sqlite = url is not None
        self.clock = SteadyClock(clock)
        self.listeners: dict[str, list[Callable[[Any], None]]] = defaultdict(list)
        """Called after a commit, for each of the transaction's signals."""
        self._engine: Engine
        try:
            self._engine = Sqlite(url) if url else Postgres(address)
        except ImportError:
            raise Unavailable("PostgreSQL needs the extra `postgres` installed") from None
        except (OSError, ValueError, ArgumentError) as error:
            raise Unavailable(_cause(error)) from None

    @property
    def file(self) -> Path | None:
        """The SQLite file, or None if the database is not in one."""
        return self._engine.file if isinstance(self._engine, Sqlite) else None

    async def run(self, work: Callable[[Transaction], T], *, durable: bool = True) -> T:
        """Run `work` in one transaction, again if it lost a race. Any exception rolls it back."""

        def attempt(connection: Connection) -> tuple[T, list[tuple[str, Any]]]:
            tx = Transaction(connection, self.clock(), self.clock.skew)
            return work(tx), tx.signals

        for _ in range(_ATTEMPTS):
            try:
                result, signals = await self._engine.transact(attempt, durable)
            except Conflict:
                continue
            except (IntegrityError, ProgrammingError, DataError):
                raise  # a bug: as an outage it would be tried for ever, and its text logged
            except DBAPIError as error:
                code = getattr(error.orig, "sqlstate", getattr(error.orig, "sqlite_errorname", ""))
                if code == _POSTGRES_DEADLOCK:
                    self._signal(DEADLOCK, None)
                    continue
                if code and code.startswith(_DAMAGE):
                    raise Damaged(_cause(error.orig)) from None
                raise Unavailable(_cause(error.orig)) from None
            except (OSError, PoolTimeout) as error:
                raise Unavailable(_cause(error)) from None
            for signal in signals:
                self._signal(*signal)
            return result
        raise Unavailable("too many transactions want the same rows")

    def _signal(self, name: str, about: object) -> None:
        for listener in self.listeners[name]:
            listener(about)

    async def migrate(self) -> None:
        try:
            await self.run(migrate)
            await self._engine.prepare()
            await self.run(self.clock.catch_up, durable=False)
        except (NewerDatabase, Damaged) as error:
            raise Unavailable(str(error)) from None
        except DBAPIError as error:
            raise Unavailable(_cause(error.orig)) from None

    async def scrub(self, most_bytes: float = math.inf) -> None:
        """Clear the traces of erased people from a SQLite file and its write-ahead log.

        SQLite overwrites a deleted row, but not the copies that it left when it moved that row
        between pages. Only rewriting the file clears those. That holds up all other work, so a
        file larger than `most_bytes` is not rewritten.
        """
        if not (isinstance(self._engine, Sqlite) and self.file):
            return
        try:
            try:
                if await self.run(erasures.has_traces) and self.file.stat().st_size <= most_bytes:
                    self._engine.execute_alone("VACUUM")
                    await self.run(partial(erasures.set_traces, remain=False))
            finally:
                self._engine.execute_alone("PRAGMA wal_checkpoint(TRUNCATE)")
        except DBAPIError as error:
            raise Unavailable(_cause(error.orig)) from None

    async def close(self) -> None:
        await self._engine.close()


@asynccontextmanager
async def open_database(address: str, clock: Clock = time.time) -> AsyncIterator[Database]:
    """The database at `address`, created or migrated as needed."""
    database = Database(address, clock)
    try:
        await database.migrate()
        yield database
    finally:
        await database.close()


@asynccontextmanager
async def open_as_it_is(address: str) -> AsyncIterator[Database]:
    """For a command beside the running bot, which must neither create nor migrate its database."""
    if url := sqlite_url(address):
        existing_file(url)
    database = Database(address)
    try:
        if not await database.run(lambda tx: is_current(tx.connection)):
            raise Unavailable(
                "it is not at this release's schema, so start this release on it first"
            )
        await database.run(database.clock.catch_up, durable=False)
        yield database
    except Damaged as error:
        raise Unavailable(f"{error}, so restore a backup") from None
    finally:
        await database.close()


def sqlite_url(address: str) -> URL | None:
    """None for PostgreSQL's address: a URL, or settings such as `host=db dbname=rummy`."""
    if re.match(r"postgres(ql)?://|\w+\s*=", address):
        return None
    with suppress(ArgumentError, ValueError):
        if (url := make_url(address)).get_backend_name() == "sqlite" and not url.host:
            return url
    raise Unavailable("its address must begin with sqlite:///, postgresql:// or postgres://")


def describe(address: str) -> str:
    """Where a database that has been opened is, in words that hold no password."""
    if url := sqlite_url(address):
        return f"the SQLite file {Path(url.database or '').absolute()}"
    from psycopg.conninfo import conninfo_to_dict

    parts = conninfo_to_dict(address)
    name, host = parts.get("dbname", "of the user's name"), parts.get("host", "the default host")
    return f"the PostgreSQL database {name} on {host}"


def existing_file(url: URL) -> Path:
    if not (file := Path(url.database or "")).is_file():
        raise Unavailable(f"there is no database at {file}")
    return file


@contextmanager
def sole_user(address: str) -> Iterator[None]:
    """Keep any other bot process off a SQLite file. The lock ends with the process."""
    if (url := sqlite_url(address)) is None:
        yield
        return
    file = Path(url.database or "").resolve()
    try:  # a process that has just been killed may take a moment to go
        held = FileLock(f"{file}.lock", timeout=2).acquire()
    except Timeout:
        raise Unavailable("another rummy-bot is running on it, and SQLite allows one") from None
    except OSError as error:
        raise Unavailable(_cause(error)) from None
    with held:
        yield


def _cause(error: BaseException | None) -> str:
    return (str(error) or type(error).__name__).splitlines()[0]
