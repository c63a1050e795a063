"""The real bot, talking over HTTP to the sandbox, on a clock that the test moves.

The bot's loops are turned by hand, so nothing here sleeps and every test repeats exactly.
"""

import asyncio
import itertools
import logging
import math
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from functools import partial
from unittest import mock

from sqlalchemy import bindparam, func, select

from handlers.intake.polling import Polling
from handlers.jobs import heartbeat
from handlers.operating.app import App
from handlers.placement import publishing
from handlers.storage import schema as bot_schema
from handlers.support.failures import incidents
from handlers.support.poller import JobPoller
from handlers.support.process_pool import ProcessPool
from handlers.telegram.client import connect
from rummy import chance
from rummy.storage import key_values, schema
from rummy.storage.database import open_database
from rummy.tables import recent, repository
from rummy.tables.formats import TABLE
from sandbox import Telegram, serve
from tests.e2e import api_schema

NOON = 1_800_014_400.0


class Threads(ProcessPool):
    """Starting processes would take longer than most tests. tests/process has the real ones."""

    warm = True

    def open(self):
        return ThreadPoolExecutor(self.count)


class World:
    def __init__(self, database_url):
        self.database_url, self.now = database_url, NOON
        self.tg = Telegram(clock=self.clock, sleep=self._pass)
        self.errors_expected = False
        self.closed_after = {}
        """How many calls the bot had made when each table was first seen to be closed."""
        self._bot = AsyncExitStack()

    def clock(self):
        return self.now

    async def _pass(self, seconds):
        self.now += seconds

    async def start(self, overdue=math.inf, **options):
        self.db = await self._bot.enter_async_context(open_database(self.database_url, self.clock))
        self.db.run = partial(self.db.run, durable=False)  # no test here cuts the power
        api = await self._bot.enter_async_context(connect(self.tg.token, self.url))
        self.app = App(self.db, api, Polling(api, overdue), workers=Threads, **options)
        self._bot.push_async_callback(self.app.stop)
        self.hold_jobs()
        polling = asyncio.create_task(self.app.intake.run(self.app.dispatcher.receive))
        self._bot.push_async_callback(_cancel, polling)
        await self.app.publish_menu()
        await self.heartbeat()

    def hold_jobs(self):
        """A job that a commit hands straight to a worker waits until `_turn` starts it."""
        self._handed_over = {each.poller: [] for each in (self.app.outbox, self.app.computers)}
        for poller, jobs in self._handed_over.items():
            poller.start = jobs.append

    async def stop(self):
        await self._bot.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    # What people do. Each takes a second, and returns once the bot has done all that follows.

    async def say(self, person, text, chat=None, **where):
        """In a group, a command is picked from the menu, which adds the bot's name."""
        self.now += 1
        if chat:
            text = re.sub(r"^/\w+(?![\w@])", rf"\g<0>@{self.tg.username}", text)
        person.say(text, chat, **where)
        await self.settle()
        return person.sees(chat)[-1]

    async def tap(self, person, label, chat=None, *, on=None, settle=True):
        """Press the lowest button with this label, and return the bot's answer."""
        self.now += 1
        press = person.press(on or self.message(person, label, chat), label)
        return await self.answer(press, settle=settle)

    async def answer(self, press, *, settle=True):
        answer = await press.answer()
        if press.person.pending_start is not None:
            press.person.tap_start()
        if settle:
            await self.settle()
        return answer

    def message(self, person, label, chat=None):
        """The lowest message that has a button with this label."""
        for message in reversed(person.sees(chat)):
            if any(label in button.text for button in message.buttons):
                return message
        raise LookupError(f"no button {label!r} in {person.sees(chat)[-3:]}")

    async def table(self, id=1):
        return await self.db.run(partial(repository.load, id=id))

    # Time.

    async def wait(self, seconds):
        """Time passes with the bot up. (Moving `now` alone is time that it spent down.)"""
        await self.settle()
        self.now += seconds
        await self.db.run(lambda tx: key_values.write(tx, "heartbeat", repr(tx.now)))
        await self.heartbeat()
        await self.settle()

    async def wait_until(self, moment):
        """Wait in steps that stop at every table's deadline, and at least once an hour."""
        while self.now < moment:
            due = await self.db.run(lambda tx: tx(select(func.min(_TABLES.deadline))).scalar())
            await self.wait(max(1, min(due or moment, moment, self.now + 3600) - self.now))

    async def heartbeat(self):
        """The bot beats once, and acts on the deadlines that have passed."""
        poller = self.app.deadlines.poller
        await heartbeat.save_records(self.db)
        await poller.once()
        await _finished(poller.tasks)

    async def deliver(self):
        """The outbox sends what is due."""
        await self._turn(self.app.outbox.poller)

    async def think(self):
        """The computers play the turns that are due."""
        await self._turn(self.app.computers.poller)

    async def _turn(self, poller):
        await poller.once()
        jobs = self._handed_over[poller]
        while jobs:
            JobPoller.start(poller, jobs.pop(0))
        await _finished(poller.tasks)

    async def change(self, work):
        """Run `work` on a table editor, as a handler would."""
        return await self.app.outbox.run(lambda uow: work(publishing.editor(uow)))

    async def erase(self):
        """The bot goes on with one person's erasure, to its end."""
        await self.app.erasures.once()
        await _finished(self.app.erasures.tasks)

    async def review(self):
        """The bot does every background review that is due."""
        poller = self.app.reviewer.poller
        await poller.once()
        while poller.tasks.running:
            await _finished(poller.tasks)
            await poller.once()

    async def settle(self, patience=1.0):
        """Do all that is due, and whatever falls due within `patience` seconds."""
        app, limit = self.app, self.now + patience
        while True:
            await self.tg.until(lambda: not self.tg.pending)
            await _finished(app.dispatcher.tasks)
            await _finished(app.dispatcher.refusals)
            thinking, due, closed = await self.db.run(_status)
            self.closed_after = dict.fromkeys(closed, len(self.tg.calls)) | self.closed_after
            if thinking is not None and thinking <= self.now:
                await self.think()
            elif self._handed_over[app.outbox.poller]:
                await self.deliver()
            elif due is not None and due <= limit:
                self.now = max(self.now, due)
                await self.deliver()
            elif not self.tg.pending:
                return

    async def catch_up(self):
        """Let a group's budget refill, so that its public messages are current."""
        await self.settle(patience=70)


_TABLES, _DESTINATIONS = schema.tables.c, bot_schema.destinations.c
_CLOSED = select(_TABLES.id).where(~_TABLES.open)
_DUE = select(
    select(func.min(_TABLES.think_at)).scalar_subquery(),
    select(func.min(_DESTINATIONS.due_at))
    .where(_DESTINATIONS.leased_until <= bindparam("now"))
    .scalar_subquery(),
)


def _status(tx):
    """When a computer's turn and a delivery next fall due, and which tables have closed."""
    times = tx(_DUE, now=tx.now).one()
    return *(at and at - tx.skew for at in times), tx(_CLOSED).scalars().all()


async def _finished(tasks):
    while tasks.running:
        await asyncio.wait(tasks.running)


async def _cancel(task):
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)


@asynccontextmanager
async def running(database_url, caplog):
    """Afterwards, every call must have been valid, and the bot must have logged no error."""
    incidents.reset()
    world, numbers = World(database_url), itertools.count()
    seeds = mock.patch.object(chance.secrets, "token_hex", lambda n: _seed(next(numbers), n))
    with seeds:
        async with serve(world.tg) as world.url:
            await world.start()
            try:
                yield world
            finally:
                await world.stop()
    for state, table in recent.saved.values():  # or the cache could hide a field that is not stored
        assert replace(TABLE.loads(state), group=table.group) == table
    recent.saved.clear()
    if api_schema.FILE.exists():  # test_api_schema.py shows as skipped where it does not
        assert api_schema.invalid(world.tg.calls) == []
    logged = caplog.get_records("setup") + caplog.get_records("call")
    complaints = [
        each.getMessage()
        for each in logged
        if each.levelno >= logging.ERROR or "gave up a message" in each.getMessage()
    ]
    assert bool(complaints) == world.errors_expected, complaints


def _seed(number, size):
    return chance.derive("tests", str(number))[:size].hex()
