"""How a transaction reaches SQLite or PostgreSQL."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Protocol, TypeVar

from sqlalchemy import URL, Connection, StaticPool, create_engine
from sqlalchemy.ext.asyncio import create_async_engine

T = TypeVar("T")


class Engine(Protocol):
    async def transact(self, work: Callable[[Connection], T], durable: bool) -> T:
        """Run `work` and commit. A commit that is not `durable` may be lost to a power cut."""

    async def prepare(self) -> None:
        """Called once the database is known to be ours."""

    async def close(self) -> None: ...


class Sqlite:
    """SQLite has one writer, so whole transactions queue for one thread.

    An async driver would cross to its thread four times for each statement; this crosses once
    for each transaction.
    """

    def __init__(self, url: URL) -> None:
        if url.database and url.database != ":memory:":
            _create(Path(url.database))
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._engine = create_engine(
            url.set(drivername="sqlite"),
            poolclass=StaticPool,
            hide_parameters=True,
            connect_args={"isolation_level": None, "timeout": 2},
        )

    async def transact(self, work: Callable[[Connection], T], durable: bool) -> T:
        def transaction() -> T:
            with self._engine.begin() as connection:
                sync = "FULL" if durable else "NORMAL"
                if connection.info.get("synchronous") != sync:
                    connection.exec_driver_sql(f"PRAGMA synchronous = {sync}")
                    connection.info["synchronous"] = sync
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                return work(connection)

        return await self._call(transaction)

    async def prepare(self) -> None:
        def configure() -> None:
            with self._engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()

        await self._call(configure)

    async def close(self) -> None:
        await self._call(self._engine.dispose)
        self._thread.shutdown()

    async def _call(self, function: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, function)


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
