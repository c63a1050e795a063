"""Background loops: one that repeats a chore, and one that claims due work from the database."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, Generic, TypeVar

from handlers.support import metrics
from handlers.support.failures import suppress_and_log
from rummy.storage.database import Database
from rummy.storage.transaction import Transaction

Job = TypeVar("Job")

POLL = 1.0
"""Work that another worker made due is found within this many seconds."""


async def repeat(
    name: str, chore: Callable[[], Awaitable[object]], every: float, first_after: float = 0
) -> None:
    """Do a chore for ever, with `every` seconds between runs. Its errors are logged."""
    await asyncio.sleep(first_after)
    while True:
        with suppress_and_log(name):
            await chore()
        await asyncio.sleep(every)


class BackgroundTasks:
    """Tasks that no one awaits. Their errors are logged, and shutdown can wait for them."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.running: set[asyncio.Task[None]] = set()
        metrics.JOBS.labels(name).set_function(lambda: len(self.running))

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        async def guarded() -> None:
            with suppress_and_log(self.name):
                await work

        task = asyncio.create_task(guarded())
        self.running.add(task)
        task.add_done_callback(self.running.discard)
        return task


async def finish(seconds: float, *groups: BackgroundTasks) -> None:
    """Wait for these tasks, and for any that they start. After `seconds`, cancel the rest."""

    def running() -> list[asyncio.Task[None]]:
        return [task for group in groups for task in group.running]

    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while tasks := running():
                await asyncio.wait(tasks)
    while tasks := running():
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


class JobPoller(Generic[Job]):
    def __init__(
        self,
        db: Database,
        name: str,
        claim: Callable[[Transaction, int], tuple[list[Job], float | None]],
        work: Callable[[Job], Coroutine[Any, Any, None]],
        capacity: int,
        *,
        interval: float = POLL,
        precondition: Callable[[], Awaitable[bool]] | None = None,
    ) -> None:
        """`claim` takes up to so many jobs, and says when more will fall due if it knows.

        A `precondition` is awaited at every poll, and nothing is claimed unless it holds.
        """
        self.tasks = BackgroundTasks(name)
        self._db, self._claim, self._work, self._capacity = db, claim, work, capacity
        self._interval, self._precondition = interval, precondition
        self._woken = asyncio.Event()
        self._alarm: asyncio.TimerHandle | None = None
        self._has_backlog = False

    @property
    def room(self) -> int:
        """How many jobs may be passed straight to `start`. It is 0 while older jobs are waiting."""
        return 0 if self._has_backlog else max(0, self._capacity - len(self.tasks.running))

    def start(self, job: Job) -> None:
        self.tasks.start(self._work(job)).add_done_callback(self._job_ended)

    def wake(self, delay: float = 0) -> None:
        """Poll after `delay` seconds, unless a poll is planned sooner."""
        loop = asyncio.get_running_loop()
        if self._alarm is None or loop.time() + delay < self._alarm.when():
            if self._alarm:
                self._alarm.cancel()
            self._alarm = loop.call_later(delay, self._woken.set)

    async def run(self) -> None:
        while True:
            self._woken.clear()
            self._alarm = None
            with suppress_and_log(self.tasks.name):
                if (next_due := await self.once()) is not None:
                    self.wake(next_due - self._db.clock())
            self.wake(self._interval)
            await self._woken.wait()

    async def once(self) -> float | None:
        if self._precondition and not await self._precondition():
            return None
        if (room := self._capacity - len(self.tasks.running)) <= 0:
            self._has_backlog = True
            return None
        jobs, next_due = await self._db.run(lambda tx: self._claim(tx, room), durable=False)
        self._has_backlog = len(jobs) == room
        for job in jobs:
            self.start(job)
        return next_due

    def _job_ended(self, _: object) -> None:
        if self._has_backlog:
            self.wake()
