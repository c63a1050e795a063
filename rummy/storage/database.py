"""Opening the database, and running transactions on it."""

import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from sqlalchemy import URL, Connection, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, ProgrammingError

from rummy.storage.engines import Engine, Postgres, Sqlite
from rummy.storage.migrate import NewerDatabase, migrate
from rummy.storage.transaction import Conflict, Transaction

T = TypeVar("T")
Clock = Callable[[], float]

_ATTEMPTS = 4
_DEADLOCK, _BAD_VALUE = "40P01", "22"  # PostgreSQL's code, and its class of codes


class Unavailable(Exception):
    """The database cannot be used: it is locked, full, down or not ours. The text says which."""


class Database:
    def __init__(self, url: str, clock: Clock = time.time) -> None:
        self.url = parse_url(url)
        self.clock = clock
        self.listeners: dict[str, list[Callable[[], None]]] = defaultdict(list)
        """Called after a commit, for each of the transaction's signals."""
        self._engine: Engine
        try:
            self._engine = Sqlite(self.url) if self.is_sqlite else Postgres(self.url)
        except ImportError:
            raise Unavailable("PostgreSQL needs the extra `postgres` installed") from None
        except (OSError, ValueError, ArgumentError) as error:
            raise Unavailable(_cause(error)) from None

    @property
    def is_sqlite(self) -> bool:
        return self.url.get_backend_name() == "sqlite"

    async def run(self, work: Callable[[Transaction], T], *, durable: bool = True) -> T:
        """Run `work` in one transaction, again if it lost a race. Any exception rolls it back."""

        def attempt(connection: Connection) -> tuple[T, set[str]]:
            tx = Transaction(connection, self.clock())
            return work(tx), tx.signals

        for _ in range(_ATTEMPTS):
            try:
                result, signals = await self._engine.transact(attempt, durable)
            except Conflict:
                continue
            except (IntegrityError, ProgrammingError):
                raise  # a bug, not an outage
            except DBAPIError as error:
                code = getattr(error.orig, "sqlstate", None) or ""
                if code == _DEADLOCK:
                    continue
                if code.startswith(_BAD_VALUE):
                    raise  # as an outage it would be tried for ever, and its text logged
                raise Unavailable(_cause(error.orig)) from None
            except Exception as error:
                # On a broken connection, SQLAlchemy leaves some of asyncpg's errors bare.
                if isinstance(error, OSError) or "asyncpg" in type(error).__module__:
                    raise Unavailable(_cause(error)) from None
                raise
            for signal in signals:
                for listener in self.listeners[signal]:
                    listener()
            return result
        raise Unavailable("too many transactions want the same rows")

    async def migrate(self) -> None:
        try:
            await self.run(migrate)
            await self._engine.prepare()
        except NewerDatabase as error:
            raise Unavailable(str(error)) from None
        except DBAPIError as error:
            raise Unavailable(_cause(error.orig)) from None

    async def close(self) -> None:
        await self._engine.close()


@asynccontextmanager
async def open_database(url: str, clock: Clock = time.time) -> AsyncIterator[Database]:
    """The database at `url`, created or migrated as needed."""
    database = Database(url, clock)
    try:
        await database.migrate()
        yield database
    finally:
        await database.close()


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
        kind = url.get_backend_name()
        if kind in ("postgresql", "postgres") or (kind == "sqlite" and not url.host):
            return url
    except (ArgumentError, ValueError):
        pass
    raise Unavailable("its address must begin with sqlite:///, postgresql:// or postgres://")


def _cause(error: BaseException | None) -> str:
    return (str(error) or type(error).__name__).splitlines()[0]
