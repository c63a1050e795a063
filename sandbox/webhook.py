"""Delivery of updates to a webhook on this machine."""

import asyncio
from random import Random

import aiohttp
from yarl import URL

from sandbox.backend import Backend
from sandbox.faults import FaultInjector
from sandbox.protocol import Json

LOOPBACK = ("127.0.0.1", "localhost", "::1")
# Each retry draws the limit of its back-off from this range.
MAX_BACKOFF_SECONDS = (60, 120)
# A server that has lost Telegram proper admits it only after this long.
DISCONNECTION_SECONDS = 180
# A test moves its clock without telling anyone, so a waiting retry looks this often.
TICK_SECONDS = 0.01


def is_loopback(url: str) -> bool:
    try:
        address = URL(url)
        return address.scheme in ("http", "https") and address.host in LOOPBACK
    except ValueError:
        return False


def _queue_of(update: Json) -> tuple[str, int]:
    """Messages wait in line by chat, and presses and queries by person."""
    kind = next(key for key in update if key != "update_id")
    owner = update[kind].get("chat") or update[kind].get("from") or {}
    return kind, owner.get("id", 0)


class WebhookSender:
    def __init__(self, tg: Backend, faults: FaultInjector) -> None:
        self._tg = tg
        self._faults = faults
        self._busy: set[tuple[str, int]] = set()
        self._connections = 0
        self._rng = Random(0)
        self.url = ""
        self.secret = ""
        self.max_connections = 40
        self.last_error: Json = {}
        # When the server lost Telegram proper. It changes only what getWebhookInfo says.
        self.disconnected_at: float | None = None
        self._last_synchronization_error: Json = {}

    def errors(self) -> Json:
        """For getWebhookInfo. A later success clears neither error."""
        now = self._tg.clock()
        if self.disconnected_at is not None and now - self.disconnected_at >= DISCONNECTION_SECONDS:
            self._last_synchronization_error = {"last_synchronization_error_date": int(now)}
        return self.last_error | self._last_synchronization_error

    async def run(self) -> None:
        """Deliver for as long as the server runs: each queue in order, and queues side by side."""
        timeout = aiohttp.ClientTimeout(total=60)
        async with aiohttp.ClientSession(timeout=timeout) as client, asyncio.TaskGroup() as tasks:
            while True:
                for update in self._faults.scramble(await self._tg.updates.until(self._due, None)):
                    self._busy.add(_queue_of(update))
                    self._connections += 1
                    tasks.create_task(self._deliver(client, update))

    def _due(self) -> list[Json]:
        if not self.url:
            return []
        heads: dict[tuple[str, int], Json] = {}
        for update in self._tg.updates.waiting().values():
            heads.setdefault(_queue_of(update.body), update.body)
        due = [update for queue, update in heads.items() if queue not in self._busy]
        return due[: max(self.max_connections - self._connections, 0)]

    async def _deliver(self, client: aiohttp.ClientSession, update: Json) -> None:
        """The first retry comes at once, the next after 2 seconds, then 4, and so on."""
        updates, id = self._tg.updates, update["update_id"]
        backoff, retried = 1, False
        try:
            await self._tg.network_delay()
            while self.url and (queued := updates.waiting().get(id)):
                if (pause := await self._post(client, update)) is None:
                    updates.confirm(id)
                    return
                if retried and not pause:
                    pause = backoff = min(backoff * 2, self._rng.randint(*MAX_BACKOFF_SECONDS))
                retried, retry_at = True, self._tg.clock() + pause
                if retry_at > queued.expires:
                    updates.confirm(id)
                    return
                await self._wait_until(retry_at)
        finally:
            self._busy.discard(_queue_of(update))
            self._connections -= 1
            updates.wake()

    async def _wait_until(self, moment: float) -> None:
        """A waiting retry holds up its queue, but no connection."""
        self._connections -= 1
        self._tg.updates.wake()
        try:
            while self.url and self._tg.clock() < moment:  # noqa: ASYNC110 (see TICK_SECONDS)
                await asyncio.sleep(TICK_SECONDS)
        finally:
            self._connections += 1

    async def _post(self, client: aiohttp.ClientSession, update: Json) -> int | None:
        """Return None if it was taken, or else the seconds of the reply's Retry-After, or 0."""
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.secret} if self.secret else {}
        try:
            # A redirect could lead off this machine.
            async with client.post(
                self.url, json=update, headers=headers, allow_redirects=False
            ) as reply:
                await reply.read()
        except aiohttp.ServerDisconnectedError:
            return 0  # getWebhookInfo does not report a connection that is merely closed
        except (aiohttp.ClientError, TimeoutError):
            self._report("Connection failed")
            return 0
        if 200 <= reply.status < 300:
            return None
        self._report(f"Wrong response from the webhook: {reply.status} {reply.reason}")
        retry_after = reply.headers.get("Retry-After", "")
        return min(int(retry_after), 3600) if retry_after.isdecimal() else 0

    def _report(self, error: str) -> None:
        self.last_error = {"last_error_date": int(self._tg.clock()), "last_error_message": error}
        self._tg.wake()
