"""Long polling. Unlike the library's, it confirms an update only after it has been stored."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from telegram import Bot, Update

from handlers.failures import log, log_error, suppress_and_log
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError, BadToken, PollingConflict, TransientError, api_errors
from handlers.telegram.incoming import UPDATE_TYPES, parse
from handlers.telegram.transport import TIMEOUT
from rummy.storage.database import Unavailable

Receive = Callable[[Update], Awaitable[None]]

_BATCH = 100
"""The most updates that a poll returns. A full batch means that more are waiting."""
_WAIT = 3
"""Short, because a poll that hangs looks like a quiet one until this long has passed."""


class Polling:
    def __init__(self, api: Client, overdue: float = _WAIT + 1) -> None:
        self._bot, self._overdue = api.bot, overdue
        self._heard_at: float | None = time.monotonic()

    @property
    def healthy(self) -> bool:
        """False while polls fail, hang or fall behind. Presses wait then, so no clock may run."""
        return self._heard_at is not None and time.monotonic() - self._heard_at < self._overdue

    async def run(self, receive: Receive) -> None:
        offset, failures, hooked = None, 0, True
        while True:
            try:
                with api_errors():
                    if hooked:
                        await self._bot.delete_webhook()
                        hooked = False
                    # After a failure the first poll returns at once, to learn that it is over.
                    updates = await self._poll(offset, 0 if failures else _WAIT)
                self._heard_at = time.monotonic() if len(updates) < _BATCH else None
                await _receive_all(_readable(updates, self._bot), receive)
            except (ApiError, Unavailable) as error:
                self._heard_at, failures = None, failures + 1
                await asyncio.sleep(_complain(error, failures))
            else:
                # No offset when there is nothing to confirm: ids start afresh after an idle week.
                offset = max((update["update_id"] + 1 for update in updates), default=None)
                failures = 0

    async def _poll(self, offset: int | None, wait: int) -> Any:
        """The library's own method fails a whole batch, for ever, over one odd update."""
        values = {"offset": offset, "timeout": wait, "allowed_updates": UPDATE_TYPES}
        return await self._bot.do_api_request("getUpdates", values, read_timeout=wait + TIMEOUT)


async def process_update(update: Update, receive: Receive) -> None:
    """Only an outage is worth another try. Any other failure would repeat, and block the rest."""
    try:
        await receive(update)
    except Unavailable:
        raise
    except Exception as error:
        log_error("update", error)


def _readable(bodies: Sequence[dict[str, Any]], bot: Bot) -> list[Update]:
    updates = []
    for body in bodies:
        with suppress_and_log("update"):
            updates.append(parse(body, bot))
    return updates


async def _receive_all(updates: Sequence[Update], receive: Receive) -> None:
    """Each person's updates in order, and different people's side by side."""
    by_person: dict[int, list[Update]] = defaultdict(list)
    for update in sorted(updates, key=lambda update: update.update_id):
        by_person[update.effective_user.id if update.effective_user else 0].append(update)

    async def in_order(queue: list[Update]) -> None:
        for update in queue:
            await process_update(update, receive)

    for outcome in await asyncio.gather(*map(in_order, by_person.values()), return_exceptions=True):
        if outcome:
            raise outcome


def _complain(error: Exception, failures: int) -> float:
    """Log the failure, and return the seconds to wait."""
    if isinstance(error, PollingConflict):
        log.error("Another copy of this bot, or a webhook, is taking its updates. Stop one.")
    elif isinstance(error, BadToken):
        log.error("Telegram no longer accepts RUMMY_TOKEN. Get the current one from @BotFather.")
    elif failures > 1:
        log.warning("Cannot take updates (%s). Clocks are stopped until that mends.", error)
    if isinstance(error, TransientError) and error.retry_after:
        return error.retry_after
    return float(min(10, 0.05 * 2 ** min(failures, 8)))
