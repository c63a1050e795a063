"""How updates come in, and what the bot's own web server lets through."""

import asyncio
import json
import logging
import math
from contextlib import asynccontextmanager
from unittest import mock

import aiohttp
import pytest
from yarl import URL

from handlers.intake.polling import Polling
from handlers.intake.webhook import MAX_BODY, Webhook
from handlers.jobs.heartbeat import SILENCE
from handlers.operating.logs import start_logging
from handlers.operating.web import listen
from handlers.outbox.outages import lost
from handlers.support.failures import Backoff, log_error
from handlers.telegram.client import connect
from rummy.storage.database import Unavailable
from tests.e2e.world import running
from tests.postgres import free_port

SECRET = {"X-Telegram-Bot-Api-Secret-Token": "sesame"}


@pytest.fixture
async def world(tmp_path, caplog):
    async with running(f"sqlite:///{tmp_path / 'rummy.db'}", caplog) as world:
        yield world


@asynccontextmanager
async def hooked(world, path="/hook", public=False):
    """Yields a client of the webhook's server, and the updates that got through."""
    port, received = free_port(), []
    hook = Webhook(world.app.api, f"http://127.0.0.1:{port}{path}", "sesame", world.db.clock)

    async def receive(update):
        received.append(update.update_id)

    gate = world.tg.hold("setWebhook")  # polling goes on undisturbed
    async with (
        listen(world.app, hook, "127.0.0.1", port, public=public),
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as client,
    ):
        taking = asyncio.create_task(hook.run(receive))
        await world.tg.until(lambda: gate.hits)
        yield client, received
        taking.cancel()


async def status(request):
    async with request as reply:
        return reply.status


async def test_the_webhook_takes_only_telegrams_secret(world):
    update, (name,) = {"update_id": 7}, SECRET
    async with hooked(world) as (client, received):
        for headers in ({}, {name: ""}, {name: "sesam"}, {name: "sesamé"}):
            assert await status(client.post("/hook", json=update, headers=headers)) == 403
        assert await status(client.post("/hook", json=update, headers=SECRET)) == 200
    assert received == [7]


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("/%D8%B1%D8%A7%D9%85%DB%8C", "/%D8%B1%D8%A7%D9%85%DB%8C"),
        ("/%d8%b1", "/%D8%B1"),
        ("/رامی", "/%D8%B1%D8%A7%D9%85%DB%8C"),
        ("/a%20b%2Fc%25?d=1", "/a%20b%2Fc%25?d=1"),
        ("/{a", "/%7Ba"),
        ("/health", "/health"),
        ("", "/"),
    ],
)
async def test_the_webhook_answers_at_its_path_however_that_is_escaped(world, written, sent):
    update = {"json": {"update_id": 7}, "headers": SECRET}
    async with hooked(world, written) as (client, received):
        assert await status(client.post(URL(sent, encoded=True), **update)) == 200
        assert await status(client.post("/other", **update)) == 404
    assert received == [7]


@pytest.mark.parametrize(("public", "metrics"), [(False, 200), (True, 404)])
async def test_a_public_port_serves_health_but_no_metrics(world, public, metrics):
    async with hooked(world, public=public) as (client, _):
        assert await status(client.get("/health")) == 200
        assert await status(client.get("/metrics")) == metrics


async def test_a_worker_puts_back_a_deleted_webhook_but_not_a_moved_one(world):
    await world.stop()
    tg, url = world.tg, f"http://127.0.0.1:{free_port()}/hook"
    async with connect(tg.token, world.url) as api:
        hook = Webhook(api, url, "sesame", world.db.clock)
        taking = asyncio.create_task(hook.run(mock.AsyncMock()))
        await tg.until(lambda: tg.webhook.url)
        await api.ping()  # by its end, the worker has had its own answer
        await api.bot.delete_webhook()
        assert not hook.can_receive(await api.ping())
        await tg.until(lambda: tg.webhook.url)
        assert (tg.webhook.url, tg.webhook.secret) == (url, "sesame")
        await api.bot.set_webhook(f"{url}/moved")
        assert not hook.can_receive(await api.ping())
        assert (await api.ping()).url == f"{url}/moved"
        taking.cancel()


async def test_polling_never_deletes_a_webhook(world):
    await world.say(world.tg.person("Ana"), "/help")
    assert "deleteWebhook" not in {call.method for call in world.tg.calls}


async def test_a_body_past_the_cap_is_dropped_whether_or_not_it_states_its_length(world):
    world.errors_expected = True
    body = json.dumps({"update_id": 7}).ljust(MAX_BODY).encode()

    async def chunks():
        yield body
        yield b" "

    async with hooked(world) as (client, received):
        sent = [body, body + b" ", chunks()]
        answers = [await status(client.post("/hook", data=each, headers=SECRET)) for each in sent]
    assert (answers, received) == ([200, 200, 200], [7])


async def test_a_body_that_is_no_update_is_dropped_so_that_telegram_does_not_retry_it(world):
    world.errors_expected = True
    far = b'{"update_id":1,"message":{"message_id":1,"date":1e300}}'
    bodies = [b"", b"{", b"\xff", b"null", b"[]", b"{}", b"7", b"[" * 100_000, far]
    async with hooked(world) as (client, received):
        for body in bodies:
            assert await status(client.post("/hook", data=body, headers=SECRET)) == 200, body[:20]
    assert received == []


async def test_the_webhook_stops_the_clocks_after_a_slow_update(world):
    hook = Webhook(
        world.app.api, f"http://127.0.0.1:{(port := free_port())}/", "sesame", world.db.clock
    )

    async def receive(update):
        world.now += update.update_id

    with mock.patch.object(type(world.app.api.bot), "set_webhook"):
        taking = asyncio.create_task(hook.run(receive))
        async with listen(world.app, hook, "127.0.0.1", port), aiohttp.ClientSession() as client:
            healthy = []
            for seconds in (1, 2, 1, 1, 1, 1):
                await status(client.post(hook.url, json={"update_id": seconds}, headers=SECRET))
                healthy.append(hook.healthy)
        taking.cancel()
    assert healthy == [True, False, False, False, False, True]


async def test_polling_stops_the_clocks_while_updates_queue(world):
    await world.stop()
    for _ in range(101):
        world.tg.person("Ana").say("/help")
    async with connect(world.tg.token, world.url) as api:
        polling, healthy = Polling(api, overdue=math.inf), []

        async def receive(update):
            healthy.append(polling.healthy)

        taking = asyncio.create_task(polling.run(receive))
        await world.tg.until(lambda: not world.tg.pending)
        taking.cancel()
    assert healthy == [False] * 100 + [True]


async def test_health_follows_the_heartbeat(world):
    async with hooked(world) as (client, _):
        assert await status(client.get("/health")) == 200
        outage = world.tg.fail(502, "getWebhookInfo", times=None)
        world.now += SILENCE
        await world.heartbeat()
        assert await status(client.get("/health")) == 503
        outage.clear()
        await world.heartbeat()
        assert await status(client.get("/health")) == 200


@pytest.mark.parametrize("message", [{"date": "soon"}, {"message_id": 1, "date": 1, "chat": None}])
async def test_an_update_that_cannot_be_read_does_not_block_the_next(world, message):
    world.errors_expected = True
    ana = world.tg.person("Ana")
    sender = {"from": ana.to_json(), "text": "hello"}
    world.tg.updates.add("message", message | sender)
    assert (await world.say(ana, "/help")).from_bot


async def test_a_revoked_token_stops_the_clocks_and_is_logged_once_in_a_while(world, caplog):
    world.errors_expected, last_beat = True, world.app.heartbeat.last
    polls = world.tg.fail(401, "getUpdates", times=None)
    world.tg.fail(401, times=None)
    world.tg.person("Ana").say("/help")
    await world.tg.until(lambda: polls.hits >= 2)
    for _ in range(11):
        world.now += 30
        await world.heartbeat()
    assert world.app.heartbeat.last == last_beat
    assert caplog.text.count("RUMMY_TOKEN") == 2


async def test_a_revoked_token_drops_no_edit_of_a_hand_in_a_group(world):
    ana = world.tg.person("Ana")
    group = world.tg.group("Family", [ana])
    await world.say(ana, f"/play@{world.tg.username}", group)
    for label in ("computer", "Start"):
        await world.tap(ana, label, group)
    await world.catch_up()
    await world.tap(ana, "My hand", group)
    await world.catch_up()
    await world.tap(ana, "Stock", group, settle=False)
    before = world.message(ana, "Stock", group).text
    revoked = world.tg.fail(401, "editEphemeralMessageMedia", times=3)
    await world.catch_up()
    edits = [call.status for call in world.tg.calls if call.method == revoked.method]
    assert edits[-4:] == [401, 401, 401, 200]
    assert before not in [message.text for message in ana.sees(group)] and not ana.sees()


async def test_a_server_that_has_lost_telegram_stops_the_clocks_from_when_it_did(world):
    began = world.tg.webhook.disconnected_at = world.now
    await world.wait(178)
    for _ in range(4):
        world.now += 3
        await world.heartbeat()
    assert world.app.heartbeat.last == began + 178
    world.tg.webhook.disconnected_at = None
    world.now += 10
    await world.heartbeat()
    assert await world.db.run(lambda tx: lost(tx, began)) == pytest.approx(200, abs=1)


def test_a_one_letter_secret_leaves_the_log_readable(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    start_logging(["1:token", "a"], logging.NOTSET)
    logging.getLogger("aiohttp").warning("a table waits for /bot1:token/")
    assert capsys.readouterr().err.endswith("a table waits for /bot[secret]/\n")


def test_logs_hold_neither_a_secret_nor_an_errors_own_text(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    start_logging(["1:token"], logging.NOTSET)
    logging.getLogger("aiohttp").warning("POST /bot1:token/ and /bot1%3Atoken/")
    hand = "Q♠ K♠"
    try:
        raise ValueError(hand)
    except ValueError as error:
        log_error("update", error)
    logged = capsys.readouterr().err
    assert logged.count("[secret]") == 2 and "ValueError" in logged
    assert "token" not in logged and hand not in logged


@pytest.mark.parametrize(
    ("error", "tries"), [(KeyError, [0, 15, 30, 60, 120]), (Unavailable, list(range(0, 200, 15)))]
)
def test_a_table_that_keeps_failing_is_tried_ever_less_often(error, tries):
    now, tried = 0, []
    backoff = Backoff("computer", lambda: now)
    for now in range(0, 200, 15):
        if not backoff.is_waiting(1):
            with backoff.attempt(1):
                tried.append(now)
                raise error
    assert tried == tries and not backoff.is_waiting(2)
