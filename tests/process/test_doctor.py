"""Each fault that `rummy-bot doctor` finds comes with its remedy."""

import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import pytest

from handlers.operating.config import Config
from handlers.operating.doctor import check_database, check_telegram
from rummy.storage.database import open_database
from tests.postgres import free_port

HOOK = "http://127.0.0.1:1/hook"


async def test_a_healthy_set_up_passes_and_nothing_is_created(bot, tg, file):
    code, out, err = await bot.run("doctor")
    assert (code, err) == (0, "") and not file.parent.exists()
    subjects = [line.split()[:2] for line in out.splitlines()]
    assert subjects == [
        ["ok", s] for s in ("Network:", "Token:", "Webhook:", "Inline", "Database:")
    ]
    assert "/setinline" in out
    assert {call.method for call in tg.calls} == {"getMe", "getWebhookInfo"}


async def test_one_fault_does_not_hide_another(bot):
    code, out, _ = await bot.run("doctor", token=None, database_url="mysql://localhost/rummy")
    token, database = out.splitlines()
    assert code == 1 and token.startswith("FAIL") and database.startswith("FAIL")
    assert "@BotFather" in token and "RUMMY_DATABASE_URL" in database


async def faults(bot, **changes):
    config = replace(Config(bot.settings["token"], "", bot.settings["api_url"]), **changes)
    return " ".join([each.text async for each in check_telegram(config) if not each.ok])


async def test_doctor_gives_the_remedy_for_a_bad_token_network_or_proxy(bot):
    nowhere = f"http://127.0.0.1:{free_port()}"
    assert "@BotFather" in await faults(bot, token="1:wrong")
    assert "set RUMMY_PROXY" in await faults(bot, api_url=nowhere)
    assert "proxy in RUMMY_PROXY is running" in await faults(bot, proxy=nowhere)


async def test_doctor_reports_a_foreign_or_failing_webhook(bot, tg):
    assert await faults(bot, webhook_url=HOOK) == ""
    tg.webhook.url = HOOK
    assert await faults(bot, webhook_url=HOOK) == ""
    assert "Stop any other copy" in await faults(bot)
    tg.webhook.last_error = {"last_error_date": int(time.time()), "last_error_message": "Refused"}
    found = await faults(bot, webhook_url=HOOK)
    assert "Refused" in found and "RUMMY_LISTEN" in found
    tg.webhook.disconnected_at = time.time() - 200
    assert "cut off from Telegram" in await faults(bot)


def _newer(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute("UPDATE alembic_version SET version_num = 'from-the-future'")


def _torn(file):
    file.write_bytes(file.read_bytes()[:-4096] + b"\xff" * 4096)


def _in_a_file(file):
    file.unlink()
    file.parent.rmdir()
    file.parent.touch()


@pytest.mark.parametrize(
    ("spoil", "remedy"),
    [(_newer, "upgrade"), (_torn, "restore a backup"), (_in_a_file, "nothing can be created")],
)
async def test_doctor_reports_an_unusable_sqlite_file(file, spoil, remedy):
    async with open_database(url := f"sqlite:///{file}"):
        assert (await check_database(url)).ok
    spoil(file)
    well, text = await check_database(url)
    assert not well and remedy in text


async def test_doctor_checks_a_postgresql_database(postgres):
    assert (await check_database(postgres.new_database())).ok
    well, text = await check_database(f"postgresql://rummy@127.0.0.1:{free_port()}/rummy")
    assert not well and "RUMMY_DATABASE_URL" in text
