"""Whatever stops a start is one line that says what to do."""

import os
import socket
import sqlite3
from contextlib import closing

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from handlers.operating import serving
from handlers.operating.config import Config, OperatorError
from handlers.operating.serving import connect_to_telegram, serve
from handlers.operating.settings import Settings
from rummy.storage.database import describe, open_database
from tests.postgres import free_port

TOKEN = "123:the-secret-part"


def one_line(ended, *words):
    (line,) = ended.err.splitlines()
    assert (ended.code, ended.out) == (1, "")
    assert all(each in line for each in words), line
    assert "secret-part" not in line and "sandbox-token" not in line


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"token": None}, ["RUMMY_TOKEN is not set", "@BotFather", "rummy-bot sandbox"]),
        ({"token": f"bot{TOKEN}"}, ["RUMMY_TOKEN should look like"]),
        ({"token": TOKEN}, ["Telegram refused RUMMY_TOKEN", "@BotFather"]),
        ({"ephemeral": "perhaps"}, ["RUMMY_EPHEMERAL", "true or false"]),
        ({"database_url": "sqlite:///."}, ["Cannot use the database", "RUMMY_DATABASE_URL"]),
    ],
)
async def test_a_bad_setting_gives_a_one_line_error(bot, settings, words):
    one_line(await bot.run("run", **settings), *words)


async def test_an_unreachable_api_is_named_without_the_token():
    address = f"127.0.0.1:{free_port()}"
    with pytest.raises(OperatorError, match=f"Cannot reach {address} .*RUMMY_PROXY") as raised:
        async with connect_to_telegram(Config(TOKEN, "", f"http://{address}/bot{TOKEN}")):
            pass
    assert "secret-part" not in str(raised.value)


async def test_a_start_waits_for_telegram_and_says_where_games_are_kept(
    bot, tg, file, caplog, monkeypatch
):
    class Started(Exception):
        pass

    def ready():
        raise Started

    monkeypatch.setattr(serving, "_RETRY_SECONDS", [0])
    monkeypatch.setattr(serving, "prepare_to_serve", lambda _: None)
    caplog.set_level("INFO", "rummy")
    tg.fail(502, "getMe", times=6)
    with pytest.raises(Started):
        await serve(Config(tg.token, f"sqlite:///{file}", bot.settings["api_url"]), ready)
    assert caplog.text.count("keeps trying") == 1
    assert f"Games are kept in the SQLite file {file}" in caplog.text


@pytest.mark.parametrize(
    "address", ["postgresql://ana:hunter2@db/games", "host=db dbname=games password=hunter2"]
)
def test_postgresql_is_described_without_its_password(address):
    assert describe(address) == "the PostgreSQL database games on db"


async def test_a_polling_copy_leaves_a_webhook_alone_until_it_is_deleted_on_purpose(bot, tg, file):
    tg.webhook.url = hook = f"http://127.0.0.1:{free_port()}/hunter2"
    tg.person("Ana").say("/help")
    assert "rummy-bot delete-webhook" in await refusal(bot, f"sqlite:///{file}")
    assert tg.webhook.url == hook and not file.exists()
    assert (await bot.run("delete-webhook")).code == 0
    assert not tg.webhook.url and tg.pending


async def test_a_busy_port_gives_a_one_line_error(bot, taken_port):
    one_line(await bot.run("run", listen=taken_port), str(taken_port), "RUMMY_LISTEN")
    one_line(await bot.run("sandbox", "--port", str(taken_port)), str(taken_port), "--port")


async def test_dot_env_is_read_as_notepad_saves_it_and_the_environment_wins(bot, tmp_path):
    text = f'RUMMY_TOKEN="{TOKEN}"\r\nRUMMY_LISTEN=nowhere\r\nOTHER=1\r\n'
    (tmp_path / ".env").write_bytes(text.encode("utf-8-sig"))
    one_line(await bot.run("run", token=None), "RUMMY_LISTEN should look like")
    one_line(await bot.run("run", token="bad"), "RUMMY_TOKEN should look like")
    (tmp_path / ".env").write_bytes(text.encode("utf-16"))
    one_line(await bot.run("run"), "Cannot read .env", "UTF-8")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("token", "123:ab cd"),
        ("token", "۱۲۳:abc"),
        ("api_url", "127.0.0.1:8081"),
        ("api_url", "http://127.0.0.1:99999"),
        ("api_url", "http://a..b"),
        ("webhook_url", "ftp://localhost/hook"),
        ("webhook_url", "https://[::1"),
        ("webhook_secret", "no spaces"),
        ("webhook_secret", "x" * 257),
        ("proxy", "socks5://localhost"),
        ("proxy", "localhost:1080"),
        ("listen", "65536"),
        ("keep_days", "x"),
        ("keep_days", "-1"),
        ("ephemeral", "maybe"),
        ("listen", "local host:80"),
        ("database_url", "sqlite://"),
        ("database_url", "sqlite:///:memory:"),
        ("database_url", "sqlite:///:memory:?x=1"),
        ("database_url", "sqlite+pysqlite://?x=1"),
        ("database_url", "sqlite:///%3Amemory%3A"),
        ("database_url", "sqlite:///file::memory:?uri=true"),
        ("database_url", "sqlite:///file:games?mode=memory&uri=true"),
        ("database_url", "sqlite:///file:/games?vfs=memdb&uri=true"),
    ],
)
def test_a_malformed_setting_is_named_and_not_repeated(name, value):
    given = {"token": TOKEN, "api_url": "http://127.0.0.1:1", name: value}
    with pytest.raises(OperatorError, match=f"RUMMY_{name.upper()}") as refusal:
        Settings(**given).config()
    assert value not in str(refusal.value)


async def refusal(bot, database_url="", api_url=None):
    config = Config(bot.settings["token"], database_url, api_url or bot.settings["api_url"])
    with pytest.raises(OperatorError) as raised:
        await serve(config, ready=lambda: pytest.fail("it started"))
    (line,) = str(raised.value).splitlines()
    assert "sandbox-token" not in line and "hunter2" not in line
    return line


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite:///{folder}/text", "not a database"),
        ("sqlite:///{folder}", "unable to open"),
        ("sqlite:///{folder}/text/rummy.db", "text"),
        ("sqlite://user:hunter2@localhost/rummy.db", "must begin with"),
        ("postgresql://rummy:hunter2@127.0.0.1:{port}/rummy", "Connection refused"),
        ("postgresql://rummy:hunter2@127.0.0.1:{port}/rummy?colour=red", "colour"),
        ("postgresql://rummy:hunter2@127.0.0.1:port/rummy", '"port"'),
        ("postgresql://rummy:hunter2%zz@127.0.0.1:{port}/rummy", "percent-encoded"),
        ("mysql://rummy:hunter2@127.0.0.1/rummy", "must begin with"),
        ("rummy.db", "must begin with"),
    ],
)
async def test_an_unusable_database_gives_a_one_line_error(bot, tmp_path, url, cause):
    (tmp_path / "text").write_text("Not a database.\n" * 20)
    line = await refusal(bot, url.format(folder=tmp_path, port=free_port()))
    assert cause in line and "RUMMY_DATABASE_URL" in line
    assert (tmp_path / "text").read_text() == "Not a database.\n" * 20


async def test_a_database_that_postgresql_lacks_is_named(bot, postgres):
    assert "does not exist" in await refusal(bot, postgres.new_database() + "_typo")


@pytest.mark.parametrize(("status", "body"), [(200, "<html>{}"), (403, "{}"), (200, '["{}"]')])
async def test_a_server_that_is_not_the_bot_api_gives_a_one_line_error(caplog, status, body):
    async def echo(request):
        return web.Response(status=status, text=body.format(request.path))

    async with RawTestServer(echo) as server:
        with pytest.raises(OperatorError, match="not from the Bot API") as raised:
            async with connect_to_telegram(Config(TOKEN, "", str(server.make_url("")))):
                pass
    assert "secret-part" not in str(raised.value)
    assert not [each for each in caplog.records if each.name.startswith("telegram")]


async def test_a_newer_database_is_refused_and_left_byte_for_byte(bot, file):
    async with open_database(f"sqlite:///{file}"):
        pass
    with closing(sqlite3.connect(file, isolation_level=None)) as newer:
        newer.execute("UPDATE alembic_version SET version_num = 'from-the-future'")
        newer.execute("PRAGMA journal_mode = DELETE")
    before = file.read_bytes()
    one_line(await bot.run("run"), "newer release", "upgrade rummy-bot")
    assert file.read_bytes() == before
    assert set(os.listdir(file.parent)) <= {"rummy.db", "rummy.db.lock"}
