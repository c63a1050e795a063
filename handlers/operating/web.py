"""The bot's own HTTP server: health, metrics, and the webhook if there is one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from urllib.parse import unquote, urlsplit

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from handlers.intake.webhook import MAX_BODY, Webhook
from handlers.jobs import overdue, troubles
from handlers.jobs.heartbeat import SILENCE
from handlers.operating.app import App
from handlers.operating.config import OperatorError
from rummy.storage.database import Damaged, Unavailable


@asynccontextmanager
async def listen(
    app: App, hook: Webhook | None, host: str, port: int, *, public: bool = False
) -> AsyncIterator[None]:
    async def health(_: web.Request) -> web.Response:
        """Healthy means a recent heartbeat and nothing that needs the operator."""
        if app.db.clock() - app.heartbeat.last >= SILENCE:
            return web.json_response({"ok": False}, status=503)
        try:
            find = partial(troubles.find, ephemeral=app.outbox.ephemeral)
            found = await app.db.run(find, durable=False)
            late = await app.db.run(overdue.find, durable=False) if found else []
        except (Unavailable, Damaged):
            return web.json_response({"ok": False}, status=503)
        if found:  # Only the kinds are given, since this page asks for no password.
            kinds = sorted({trouble.kind for trouble in found})
            return web.json_response({"ok": False, "troubles": kinds, "overdue": late}, status=503)
        return web.json_response({"ok": True})

    server = web.Application(client_max_size=MAX_BODY)
    server.router.add_get("/health", health)
    if not public:
        server.router.add_get("/metrics", make_aiohttp_handler())
    if hook:
        server.router.add_route("*", "/{path:.*}", partial(_to_webhook, hook))
    runner = web.AppRunner(server, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as cause:
            raise OperatorError(
                f"Cannot listen on {host}:{port}: it is busy, or not this machine's address "
                f"(error {cause.errno}). Set RUMMY_LISTEN to another."
            ) from None
        yield
    finally:
        await runner.cleanup()


async def _to_webhook(hook: Webhook, request: web.Request) -> web.Response:
    """The path is compared here, since the router gives escapes and braces meanings of its own."""
    wanted = unquote(urlsplit(hook.url).path or "/")
    if request.method != "POST" or unquote(request.rel_url.raw_path) != wanted:
        raise web.HTTPNotFound
    return await hook.handle(request)
