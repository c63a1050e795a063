"""The running bot: its loops, started together and stopped cleanly."""

import asyncio
import os
from typing import Protocol

from telegram import WebhookInfo

from handlers.commands.request import Services
from handlers.intake.dispatcher import Dispatcher
from handlers.intake.polling import Polling, Receive
from handlers.jobs import backups, erasures, heartbeat
from handlers.jobs.computers import ComputerWorker
from handlers.jobs.deadlines import DeadlineScheduler
from handlers.jobs.housekeeping import Housekeeping
from handlers.jobs.owner_alerts import OwnerAlerts
from handlers.jobs.reviews import Reviewer
from handlers.operating.menu import publish_menu
from handlers.outbox import destinations
from handlers.outbox.worker import OutboxWorker
from handlers.placement.rerouting import reroute
from handlers.support.failures import Incident, incidents, suppress_and_log
from handlers.support.poller import finish
from handlers.support.process_pool import ProcessPool, kill_workers
from handlers.support.rate_limits import Limits
from handlers.telegram.client import Client
from render import Look, hand_picture
from rummy.match import Match, Setup
from rummy.storage import tables
from rummy.storage.database import DEADLOCK, Database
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
        owner: int | None = None,
        workers: type[ProcessPool] = ProcessPool,
    ) -> None:
        self.db, self.api, self.intake = db, api, intake
        limits = Limits(db.clock)
        self._computer_pool = workers(min(4, max(1, (os.cpu_count() or 1) - 1)), niceness=2)
        self._analysis_pool = workers(1, niceness=15)
        self.outbox = OutboxWorker(db, api, limits.unprompted, reroute, ephemeral)
        self.dispatcher = Dispatcher(Services(self.outbox, api, limits, self._analysis_pool))
        self.computers = ComputerWorker(self.outbox, self._computer_pool)
        self.heartbeat = heartbeat.Heartbeat(db, api, intake.can_receive)
        self.deadlines = DeadlineScheduler(self.outbox, self.heartbeat)
        self.owner_alerts = OwnerAlerts(db, api, owner, ephemeral) if owner else None
        self.erasures = erasures.poller(self.outbox)
        self.reviewer = Reviewer(db, self._analysis_pool, self._computer_pool)
        db.listeners[DEADLOCK].append(lambda _: incidents.report(Incident.ERROR, "a deadlock"))
        self.housekeeping = Housekeeping(db, keep_days)

    async def run(self) -> None:
        """Run until cancelled. Work under way then gets a few seconds to finish."""
        try:
            if isinstance(self.intake, Polling) or self.db.is_sqlite:
                with suppress_and_log("start"):
                    await self.db.run(_release_leases)
                    await self.db.scrub()
            async with asyncio.TaskGroup() as loops:
                loops.create_task(self.intake.run(self.dispatcher.receive))
                loops.create_task(self.deadlines.poller.run())
                loops.create_task(heartbeat.keep_records(self.db))
                loops.create_task(self.outbox.poller.run())
                loops.create_task(self.computers.run())
                loops.create_task(self.erasures.run())
                loops.create_task(self.reviewer.poller.run())
                loops.create_task(self.housekeeping.run())
                if self.owner_alerts:
                    loops.create_task(self.owner_alerts.run())
                loops.create_task(backups.run(self.db))
                loops.create_task(self.publish_menu())
                loops.create_task(asyncio.to_thread(_draw_first_sprites))
        finally:
            await self.stop()

    async def publish_menu(self) -> None:
        await publish_menu(self.api, ephemeral=self.outbox.ephemeral)

    async def stop(self) -> None:
        workers = (self.deadlines, self.computers, self.outbox)
        busy = [self.dispatcher.tasks, self.dispatcher.refusals, *(w.poller.tasks for w in workers)]
        # The next start resumes an unfinished erasure or review.
        await finish(0, self.erasures.tasks, self.reviewer.poller.tasks)
        await finish(_STOP_SECONDS, *busy)
        with suppress_and_log("stop"):
            await heartbeat.save_records(self.db)
        kill_workers()
        self._computer_pool.close()
        self._analysis_pool.close()


def _release_leases(tx: Transaction) -> None:
    """Release every lease. This is the only worker, so any lease was left by an earlier run."""
    destinations.release_all(tx)
    tables.release_computer_turns(tx)


def _draw_first_sprites() -> None:
    """Fill the sprite cache at the start, or the first hands drawn would stall the event loop."""
    for seed in range(6):
        hand_picture(Match.start(Setup(seed=str(seed))).view(0), Look())
