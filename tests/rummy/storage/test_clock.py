"""The clock that stored times are on never goes back."""

from dataclasses import dataclass

from rummy.storage.clock import SteadyClock
from rummy.storage.database import open_database


@dataclass
class SystemClock:
    now: float = 10_000

    def __call__(self):
        return self.now


def test_the_clock_carries_on_after_a_step_back_and_follows_a_step_forward():
    clock, seen = SteadyClock(system := SystemClock()), []
    for system.now in (100, 110, 50, 55, 500):
        seen.append(clock())
    assert seen == [100, 110, 110, 115, 560] and clock.skew == 60


async def test_a_restart_after_a_step_back_begins_after_every_time_that_was_used(database_url):
    system = SystemClock()
    async with open_database(database_url, system) as db:
        await db.run(db.clock.share)
        system.now += 1.5
        last = await db.run(lambda tx: tx.now)
    system.now -= 3600
    async with open_database(database_url, system) as db:
        now, wall = await db.run(lambda tx: (tx.now, tx.wall))
    assert last <= now < last + 2 and wall == system.now


async def test_a_worker_whose_clock_is_behind_catches_up_and_holds_no_other_back(database_url):
    right, slow = SystemClock(), SystemClock(4000)
    async with open_database(database_url, right) as one, open_database(database_url, slow) as two:
        times = []
        for _ in range(20):
            for db in (one, two):
                await db.run(db.clock.share)
                times.append(db.clock())
            right.now, slow.now = right.now + 2, slow.now + 2
    assert times == sorted(times) and times[-1] <= right.now + 2


async def test_workers_that_keep_restarting_after_a_step_back_do_not_speed_time_up(database_url):
    system = SystemClock()
    async with open_database(database_url, system) as steady:
        began = steady.clock()
        system.now -= 3600
        for _ in range(10):
            await steady.run(steady.clock.share)
            system.now += 0.5
            async with open_database(database_url, system) as restarted:
                await restarted.run(restarted.clock.share)
        assert steady.clock() == began + 5
