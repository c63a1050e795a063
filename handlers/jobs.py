"""A loop that claims due work from the database and runs each piece as a task."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, Generic, TypeVar

from handlers import metrics
from handlers.failures import suppress_and_log
from rummy.storage.database import Database
from rummy.storage.transaction import Transaction

Job = TypeVar("Job")

POLL = 1.0
"""Work that another worker made due is found within this many seconds."""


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

    async def finish(self, seconds: float) -> None:
        if self.running:
            _, late = await asyncio.wait(self.running, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)


class JobPoller(Generic[Job]):
    def __init__(
        self,
        db: Database,
        signal: str,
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
        self.tasks = BackgroundTasks(signal)
        self._db, self._claim, self._work, self._capacity = db, claim, work, capacity
        self._interval, self._precondition = interval, precondition
        self._woken = asyncio.Event()
        db.listeners[signal].append(self._woken.set)

    async def run(self) -> None:
        while True:
            self._woken.clear()
            wait = self._interval
            with suppress_and_log(self.tasks.name):
                if (next_due := await self.once()) is not None:
                    wait = min(wait, next_due - self._db.clock())
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._woken.wait()

    async def once(self) -> float | None:
        if self._precondition and not await self._precondition():
            return None
        if (room := self._capacity - len(self.tasks.running)) <= 0:
            return None
        jobs, next_due = await self._db.run(lambda tx: self._claim(tx, room), durable=False)
        for job in jobs:
            self.tasks.start(self._work(job))
        if len(jobs) == room:  # there may be more, so look again when any job ends
            for task in self.tasks.running:
                task.remove_done_callback(self._wake)
                task.add_done_callback(self._wake)
        return next_due

    def _wake(self, _: object) -> None:
        self._woken.set()
