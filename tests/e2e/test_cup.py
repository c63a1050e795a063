"""Cups, played through the group's one message."""

import re
from functools import partial

import pytest

from handlers.storage import profiles
from handlers.storage.profiles import Profile
from rummy.storage import cups, tables
from rummy.tables import cup_repository, cup_stages, play
from rummy.tables.cup import BETWEEN_STAGES
from tests.e2e import traffic
from tests.e2e.playing import friends, labels, logs, public, take_turn

NAMES = "Ana Ben Cyrus Dara Eve Farid Gil Hana Ian Jila Kim Leila Max Nima Omid Pari Quinn".split()  # noqa: SIM905


def family(world, size):
    people = [world.tg.person(name) for name in NAMES[:size]]
    return world.tg.group("Family", people, admins=people[:1]), people


async def without_pictures(world, people):
    """This saves drawing their hands."""
    for person in people:
        await world.db.run(partial(profiles.save, profile=Profile(person.id, text_only=True)))


async def cup_of(world):
    return await world.db.run(partial(cup_repository.load, id=1))


async def start_cup(world, group, people, *choices):
    await world.say(people[0], "/cup", group)
    for person in people[1:]:
        await world.tap(person, "Join", group)
    for label in (*choices, "Start"):
        await world.tap(people[0], label, group)
    await world.catch_up()


def cup_message(person, group):
    (message,) = (m for m in public(person, group) if m.buttons and re.search(r"\bcup\b", m.text))
    return message


async def play_stage(world, group, absent=()):
    """All the tables at once, a turn of each in turn, with the bot's clocks running."""
    while playing := (await cup_of(world)).playing:
        moved = False
        for id in playing:
            table = await world.table(id)
            here = [world.tg.people[s.person] for s in table.seats if s.in_person]
            person = table.turn is not None and world.tg.people[table.seats[table.turn].person]
            if person in here and person not in absent:
                if not await take_turn(world, person, group):
                    await world.tap(person, "My hand", group, on=cup_message(person, group))
                moved = True
        await world.wait(0 if moved else 21)
    await world.catch_up()


async def come(world, id, person):
    """The person opens their hand at this table, without using the group's budget."""

    def open_hand(editor):
        with editor.editing(id) as table:
            play.open_hand(table, person.id)

    await world.change(open_hand)


async def resign(world, group, person):
    await world.say(person, "/resign", group)
    await world.tap(person, "Yes, resign", group)


@pytest.mark.parametrize(
    ("size", "shape"),
    [
        (5, [[3, 2], [3]]),
        pytest.param(9, [[3, 3, 3], [3, 3], [4]], marks=pytest.mark.slow),
        pytest.param(16, [[4] * 4, [4, 4], [4]], marks=pytest.mark.slow),
    ],
)
async def test_a_cup_is_played_to_its_end_through_absences_and_restarts(lite, size, shape):
    group, people = family(lite, size)
    await without_pictures(lite, people if size > 5 else [])
    await start_cup(lite, group, people)
    first = [(await lite.table(each.id)).people for each in (await cup_of(lite)).stage]
    assert {id for ids in first for id in ids} == {
        each.id for each in people if each.mentions(group)
    }
    silent, gone, *quitters = (lite.tg.people[ids[-1]] for ids in first)
    reader = lite.tg.people[first[0][0]]
    group.leave(gone)
    for person in quitters:
        await resign(lite, group, person)
    while not (cup := await cup_of(lite)).closed:
        await play_stage(lite, group, absent=[silent])
        await lite.restart()
        await lite.wait(BETWEEN_STAGES)
        await lite.restart()
        await lite.catch_up()

    assert [[len(table.seats) for table in stage] for stage in cup.stages] == shape
    matches = await logs(lite)
    assert len(matches) == sum(map(len, shape))
    later = {id for table, _ in matches[len(first) :] for id in table.people}
    assert not later & {each.id for each in (silent, gone, *quitters)}
    final, _ = matches[-1]
    assert final.match.totals[final.seat_of(cup.champion.person)] == min(final.match.totals)
    crowning = cup_message(reader, group)
    assert f"{cup.champion.name}" in crowning.text and "wins the cup" in crowning.text
    others = [each for each in public(reader, group) if each is not crowning]
    assert crowning.photo and all(
        "took over" in each.text or "resigned" in each.text for each in others
    )
    traffic.check_hands(lite.tg.calls, matches)
    assert traffic.failures(c for c in lite.tg.calls if c.method != "getUpdates") == []
    assert traffic.busiest_minute(lite.tg.calls, group) <= 20
    assert not any(call.waited for call in lite.tg.calls)
    top = await lite.say(reader, "/top", group)
    assert re.search(rf"Cups won\n.*{cup.champion.name}.* 1\n", top.text)


async def test_a_cup_that_everyone_walks_away_from_ends_by_itself(lite):
    group, people = family(lite, 5)
    await start_cup(lite, group, people)
    await play_stage(lite, group, absent=people)
    await lite.wait(1)
    await lite.catch_up()
    assert "no one was left to win" in cup_message(people[0], group).text


async def test_a_cup_takes_five_to_sixteen_and_its_host_starts_it(lite):
    group, (ana, *others) = family(lite, 17)
    await lite.say(others[0], "/cup", group)
    assert "at least 5 people" in (await lite.tap(others[0], "Start", group)).text
    for person in others[1:]:
        await lite.tap(person, "Join", group)
    assert "full" in (await lite.tap(ana, "Join", group)).text
    assert "host" in (await lite.tap(others[1], "Start", group)).text
    await lite.say(others[2], "/cup", group)
    await lite.wait(1800)
    await lite.catch_up()
    assert "no one started it" in cup_message(ana, group).text


async def test_only_an_admin_calls_a_cup_off_and_its_tables_cannot_end_alone(world):
    group, (ana, *people) = family(world, 6)
    await start_cup(world, group, people, "24 h")
    message, ben = cup_message(ana, group), people[0]
    assert message.text.count("⏳") == 2
    assert "not in this cup" in (await world.tap(ana, "My hand", group)).text
    assert (
        "cannot be ended on its own" in (await world.answer(ana.press(message, data="end:1"))).text
    )
    mine = 1 if ben.id in (await world.table(1)).people else 2
    assert (
        "cannot be ended on its own"
        in (await world.answer(ben.press(message, data=f"vote:{mine}:1"))).text
    )
    await world.say(ben, "/end", group)
    assert "Only an admin" in (await world.tap(ben, "Call off", group)).text
    await world.tap(ana, "Call off", group)
    await world.catch_up()
    assert "called off" in cup_message(ana, group).text
    assert [table.closed for table, _ in await logs(world)] == ["admin", "admin"]


async def test_calling_off_locks_the_tables_before_the_cup_as_a_last_move_does(world, monkeypatch):
    group, (ana, *people) = family(world, 6)
    await start_cup(world, group, people, "24 h")
    locked = {}

    def noting(store, read):
        def noted(tx, id, *, lock=False):
            if lock:
                locked.setdefault((store, id))
            return read(tx, id, lock=lock)

        return noted

    with monkeypatch.context() as patch:
        for store in (tables, cups):
            patch.setattr(store, "read", noting(store, store.read))
        await world.change(lambda editor: cup_stages.call_off(editor, 1, ana.id))
    assert list(locked) == [(tables, 1), (tables, 2), (cups, 1)]


async def test_between_stages_a_cup_drops_an_erased_player_and_follows_its_groups_new_id(world):
    group, people = family(world, 5)
    await start_cup(world, group, people)
    (stays, *three), (forgotten, two) = (
        [world.tg.people[id] for id in table.people] for table, _ in await logs(world)
    )
    await come(world, 1, stays)
    await come(world, 2, forgotten)
    for person in (*three, two):
        await resign(world, group, person)
    await world.catch_up()
    assert "You are through" in (await world.tap(stays, "My hand", group)).text
    assert "out of this cup" in (await world.tap(two, "My hand", group)).text
    await world.say(forgotten, "/forgetme")
    await world.tap(forgotten, "Erase")
    assert forgotten.name not in repr(await cup_of(world))
    group.upgrade()
    await world.wait(BETWEEN_STAGES)
    await world.catch_up()
    last = public(stays, group)[-1]
    assert stays.name in last.text and "No one else was left" in last.text and last.photo


async def test_a_fifth_join_offers_a_second_table_or_a_cup(lite):
    group, *four, eve = friends(lite, 5)
    await lite.say(four[0], "/play", group)
    for person in (*four[1:], eve):
        await lite.tap(person, "Join", group)
    offer = eve.sees(group)[-1]
    assert offer.receiver is eve and labels(offer) == ["Another table", "🏆 A cup"]
    await lite.tap(eve, "Another table", group, on=offer)
    await lite.tap(eve, "A cup", group, on=offer)
    assert (await lite.table(2)).people == (await cup_of(lite)).people == [eve.id]


@pytest.mark.parametrize("in_a_lobby", [False, True])
async def test_the_cups_message_follows_a_change_of_the_groups_language(lite, in_a_lobby):
    group, (ana, _) = family(lite, 2)
    await lite.say(ana, "/cup", group)
    await lite.say(ana, "/play" if in_a_lobby else "/settings fa", group)
    if in_a_lobby:
        await lite.tap(ana, "🌐 فارسی", group)
    await lite.catch_up()
    (lobby,) = (each for each in public(ana, group) if "🏆" in each.text)
    assert "جام" in lobby.text and "Join" not in labels(lobby)
