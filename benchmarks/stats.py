"""What /stats costs for one person with a long record, beside reading their results row by row.

python -m benchmarks.stats [--results N] [--database URL]
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random

from sqlalchemy import insert

from handlers.screens.page import Page
from handlers.screens.progress import progress_page
from handlers.storage.profiles import Profile
from rummy.people.progress import progress_of
from rummy.players import LEVELS
from rummy.storage import schema
from rummy.storage.database import open_database
from rummy.storage.transaction import DAY, Transaction
from rummy.tables.days import day_of
from tests.rummy.stored import results_of

_VETERAN = Profile(1, "Veteran")
_DAILIES, _MISTAKES_A_MATCH, _RUNS = 365, 5, 21


def _fill(count: int, tx: Transaction) -> None:
    """All in one game, which is the slowest case, and with a year's unbroken daily streak."""
    rng, finishes, reviews, mistakes = Random(0), [], [], []
    for n in range(count):
        key = {"table_id": count - n, "person": _VETERAN.id}
        match = key | {"game": "rummy", "ended": tx.now - n * 1000}
        day = day_of(tx.now - n * DAY) if n < _DAILIES else None
        outcome = {"won": rng.random() < 0.5, "resigned": False, "against": rng.choice(LEVELS)}
        finishes.append(match | outcome | {"day": day, "points": 70, "rounds": 5, "turns": 20})
        reviews.append(match | {"accuracy": rng.randint(40, 100)})
        mistakes += [key | {"step": s, "kind": "draw", "loss": 2} for s in range(_MISTAKES_A_MATCH)]
    tx.connection.execute(insert(schema.results), finishes)
    tx.connection.execute(insert(schema.reviews), reviews)
    tx.connection.execute(insert(schema.mistakes), mistakes)


def _page(tx: Transaction) -> Page:
    progress = progress_of(tx, _VETERAN.id, None, in_public=False)
    return progress_page(progress, _VETERAN.person, _VETERAN, "")


async def _time(name: str, work: Callable[[], Awaitable[object]]) -> None:
    times = []
    for _ in range(_RUNS):
        began = time.perf_counter()
        await work()
        times.append(1000 * (time.perf_counter() - began))
    print(f"{name:36} median {statistics.median(times):6.1f} ms, longest {max(times):6.1f} ms")


async def main(count: int, url: str) -> None:
    async with open_database(url) as db:
        await db.run(partial(_fill, count))
        picture = (await db.run(_page)).picture
        assert picture
        await _time("queries and caption", partial(db.run, _page))
        await _time("picture, in a thread", partial(asyncio.to_thread, picture))
        every_row = partial(results_of, person=_VETERAN.id)
        await _time("baseline: reading every result", partial(db.run, every_row))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=20_000)
    parser.add_argument("--database", help="an empty one; a temporary SQLite file by default")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(options.results, options.database or f"sqlite:///{folder}/rummy.db"))
