"""Worker processes for computer turns and analysis, which would hold up the event loop."""

import asyncio
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from multiprocessing import connection, get_context, parent_process
from typing import TypeVar

from rummy import players

T = TypeVar("T")


class ProcessPool:
    def __init__(self, count: int, niceness: int) -> None:
        self.count, self._niceness = count, niceness
        self.busy = 0
        self._pool: Executor | None = None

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
                self.close()
            raise
        finally:
            self.busy -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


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
