"""The clocks and /health, when the bot is up and its HTTPS proxy is not."""

import asyncio
from contextlib import AsyncExitStack

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from handlers.intake.webhook import Webhook
from handlers.operating.app import App
from handlers.operating.web import listen
from handlers.telegram.client import connect
from rummy.storage.database import open_database
from sandbox.webhook import TICK_SECONDS
from tests.e2e.playing import start_solo
from tests.e2e.world import Threads, running
from tests.postgres import free_port


class Proxy:
    def __init__(self, world, client):
        self.world, self.client, self.down = world, client, False

    async def forward(self, request):
        body = await request.read()
        if self.down or b"poison" in body:
            return web.Response(status=502)
        secret = {k: v for k, v in request.headers.items() if k.startswith("X-Telegram")}
        async with self.client.post("/hook", data=body, headers=secret) as reply:
            return web.Response(status=reply.status)

    async def health(self):
        async with self.client.get("/health") as reply:
            return reply.status

    async def wait(self, seconds):
        """Time passes, and only the bot's own heartbeats say whether it was up."""
        for _ in range(seconds // 5):
            await asyncio.sleep(2 * TICK_SECONDS)  # for Telegram to see that a retry is due
            self.world.now += 5
            await self.world.heartbeat()
            await self.world.deliver()


@pytest.fixture
async def proxy(tmp_path, caplog):
    """The bot takes updates through it, and Ana has 40 seconds for her turn."""
    url, port = f"sqlite:///{tmp_path / 'rummy.db'}", free_port()
    async with running(url, caplog) as world, AsyncExitStack() as stack:
        enter, ana = stack.enter_async_context, world.tg.person("Ana")
        await start_solo(world, ana, "40 s")
        await world.stop()
        proxy = Proxy(world, await enter(aiohttp.ClientSession(f"http://127.0.0.1:{port}")))
        front = web.Application()
        front.router.add_post("/hook", proxy.forward)
        address = (await enter(TestServer(front))).make_url("/hook")
        world.db = await enter(open_database(url, world.clock))
        api = await enter(connect(world.tg.token, world.url))
        hook = Webhook(api, str(address), "sesame", world.db.clock)
        world.app = App(world.db, api, hook, workers=Threads)
        world.hold_jobs()
        stack.push_async_callback(world.app.stop)
        await enter(listen(world.app, hook, "127.0.0.1", port))
        stack.callback(asyncio.create_task(hook.run(world.app.dispatcher.receive)).cancel)
        await world.say(ana, "/help")
        await world.heartbeat()
        proxy.ana = ana
        yield proxy


async def missed(world):
    return (await world.table()).seats[0].missed


async def test_a_press_that_waits_out_the_back_off_costs_no_turn(proxy):
    world, ana = proxy.world, proxy.ana
    proxy.down = True
    ana.press(world.message(ana, "Stock"), "Stock")
    await proxy.wait(50)
    assert await proxy.health() == 503
    proxy.down = False
    world.tg.person("Bo").say("/help")
    await proxy.wait(15)
    assert (world.tg.pending, await proxy.health()) == (1, 503)
    await proxy.wait(30)
    assert (world.tg.pending, await proxy.health()) == (0, 200)
    assert ((await world.table()).match.step, await missed(world)) == (1, 0)


async def test_one_update_that_never_gets_through_does_not_keep_the_clocks_stopped(proxy):
    world = proxy.world
    world.tg.person("Eve").say("/poison")
    await proxy.wait(5)
    world.tg.person("Bo").say("/help")
    await proxy.wait(70)
    assert (world.tg.pending, await proxy.health(), await missed(world)) == (1, 200, 1)


async def test_a_webhook_that_another_program_took_away_stops_the_clocks(proxy):
    proxy.world.tg.webhook.url += "/elsewhere"
    await proxy.wait(50)
    assert (await proxy.health(), await missed(proxy.world)) == (503, 0)
