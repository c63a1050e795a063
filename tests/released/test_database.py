"""What the release stored opens whole, and play goes on."""

import json
from functools import partial

from handlers.storage import profiles
from rummy.record import check
from rummy.storage import results
from tests.released import observing
from tests.released.restoring import OLD_BUTTON, blank_message, read, stored_rows
from tests.rummy.stored import results_of

TABLES = {each["name"]: each for each in read("tables")}
# One of each game. Their records join the release's log to what was played since.
RESIGNED_AFTERWARDS = ("barred", "knock", "classic draft", "indian drop", "iranian draft")


async def facts_of(world, name):
    return observing.of_table(await world.table(TABLES[name]["id"]))


async def press(world, person, data, name=None):
    """In the named table's group if it has one, and otherwise in private. Nothing is delivered."""
    world.now += 1
    group = name and TABLES[name]["chat"]
    message = blank_message(world.tg.chats[group or person])
    return await world.answer(world.tg.people[person].press(message, data=data), settle=False)


async def test_every_table_profile_result_and_rating_is_as_the_release_saw_it(upgraded):
    assert {each["id"] for each in TABLES.values()} == {r["id"] for r in stored_rows()["tables"]}
    for name, table in TABLES.items():
        assert await facts_of(upgraded, name) == table["facts"], name
    for each in read("profiles"):
        profile = await upgraded.db.run(partial(profiles.find, id=each["id"]))
        assert observing.of_profile(profile) == observing.upgraded(each["facts"])
    for name, query, columns in (
        ("results", results_of, ("table_id", "game", "day", "won", "resigned", "points")),
        ("ratings", results.ratings_of, ("game", "mu", "sigma", "matches")),
    ):
        rows = stored_rows()[name]
        for person in {row["person"] for row in rows}:
            found = await upgraded.db.run(partial(query, person=person))
            assert {tuple(getattr(each, column) for column in columns) for each in found} == {
                tuple(row[column] for column in columns) for row in rows if row["person"] == person
            }


async def test_unsent_notes_are_delivered_and_the_clocks_run_again(upgraded):
    tg, notes = upgraded.tg, stored_rows()["notes"]
    before, last = tg.revision, {each["id"]: each["last"] for each in read("chats")}
    await upgraded.catch_up()
    assert {note["kind"] for note in notes} == {"result", "standings", "notice", "reply", "retire"}
    for note in notes:
        chat, data = tg.chats[note["chat"]], json.loads(note["data"])
        fresh = [each for each in chat.messages.values() if each.revision > before]
        if note["kind"] == "reply":
            assert sum(is_reply(each, note, data) for each in fresh) == 1, note["id"]
        elif note["kind"] == "notice":
            assert any(f"user?id={data['person']}" in each.html for each in fresh), note["id"]
        elif note["kind"] == "retire":
            old = chat.messages.get(data["shown"]["message"])
            assert old is None if data["delete"] else OLD_BUTTON not in old.buttons, note["id"]
        else:  # the round's result and then the standings, in a chat that has nothing else
            sent = [each for each in fresh if each.id > last[chat.id]]
            assert sum("86" in each.text for each in sent) >= 2, note["id"]
    assert (await facts_of(upgraded, "computer to move"))["turn"] == 0

    assert (await facts_of(upgraded, "missed"))["missed"] == [1, 0]
    await upgraded.wait(60)
    assert (await facts_of(upgraded, "missed"))["missed"] == [1, 1]
    assert (await facts_of(upgraded, "between rounds"))["result"] is None
    assert (await facts_of(upgraded, "find lobby"))["started"]
    assert await facts_of(upgraded, "barred") == TABLES["barred"]["facts"]


def is_reply(message, note, reply):
    file = message.photo or (message.document and message.document.bytes)
    buttons = [button.get("data") for row in reply.get("keyboard", []) for button in row]
    return (
        (message.html, file, message.topic) == (reply["text"], note["file"], note["topic"])
        and [button.data for button in message.buttons] == buttons
        and message.id == reply.get("edit", message.id)
    )


async def test_play_goes_on_at_every_table_and_every_record_checks(upgraded):
    world = upgraded
    for name, table in TABLES.items():
        facts = table["facts"]
        if facts["closed"]:
            continue
        if not facts["started"]:
            await start(world, name)
        elif facts["turn"] is None:
            await deal_again(world, name)
        elif name != "computer to move":
            await finish_turn(world, name)
    for name in (*RESIGNED_AFTERWARDS, "daily"):  # the daily deal's computer is slow to load
        await resign(world, name)
    for name, table in TABLES.items():
        if name in RESIGNED_AFTERWARDS or (table["facts"]["closed"] and table["facts"]["started"]):
            facts = await facts_of(world, name)
            person = world.tg.people[next(id for id in people(facts) if id)]
            world.now += 10
            await world.say(person, f"/start record_{table['id']}")
            record = [each.document for each in person.sees() if each.document][-1]
            match = check(record.bytes).match
            assert (match.setup.seed, match.step) == (facts["seed"], facts["step"]), name
            assert list(match.totals) == facts["totals"], name


def people(facts):
    return [person for person, _, _ in facts["seats"]]


async def start(world, name):
    table = TABLES[name]
    if table["facts"]["kind"] == "strangers":
        next(iter(world.tg.people.values())).say("/find")
        await world.tg.until(lambda: not world.tg.pending)
    else:
        stored = await world.table(table["id"])
        if stored.awaited:
            await press(world, stored.host, f"release:{stored.id}", name)
        if stored.invitation and len(stored.people) == 1:  # Start waits for a friend
            await world.say(
                world.tg.person("Friend"), f"/start join_{stored.id}_{stored.invitation}"
            )
        await press(world, table["facts"]["host"], f"start:{table['id']}", name)
    assert (await facts_of(world, name))["started"], name


async def deal_again(world, name):
    table, was = TABLES[name], TABLES[name]["facts"]
    for person, ready in zip(people(was), was["ready"], strict=True):
        if person and not ready:
            await press(world, person, f"next:{table['id']}:1", name)
    now = await facts_of(world, name)
    assert (now["result"], now["totals"]) == (None, was["totals"]), name


async def finish_turn(world, name):
    id, facts = TABLES[name]["id"], TABLES[name]["facts"]
    seat = facts["turn"]

    async def move(text):
        await press(world, people(facts)[seat], f"sure:{id}:{facts['step']}:{text}", name)
        return await facts_of(world, name)

    if facts["barred"]:
        assert await move(f"discard {facts['barred']}") == facts, name
    if facts["phase"] == "draw":
        facts = await move("draw")
    if facts["phase"] == "offer":
        facts = await move("pass")
    else:
        free = [card for card in facts["hands"][seat].split() if card != facts["barred"]]
        card = "QD" if name == "tutorial" else free[0]
        facts = await move(f"discard {card}")
        assert facts["discards"].endswith(card), name
    assert facts["turn"] != seat, name


async def resign(world, name):
    for person in filter(None, people(await facts_of(world, name))):
        await press(world, person, f"resign:{TABLES[name]['id']}:{person}", name)
    assert (await facts_of(world, name))["closed"], name
