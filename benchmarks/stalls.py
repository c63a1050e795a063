"""The longest that any command, press or background job holds the event loop.

python -m benchmarks.stalls [--tables N]

The bot and the stand-in share one loop, and a timer notes how late it is woken. So a figure takes
in the stand-in's work too, and whatever else was due at the same moment.
"""

import argparse
import asyncio
import os
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from sqlalchemy import insert, select, update

from benchmarks.load import stored
from handlers.commands.registry import COMMANDS
from handlers.intake.polling import Polling
from handlers.jobs import overdue
from handlers.operating.app import App
from handlers.operating.serving import prepare_to_serve
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement import publishing
from handlers.storage import profiles
from handlers.storage.profiles import Profile
from handlers.telegram.client import connect
from rummy.storage import cups, erasures, schema
from rummy.storage.database import open_database
from rummy.storage.transaction import DAY, Transaction
from rummy.tables import creation, cup_repository, lobby, play
from rummy.tables.config import NO_CLOCK, TableConfig
from rummy.tables.cup import Entrant
from rummy.tables.days import day_of
from rummy.tables.public import Person as Player
from rummy.tables.repository import MAX_TABLES_A_PERSON, TableEditor
from sandbox import Chat, Person, Telegram, serve

MATCHES, CUPS, DAILY_ENTRIES, OLD_KEYS, DEADLINES = 1000, 100, 100_000, 200_000, 500
_TICK = 0.001
_SETTING_UP = "setting up"


class Stopwatch:
    def __init__(self) -> None:
        self.longest: dict[str, float] = defaultdict(float)
        self._doing = "at rest"

    async def run(self) -> None:
        while True:
            began = time.perf_counter()
            await asyncio.sleep(_TICK)
            late = time.perf_counter() - began - _TICK
            self.longest[self._doing] = max(self.longest[self._doing], late)

    @asynccontextmanager
    async def timing(self, name: str, afterwards: float = 0.25) -> AsyncIterator[None]:
        self._doing = name
        yield
        await asyncio.sleep(afterwards)


def _history(friends: list[Player], group: int, tx: Transaction) -> None:
    with stored.editor_without_sending(tx) as editor:
        _play_history(editor, friends, group)


def _play_history(editor: TableEditor, friends: list[Player], group: int) -> None:
    """The first of the friends is the veteran."""
    tx = editor.tx
    for _ in range(MATCHES):
        id = creation.in_group(editor, friends[0], TableConfig(), group, None).id
        with editor.editing(id) as table:
            for each in friends[1:]:
                lobby.join(table, each)
            lobby.start(table)
        with editor.editing(id) as table:
            for each in friends[1:]:
                play.resign(table, each.id)
    for _ in range(CUPS):
        with cup_repository.editing(tx, cup_repository.create(tx, group, None, 60)) as cup:
            cup.entrants = [Entrant(each.id, each.name) for each in friends]
            lobby.leave(cup, friends[1].id)
        cups.write(tx, cup.id, open=False, deadline=None)


def _crowd(veteran: int, tx: Transaction) -> None:
    entries = [
        {"table_id": -n, "person": 10**10 + n, "won": n % 3 == 0, "points": n % 80, "turns": n % 31}
        for n in range(1, DAILY_ENTRIES)
    ]
    entries.append({"table_id": 0, "person": veteran, "won": False, "points": 79, "turns": 30})
    same = {"game": "rummy", "day": day_of(tx.now), "resigned": False, "rounds": 1, "ended": tx.now}
    tx.connection.execute(insert(schema.results), [each | same for each in entries])
    keys = [{"key": f"update/{n}", "until": tx.now - DAY} for n in range(OLD_KEYS)]
    tx.connection.execute(insert(schema.idempotency_keys), keys)


def _open_tables(veteran: Player, tx: Transaction) -> None:
    profiles.save(tx, Profile(veteran.id, veteran.name, reachable=True))
    while len(tx(select(schema.seats).filter_by(person=veteran.id, open=True)).all()) < (
        MAX_TABLES_A_PERSON
    ):
        with stored.editor_without_sending(tx) as editor:
            creation.solo(editor, veteran, TableConfig(pace=NO_CLOCK))


def _make_deadlines_due(tx: Transaction) -> None:
    tx(update(schema.tables).where(schema.tables.c.id <= DEADLINES).values(deadline=tx.now))


async def _press(person: Person, data: str) -> None:
    message = next(each for each in reversed(person.sees()) if each.buttons)
    answer = await person.press(message, data=data).answer()
    print(f"{data}: {answer.text or 'done'}".partition("\n")[0])


async def _exercise(watch: Stopwatch, app: App, friends: list[Person], group: Chat) -> None:
    veteran, tg = friends[0], friends[0].tg
    for name in COMMANDS:
        # A group of its own for each command, or the limit on a group's commands would spare most.
        where = group if name == "top" else tg.group(name, friends)
        for person, chat in ((veteran, None), (friends[1], None), (veteran, where)):
            async with watch.timing(f"/{name}"):
                person.say(f"/{name}@{tg.username} {'4h 5h 6h' * (name == 'solve')}", chat)
    async with watch.timing("the daily ranking", 1):
        await _press(veteran, f"ranking:{day_of(time.time())}")
    async with watch.timing(_SETTING_UP, 1):
        id = await app.outbox.run(partial(_nearly_over, friends, group.id))
    async with watch.timing("a match of four that ends", 1):
        await app.outbox.run(partial(_resign, id, friends[1].id))
    async with watch.timing("a review", 8):
        await _press(veteran, f"review:{id}")
    async with watch.timing("/health"):
        await app.db.run(overdue.find, durable=False)
    async with watch.timing("the hourly prune"):
        await app.housekeeping.once()
    async with watch.timing(_SETTING_UP, 0.01):
        await app.db.run(_make_deadlines_due)
    async with watch.timing(f"{DEADLINES} deadlines at once", 15):
        pass
    async with watch.timing(_SETTING_UP, 2):
        await app.db.run(partial(_open_tables, Player(veteran.id, veteran.name)))
    async with watch.timing("erasing the veteran"):
        await _press(veteran, "forget")
        while await app.db.run(erasures.first):  # noqa: ASYNC110
            await asyncio.sleep(0.2)


def _nearly_over(friends: list[Person], group: int, uow: UnitOfWork) -> int:
    editor, players = publishing.editor(uow), [Player(each.id, each.name) for each in friends]
    id = creation.in_group(editor, players[0], TableConfig(), group, None).id
    with editor.editing(id) as table:
        for each in players[1:]:
            lobby.join(table, each)
        lobby.start(table)
        for each in players[2:]:
            play.resign(table, each.id)
    return id


def _resign(id: int, person: int, uow: UnitOfWork) -> None:
    with publishing.editor(uow).editing(id) as table:
        play.resign(table, person)


async def main(tables: int, url: str) -> None:
    tg, watch = Telegram(keep_history=False), Stopwatch()
    friends = [tg.person(f"Friend {n}", language="fa" if n == 1 else "en") for n in range(4)]
    group = tg.group("Friends", friends)
    await stored.fill(url, tables)
    async with serve(tg) as api_url, connect(tg.token, api_url) as api, open_database(url) as db:
        await db.run(partial(_history, [Player(p.id, p.name) for p in friends], group.id))
        await db.run(partial(_crowd, friends[0].id))
        began = time.perf_counter()
        await db.scrub()
        print(f"rewriting the file: {time.perf_counter() - began:.1f} s")
        os.sync()
        app = App(db, api, Polling(api))
        prepare_to_serve(tg.username)
        tasks = [asyncio.create_task(each.run()) for each in (app, watch)]
        await asyncio.sleep(5)
        await _exercise(watch, app, friends, group)
        for task in tasks:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
    del watch.longest[_SETTING_UP]
    for name, seconds in sorted(watch.longest.items(), key=lambda each: -each[1]):
        print(f"{1000 * seconds:7.1f} ms  {name}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100_000, help="stored")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(parser.parse_args().tables, f"sqlite:///{folder}/rummy.db"))
