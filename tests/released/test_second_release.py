"""What the second release stored opens whole, its deliveries are finished, and play goes on.

Restoring takes longer than most checks, so each test makes several, on separate tables.
"""

import json
from dataclasses import asdict
from functools import partial

import pytest
from sqlalchemy import func, select

from handlers.storage import profiles
from rummy.storage import blocking, cups, results
from rummy.storage.schema import reviews
from rummy.tables import cup_repository
from rummy.tables.cup import BETWEEN_STAGES
from tests.e2e.playing import cards_on, hand_of, labels, on_turn, public, take_turn
from tests.e2e.test_cup import come
from tests.released import observing
from tests.released.restoring import SECOND, read, stored_rows
from tests.rummy.stored import results_of

TABLES = {each["name"]: each for each in read("tables", SECOND)}
CUPS = {each["name"]: each for each in read("cups", SECOND)}
ROWS = stored_rows(SECOND)


@pytest.fixture
def world(upgraded_from_second):
    return upgraded_from_second


def seated(world, name):
    """The named table's id, its group if it has one, and its people."""
    table = TABLES[name]
    people = [world.tg.people[id] for id, _, _ in table["facts"]["seats"] if id]
    return table["id"], world.tg.chats.get(table["chat"]), *people


def inline_message(world, name):
    _, _, first, *_ = seated(world, name)
    (chat,) = (each for each in world.tg.directs if first in each.members)
    (message,) = chat.messages.values()
    return message


async def cup_named(world, name):
    return await world.db.run(partial(cup_repository.load, id=CUPS[name]["id"]))


async def resign(world, person, group=None):
    await world.say(person, "/resign", group)
    await world.tap(person, "Yes, resign", group)


async def play_a_turn(world, id, group=None):
    person, before = await on_turn(world, id), (await world.table(id)).match.step
    if group:
        await world.tap(person, "My hand", group)
    assert await take_turn(world, person, group), id
    assert (await world.table(id)).match.step >= before + 2, id


async def test_everything_stored_is_as_the_release_saw_it(world):
    assert {each["id"] for each in TABLES.values()} == {row["id"] for row in ROWS["tables"]}
    for name, each in TABLES.items():
        table = await world.table(each["id"])
        assert observing.of_table(table) | observing.added_to_table(table) == each["facts"], name
    for name, each in CUPS.items():
        assert observing.of_cup(await cup_named(world, name)) == each["facts"], name
    for each in read("profiles", SECOND):
        if each["id"] in world.tg.chats:  # the rest are inline messages' languages, checked below
            profile = await world.db.run(partial(profiles.find, id=each["id"]))
            facts = observing.of_profile(profile) | observing.added_to_profile(profile)
            assert facts == observing.upgraded(each["facts"])

    (blocked,) = (row["person"] for row in ROWS["blocked"])
    assert await world.db.run(blocking.everyone) == [blocked]
    for row in ROWS["results"]:
        found = await world.db.run(partial(results_of, person=row["person"]))
        assert any(row.items() <= asdict(each).items() for each in found)
        assert len(found) == sum(each["person"] == row["person"] for each in ROWS["results"])
        (result,) = (each for each in found if each.table_id == row["table_id"])
        levels = [seat.level for seat in (await world.table(result.table_id)).seats]
        assert result.against == (results.PEOPLE if levels.count(None) > 1 else levels[-1])
    await world.review()
    assert await world.db.run(lambda tx: tx(select(func.count(reviews.c.accuracy))).scalar())
    for row in ROWS["ratings"]:
        found = await world.db.run(partial(results.ratings_of, person=row["person"]))
        assert list(map(asdict, found)) == [row]
    for group in {row["group_id"] for row in ROWS["group_ratings"]}:
        found = await world.db.run(partial(results.ranked_in, group=group))
        rows = [r for r in ROWS["group_ratings"] if r["group_id"] == group]
        finishers = {
            r["person"] for r in ROWS["results"] if r["group_id"] == group and not r["resigned"]
        }
        shown = {r["person"]: r for r in rows if r["person"] in finishers - {blocked}}
        assert {each.person: asdict(each) | {"group_id": group} for each, _ in found} == shown
    won = CUPS["Cup won"]["facts"]
    assert await world.db.run(partial(cups.won_in, group=won["group"])) == [(won["champion"], 1)]


async def test_unsent_messages_arrive_once_and_stale_screens_are_edited_in_place(world):
    tg, before = world.tg, observing.messages(world.tg)
    kinds = {row["kind"] for row in ROWS["outbox_messages"]}
    assert kinds == {"result", "standings", "notice", "reply", "retire"}
    await world.catch_up()
    delivered = observing.deliveries(tg, before)
    expected = {each["chat"]: each for each in read("deliveries", SECOND)}
    # The release had nothing to change on this stale screen. Its standings now name their table.
    expected[-4000000012] = expected[-4000000012] | {"edited": [3, 9]}
    assert {id: {"chat": id} | each for id, each in delivered.items()} == expected

    for row in ROWS["outbox_messages"]:
        if row["kind"] == "reply":
            text = json.loads(row["data"])["text"]
            (reply,) = (m for m in tg.chats[row["chat"]].messages.values() if m.html == text)
            assert (reply.photo or (reply.document and reply.document.bytes)) == row["file"]
    _, group, winner, loser = seated(world, "unsent standings")
    for result, standings in (public(winner, group)[-2:], loser.sees()[-2:]):
        assert "86" in result.text and "Rematch" in labels(standings)

    for name in ("topic", "comments", "private hands", "inline playing"):
        _, group, moved, waiting = seated(world, name)
        table = public(moved, group)[-1] if group else inline_message(world, name)
        assert f"{waiting.name}\u2069 to play" in table.text, name
        assert "Your turn" in hand_of(waiting, group).text, name
        assert len(cards_on(hand_of(moved, group))) == 13, name
    persian = inline_message(world, "inline in Persian")
    assert "شیرین" in persian.text and "میز" in persian.text
    lobby = await cup_named(world, "Cup lobby")
    last = tg.people[lobby.people[-1]]
    assert last.name in public(last, tg.chats[lobby.group])[-1].text

    before = observing.messages(tg)
    await world.restart()
    await world.catch_up()
    assert observing.deliveries(tg, before) == {}


async def test_play_goes_on_at_group_and_inline_tables_and_old_prompts_go(world):
    await world.catch_up()
    await prompts_go_when_they_stop_applying(world)
    await hands_stay_where_they_were(world)
    await inline_tables_play_on(world)


async def prompts_go_when_they_stop_applying(world):
    id, group, called, asked = seated(world, "prompts")
    (alert,), question = called.mentions(group), world.message(asked, "Yes, resign", group)
    await play_a_turn(world, id, group)
    await world.catch_up()
    assert alert not in called.sees(group) and question in asked.sees(group)
    await resign(world, called, group)
    await world.catch_up()
    assert question not in asked.sees(group)
    assert f"{asked.name}\u2069 wins" in world.message(asked, "Rematch", group).text

    id, group, _, *others = seated(world, "vote, away and remark")
    (proposal,) = (m for m in public(others[0], group) if "proposes to end" in m.text)
    for person in others:  # the first player's vote stands
        for label in ("My hand", "More", "Agree"):
            await world.tap(person, label, group)
    await world.catch_up()
    assert (await world.table(id)).closed == "agreed" and proposal not in others[0].sees(group)


async def hands_stay_where_they_were(world):
    for name in ("topic", "comments"):
        id, group, person, _ = seated(world, name)
        table = public(person, group)[-1]
        await play_a_turn(world, id, group)
        await world.catch_up()
        assert f"{person.name}\u2069 to play" in table.text, name
        places = {(m.topic, m.thread) for m in group.messages.values() if m.from_bot}
        assert places == {(table.topic, table.thread)} != {(None, None)}, name

    _, group, private, both = seated(world, "private hands")
    hand = hand_of(private)
    assert await take_turn(world, both, group)
    assert "Your turn" in hand.text and await take_turn(world, private)

    _, _, *people = seated(world, "kicked")
    turn = TABLES["kicked"]["facts"]["turn"]
    first, displaced, awaited = people[turn:] + people[:turn]
    hand = hand_of(displaced)
    assert not awaited.sees()
    await world.say(awaited, "/start")
    assert hand_of(awaited) and await take_turn(world, first)
    assert "Your turn" in hand.text
    assert await take_turn(world, displaced) and await take_turn(world, awaited)


async def inline_tables_play_on(world):
    id, _, first, second = seated(world, "inline playing")
    await play_a_turn(world, id)
    await resign(world, first)
    await world.catch_up()
    assert f"{second.name}\u2069 wins" in inline_message(world, "inline playing").text

    id, _, host = seated(world, "inline lobby")
    message = inline_message(world, "inline lobby")
    (guest,) = set(message.chat.members) - {host}
    for person, label in ((guest, "Join"), (host, "Start")):
        await world.tap(person, label, on=message)
        await world.catch_up()
    assert "to play" in message.text
    await world.tap(guest, "My hand")
    await play_a_turn(world, id)

    _, _, winner, _ = seated(world, "inline finished")
    await world.tap(winner, "Rematch")
    await world.catch_up()
    assert "A rematch!" in inline_message(world, "inline finished").text


async def test_cups_go_on_from_every_stage_and_one_reaches_its_champion(world):
    await world.catch_up()
    lobby = await cup_named(world, "Cup lobby")
    await world.tap(world.tg.people[lobby.host], "Start", world.tg.chats[lobby.group])
    assert len((await cup_named(world, "Cup lobby")).playing) == 2

    waiting = await cup_named(world, "Cup between stages")
    await world.wait(BETWEEN_STAGES)
    (final,) = (await cup_named(world, "Cup between stages")).playing
    through = {waiting.entrants[each].person for each in waiting.survivors}
    assert set((await world.table(final)).people) == through

    name = "Cup in mid-stage"
    group = world.tg.chats[CUPS[name]["facts"]["group"]]
    for _ in range(2):  # the stage that the release dealt, and the final
        await world.catch_up()
        for id in (await cup_named(world, name)).playing:
            await play_a_turn(world, id, group)
            stays, *others = (world.tg.people[each] for each in (await world.table(id)).people)
            await come(world, id, stays)
            for person in others:
                if not (await world.table(id)).closed:  # it stops once the rest are sure to go on
                    await resign(world, person, group)
        await world.wait(BETWEEN_STAGES)
    await world.catch_up()
    assert (await cup_named(world, name)).champion.person == stays.id
    crowning = public(stays, group)[-1].text
    assert stays.name in crowning and "wins the cup" in crowning
