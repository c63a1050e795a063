"""Playing the computers' turns."""

import asyncio

from handlers import metrics
from handlers.failures import Backoff, contained
from handlers.loops.pump import Pump
from handlers.loops.workers import Workers
from rummy import players
from rummy.store import tables
from rummy.store.database import Database
from rummy.store.tables import Stored
from rummy.store.tx import Tx
from rummy.tables.keeping import unpack
from rummy.tables.table import Kind
from rummy.tables.thinking import Turn

LEASE = 15
_LEAST_EFFORT = 0.1


class Computers:
    def __init__(self, db: Database, workers: Workers) -> None:
        self._db, self._workers = db, workers
        self.warm = False
        self._backoff = Backoff("computer", db.clock)
        self.pump = Pump(db, tables.THINKING, self._claim, self._play, capacity=32)

    async def run(self) -> None:
        await asyncio.gather(self.pump.run(), self.warm_up())

    async def warm_up(self) -> None:
        with contained("warming up"):
            await self._workers.run(players.warm)
        self.warm = True

    @property
    def effort(self) -> float:
        """Shrinks as turns queue, so that the queue takes about as long as one turn would."""
        return max(_LEAST_EFFORT, min(1, self._workers.count / (self._workers.busy + 1)))

    def _claim(self, tx: Tx, most: int) -> tuple[list[Stored], None]:
        return tables.claim_computer_turns(tx, most, LEASE), None

    async def _play(self, stored: Stored) -> None:
        if self._backoff.rests(stored.id):
            return
        with self._backoff.trying(stored.id), metrics.THINKING_SECONDS.time():
            if self.warm or unpack(stored).kind == Kind.DAILY:
                turn = await self._workers.run(Turn.think, stored, self.effort)
            else:  # the workers are still starting, and no table should wait for that
                turn = await asyncio.to_thread(Turn.think, stored, 0)
            await self._db.run(turn.store)
