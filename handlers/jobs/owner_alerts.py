"""Telling RUMMY_OWNER, at most hourly, that something needs them.

The message goes straight to Telegram, since the outbox needs the database. One worker is on duty
for it. That is settled while the database works, so only one speaks when it does not.
"""

import uuid
from contextlib import suppress
from functools import partial

from handlers.jobs import troubles
from handlers.jobs.heartbeat import save_records
from handlers.jobs.troubles import Trouble
from handlers.support.failures import log
from handlers.support.poller import repeat
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError, TransientError, api_errors
from rummy.storage import key_values
from rummy.storage.database import Damaged, Database, Unavailable
from rummy.storage.transaction import Transaction

_KEY = "owner-alerts"
_CHECK_SECONDS, _DUTY_SECONDS, _RETRY_SECONDS, _HOUR = 15, 60, 300, 3600
_LISTED = 5


class OwnerAlerts:
    def __init__(self, db: Database, api: Client, owner: int, ephemeral: bool = True) -> None:
        self._db, self._api, self._owner = db, api, owner
        self._find_troubles = partial(troubles.find, ephemeral=ephemeral)
        self._worker = uuid.uuid4().hex
        self._on_duty: bool | None = None
        """None until the first check, at which a new worker takes the duty over."""
        self._saw_trouble = False
        self._quiet_until = 0.0

    async def run(self) -> None:
        await repeat("alerting the owner", self.once, _CHECK_SECONDS)

    async def once(self) -> None:
        """A trouble must show at two checks running, so that a short outage wakes no one."""
        try:
            await self._db.run(self._share_duty)
            await save_records(self._db)
            found = await self._db.run(self._find_troubles, durable=False)
        except (Unavailable, Damaged) as cause:
            found = [troubles.with_database(cause)]
        saw_before, self._saw_trouble = self._saw_trouble, bool(found and self._on_duty)
        if saw_before and self._saw_trouble and self._db.clock() >= self._quiet_until:
            self._quiet_until = self._db.clock() + await self._send(found)
            with suppress(Unavailable, Damaged):  # a later check stores it
                await self._db.run(self._share_duty)

    def _share_duty(self, tx: Transaction) -> None:
        """Take or keep the duty if it is free, and agree on when the next message may go."""
        tx.advisory_lock(_KEY)
        worker, until, quiet_until = (key_values.read(tx, _KEY) or "nobody 0 0").split()
        if self._on_duty is None or worker == self._worker or float(until) < tx.now:
            worker, until = self._worker, repr(tx.now + _DUTY_SECONDS)
        self._quiet_until = max(self._quiet_until, float(quiet_until))
        key_values.write(tx, _KEY, f"{worker} {until} {self._quiet_until}")
        self._on_duty = worker == self._worker

    async def _send(self, found: list[Trouble]) -> float:
        """Returns how many seconds to stay quiet for."""
        try:
            await self._api.ping()
        except ApiError:
            return 0
        lines = ["⚠️ The bot needs you.", *map(str, found[:_LISTED]), "Run `rummy-bot doctor`."]
        try:
            with api_errors():
                await self._api.bot.send_message(self._owner, "\n\n".join(lines))
        except ApiError as error:
            log.warning("Cannot send a message to RUMMY_OWNER: %s", error)
            may_have_arrived = isinstance(error, TransientError) and not error.retry_after
            return _HOUR if may_have_arrived else _RETRY_SECONDS
        return _HOUR
