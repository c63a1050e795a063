"""The bot under load, beside a bare aiohttp program (docs/performance.md).

python -m benchmarks.load [presses] [reviews] [statements] [capacity] [start-up] [memory] [workers]
"""

import argparse
import asyncio
import gc
import os
import sqlite3
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from types import SimpleNamespace

import psutil

from benchmarks.load import counting, stored
from benchmarks.load.crowd import Crowd
from render import Look, hand_picture
from rummy import Match, Setup
from sandbox import Telegram, serve

LATENCY = 0.1
BOT = ["-m", "bot", "run"]


@asynccontextmanager
async def stand_in() -> AsyncIterator[tuple[Telegram, dict[str, str]]]:
    tg = Telegram(latency=LATENCY, keep_history=False)
    async with serve(tg) as url:
        yield tg, {"RUMMY_TOKEN": tg.token, "RUMMY_API_URL": url}


@asynccontextmanager
async def program(arguments: list[str], settings: dict[str, str]) -> AsyncIterator[psutil.Process]:
    clean = {name: value for name, value in os.environ.items() if not name.startswith("RUMMY_")}
    with tempfile.TemporaryDirectory() as folder, open(Path(folder, "log"), "w+") as log:  # noqa: ASYNC230
        process = await asyncio.create_subprocess_exec(
            sys.executable, *arguments, env=clean | settings, cwd=folder, stderr=log
        )
        try:
            yield psutil.Process(process.pid)
        finally:
            process.terminate()
            await process.wait()
            log.seek(0)
            print(*[line for line in log if " INFO " not in line][:10], sep="", end="")


@asynccontextmanager
async def playing(
    tg: Telegram, tables: int, pause: float, groups: float = 0
) -> AsyncIterator[Crowd]:
    """Yields once all are seated and the bot's caches are warm. `groups` is their share."""
    crowd, ramp, people = Crowd(tg, pause), max(15, tables / 20), []
    for n in range(tables):
        in_group = int((n + 1) * groups) > int(n * groups)
        play = crowd.play_in_group if in_group else crowd.play_alone
        people.append(asyncio.create_task(play(n, ramp * n / tables)))
    try:
        await tg.until(lambda: crowd.seated == tables, 120)
        await asyncio.sleep(15)
        gc.freeze()  # the crowd's own collections would be charged to the bot as latency
        crowd.waits.clear()
        yield crowd
        for person in filter(asyncio.Task.done, people):
            person.result()  # someone who could not play on would flatter the figures
    finally:
        for person in people:
            person.cancel()


def cpu(*processes: psutil.Process) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


async def measure(name: str, crowd: Crowd, seconds: float, *bots: psutil.Process) -> None:
    thinkers = [child for bot in bots for child in bot.children()]
    before, thought = cpu(*bots), cpu(*thinkers)
    await asyncio.sleep(seconds)
    count, cuts = len(crowd.waits), statistics.quantiles(crowd.waits, n=100)
    print(
        f"{name:26}{count / seconds:5.0f} presses/s"
        f"{1000 * (cpu(*bots) - before) / count:7.2f} ms CPU a press"
        f" (+{1000 * (cpu(*thinkers) - thought) / count:.2f} in thinkers)"
        f"   wait: median {1000 * cuts[49]:.0f} ms, p99 {1000 * cuts[98]:.0f} ms",
        flush=True,
    )


async def database(folder: Path, tables: int) -> dict[str, str]:
    file = folder / f"{tables}.db"
    if not file.exists():
        await stored.fill(f"sqlite:///{file}", tables)
        os.sync()
    return {"RUMMY_DATABASE_URL": f"sqlite:///{file}"}


async def presses(options: argparse.Namespace, folder: Path) -> None:
    hands = [Match.start(Setup(seed=str(n))).view(0) for n in range(21)]
    pictures = sorted((hand_picture(view, Look()) for view in hands), key=len)
    (folder / "hand.jpg").write_bytes(pictures[10])
    bare = [str(Path(__file__).with_name("bare.py")), str(folder / "hand.jpg")]
    runs = [("bare", bare, {})] * options.bare + [
        (f"bot, {count:,} stored", BOT, await database(folder, count)) for count in options.stored
    ]
    for name, arguments, extra in runs:
        async with (
            stand_in() as (tg, settings),
            program(arguments, settings | extra) as bot,
            playing(tg, options.tables, options.pause) as crowd,
        ):
            await measure(name, crowd, options.seconds, bot)


async def reviews(options: argparse.Namespace, folder: Path) -> None:
    """The same matches are stored in both runs, and wait for their reviews in the second."""
    for name, waiting in (("no backlog", False), ("a backlog of reviews", True)):
        file = Path(tempfile.mkdtemp(dir=folder), "rummy.db")
        await stored.queue_reviews(url := f"sqlite:///{file}", options.backlog)
        with closing(sqlite3.connect(file, isolation_level=None)) as db:
            if not waiting:
                db.execute("DELETE FROM reviews")
            os.sync()
            count = "SELECT count(accuracy), count(due_at) FROM reviews"
            async with (
                stand_in() as (tg, settings),
                program(BOT, settings | {"RUMMY_DATABASE_URL": url}) as bot,
                playing(tg, options.tables, options.pause) as crowd,
            ):
                [(before, _)] = db.execute(count)
                await measure(name, crowd, options.seconds, bot)
                [(done, left)] = db.execute(count)
        print(f"{'':26}{done - before} reviews done meanwhile, and {left} left", flush=True)
        if waiting and not left:
            sys.exit("The backlog ran out before the end, so raise --backlog.")


async def statements(options: argparse.Namespace, folder: Path) -> None:
    """All of the bot's SQL, background work included, divided by the presses."""
    from tests.postgres import Postgres

    with Postgres() as server:
        async with counting.relay(server.port) as relay, stand_in() as (tg, settings):
            url = server.new_database().replace(f":{server.port}/", f":{relay.port}/")
            arguments = [counting.__file__, str(file := folder / "statements")]
            async with (
                program(arguments, settings | {"RUMMY_DATABASE_URL": url}),
                playing(tg, options.tables, options.pause) as crowd,
            ):
                before, trips = counting.statements(file), relay.round_trips
                await asyncio.sleep(options.seconds)
                count = len(crowd.waits)
                print(
                    f"{count} presses: {(counting.statements(file) - before) / count:.1f} "
                    f"statements and {(relay.round_trips - trips) / count:.1f} round trips each"
                )


async def capacity(options: argparse.Namespace, folder: Path) -> None:
    """More and more tables, a share of them in groups."""
    for tables in options.sizes:
        extra = await database(Path(tempfile.mkdtemp(dir=folder)), 0)
        async with (
            stand_in() as (tg, settings),
            program(BOT, settings | extra) as bot,
            playing(tg, tables, options.pause, options.groups) as crowd,
        ):
            await measure(
                f"{tables} tables, {options.groups:.0%} groups", crowd, options.seconds, bot
            )


async def start_up(options: argparse.Namespace, folder: Path) -> None:
    """From launch until a waiting /play is answered."""
    for count in (0, max(options.stored)):
        extra, times = await database(folder, count), []
        for attempt in range(5):
            async with stand_in() as (tg, settings):
                person = tg.person("Early", id=attempt + 1)
                person.say("/play")
                began = time.perf_counter()
                async with program(BOT, settings | extra):
                    await tg.until(lambda person=person: person.sees()[-1].from_bot, 60)
                    times.append(time.perf_counter() - began)
        print(f"start-up, {count:,} stored: {statistics.median(times):.2f} s", flush=True)


async def memory(options: argparse.Namespace, folder: Path) -> None:
    extra = await database(folder, max(options.stored))
    async with (
        stand_in() as (tg, settings),
        program(BOT, settings | extra) as bot,
        playing(tg, options.tables, options.pause) as crowd,
    ):
        for minute in range(options.minutes + 1):
            await asyncio.sleep(60 if minute else 0)
            sizes = [f"{each.memory_info().rss / 1e6:.0f}" for each in (bot, *bot.children())]
            print(
                f"minute {minute:2}, {len(crowd.waits):6} presses: {' + '.join(sizes)} MB",
                flush=True,
            )


async def workers(options: argparse.Namespace, folder: Path) -> None:
    """One webhook worker on PostgreSQL and then two, with people who hardly pause."""
    from tests.faults.network import balancer
    from tests.postgres import Postgres, free_port

    for count in (1, 2):
        async with AsyncExitStack() as stack:
            url = stack.enter_context(Postgres(durable=True)).new_database()
            tg, settings = await stack.enter_async_context(stand_in())
            ports = [free_port() for _ in range(count)]
            hook = await stack.enter_async_context(
                balancer(ports, SimpleNamespace(deliveries=Counter()))
            )
            settings |= {"RUMMY_DATABASE_URL": url, "RUMMY_WEBHOOK_URL": hook}
            bots = [
                await stack.enter_async_context(
                    program(BOT, settings | {"RUMMY_LISTEN": str(port)})
                )
                for port in ports
            ]
            crowd = await stack.enter_async_context(playing(tg, options.tables, options.pause))
            await measure(f"PostgreSQL, {count} worker(s)", crowd, options.seconds, *bots)


PARTS = {
    "presses": presses,
    "reviews": reviews,
    "statements": statements,
    "capacity": capacity,
    "start-up": start_up,
    "memory": memory,
    "workers": workers,
}


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    parser.add_argument("--tables", type=int, default=300, help="live tables")
    parser.add_argument(
        "--sizes", type=int, nargs="+", default=[300, 500, 700], help="for capacity"
    )
    parser.add_argument("--groups", type=float, default=1 / 3, help="their share, for capacity")
    parser.add_argument("--pause", type=float, default=5, help="mean seconds between presses")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--minutes", type=int, default=20, help="for memory")
    parser.add_argument("--stored", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--backlog", type=int, default=2000, help="matches, for reviews")
    parser.add_argument("--bare", action=argparse.BooleanOptionalAction, default=True)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for part in options.parts:
            await PARTS[part](options, Path(folder))


asyncio.run(main())
