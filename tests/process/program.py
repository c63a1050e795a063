"""The installed `rummy-bot` program, run in a folder of its own and never against Telegram."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, STDOUT
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from handlers.operating import hosting
from sandbox.observable import Observable

ROOT = Path(__file__).parents[2]
INSTALLED = os.environ.get("TEST_RUMMY_BOT")
"""A program to test in place of this checkout's. .ci/check-install sets it."""
FIXED_DEAL = Path(__file__).with_name("fixed_deal")
PATIENCE = 120
"""Seconds before a wait is taken for a hang. Nothing is timed by it."""


class Ended(NamedTuple):
    code: int
    out: str
    err: str


def _is_setting(name):
    return name.startswith("RUMMY_") or name == "PORT" or hosting.database_doubt({name: "set"})


class Program(Observable):
    """`customize` is a folder with a `sitecustomize.py`, and `environment` has more variables.

    Other keyword arguments are settings: `api_url` is RUMMY_API_URL.
    """

    def __init__(self, folder, *, api_url, customize=None, environment=(), **settings):
        super().__init__()
        self.folder, self.settings = folder, {"api_url": api_url, **settings}
        self._python_path = [] if INSTALLED else [ROOT]
        self._python_path += [customize] if customize else []
        self._environment = dict(environment)
        self.process = None
        self.lines = []
        """What it has printed, over all its lives."""
        self.ready = False

    async def run(self, *arguments, stdin=b"", **settings):
        """Run a command to its end."""
        process = await self._spawn(arguments, settings, PIPE)
        try:
            async with asyncio.timeout(PATIENCE):
                out, err = await process.communicate(stdin)
        finally:
            with suppress(ProcessLookupError):
                process.kill()
        return Ended(process.returncode, out.decode(), err.decode())

    async def launch(self, *arguments, **settings):
        self.ready = False
        self.process = await self._spawn(arguments or ["run"], settings, STDOUT)
        self._reader = asyncio.create_task(self._read(self.process))

    async def start(self, *arguments, **settings):
        await self.launch(*arguments, **settings)
        assert await self.started(), self.lines[-5:]

    async def started(self):
        """False if it gave up instead."""
        await self.until(lambda: self.ready or self._reader.done(), PATIENCE)
        return self.ready

    async def says(self, words):
        return await self.until(lambda: next((x for x in self.lines if words in x), None), PATIENCE)

    @property
    def alive(self):
        return self.process is not None and self.process.returncode is None

    async def kill(self):
        if self.alive:
            self.process.kill()
        self.ready = False

    async def stop(self):
        self.process.terminate()
        return await self.ended()

    async def ended(self):
        """The exit code. Its workers share its output, so this waits for them too."""
        async with asyncio.timeout(PATIENCE):
            await self._reader
            return await self.process.wait()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self.process:
            await self.kill()
            await self.ended()

    async def _spawn(self, arguments, settings, stderr):
        env = {name: value for name, value in os.environ.items() if not _is_setting(name)}
        env |= {"XDG_DATA_HOME": str(self.folder), "HOME": str(self.folder), "PYTHONUTF8": "1"}
        env |= self._environment
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # or each start would compile the source again
        env["PYTHONPATH"] = os.pathsep.join(map(str, self._python_path))
        for name, value in (self.settings | settings).items():
            if value is not None:
                env[f"RUMMY_{name.upper()}"] = str(value)
        program = INSTALLED or Path(sys.executable).with_name("rummy-bot")
        return await asyncio.create_subprocess_exec(
            program, *arguments, cwd=self.folder, env=env, stdin=PIPE, stdout=PIPE, stderr=stderr
        )

    async def _read(self, process):
        asyncio.current_task().add_done_callback(lambda _: self.wake())
        async for line in process.stdout:
            self.lines.append(line.decode().rstrip())
            if b" is running (" in line or line.startswith(b"Open http"):
                self.ready = process is self.process
            self.wake()
