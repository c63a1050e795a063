"""Taking updates by webhook, which lets several workers share them."""

import asyncio
import json
import math
import secrets

from aiohttp import web
from telegram import Update, WebhookInfo

from handlers.intake.backlog import Backlog
from handlers.intake.polling import Receive, process_update
from handlers.support.failures import log, log_error, suppress_and_log
from handlers.support.rate_limits import RateLimit
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError, BadToken, TransientError, api_errors
from handlers.telegram.incoming import UPDATE_TYPES, parse
from rummy.storage.clock import SteadyClock
from rummy.storage.database import Unavailable

MAX_BODY = 256 * 1024
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_SLOW_SECONDS = 1.0
_CATCH_UP_SECONDS = 4.0
"""The clocks stop for this long after a slow update."""
_RETRY_SOON = {"Retry-After": "2"}
"""Without this header, Telegram waits up to two minutes before it retries."""


class Webhook:
    def __init__(self, api: Client, url: str, secret: str, clock: SteadyClock) -> None:
        self._bot, self.url, self._secret = api.bot, url, secret
        self._receive: Receive | None = None
        self._clock, self._registered, self._behind_until = clock, False, -math.inf
        self._backlog, self._warnings = Backlog(), RateLimit(clock, 1, 300)
        self._deleted = asyncio.Event()

    @property
    def healthy(self) -> bool:
        """False while updates are slow: Telegram is then holding others back in its queue."""
        return self._registered and self._clock() >= self._behind_until

    def can_receive(self, info: WebhookInfo) -> bool:
        error = (
            info.last_error_date.timestamp() + self._clock.skew if info.last_error_date else None
        )
        clear = self._backlog.is_clear(info.pending_update_count, error, self._clock())
        if self._registered and not info.url:
            log.warning("The webhook was deleted, so this worker is setting it again.")
            self._registered = False
            self._deleted.set()
        moved = self._registered and info.url != self.url
        if (moved or (error and not clear)) and self._warnings.allows(0):
            cause = "the webhook was changed" if moved else info.last_error_message
            log.warning("Updates are held up (%s), so clocks stop. Try `rummy-bot doctor`.", cause)
        return self.healthy and clear and not moved

    async def run(self, receive: Receive) -> None:
        self._receive = receive
        try:
            while True:
                while not self._registered:
                    await self._register()
                await self._deleted.wait()
                self._deleted.clear()
        finally:
            self._receive = None

    async def _register(self) -> None:
        try:
            with api_errors():
                await self._bot.set_webhook(
                    self.url, None, 100, UPDATE_TYPES, secret_token=self._secret
                )
            self._registered = True
        except BadToken:
            await asyncio.sleep(30)  # the heartbeat logs it
        except ApiError as error:
            log.error("Cannot set the webhook (%s). `rummy-bot doctor` may say why.", error)
            await asyncio.sleep(
                (error.retry_after or 1) if isinstance(error, TransientError) else 30
            )

    async def handle(self, request: web.Request) -> web.Response:
        """Reply 200 only after the commit, since any other status makes Telegram send it again."""
        given = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not secrets.compare_digest(given, self._secret.encode()):
            raise web.HTTPForbidden
        if (receive := self._receive) is None:
            raise web.HTTPServiceUnavailable(headers=_RETRY_SOON)
        if update := await self._read(request):
            await self._process(update, receive)
        self._backlog.note_arrival()
        return web.Response()

    async def _read(self, request: web.Request) -> Update | None:
        """Returns None for an unreadable update. An error status would block its chat for a day."""
        try:
            body = await request.read()
        except web.HTTPRequestEntityTooLarge as error:
            log_error("update", error)
            return None
        with suppress_and_log("update"):
            return parse(json.loads(body), self._bot)
        return None

    async def _process(self, update: Update, receive: Receive) -> None:
        began = self._clock()
        try:
            await process_update(update, receive)
        except Unavailable:
            raise web.HTTPServiceUnavailable(headers=_RETRY_SOON) from None
        if self._clock() - began > _SLOW_SECONDS:
            self._behind_until = self._clock() + _CATCH_UP_SECONDS
