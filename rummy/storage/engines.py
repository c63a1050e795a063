"""How a transaction reaches SQLite or PostgreSQL."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Protocol, TypeVar

from sqlalchemy import URL, Connection, StaticPool, create_engine
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import create_async_engine

T = TypeVar("T")

_LOCK_TRIES, _LOCK_PAUSE = 40, 0.05


class Engine(Protocol):
    async def transact(self, work: Callable[[Connection], T], durable: bool) -> T:
        """Run `work` and commit. A commit that is not `durable` may be lost to a power cut."""

    async def prepare(self) -> None:
        """Called once the database is known to be ours."""

    async def close(self) -> None: ...


class Sqlite:
    """Transactions run on the event loop itself, one at a time, which is all that SQLite allows.

    Each takes about a millisecond. Handing them to a thread, as an async driver does, costs more
    than that, because every statement then has to win the interpreter's lock back.
    """

    def __init__(self, url: URL) -> None:
        if url.database and url.database != ":memory:":
            _create(Path(url.database))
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
            await asyncio.sleep(0)  # so that a run of transactions starves nothing
            try:
                return self._attempt(work, durable)
            except OperationalError as error:
                if "locked" not in str(error.orig):
                    raise
                locked = error
            await asyncio.sleep(_LOCK_PAUSE)
        raise locked

    def _attempt(self, work: Callable[[Connection], T], durable: bool) -> T:
        connection = self._connection = self._connection or self._engine.connect()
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
        self._connection.commit()

    async def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._engine.dispose()


def _create(file: Path) -> None:
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(0o600)  # it holds every hand and seed


class Postgres:
    def __init__(self, url: URL) -> None:
        # Hosts hand out URLs with libpq's `sslmode`, which asyncpg calls `ssl`.
        query = {"ssl" if name == "sslmode" else name: value for name, value in url.query.items()}
        query.pop("channel_binding", None)  # which it lacks
        self._engine = create_async_engine(
            url.set(drivername="postgresql+asyncpg", query=query),
            pool_size=10,
            max_overflow=0,
            hide_parameters=True,
            connect_args={
                "timeout": 5,
                # A worker that hangs or loses its network must not keep its row locks.
                "server_settings": {"idle_in_transaction_session_timeout": "30s"},
            },
        )

    async def transact(self, work: Callable[[Connection], T], durable: bool) -> T:
        try:
            connection = await self._engine.connect()
        except Exception as error:  # asyncpg raises its own errors here, and built-in ones too
            cause = getattr(error, "orig", error)
            raise ConnectionError(str(cause) or type(cause).__name__) from None
        try:
            async with connection.begin():
                return await connection.run_sync(work)
        finally:
            await asyncio.shield(connection.close())

    async def prepare(self) -> None:
        """PostgreSQL's defaults serve."""

    async def close(self) -> None:
        await self._engine.dispose()
