"""Taking updates by webhook, which lets several workers share them."""

import asyncio
import math
import secrets
import time

from aiohttp import web
from telegram import Update

from handlers.failures import log
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError, TransientError, api_errors
from handlers.telegram.incoming import UPDATE_TYPES
from handlers.telegram.polling import Receive, process_update
from rummy.storage.database import Clock, Unavailable

MAX_BODY = 256 * 1024
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_SLOW_SECONDS = 1.0
_CATCH_UP_SECONDS = 4.0
"""The clocks stop for this long after a slow update."""


class Webhook:
    def __init__(self, api: Client, url: str, secret: str, clock: Clock = time.monotonic) -> None:
        self._bot, self.url, self._secret = api.bot, url, secret
        self._receive: Receive | None = None
        self._clock, self._registered, self._behind_until = clock, False, -math.inf

    @property
    def healthy(self) -> bool:
        """False while updates are slow: Telegram is then holding others back in its queue."""
        return self._registered and self._clock() >= self._behind_until

    async def run(self, receive: Receive) -> None:
        self._receive = receive
        try:
            while not self._registered:
                await self._register()
            await asyncio.Future()
        finally:
            self._receive = None

    async def _register(self) -> None:
        try:
            with api_errors():
                await self._bot.set_webhook(
                    self.url, None, 100, UPDATE_TYPES, secret_token=self._secret
                )
            self._registered = True
        except ApiError as error:
            log.error("Cannot set the webhook (%s). `rummy-bot doctor` may say why.", error)
            await asyncio.sleep(
                (error.retry_after or 1) if isinstance(error, TransientError) else 30
            )

    async def handle(self, request: web.Request) -> web.Response:
        """Anything but a 200 makes Telegram send the update again, so 200 follows the commit."""
        given = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not secrets.compare_digest(given, self._secret.encode()):
            raise web.HTTPForbidden
        if (request.content_length or 0) > MAX_BODY:
            raise web.HTTPRequestEntityTooLarge(MAX_BODY, request.content_length or 0)
        try:
            update = Update.de_json(await request.json(), self._bot)
        except web.HTTPException:
            raise  # a body of unstated length has passed the cap
        except Exception:
            raise web.HTTPBadRequest(text="The body is not an update.") from None
        if self._receive is None:
            raise web.HTTPServiceUnavailable
        began = self._clock()
        try:
            await process_update(update, self._receive)
        except Unavailable:
            raise web.HTTPServiceUnavailable from None
        if self._clock() - began > _SLOW_SECONDS:
            self._behind_until = self._clock() + _CATCH_UP_SECONDS
        return web.Response()
