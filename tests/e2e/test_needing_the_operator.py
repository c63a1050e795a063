"""`doctor`, /health, the report and the owner's message, when something is wrong."""

import re
from contextlib import contextmanager
from functools import partial
from unittest import mock

import aiohttp
import pytest
from sqlalchemy import Engine, event, text

from handlers.jobs.owner_alerts import OwnerAlerts
from handlers.operating import validation
from handlers.operating.config import OperatorError
from handlers.operating.database_checks import check_database, check_records
from handlers.operating.report import versions, write_report
from handlers.operating.web import listen
from handlers.support.failures import Incident, incidents
from tests.postgres import free_port


async def faults(world, owner=None):
    await world.heartbeat()
    found = await world.db.run(partial(check_records, owner=owner))
    return [text for ok, text in found if not ok]


async def health(world):
    port = free_port()
    async with (
        listen(world.app, None, "127.0.0.1", port),
        aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as reply,
    ):
        return reply.status, (await reply.json()).get("troubles")


async def test_refused_messages_fail_doctor_and_health_for_ten_minutes(world):
    ana, world.errors_expected = world.tg.person("Ana"), True
    world.tg.fail(403, "sendMessage", description="bot was blocked by the user")
    await world.say(ana, "/help")
    assert await faults(world) == [] and await health(world) == (200, None)
    refusing = world.tg.fail(400, "sendMessage", times=None)
    await world.say(ana, "/help")
    (fault,) = await faults(world)
    assert "sendMessage: 400 Bad Request" in fault and await health(world) == (503, ["refusal"])
    refusing.clear()
    await world.wait(610)
    assert await faults(world) == [] and await health(world) == (200, None)


async def test_a_failed_backup_counts_until_its_next_try_an_hour_later(lite):
    incidents.report(Incident.ERROR, "the daily backup failed: No space left on device")
    await lite.heartbeat()
    await lite.wait(3500)
    assert await health(lite) == (503, ["error"])
    await lite.wait(800)
    assert await health(lite) == (200, None)


@contextmanager
def sqlite_with(pragma):
    def apply(connection, _):
        connection.execute(f"PRAGMA {pragma}")

    event.listen(Engine, "connect", apply)
    yield
    event.remove(Engine, "connect", apply)


@pytest.mark.parametrize(
    ("pragma", "remedy"), [("max_page_count = 1", "Free some space"), ("query_only = 1", "write")]
)
async def test_doctor_fails_on_a_database_that_cannot_be_written(sqlite_url, pragma, remedy):
    with sqlite_with(pragma):
        ((ok, line),) = await check_database(sqlite_url)
    assert not ok and remedy in line and sqlite_url.removeprefix("sqlite:///") in line


@pytest.mark.parametrize("password", ["hunt@er2", "hunt/er2"])
async def test_doctor_quotes_no_part_of_a_password_that_is_not_escaped(password):
    ((ok, line),) = await check_database(f"postgresql://zelda:{password}@127.0.0.1:1/rummy")
    assert not ok and "%40" in line and "hunt" not in line and "er2" not in line


async def test_the_report_names_faults_and_nothing_private(lite, monkeypatch):
    lite.errors_expected = True
    people = [lite.tg.person(name) for name in ("Ana", "Queen", "مریم", "joker")]
    for person in people:
        await lite.say(person, "/help")
    ana, token = people[0], lite.tg.token
    private = ["Ana", "Queen", "مریم", "joker", "zelda", "Hyrule", "stock", "hunter", "10.1.2.3"]
    private += [str(ana.id), *token.split(":"), "🦊"]
    for words in (" ".join(private[:9]), f'chat "the big game" of @zelda 🦊 {ana.id} {token}'):
        lite.tg.fail(400, "sendMessage", description=f"can't parse entities: NEW_CODE {words}")
        await lite.say(ana, "/help")
    failing = mock.Mock(side_effect=KeyError(" ".join(private)))
    monkeypatch.setattr("handlers.commands.welcome.help_text", failing)
    await lite.say(ana, "/help")
    await lite.heartbeat()
    found = await check_database(lite.database_url, token, ana.id)
    settings = {"RUMMY_TOKEN": token, "RUMMY_PROXY": "socks5://zelda:stock@10.1.2.3:1080"}
    report = versions() + await write_report(found, lite.database_url, settings)
    print(report)
    private += ["big game", "pytest", lite.tg.username]
    assert [each for each in private if each in report] == []
    assert (
        "FAIL  Refusal: 1 × sendMessage: 400 Bad Request: can't parse entities: NEW_CODE" in report
    )
    assert re.search(r"update: KeyError at handlers/commands/welcome\.py:\d+", report)
    assert "RUMMY_PROXY, RUMMY_TOKEN" in report and "python-telegram-bot 2" in report


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_the_owner_finds_their_id_and_doctor_says_if_they_cannot_be_reached(lite, language):
    ana = lite.tg.person("Ana", language=language)
    (fault,) = await faults(lite, ana.id)
    assert "cannot be reached" in fault and "?start=id" in fault
    assert str(ana.id) in (await lite.say(ana, "/start id")).text
    assert await faults(lite, ana.id) == []
    ana.block()
    await lite.settle()
    assert await faults(lite, ana.id) == [fault]


def test_the_owner_is_a_number_in_any_digits():
    assert [validation.owner(each) for each in ("", "123", "۱۲۳")] == [None, 123, 123]
    for wrong in ("@ana", "-100", "0"):
        with pytest.raises(OperatorError, match="/start id"):
            validation.owner(wrong)


async def owner_and_workers(world):
    await world.say(owner := world.tg.person("Ana"), "/start id")
    return owner, [OwnerAlerts(world.db, world.app.api, owner.id) for _ in range(2)]


async def alerts_after(world, owner, workers, *pauses, failing=True):
    """Every worker checks after each pause. Returns all the alerts that the owner has had."""
    for seconds in pauses:
        world.now += seconds
        if failing:
            incidents.report(Incident.ERROR, "the daily backup failed")
        for worker in workers:
            await worker.once()
    return [each.text for each in owner.sees() if "needs you" in each.text]


async def test_the_owner_is_told_hourly_whatever_workers_come_and_go(world):
    owner, workers = await owner_and_workers(world)
    assert await alerts_after(world, owner, workers, 15, 15, failing=False) == []
    (alert,) = await alerts_after(world, owner, workers, 15, 15)
    assert "the daily backup failed" in alert and "free space" in alert
    restarted = [OwnerAlerts(world.db, world.app.api, owner.id)]
    assert len(await alerts_after(world, owner, restarted, 15, 15, 3500)) == 1
    assert len(await alerts_after(world, owner, workers, 100, 15, 15)) == 2


async def test_one_worker_tells_the_owner_that_the_database_is_down(lite):
    owner, workers = await owner_and_workers(lite)
    await alerts_after(lite, owner, workers, 15, 15, failing=False)
    await lite.db.run(lambda tx: tx(text("PRAGMA query_only = 1")))
    assert await alerts_after(lite, owner, workers, 15) == []
    (alert,) = await alerts_after(lite, owner, workers, 15, 15, 300)
    assert "readonly" in alert
    lite.db._engine._connection.connection.execute("PRAGMA query_only = 0")
    assert await alerts_after(lite, owner, workers, 15, 15, 15) == [alert]


async def test_a_refused_alert_is_tried_again_in_five_minutes(lite):
    owner, workers = await owner_and_workers(lite)
    lite.tg.fail(400, "sendMessage")
    assert await alerts_after(lite, owner, workers, 15, 15, 15, 15) == []
    assert len(await alerts_after(lite, owner, workers, 300, 15, 15)) == 1


async def test_nobody_is_told_to_turn_off_ephemeral_messages_that_are_off(lite):
    incidents.report(Incident.FALLBACK, "the server posts ephemeral messages in public")
    (fault,) = await faults(lite)
    assert "(in the last 10 minutes). Set RUMMY_EPHEMERAL=false" in fault
    await lite.stop()
    await lite.start(ephemeral=False)
    await lite.say(owner := lite.tg.person("Ana"), "/start id")
    await lite.heartbeat()
    assert all(ok for ok, _ in await lite.db.run(partial(check_records, ephemeral=False)))
    assert await health(lite) == (200, None)
    workers = [OwnerAlerts(lite.db, lite.app.api, owner.id, ephemeral=False)]
    assert await alerts_after(lite, owner, workers, 15, 15, 15, failing=False) == []
