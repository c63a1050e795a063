"""The running bot: its loops, started together and stopped cleanly."""

import asyncio
import os
from typing import Protocol

from telegram import WebhookInfo

from handlers import erasure
from handlers.commands.request import Services
from handlers.failures import suppress_and_log
from handlers.outbox import destinations
from handlers.outbox.worker import OutboxWorker
from handlers.process_pool import ProcessPool, kill_workers
from handlers.rate_limits import Limits
from handlers.runtime.computers import ComputerWorker
from handlers.runtime.deadlines import DeadlineScheduler
from handlers.runtime.housekeeping import Housekeeping
from handlers.telegram.client import Client
from handlers.telegram.dispatcher import Dispatcher
from handlers.telegram.menu import publish_menu
from handlers.telegram.polling import Polling, Receive
from render import Look, hand_picture
from rummy.match import Match, Setup
from rummy.storage import tables
from rummy.storage.database import Database
from rummy.storage.transaction import Transaction

_STOP_SECONDS = 5


class Intake(Protocol):
    """Where updates come from."""

    def can_receive(self, info: WebhookInfo) -> bool:
        """Whether a press would arrive promptly. It is asked once for each heartbeat."""

    async def run(self, receive: Receive) -> None: ...


class App:
    def __init__(
        self,
        db: Database,
        api: Client,
        intake: Intake,
        *,
        ephemeral: bool = True,
        keep_days: int | None = None,
        workers: type[ProcessPool] = ProcessPool,
    ) -> None:
        self.db, self.api, self.intake = db, api, intake
        self._ephemeral = ephemeral
        limits = Limits(db.clock)
        self._computer_pool = workers(min(4, max(1, (os.cpu_count() or 1) - 1)), niceness=2)
        self._analysis_pool = workers(1, niceness=15)
        self.dispatcher = Dispatcher(Services(db, api, limits, self._analysis_pool, ephemeral))
        self.outbox = OutboxWorker(db, api, limits.unprompted, ephemeral)
        self.computers = ComputerWorker(db, self._computer_pool)
        self.deadlines = DeadlineScheduler(db, api, intake.can_receive)
        self.erasures = erasure.poller(db)
        self.housekeeping = Housekeeping(db, keep_days)

    async def run(self) -> None:
        """Run until cancelled. Work under way then gets a few seconds to finish."""
        try:
            if isinstance(self.intake, Polling) or self.db.is_sqlite:
                with suppress_and_log("start"):
                    await self.db.run(_release_leases)
            async with asyncio.TaskGroup() as loops:
                loops.create_task(self.intake.run(self.dispatcher.receive))
                loops.create_task(self.deadlines.poller.run())
                loops.create_task(self.outbox.poller.run())
                loops.create_task(self.computers.run())
                loops.create_task(self.erasures.run())
                loops.create_task(self.housekeeping.run())
                loops.create_task(self.publish_menu())
                loops.create_task(asyncio.to_thread(_draw_first_sprites))
        finally:
            await self.stop()

    async def publish_menu(self) -> None:
        await publish_menu(self.api, ephemeral=self._ephemeral)

    async def stop(self) -> None:
        workers = (self.deadlines, self.computers, self.outbox)
        busy = [self.dispatcher.tasks, self.dispatcher.refusals, *(w.poller.tasks for w in workers)]
        await self.erasures.tasks.finish(0)  # the next start goes on with it
        await asyncio.gather(*(tasks.finish(_STOP_SECONDS) for tasks in busy))
        kill_workers()
        self._computer_pool.close()
        self._analysis_pool.close()


def _release_leases(tx: Transaction) -> None:
    """This is the only worker, so whatever is leased was leased by one that has died."""
    destinations.release_all(tx)
    tables.release_computer_turns(tx)


def _draw_first_sprites() -> None:
    """After a restart, hands are drawn again on the event loop, where there is no time for this."""
    for seed in range(6):
        hand_picture(Match.start(Setup(seed=str(seed))).view(0), Look())
