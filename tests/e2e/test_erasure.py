"""Nothing of a forgotten person is left in any row, in the file's bytes or in a backup."""

import sqlite3
from functools import partial
from types import SimpleNamespace

import pytest
from markupsafe import Markup
from sqlalchemy import Engine, event, select

from handlers.i18n.translator import plain, translator_for
from handlers.operating import ownership
from handlers.outbox import displays, messages, outages
from handlers.outbox.payloads import Reply
from handlers.outbox.unit_of_work import unit_of_work
from handlers.placement import erasure
from handlers.screens.prompts import Prompt
from handlers.telegram.addresses import Group, Inline
from rummy.storage import copying, schema, tables
from tests.e2e import test_cup, test_inline, test_league
from tests.e2e.playing import WINNING_DEAL, deal, start_group, start_solo, take_turn

NAME = "Zarathustra"


@pytest.fixture(autouse=True)
def sqlite_keeps_deleted_bytes():
    """As the builds do that were compiled without `secure_delete`."""

    def turn_off(connection, _):
        if isinstance(connection, sqlite3.Connection):
            connection.execute("PRAGMA secure_delete = OFF")

    event.listen(Engine, "first_connect", turn_off)
    yield
    event.remove(Engine, "first_connect", turn_off)


async def rows_with(world, *words):
    def search(tx):
        rows = ((t.name, row) for t in schema.metadata.sorted_tables for row in tx(select(t)))
        return [(name, row) for name, row in rows if any(str(w) in str([*row]) for w in words)]

    return await world.db.run(search)


def files_with(folder, person):
    """SQLite stores an id as digits inside a document, and as bytes in a column."""
    traces = [NAME.encode(), str(person.id).encode(), person.id.to_bytes(6)]
    files = [each for each in folder.iterdir() if not each.name.endswith("-shm")]
    return sorted(file.name for file in files if any(t in file.read_bytes() for t in traces))


def ranking(name):
    return Reply(Markup("1. <b>{}</b>").format(translator_for("en").name(name)))


async def newest_table(world, person):
    return (await world.db.run(partial(tables.of_person, person=person.id)))[0]


async def play_everything(world):
    world.tg.inline_mode, world.tg.flood_limits = True, False
    await world.restart()
    people = [world.tg.person(name) for name in (NAME, "Ben", "Cyrus", "Dara", "Eve")]
    zara, ben, *_ = people
    await test_cup.without_pictures(world, people)
    rivals, slow, club, family = (world.tg.group(name, people) for name in "ABCD")

    await start_solo(world, zara, "1 round")
    await deal(world, WINNING_DEAL)
    await take_turn(world, zara)
    await world.review()
    await world.say(zara, "/puzzle")
    await world.tap(zara, "Show me")

    await world.say(zara, "/daily", club)
    await test_league.play_day(world, zara, club)

    for loser in (zara, ben):  # two matches make a head-to-head
        await start_group(world, rivals, [zara, ben])
        await test_league.resign(world, loser)
        await world.catch_up()
    await world.tap(ben, "Rematch", rivals)  # The lobby holds a seat for her.

    message = await test_inline.post(world, zara, world.tg.direct(zara, ben))
    for person in (zara, ben):
        await test_inline.tap(world, person, message, "Join")

    await start_group(world, slow, [zara, ben], "24 h")
    await world.change(lambda editor: editor.begin_holiday(zara.id, 3))
    await world.change(lambda editor: editor.end_holiday(zara.id))
    await world.wait(100)
    await test_cup.start_cup(world, family, people)
    await world.say(zara, "/play")
    await world.tap(zara, "Start")
    await world.say(zara, "/forgetme")
    return zara, slow


async def test_a_person_who_has_done_everything_leaves_no_trace(world, tmp_path):
    zara, group = await play_everything(world)
    table = await newest_table(world, zara)

    def queue_unsent(uow):
        uow.post(Group(group.id), ranking(NAME))
        uow.post(Group(group.id), Prompt("turn", zara.id), table)
        uow.post(Group(group.id), ranking("Ben"))

    await world.app.outbox.run(queue_unsent)
    found_in = {name for name, _ in await rows_with(world, NAME, zara.id)}
    assert found_in >= {
        *("tables", "seats", "results", "reviews", "ratings", "group_ratings", "cups"),
        *("cup_entrants", "league_members", "league_entries", "puzzles", "holidays", "profiles"),
        *("displays", "outbox_messages", "destinations", "idempotency_keys"),
    }
    assert await rows_with(world, f"waiting {zara.id}"), "her slow tables' alert"
    assert await rows_with(world, '"head_to_head":[{')

    await world.tap(zara, "Erase everything", settle=False)
    await world.catch_up()
    await world.erase()
    await world.catch_up()
    assert "forgotten" in zara.sees()[-1].text
    assert plain(ranking("Ben").text) in [message.text for message in zara.sees(group)]
    assert await rows_with(world, NAME, zara.id) == []

    if world.db.file:
        copying.backup(world.database_url, tmp_path / "copy.db")
        assert "copy.db" not in files_with(tmp_path, zara) != []
        await world.app.housekeeping.once()
        assert files_with(tmp_path, zara) == []


async def test_a_file_too_large_to_rewrite_still_has_deleted_rows_overwritten(lite, tmp_path):
    zara = lite.tg.person(NAME)
    await start_solo(lite, zara)
    await lite.db.scrub()
    assert files_with(tmp_path, zara) == ["rummy.db"]
    await lite.say(zara, "/forgetme")
    await lite.tap(zara, "Erase everything")
    await lite.erase()
    await lite.db.scrub(most_bytes=0)
    assert NAME.encode() not in lite.db.file.read_bytes()


@pytest.mark.parametrize("by", ["change-bot", "forgetme"])
async def test_an_inline_messages_id_is_kept_nowhere_once_it_is_forgotten(world, by):
    world.tg.inline_mode = True
    await world.restart()
    chat, ana, _ = test_inline.pair(world)
    message = await test_inline.post(world, ana, chat)
    await test_inline.tap(world, ana, message, "Join")
    shown = await world.db.run(lambda tx: displays.load(tx, displays.TableId(1)))
    (at,) = (each.address for each in shown.screens if isinstance(each.address, Inline))
    await world.db.run(lambda tx: outages.record(tx, at, tx.now - 9, tx.now))
    if by == "change-bot":
        await world.db.run(partial(ownership.hand_over, SimpleNamespace(id=7, username="new_bot")))
    else:
        await world.say(ana, "/forgetme")
        await world.tap(ana, "Erase everything")
    assert await rows_with(world, at.message_id) == []


async def test_only_the_unsent_replies_that_name_the_person_are_dropped(lite):
    will = lite.tg.person("Will O'Neil")
    await lite.say(will, "/start")
    mention = '<a href="tg://user?id={}">x</a>'.format
    theirs = [*map(ranking, ("Will O'Neil", "Will O'Neil 2", "Will")), Reply(mention(will.id))]
    others = [ranking("Will Smith"), Reply("Will you play?"), Reply(mention(f"{will.id}0"))]

    def erase(tx):
        with unit_of_work(tx) as uow:
            for reply in theirs + others:
                uow.post(Inline("somewhere"), reply)
            erasure.begin(uow, will.id)
        left = messages.holding(tx, Reply)
        for message in left:
            messages.remove(tx, message)
        return [message.payload() for message in left]

    assert await lite.db.run(erase) == others
