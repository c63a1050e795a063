"""`/health` and `doctor`, when the heartbeat goes on and some work does not."""

import aiohttp
import pytest
from sqlalchemy import update

from handlers.jobs import deadlines, overdue
from handlers.operating.database_checks import check_records
from handlers.operating.web import listen
from handlers.storage.schema import destinations
from rummy.storage import schema
from rummy.tables.computer_turns import ComputerTurn
from tests.e2e.playing import start_solo, take_turn
from tests.postgres import free_port


async def health(world):
    """What `/health` calls overdue. Its status, and `doctor`, must agree."""
    port = free_port()
    async with (
        listen(world.app, None, "127.0.0.1", port),
        aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as reply,
    ):
        late = (await reply.json()).get("overdue", [])
    faults = [text for ok, text in await world.db.run(check_records) if not ok]
    assert reply.status == (503 if faults else 200)
    assert any("overdue" in text for text in faults) == bool(late)
    assert all(kind in "".join(faults) for kind in late)
    return late


async def wait(world, seconds):
    for _ in range(seconds // 15):
        await world.wait(15)


def fail(*_, **__):
    raise RuntimeError


async def test_a_computer_that_keeps_failing_is_overdue_though_its_lease_is_renewed(world):
    ana, world.errors_expected = world.tg.person("Ana"), True
    await start_solo(world, ana)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ComputerTurn, "think", fail)
        await take_turn(world, ana)
        await wait(world, 45)
        assert await health(world) == []
        await wait(world, 15)
        assert await health(world) == ["computer-turn"]
    await wait(world, 60)
    assert await health(world) == []


async def test_a_deadline_that_keeps_failing_is_overdue(world):
    world.errors_expected = True
    await start_solo(world, world.tg.person("Ana"))
    await world.db.run(lambda tx: tx(update(schema.tables).values(deadline=tx.now)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(deadlines, "_expire_table", fail)
        await wait(world, 60)
        assert await health(world) == []
        await wait(world, 15)
        assert await health(world) == ["deadline"]
    await wait(world, 60)
    assert await health(world) == []


async def test_a_damaged_table_is_not_reported_as_overdue(lite):
    lite.errors_expected = True
    await start_solo(lite, lite.tg.person("Ana"))
    damage = update(schema.tables).values(state="{", think_at=lite.now, deadline=lite.now)
    await lite.db.run(lambda tx: tx(damage))
    await wait(lite, 150)
    assert await health(lite) == []


async def test_a_delivery_that_keeps_failing_is_overdue(world):
    outage = world.tg.fail(502, "sendMessage", times=None)
    await world.say(world.tg.person("Ana"), "/help")
    await wait(world, 45)
    assert await health(world) == []
    await wait(world, 30)
    assert await health(world) == ["delivery"]
    outage.clear()
    await wait(world, 30)
    assert await health(world) == []


async def test_telegrams_own_pauses_are_not_overdue(lite):
    lite.tg.fail(429, "sendMessage", times=None, retry_after=70)
    await lite.say(lite.tg.person("Ana"), "/help")
    await wait(lite, 300)
    assert sum(call.method == "sendMessage" for call in lite.tg.calls) > 3
    assert await health(lite) == []


async def test_work_that_nothing_claims_is_overdue_and_a_stopped_bot_is_no_fault(lite):
    ana = lite.tg.person("Ana")
    await start_solo(lite, ana)
    await lite.tap(ana, "Stock", settle=False)
    due = lite.now
    lite.now += overdue.PATIENCE + 1
    well, text = (await lite.db.run(check_records))[0]
    assert well and "overdue" in text and "stopped" in text
    await lite.heartbeat()
    await lite.db.run(lambda tx: tx(update(schema.tables).values(think_at=due, deadline=due)))
    await lite.db.run(lambda tx: tx(update(destinations).values(due_at=due)))
    assert await health(lite) == ["computer-turn", "deadline", "delivery"]
