"""The running bot: its loops, started together and stopped cleanly."""

import asyncio
import os
from typing import Protocol

from handlers.delivery.courier import Courier
from handlers.failures import contained
from handlers.limits import Limits
from handlers.loops.computers import Computers
from handlers.loops.timekeeper import Timekeeper
from handlers.loops.workers import Workers
from handlers.router import Router
from handlers.telegram.api import Api
from handlers.telegram.menu import publish_menu
from handlers.telegram.polling import Polling, Receive
from handlers.visit import Services
from rummy.store import lanes, tables
from rummy.store.database import Database
from rummy.store.tx import Tx

_STOP_SECONDS = 5


class Intake(Protocol):
    """Where updates come from."""

    @property
    def healthy(self) -> bool: ...

    async def run(self, receive: Receive) -> None: ...


class App:
    def __init__(
        self,
        db: Database,
        api: Api,
        intake: Intake,
        *,
        ephemeral: bool = True,
        workers: type[Workers] = Workers,
    ) -> None:
        self.db, self.api, self.intake = db, api, intake
        limits = Limits(db.clock)
        self._thinkers = workers(min(4, max(1, (os.cpu_count() or 1) - 1)), niceness=2)
        self._study = workers(1, niceness=15)
        self.router = Router(Services(db, api, limits, self._study, ephemeral))
        self.courier = Courier(db, api, limits.unprompted, ephemeral)
        self.computers = Computers(db, self._thinkers)
        self.timekeeper = Timekeeper(db, api, lambda: intake.healthy)

    async def run(self) -> None:
        """Run until cancelled. Work under way then gets a few seconds to finish."""
        try:
            if isinstance(self.intake, Polling) or self.db.is_sqlite:
                with contained("start"):
                    await self.db.run(_release_leases)
            async with asyncio.TaskGroup() as loops:
                loops.create_task(self.intake.run(self.router.receive))
                loops.create_task(self.timekeeper.run())
                loops.create_task(self.courier.pump.run())
                loops.create_task(self.computers.run())
                loops.create_task(publish_menu(self.api))
        finally:
            await self.stop()

    async def stop(self) -> None:
        router = self.router
        busy = (router.tasks, router.refusals, self.computers.pump.tasks, self.courier.pump.tasks)
        await asyncio.gather(*(tasks.finish(_STOP_SECONDS) for tasks in busy))
        self._thinkers.close()
        self._study.close()


def _release_leases(tx: Tx) -> None:
    """This is the only worker, so whatever is leased was leased by one that has died."""
    lanes.release_all(tx)
    tables.release_computer_turns(tx)
