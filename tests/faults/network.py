"""What stands between the bot and its players: a load balancer, and calls that hang."""

import asyncio
import inspect
import itertools
import time
from collections import Counter
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from unittest import mock

import aiohttp
from aiohttp import web

from handlers.telegram.transport import TIMEOUT
from sandbox.flood import FloodControl
from sandbox.methods import METHODS
from sandbox.protocol import ErrorResponse


def _count(diary, updates):
    diary.deliveries.update(u["callback_query"]["id"] for u in updates if "callback_query" in u)


@asynccontextmanager
async def balancer(ports, diary):
    """Yields an address that passes each update to the next worker that takes a connection."""
    turns = itertools.count()

    async def forward(request):
        update, first = await request.json(), next(turns)
        headers = {k: v for k, v in request.headers.items() if k.startswith("X-Telegram")}
        for i in range(len(ports)):
            url = f"http://127.0.0.1:{ports[(first + i) % len(ports)]}/hook"
            _count(diary, [update])
            try:
                async with client.post(url, json=update, headers=headers) as reply:
                    return web.Response(status=reply.status)
            except aiohttp.ClientConnectorError:
                diary.deliveries[update.get("callback_query", {}).get("id")] -= 1
            except aiohttp.ClientError:
                break
        return web.Response(status=502)

    app = web.Application()
    app.router.add_post("/hook", forward)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
    async with aiohttp.ClientSession() as client:
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            yield f"http://127.0.0.1:{runner.addresses[0][1]}/hook"
        finally:
            await runner.cleanup()


class Line:
    """Makes some calls hang past the bot's time-out, half of them after taking effect."""

    def __init__(self, rng, diary):
        self._rng, self._diary = rng, diary
        self.hang_rate = 0.0
        self.tally = Counter()

    @contextmanager
    def tapping(self, tg):
        tapped = {name: partial(self._call, name, method) for name, method in METHODS.items()}
        strike = tg.faults.strike

        def counted(method, params):
            if fault := strike(method, params):
                self.tally[f"{fault.status}{' after the effect' * fault.after_effect}"] += 1
            return fault

        with mock.patch.dict(METHODS, tapped), mock.patch.object(tg.faults, "strike", counted):
            yield

    async def _call(self, name, method, tg, params):
        async def perform():
            result = method(tg, params)
            return await result if inspect.isawaitable(result) else result

        if self._rng.random() >= self.hang_rate:
            result = await perform()
            _count(self._diary, result if name == "getUpdates" else ())
            return result
        if took_effect := self._rng.random() < 0.5:
            with suppress(ErrorResponse):
                await perform()
        self.tally[f"hang{' after the effect' * took_effect}"] += 1
        await asyncio.sleep(TIMEOUT + 1)
        raise ErrorResponse(0, "connection closed")


class Meter(FloodControl):
    """A group's flood limit, which notes each call that it has to refuse."""

    def __init__(self, group, floods):
        super().__init__(group=True)
        self._group, self._floods = group, floods

    def spend(self, now):
        try:
            super().spend(now)
        except ErrorResponse:
            self._floods.append(
                f"group {self._group.id} went over its limit at {time.strftime('%T')}"
            )
            raise
