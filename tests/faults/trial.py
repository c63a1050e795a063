"""One trial: the real program on one database, played hard while things go wrong around it."""

import asyncio
import json
import math
import sqlite3
from collections import Counter
from contextlib import AsyncExitStack, closing, suppress
from functools import partial
from random import Random

import psutil
from sqlalchemy import select, update

from handlers.storage import profiles
from handlers.storage.profiles import Profile
from handlers.telegram.transport import TIMEOUT
from rummy.storage import schema
from rummy.storage.database import Database, Unavailable, open_database
from rummy.tables.config import LIVE
from rummy.tables.repository import load_all
from sandbox import Telegram, serve
from sandbox.presses import Answer
from tests.faults import crowd
from tests.faults.audit import Evidence, count_moves, work_left
from tests.faults.host import Host
from tests.faults.network import Line, Meter, balancer
from tests.postgres import free_port
from tests.process.program import Program

LONG_OUTAGE = LIVE + 5
"""Longer than a turn, so that every running clock would end if it were not stopped."""
_STALL = 300
_SOLVE_PATIENCE = TIMEOUT + 10
"""One call may hang. Compiling takes longer still, on cores as busy as these."""


class Trial:
    """On SQLite with polling, or given a PostgreSQL server, with two webhook workers."""

    def __init__(self, folder, postgres, seed, *, parties, brief=False, report=lambda line: None):
        self._folder, self._postgres, self._brief, self._report = folder, postgres, brief, report
        self._rng, self._host = Random(seed), Host(folder)
        self.url = postgres.new_database() if postgres else f"sqlite:///{folder / 'rummy.db'}"
        self.tg, self.diary = Telegram(keep_history=False, latency=0.02), crowd.Diary()
        self.parties = crowd.gather(self.tg, self.diary, Random(self._rng.random()), parties)
        self.line = Line(Random(self._rng.random()), self.diary)
        self.workers, self.floods, self.tally = [], [], Counter()
        for group in self.tg.groups:
            group.flood_control = Meter(group, self.floods)

    async def run(self, moves, kills, seconds=math.inf, *, seated=0):
        """Returns the evidence, once all is calm again and the bot has nothing left to do.

        Play goes on until `seated` parties are at sound tables, whose screens can be checked.
        After `seconds` the play ends, with however many moves and kills it has reached.
        """
        self._ends = self.tg.clock() + seconds
        async with AsyncExitStack() as stack:
            await self._set_up(stack)
            self.tg.chaos(Random(self._rng.random()), errors=0.01)
            self.line.hang_rate = 0.001
            async with asyncio.TaskGroup() as tasks:
                playing = [tasks.create_task(party.play()) for party in self.parties]
                await self._make_trouble(moves, kills)
                await self._see_every_party_move()
                await self._reach(moves, seated)
                self.diary.left_at = await self._transact(_steps)
                for task in playing:
                    task.cancel()
            self.tg.chaos(None)
            self.line.hang_rate = 0
            evidence = await self._settle()
            for worker in self.workers:
                assert await worker.stop() == 0, worker.lines[-20:]
            return evidence

    async def _set_up(self, stack):
        stack.enter_context(self.line.tapping(self.tg))
        api = await stack.enter_async_context(serve(self.tg))
        settings = [{}]
        if self._postgres:
            ports = [free_port(), free_port()]
            hook = await stack.enter_async_context(balancer(ports, self.diary))
            settings = [{"webhook_url": hook, "listen": port} for port in ports]
        async with open_database(self.url) as db:
            await db.run(self._choose_text_mode)
        for each in settings:
            worker = Program(
                self._folder,
                customize=self._host.customize,
                # A brief run has no time to compile, so it shares the tests' cache.
                environment={} if self._brief else {"NUMBA_CACHE_DIR": str(self._host.cache)},
                api_url=api,
                token=self.tg.token,
                database_url=self.url,
                **each,
            )
            self.workers.append(await stack.enter_async_context(worker))
        await self._revive()

    def _choose_text_mode(self, tx):
        """Pictures cost most of a press, so seven people in eight play without them."""
        for id in self.tg.people:
            profiles.save(tx, Profile(id, text_only=id % 8 != 0))

    async def _make_trouble(self, moves, kills):
        """Each trouble strikes at a seeded point in the count of stored moves."""
        others = [self._crash_postgres] if self._postgres else [self._lock_file, self._fill_disk]
        others = [*others, self._fail_every_call]
        troubles = [partial(each, 3) for each in others] * (1 + kills // 25)
        if not self._brief:
            troubles += [partial(each, LONG_OUTAGE) for each in (*others, self._kill_all)]
            troubles += [self._spoil_cache, self._install_afresh]
        troubles += [self._set_clock_back] * (1 + kills // 50)
        troubles += [partial(self._damage, how) for how in (_unreadable, _impossible)]
        troubles += [self._kill_twice] * (kills // 2) + [self._kill] * (kills % 2)
        self._rng.shuffle(troubles)
        for number, trouble in enumerate(troubles, 1):
            done = await self._reach(moves * number // (len(troubles) + 1))
            if self.tg.clock() > self._ends:
                return
            self._report(f"{done} moves: {getattr(trouble, 'func', trouble).__name__[1:]}")
            await trouble()

    async def _reach(self, moves, seated=0):
        async with asyncio.timeout(_STALL):
            while True:
                await asyncio.sleep(self._rng.uniform(0.3, 0.9))
                assert all(each.alive for each in self.workers), "a worker died by itself"
                done = await self._transact(count_moves)
                sound = {party.table for party in self.parties} - {0, *self.diary.damaged}
                if (done >= moves and len(sound) >= seated) or self.tg.clock() > self._ends:
                    return done

    async def _see_every_party_move(self):
        """A chat that never plays would pass every check."""
        async with asyncio.timeout(_STALL):
            while self.tg.clock() < self._ends:
                moves = (p for p in self.diary.presses if p.data.partition(":")[0] in crowd.MOVING)
                movers = {press.person.id for press in moves if press.reply == Answer()}
                if all(any(each.id in movers for each in party.people) for party in self.parties):
                    return
                await asyncio.sleep(1)

    async def _settle(self):
        def look(tx):
            if work_left(tx, self.diary.damaged):
                return None
            evidence = Evidence.collect(tx, self.diary, self.parties, self.floods)
            return None if work_left(tx, self.diary.damaged) else evidence

        async with asyncio.timeout(_STALL):
            while True:
                await asyncio.sleep(1)
                before = self.tg.revision
                for party in self.parties:
                    party.screen()
                evidence = not self.tg.pending and await self._transact(look)
                if evidence and self.tg.revision == before:
                    return evidence

    async def _transact(self, work):
        """On a connection of its own: one left open would spare SQLite its recovery."""
        db = Database(self.url, self._host.clock)
        try:
            for _ in range(20):
                with suppress(Unavailable):  # the bot may keep the lock for a while
                    return await db.run(work)
            return await db.run(work)
        finally:
            await db.close()

    async def _revive(self):
        """As a service manager would. Telegram's faults can make a start fail."""

        async def revive(worker):
            for _ in range(5):
                await worker.launch()
                if await worker.started():
                    return
            raise AssertionError(worker.lines[-5:])

        await asyncio.gather(*(revive(each) for each in self.workers if not each.ready))

    async def _kill(self):
        await self._rng.choice(self.workers).kill()
        self.tally["kill -9"] += 1
        await self._revive()

    async def _kill_twice(self):
        """The second blow falls while the bot is still catching up from the first."""
        await self._kill()
        await asyncio.sleep(self._rng.uniform(0.1, 1))
        await self._kill()

    async def _kill_all(self, seconds):
        for worker in self.workers:
            await worker.kill()
            self.tally["kill -9"] += 1
        await self._last("every worker down", seconds)
        await self._revive()

    async def _set_clock_back(self):
        self._host.set_clock_back(3600)
        self.tally["clock set back an hour"] += 1

    async def _spoil_cache(self):
        async with asyncio.timeout(_STALL):
            while not any(self._host.cache.rglob("*.nbc")):  # noqa: ASYNC110 (another process)
                await asyncio.sleep(1)
        self._host.empty_cache_files(self._rng)
        self.tally["cache files emptied"] += 1
        await self._kill_all(0)

    async def _install_afresh(self):
        """Nothing is compiled, and /solve must not wait for that."""
        self._host.delete_cache()
        await self._kill_all(0)
        newcomer = self.tg.person("Newcomer")
        newcomer.say("/solve 4h 5h 6h")
        await newcomer.chat.until(lambda: newcomer.sees()[-1].from_bot, _SOLVE_PATIENCE)
        assert "4♥ 5♥ 6♥" in newcomer.sees()[-1].text
        self.tally["/solve answered with nothing compiled"] += 1

    async def _crash_postgres(self, seconds):
        await asyncio.to_thread(self._postgres.stop)
        try:
            await self._last("PostgreSQL down", seconds)
        finally:
            await asyncio.to_thread(self._postgres.start)

    async def _lock_file(self, seconds):
        file = self._folder / "rummy.db"
        with closing(sqlite3.connect(file, timeout=60, check_same_thread=False)) as rival:
            await asyncio.to_thread(rival.execute, "BEGIN IMMEDIATE")
            await self._last("file locked", seconds)

    async def _fill_disk(self, seconds):
        """Every write to a file fails, as on a full disk."""
        process = psutil.Process(self.workers[0].process.pid)
        limits = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
        await self._last("disk full", seconds)
        process.rlimit(psutil.RLIMIT_FSIZE, limits)

    async def _fail_every_call(self, seconds):
        fault = self.tg.fail(502, times=None)
        await self._last("Telegram down", seconds)
        fault.clear()

    async def _last(self, what, seconds):
        self.tally[f"{what} for {seconds} s"] += 1
        await asyncio.sleep(seconds)

    async def _damage(self, how):
        """Every loop meets the table: it is due for a computer's turn, a deadline and a press."""
        alone = {party.table for party in self.parties if not party.group} - self.diary.damaged
        rows = schema.tables.c

        def damage(tx):
            query = select(rows.id, rows.state).where(rows.id.in_(alone), rows.open)
            id, state = tx(query.order_by(rows.id).limit(1).with_for_update()).one()
            values = {"state": how(state), "think_at": tx.now, "deadline": tx.now}
            tx(update(schema.tables).where(rows.id == id).values(values))
            return id

        id = await self._transact(damage)
        self.tally[f"{how.__name__[1:]} table"] += 1
        await asyncio.sleep(1.5)  # its player presses on, and then gives it up
        self.diary.damaged.add(id)


def _steps(tx):
    ids = tx(select(schema.tables.c.id)).scalars().all()
    return {table.id: table.match.step if table.match else 0 for table in load_all(tx, ids)}


def _unreadable(state):
    return state[: len(state) // 2]


def _impossible(state):
    table = json.loads(state)
    table["match"]["round"] |= {"turn": 7, "hands": [[]]}
    table["match"].pop("result", None)
    return json.dumps(table)
