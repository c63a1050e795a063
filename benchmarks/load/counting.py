"""Counting the bot's SQL statements, and its round trips to PostgreSQL.

Run as a program, this is `rummy-bot run` with a count of statements kept in the file that it is
given. BEGIN and COMMIT do not count as statements, but they do count as round trips.
"""

import asyncio
import mmap
import struct
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from types import SimpleNamespace

from sqlalchemy import Engine, event

_COUNT = struct.Struct("q")


def statements(file: Path) -> int:
    return _COUNT.unpack(file.read_bytes())[0]


@asynccontextmanager
async def relay(port: int) -> AsyncIterator[SimpleNamespace]:
    """Stands in front of a server. A round trip is a request that follows a reply."""
    counted = SimpleNamespace(port=0, round_trips=0)

    async def connect(client_in: asyncio.StreamReader, client_out: asyncio.StreamWriter) -> None:
        server_in, server_out = await asyncio.open_connection("127.0.0.1", port)
        answered = True

        async def pump(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
            nonlocal answered
            with closing(sink), suppress(ConnectionError):
                while data := await source.read(1 << 16):
                    counted.round_trips += answered and sink is server_out
                    answered = sink is client_out
                    sink.write(data)

        await asyncio.gather(pump(client_in, server_out), pump(server_in, client_out))

    async with await asyncio.start_server(connect, "127.0.0.1", 0) as server:
        counted.port = server.sockets[0].getsockname()[1]
        yield counted


def _run_counted(file: Path) -> None:
    import bot

    file.write_bytes(_COUNT.pack(0))
    with file.open("r+b") as opened, mmap.mmap(opened.fileno(), 0) as shared:

        @event.listens_for(Engine, "before_cursor_execute")
        def count(_connection: object, _cursor: object, statement: str, *_: object) -> None:
            if not statement.startswith(("BEGIN", "PRAGMA")):
                _COUNT.pack_into(shared, 0, _COUNT.unpack_from(shared)[0] + 1)

        bot.run()


if __name__ == "__main__":
    _run_counted(Path(sys.argv[1]))
