"""Long polling. Unlike the library's, it confirms an update only after it has been stored."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from telegram import Bot, Update, WebhookInfo

from handlers.support.failures import log, log_error, suppress_and_log
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError, PollingConflict, TransientError
from handlers.telegram.incoming import parse
from rummy.storage.database import Unavailable

Receive = Callable[[Update], Awaitable[None]]

_BATCH = 100
"""The most updates that a poll returns. A full batch means that more are waiting."""
_WAIT = 3
"""Seconds that a poll waits for updates. It is short so that a hung poll is detected quickly."""


class Polling:
    def __init__(self, api: Client, overdue: float = _WAIT + 1) -> None:
        self._api, self._overdue = api, overdue
        self._polled_at: float | None = time.monotonic()

    @property
    def healthy(self) -> bool:
        """False while polls fail, hang or fall behind. Presses wait then, so no clock may run."""
        return self._polled_at is not None and time.monotonic() - self._polled_at < self._overdue

    def can_receive(self, info: WebhookInfo) -> bool:
        return self.healthy and not info.url

    async def run(self, receive: Receive) -> None:
        offset, failures = 0, 0
        while True:
            try:
                # After a failure, poll without waiting, so that recovery is seen at once.
                updates = await self._api.get_updates(offset, 0 if failures else _WAIT)
                self._polled_at = time.monotonic() if len(updates) < _BATCH else None
                await _receive_all(_parse_each(updates, self._api.bot), receive)
            except (ApiError, Unavailable) as error:
                self._polled_at, failures = None, failures + 1
                _log_failure(error, failures)
                await asyncio.sleep(_retry_delay(error, failures))
            else:
                # No offset when there is nothing to confirm: ids start afresh after an idle week.
                offset = max((update["update_id"] + 1 for update in updates), default=0)
                if failures > 1:
                    log.warning("Updates arrive again, and clocks are running.")
                failures = 0


async def process_update(update: Update, receive: Receive) -> None:
    """Raises only in a database outage. Other errors are logged, as a retry would fail again."""
    try:
        await receive(update)
    except Unavailable:
        raise
    except Exception as error:
        log_error("update", error)


def _parse_each(bodies: Sequence[dict[str, Any]], bot: Bot) -> list[Update]:
    updates = []
    for body in bodies:
        with suppress_and_log("update"):
            updates.append(parse(body, bot))
    return updates


async def _receive_all(updates: Sequence[Update], receive: Receive) -> None:
    """Handle each person's updates in order, and different people's concurrently."""
    by_person: dict[int, list[Update]] = defaultdict(list)
    for update in sorted(updates, key=lambda update: update.update_id):
        by_person[update.effective_user.id if update.effective_user else 0].append(update)

    async def in_order(queue: list[Update]) -> None:
        for update in queue:
            await process_update(update, receive)

    for outcome in await asyncio.gather(*map(in_order, by_person.values()), return_exceptions=True):
        if outcome:
            raise outcome


def _log_failure(error: Exception, failures: int) -> None:
    if isinstance(error, PollingConflict):
        log.error("Another copy of this bot, or a webhook, is taking its updates. Stop one.")
    elif failures > 1 and failures & (failures - 1) == 0:  # the 2nd, 4th, 8th and so on
        log.warning("Cannot take updates (%s). Clocks are stopped until that mends.", error)


def _retry_delay(error: Exception, failures: int) -> float:
    if isinstance(error, TransientError) and error.retry_after:
        return error.retry_after
    return float(min(10, 0.05 * 2 ** min(failures, 8)))
