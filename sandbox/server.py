"""The HTTP server on 127.0.0.1."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from sandbox.dispatch import handle_call
from sandbox.page import add_page
from sandbox.telegram import Telegram
from sandbox.webhook import is_loopback

BODY_BYTES = 50 * 2**20


@asynccontextmanager
async def serve(tg: Telegram, port: int = 0) -> AsyncIterator[str]:
    """Serve the Bot API and the page, and yield their address. A busy port is an OSError."""
    app = web.Application(client_max_size=BODY_BYTES, middlewares=[_refuse_other_sites])
    app.router.add_route("*", "/bot{token}/{method}", partial(handle_call, tg))
    add_page(app, tg)
    # Long polls and held calls would never finish, so they get no time to.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
    await runner.setup()
    jobs: list[asyncio.Task[None]] = []
    try:
        await web.TCPSite(runner, "127.0.0.1", port, backlog=1024).start()
        jobs = [asyncio.create_task(job()) for job in tg.jobs]
        # Let the jobs begin: one that is cancelled before it does would skip its clean-up.
        await asyncio.sleep(0)
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
        for job in jobs:
            job.cancel()
        for job in jobs:
            with suppress(asyncio.CancelledError):
                await job


@web.middleware
async def _refuse_other_sites(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site open in the browser can aim a request here, or point its own name at us."""
    own = f"http://{request.host}"
    # An image tag sends no Origin, but the browser still says whose page it is on.
    embedded = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    if (
        not is_loopback(own)
        or request.headers.get("Origin", own) != own
        or (embedded and request.path != "/")
    ):
        raise web.HTTPForbidden(text="The sandbox answers only its own page and local programs.")
    return await handler(request)
