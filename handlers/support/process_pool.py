"""Worker processes for computer turns and analysis, which would hold up the event loop."""

import asyncio
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from multiprocessing import active_children, connection, get_context, parent_process
from typing import TypeVar

from handlers.support.failures import suppress_and_log
from handlers.support.rate_limits import RateLimit
from rummy import players

T = TypeVar("T")


class ProcessPool:
    warm = False
    """Whether a worker has loaded the hard player, which is slow to compile after an install."""

    def __init__(self, count: int, niceness: int) -> None:
        self.count, self._niceness = count, niceness
        self.busy = 0
        self._pool: Executor | None = None
        self._warming: asyncio.Task[None] | None = None
        self._starts = RateLimit(time.monotonic, burst=3, interval=60)

    def open(self) -> Executor:
        return ProcessPoolExecutor(
            self.count, get_context("spawn"), _initialize_worker, (self._niceness,)
        )

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        pool = self._pool = self._pool or self.open()
        self.busy += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, function, *arguments)
        except BrokenExecutor:
            if self._pool is pool:  # a worker was killed; the next job gets new ones
                self._discard()
            raise
        finally:
            self.busy -= 1

    async def run_in_thread(self, function: Callable[..., T], *arguments: object) -> T:
        """Run light work in a thread, so that it need not wait for the workers to start."""
        self.busy += 1
        try:
            return await asyncio.to_thread(function, *arguments)
        finally:
            self.busy -= 1

    def warm_up(self) -> None:
        """Start the workers if need be. If they keep dying, they are restarted once a minute."""
        if not (self.warm or self._warming) and self._starts.allows(0):
            self._warming = asyncio.create_task(self._warm_up())

    async def warmed(self, seconds: float | None = None) -> bool:
        """Start the workers if needed. False if they fail, or are not warm within `seconds`."""
        self.warm_up()
        if self._warming:
            await asyncio.wait([self._warming], timeout=seconds)
        return self.warm

    async def _warm_up(self) -> None:
        with suppress_and_log("warming up"):
            await self.run(players.warm)
            self.warm = True
        self._warming = None

    def close(self) -> None:
        """Blocks until its workers have ended, so call `kill_workers` first."""
        if self._warming:
            self._warming.cancel()
        self._discard()

    def _discard(self) -> None:
        if self._pool:
            self.warm = False
            # Wait for the pool's thread, which would otherwise race with the interpreter's exit.
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def kill_workers() -> None:
    """Kill the workers of every pool at shutdown, rather than wait for a long compilation."""
    for worker in active_children():
        worker.kill()


def _initialize_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    players.warm()


def _exit_with_parent() -> None:
    """Without this, `kill -9` on the bot would leave its workers waiting for ever."""
    if parent := parent_process():
        connection.wait([parent.sentinel])
        os._exit(0)
