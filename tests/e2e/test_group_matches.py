"""Whole matches in a group, however the server treats ephemeral messages.

test_talking_group.py has one of four people.
"""

from dataclasses import replace
from functools import partial

import pytest

from rummy.storage import tables
from tests.e2e.playing import friends, hand_of, play_group, start_group
from tests.e2e.traffic import busiest_minute, check_secrecy, failures


async def whole_match(world, people, computers=0):
    group, *players = friends(world, people)
    await start_group(world, group, players, *["Add computer"] * computers)
    await play_group(world, group, players)
    table, calls = await world.table(), world.tg.calls
    assert table.match.over and len(table.seats) == people + computers
    assert not any(seat.missed for seat in table.seats)
    public = [m for m in players[0].sees(group) if m.from_bot and not m.receiver]
    public = [m for m in public if "hands now open in your private chat" not in m.text]
    assert len([m for m in public if "total" in m.text]) == table.match.deals - 1
    assert "Rematch" in public[-1].buttons[0].text
    assert len(public) == 2 * table.match.deals, (
        "a table and a result a round, the last with standings"
    )
    assert busiest_minute(calls, group) < 20
    entries = await world.db.run(partial(tables.entries, id=1))
    check_secrecy(calls, table, entries, world.closed_after[1])
    return [status for _, status, _ in failures(calls)]


async def test_two_people_finish_a_match_in_a_group(world):
    assert await whole_match(world, 2) == []


async def test_three_people_finish_a_match_where_ephemeral_messages_count_toward_the_limit(lite):
    lite.tg.ephemeral = "counted"
    assert await whole_match(lite, 3) == [429]


async def test_people_and_computers_finish_a_match_where_ephemeral_parameters_are_ignored(lite):
    lite.tg.ephemeral = "ignored"
    assert await whole_match(lite, 2, computers=2) == []


@pytest.mark.parametrize("behaviour", ["refused", "lost"])
async def test_a_group_finishes_a_round_where_ephemeral_messages_fail(lite, behaviour):
    lite.tg.ephemeral = behaviour
    group, *players = friends(lite)
    await start_group(lite, group, players)
    await play_group(lite, group, players, rounds=1)
    assert not any(seat.missed for seat in (await lite.table()).seats)
    assert all("total" in person.sees()[-1].text for person in players)


async def test_the_operator_can_turn_ephemeral_hands_off(lite):
    await lite.stop()
    lite.tg.calls.clear()
    await lite.start(ephemeral=False)
    group, *players = friends(lite)
    await start_group(lite, group, players)
    assert all(hand_of(person) for person in players)
    assert "ephemeral" not in str(lite.tg.calls).lower()


async def test_the_secrecy_check_catches_a_hand_sent_to_the_wrong_person(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    await play_group(lite, group, [ana, ben], rounds=1)
    table, entries = await lite.table(), await lite.db.run(partial(tables.entries, id=1))
    check_secrecy(lite.tg.calls, table, entries, closed_after=None)
    edit = next(c for c in lite.tg.calls if c.params.get("receiver_user_id") == ana.id)
    leak = replace(edit, params=edit.params | {"receiver_user_id": ben.id})
    with pytest.raises(AssertionError, match="may not see"):
        check_secrecy([leak, *lite.tg.calls], table, entries, closed_after=None)


async def test_the_secrecy_check_catches_a_seed_sent_before_the_match_closed(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    await lite.say(ben, "/resign", group)
    await lite.tap(ben, "Yes, resign", group)
    await lite.catch_up()
    await lite.tap(ben, "More", group)
    await lite.tap(ben, "Record", group)
    await lite.catch_up()
    table, entries = await lite.table(), await lite.db.run(partial(tables.entries, id=1))
    calls, closed_after, seed = lite.tg.calls, lite.closed_after[1], table.match.setup.seed
    assert seed in repr(calls[closed_after:])
    check_secrecy(calls, table, entries, closed_after)
    button = {"inline_keyboard": [[{"text": "Go", "callback_data": seed}]]}
    for leak in (
        {"text": f"Ana wins {seed}"},
        {"reply_markup": button},
        {"document": seed.encode()},
    ):
        planted = [*calls]
        planted[closed_after - 1] = replace(calls[closed_after - 1], params=leak)
        with pytest.raises(AssertionError, match="early seed"):
            check_secrecy(planted, table, entries, closed_after)
