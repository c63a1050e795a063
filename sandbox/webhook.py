"""Delivery of updates to a webhook on this machine."""

import asyncio

import aiohttp
from yarl import URL

from sandbox.backend import Backend
from sandbox.faults import FaultInjector
from sandbox.protocol import Json

LOOPBACK = ("127.0.0.1", "localhost", "::1")
FIRST_RETRY_SECONDS = 0.05
LAST_RETRY_SECONDS = 1.0


def is_loopback(url: str) -> bool:
    try:
        address = URL(url)
        return address.scheme in ("http", "https") and address.host in LOOPBACK
    except ValueError:
        return False


class WebhookSender:
    def __init__(self, tg: Backend, faults: FaultInjector) -> None:
        self._tg = tg
        self._faults = faults
        self._in_flight: set[int] = set()
        self.url = ""
        self.secret = ""
        self.max_connections = 40
        self.last_error: Json = {}

    async def run(self) -> None:
        """Deliver for as long as the server runs, several updates at once as Telegram does."""
        timeout = aiohttp.ClientTimeout(total=60)
        async with aiohttp.ClientSession(timeout=timeout) as client, asyncio.TaskGroup() as tasks:
            while True:
                for update in self._faults.scramble(await self._tg.updates.until(self._due, None)):
                    self._in_flight.add(update["update_id"])
                    tasks.create_task(self._deliver(client, update))

    def _due(self) -> list[Json]:
        if not self.url:
            return []
        waiting = self._tg.updates.waiting()
        due = [update.body for id, update in waiting.items() if id not in self._in_flight]
        return due[: max(self.max_connections - len(self._in_flight), 0)]

    async def _deliver(self, client: aiohttp.ClientSession, update: Json) -> None:
        updates, id = self._tg.updates, update["update_id"]
        pause = FIRST_RETRY_SECONDS
        try:
            await self._tg.network_delay()
            while self.url:
                error = await self._post(client, update)
                if error is None:
                    updates.confirm(id)
                    return
                now = int(self._tg.clock())
                self.last_error = {"last_error_date": now, "last_error_message": error}
                await asyncio.sleep(pause)
                pause = min(pause * 2, LAST_RETRY_SECONDS)
                if id not in updates.waiting():
                    return
        finally:
            self._in_flight.discard(id)
            updates.wake()

    async def _post(self, client: aiohttp.ClientSession, update: Json) -> str | None:
        """Return what went wrong, if anything."""
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.secret} if self.secret else {}
        try:
            # A redirect could lead off this machine.
            async with client.post(
                self.url, json=update, headers=headers, allow_redirects=False
            ) as reply:
                await reply.read()
        except (aiohttp.ClientError, TimeoutError):
            return "Connection failed"
        if 200 <= reply.status < 300:
            return None
        return f"Wrong response from the webhook: {reply.status} {reply.reason}"
