"""How a transaction reaches SQLite or PostgreSQL."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol, TypeVar

from sqlalchemy import URL, Connection, StaticPool, create_engine
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import create_async_engine

T = TypeVar("T")

_LOCK_TRIES, _LOCK_PAUSE = 40, 0.05


class Engine(Protocol):
    async def transact(self, work: Callable[[Connection], T], durable: bool) -> T:
        """Run `work` and commit. A commit that is not `durable` may be lost to a power cut.

        A move must be durable. The outbox's bookkeeping need not be: its loss only repeats a call.
        """

    async def prepare(self) -> None:
        """Tune the database. Called after migration, so that another program's is never changed."""

    async def close(self) -> None: ...


class Sqlite:
    """Transactions run on the event loop itself, one at a time, which is all that SQLite allows.

    Each takes about a millisecond. Handing them to a thread, as an async driver does, costs more
    than that, because every statement then has to win the interpreter's lock back. The price is
    that a slow disk slows the whole process.
    """

    def __init__(self, url: URL) -> None:
        self.file = Path(url.database) if url.database and url.database != ":memory:" else None
        if self.file:
            _create(self.file)
        self._engine = create_engine(
            url.set(drivername="sqlite"),
            poolclass=StaticPool,
            hide_parameters=True,
            connect_args={"isolation_level": None, "timeout": 0},
        )
        self._connection: Connection | None = None
        self._durable: bool | None = None

    async def transact(self, work: Callable[[Connection], T], durable: bool) -> T:
        """If another program has locked the file, this waits without holding up the loop."""
        for _ in range(_LOCK_TRIES):
            await asyncio.sleep(0)  # Let other tasks run between transactions.
            try:
                return self._attempt(work, durable)
            except OperationalError as error:
                if "locked" not in str(error.orig):
                    raise
                locked = error
            await asyncio.sleep(_LOCK_PAUSE)
        raise locked

    def _connect(self) -> Connection:
        if self._connection is None:
            self._connection = self._engine.connect()
            # Overwrite what is deleted. Only some builds of SQLite do so by default.
            self._connection.exec_driver_sql("PRAGMA secure_delete = ON").close()
        return self._connection

    def execute_alone(self, statement: str) -> None:
        """Run a statement that SQLite does not allow inside a transaction."""
        self._connect().exec_driver_sql(statement).close()

    def _attempt(self, work: Callable[[Connection], T], durable: bool) -> T:
        connection = self._connect()
        try:
            if durable != self._durable:
                connection.exec_driver_sql(
                    f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}"
                )
                self._durable = durable
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            result = work(connection)
            connection.commit()
            return result
        except BaseException:
            connection.rollback()
            # After a failed commit SQLAlchemy thinks the transaction is over; SQLite may not.
            connection.connection.rollback()
            raise

    async def prepare(self) -> None:
        assert self._connection
        self._connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
        # A checkpoint holds the loop while it writes these pages, and the default is 1,000.
        self._connection.exec_driver_sql("PRAGMA wal_autocheckpoint = 400").close()
        self._connection.commit()
        if self.file:
            _make_private(self.file)

    async def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._engine.dispose()


def _create(file: Path) -> None:
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(0o600)  # Only the owner may read it, as it holds every hand and seed.


def _make_private(file: Path) -> None:
    """A file that was restored with `cp` may be readable by everyone."""
    for ending in ("", "-wal", "-shm"):
        with suppress(OSError):  # It may be absent, or another user's.
            Path(f"{file}{ending}").chmod(0o600)


class Postgres:
    """A connection keeps nothing from one transaction to the next, so any pooler can carry it."""

    # A worker that hangs or loses its network must not keep its row locks.
    _BEGIN = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '30s'"

    def __init__(self, address: str) -> None:
        """`address` is anything that psql takes."""
        import psycopg

        try:
            settings = psycopg.conninfo.conninfo_to_dict(address)
        except psycopg.ProgrammingError as error:
            # Cut off what the error quotes, which may be the password, unless it is a parameter.
            cause = str(error) if "parameter" in str(error) else str(error).partition('"')[0]
            raise ValueError(
                f"its address is not understood ({cause.strip(': ').strip()})"
            ) from None
        defaults = {} if "PGCONNECT_TIMEOUT" in os.environ else {"connect_timeout": 5}
        self._engine = create_async_engine(
            "postgresql+psycopg://",
            pool_size=10,
            max_overflow=0,
            hide_parameters=True,
            use_native_hstore=False,
            isolation_level="AUTOCOMMIT",  # `_BEGIN` starts the transaction, in one round trip.
            connect_args={**defaults, **settings, "prepare_threshold": None},
        )

    async def transact(self, work: Callable[[Connection], T], durable: bool) -> T:
        def attempt(connection: Connection) -> T:
            with connection.begin():
                connection.exec_driver_sql(self._BEGIN)
                return work(connection)

        connection = await self._engine.connect()
        try:
            return await connection.run_sync(attempt)
        finally:
            await asyncio.shield(connection.close())

    async def prepare(self) -> None:
        """PostgreSQL needs no tuning."""

    async def close(self) -> None:
        await self._engine.dispose()
