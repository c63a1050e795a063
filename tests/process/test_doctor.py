"""Each fault that `rummy-bot doctor` finds comes with its remedy."""

import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot import cli
from handlers.operating.config import Config
from handlers.operating.database_checks import check_database
from handlers.operating.doctor import check_everything, check_telegram
from handlers.operating.report import write_report
from handlers.operating.settings import Settings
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
    with file.open("r+b") as stream:
        stream.seek(4 * 4096)
        stream.write(b"\xff" * 4096)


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
        assert all(ok for ok, _ in await check_database(url))
    spoil(file)
    ((well, text),) = await check_database(url)
    assert not well and remedy in text and str(file) in text


async def test_doctor_checks_and_names_a_postgresql_database(postgres):
    async with open_database(url := postgres.new_database()):
        assert all(ok for ok, _ in await check_database(url))
    read_only = f"{url}{'&' if '?' in url else '?'}options=-cdefault_transaction_read_only%3Don"
    ((well, text),) = await check_database(read_only)
    assert not well and "Let the bot's user write" in text
    server = f"127.0.0.1:{free_port()}/rummy"
    ((well, text),) = await check_database(f"postgresql://rummy:hunter2@{server}?password=hunter2")
    assert not well and "RUMMY_DATABASE_URL" in text and "hunter2" not in text
    assert "database rummy on 127.0.0.1" in text


async def test_the_version_and_a_report_are_printed_when_everything_is_broken(bot):
    version = (await bot.run("--version")).out
    nowhere = f"127.0.0.1:{free_port()}"
    code, out, err = await bot.run(
        "report",
        api_url=f"http://{nowhere}",
        database_url=f"postgresql://zelda:hunter2@{nowhere}/zelda",
        owner=987654321,
    )
    assert (code, err) == (0, "") and version.startswith("rummy-bot 0") and out.startswith(version)
    assert out.count("FAIL") == 2 and "RUMMY_OWNER" in out
    for private in ("zelda", "hunter2", "987654321", nowhere, *bot.settings["token"].split(":")):
        assert private not in out


@pytest.mark.parametrize(
    ("name", "value", "subjects"),
    [
        ("DATABASE_URL", "postgresql://localhost/rummy", []),
        ("RUMMY_DATABASE_URL", "sqlite://", []),
        ("RUMMY_KEEP_DAYS", "x", ["Database"]),
        ("RUMMY_EPHEMERAL", "maybe", ["Database"]),
        ("RUMMY_OWNER", "@ana", ["Database"]),
    ],
)
async def test_a_bad_setting_stops_only_the_checks_that_need_it(
    bot, tmp_path, monkeypatch, name, value, subjects
):
    telegram = {"RUMMY_TOKEN": bot.settings["token"], "RUMMY_API_URL": bot.settings["api_url"]}
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("handlers.operating.settings.user_data_path", lambda _: tmp_path)
    monkeypatch.setattr("os.environ", {**telegram, name: value})
    found = await check_everything(settings := Settings.read())
    assert [text.split()[0] for ok, text in found if not ok] == [name]
    passed = [text.partition(":")[0] for ok, text in found if ok]
    assert passed == ["Network", "Token", "Webhook", "Inline mode", *subjects]
    assert f"FAIL  {name} " in await write_report(found, settings.database, settings.given)


def test_a_report_gives_the_versions_even_if_the_env_file_is_unreadable(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("RUMMY_TOKEN: 1:a")
    result = CliRunner().invoke(cli, ["report"])
    assert result.exit_code == 1 and result.stdout.startswith("rummy-bot 0")
    assert "Libraries: " in result.stdout and result.stderr.startswith("Line 1 of .env")
