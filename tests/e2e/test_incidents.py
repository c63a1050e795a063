"""Failures of Telegram and of the database are reported, and play goes on."""

import asyncio
import re
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from sqlalchemy import Engine, event
from telegram import Update

from handlers.jobs.heartbeat import save_records
from handlers.operating.database_checks import check_database, check_records
from handlers.storage import incident_counts
from rummy.storage.database import DEADLOCK, Unavailable
from tests.e2e.playing import (
    QUIET_DEAL,
    deal,
    friends,
    hand_of,
    on_turn,
    start_group,
    start_solo,
    take_turn,
)
from tests.e2e.test_inline import offers
from tests.e2e.test_operator import resign
from tests.e2e.world import running

WORDS = "SOMETHING_NEW"


async def assert_reported(world, caplog, fault, words=f"Bad Request: {WORDS}"):
    """The refusal is logged once, counted every time, and listed by `doctor`."""
    detail = f"{fault.method}: {fault.status} {words}"
    assert fault.hits > 1 and caplog.messages.count(f"refusal: {detail}") == 1
    await save_records(world.db)
    stored = await world.db.run(partial(incident_counts.within, seconds=3600))
    counts = {each.detail: each.times for each in stored}
    assert counts[detail] == fault.hits
    checks = await world.db.run(check_records)
    assert any(f"{fault.hits} × {detail}" in text for ok, text in checks if not ok)


async def test_refused_ephemeral_sends_are_reported(world, caplog):
    group, *people = friends(world)
    await start_group(world, group, people, open_hands=False)
    fault = world.tg.fail(400, "sendPhoto", group, times=2, description=WORDS)
    for person in people:
        await world.tap(person, "My hand", group)
        assert hand_of(person)
    await assert_reported(world, caplog, fault)
    assert "fallback: a press in a group was led to the private chat" in caplog.messages


async def test_refused_picture_edits_are_reported(lite, caplog):
    await start_solo(lite, ana := lite.tg.person("Ana"))
    fault = lite.tg.fail(400, "editMessageMedia", times=None, description=WORDS)
    assert await take_turn(lite, ana)
    await assert_reported(lite, caplog, fault)


async def test_refused_inline_answers_are_reported(lite, caplog):
    lite.tg.inline_mode = True
    group, ana, _ = friends(lite)
    fault = lite.tg.fail(400, "answerInlineQuery", times=2, description=WORDS)
    for text in ("g", "gi"):
        ana.type_inline(text, group)
        await lite.settle()
    assert (await offers(lite, ana, group, "gin")).reply.results
    await assert_reported(lite, caplog, fault)


async def test_a_404_from_get_updates_is_reported(lite, caplog):
    ana = lite.tg.person("Ana")
    fault = lite.tg.fail(404, "getUpdates", times=2)
    for _ in range(2):  # a poll that was already waiting may take the first
        assert (await lite.say(ana, "/help")).from_bot
    await assert_reported(lite, caplog, fault, "Not Found")
    assert "Cannot take updates (404 Not Found)" in caplog.text and "token" not in caplog.text
    assert "clocks are running" in caplog.text


def take_update(world):
    """Takes the one waiting update away from polling, so that the test can deliver it."""
    (body,) = (update.body for update in world.tg.updates.waiting().values())
    world.tg.updates.confirm(body["update_id"])
    return Update.de_json(body, world.app.api.bot)


@pytest.mark.parametrize("in_group", [False, True])
async def test_a_command_delivered_forty_times_in_an_outage_runs_once_the_database_is_back(
    lite, monkeypatch, in_group
):
    async def down(*_):
        raise ConnectionRefusedError

    group, ana, _ = friends(lite)
    chat = group if in_group else None
    ana.say(f"/play@{lite.tg.username}", chat)
    update = take_update(lite)
    with monkeypatch.context() as patch:
        patch.setattr("rummy.storage.engines.Sqlite.transact", down)
        for _ in range(40):
            with pytest.raises(Unavailable):
                await lite.app.dispatcher.receive(update)
    for _ in range(2):
        await lite.app.dispatcher.receive(update)
    await lite.settle()
    (answer,) = (message for message in ana.sees(chat) if message.from_bot)
    assert answer.button("Start")


@pytest.fixture
def locks():
    """For each transaction, the kinds of row that it locked, in the order in which it did."""
    transactions = []
    locking = re.compile(r"(?s)(?:UPDATE|INSERT INTO|DELETE FROM) (\w+)|.*FROM (\w+).*FOR UPDATE")

    def note(connection, cursor, statement, *_):
        if statement.startswith("BEGIN"):
            transactions.append(current := [])
            connection.info["locks"] = current
        elif found := locking.match(statement):
            connection.info["locks"].append(found[1] or found[2])

    event.listen(Engine, "before_cursor_execute", note)
    yield transactions
    event.remove(Engine, "before_cursor_execute", note)


async def test_a_502_and_a_press_together_take_their_locks_in_one_order(
    postgres_url, caplog, locks
):
    deadlocks, order = [], {"tables": 0, "cups": 0, "profiles": 1, "destinations": 2}
    async with running(postgres_url, caplog) as world:
        world.db.listeners[DEADLOCK].append(deadlocks.append)
        group, ana, ben = friends(world)
        await start_group(world, group, [ana, ben])
        await deal(world, QUIET_DEAL)
        await world.tap(ana, "Stock", group)
        discard = hand_of(ana, group)
        await world.tap(ana, "Sort", group, settle=False)
        fault = world.tg.fail(502, chat=group, times=3)
        ana.press(discard, "4♣")
        await asyncio.gather(world.app.dispatcher.receive(take_update(world)), world.deliver())
        await world.catch_up()
        assert fault.hits == 3 and await take_turn(world, ben, group)
    ranks = [[order[name] for name in each if name in order] for each in locks]
    assert not deadlocks and [each for each in ranks if each != sorted(each)] == []
    assert any(set(each) == {0, 1, 2} for each in ranks), "the check saw no press"


def overwrite_first_page(file, table):
    with closing(sqlite3.connect(file)) as db:
        (size,) = db.execute("PRAGMA page_size").fetchone()
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()
    with file.open("r+b") as stream:
        stream.seek((page - 1) * size)
        stream.write(b"\xff" * size)


async def test_a_damaged_page_of_ratings_fails_top_and_other_play_goes_on(lite, caplog):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben], open_hands=False)
    await resign(lite, ben, group)
    await start_group(lite, group, [ana, ben])
    await lite.stop()
    overwrite_first_page(Path(lite.database_url.removeprefix("sqlite:///")), "group_ratings")
    await lite.start()
    assert "damaged" in (await lite.say(ana, "/top", group)).text
    assert "error: update: the database is damaged, so restore a backup" in caplog.messages
    assert await take_turn(lite, await on_turn(lite, 2), group)
    assert await start_solo(lite, lite.tg.person("Eve"))
    assert "restore a backup" in (await check_database(lite.database_url))[0].text
