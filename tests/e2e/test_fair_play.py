"""One person must not be able to stall a match, flood a group or lock others out."""

from unittest import mock

from sqlalchemy import update

from rummy import players
from rummy.storage import schema
from tests.e2e.playing import (
    QUIET_DEAL,
    WINNING_DEAL,
    deal,
    friends,
    hand_of,
    labels,
    on_turn,
    start_group,
    start_solo,
    take_turn,
)


async def test_chattering_does_not_stop_ones_own_clock(lite):
    for person in map(lite.tg.person, ("Ana", "Ben")):
        await lite.say(person, "/find")
    staller = await on_turn(lite)
    for _ in range(24):
        for _ in range(4):
            staller.say("x")
        await lite.wait(2)
    assert any(seat.missed for seat in (await lite.table()).seats)


async def test_an_idle_host_is_replaced(world):
    group, ana, ben = friends(world)
    await world.say(ana, "/play", group)
    await world.tap(ben, "Join", group)
    await world.wait(121)
    await world.tap(ben, "Start", group)
    assert (await world.table()).match


async def test_forged_data_deletes_nothing_in_a_group(world):
    group, ana, ben = friends(world)
    await start_group(world, group, [ana, ben])
    await deal(world, WINNING_DEAL)
    await take_turn(world, ana, group)
    await world.catch_up()
    result = world.message(ben, "My hand", group)
    for data in (f"cup-stay:{ben.id}", "close"):
        assert (await world.answer(ben.press(result, data=data))).text
    await world.catch_up()
    assert result in ben.sees(group) and not (await world.table()).closed


async def test_one_member_cannot_use_up_a_groups_commands(lite):
    group, ana, ben = friends(lite)
    for text in ("/roll", "/top") * 9:
        ben.say(text, group)
    await lite.settle()
    assert "Join" in labels(await lite.say(ana, "/play", group))


async def test_a_groups_rematch_cannot_be_opened_from_outside_it(world):
    group, ana, ben = friends(world)
    await start_group(world, group, [ana, ben])
    await world.tap(ben, "In private", group)
    await world.say(ben, "/resign")
    await world.tap(ben, "Yes, resign")
    assert "in the group" in (await world.tap(ben, "Rematch")).text
    await world.catch_up()
    await world.tap(ana, "Rematch", group)
    await world.tap(ben, "Rematch")
    assert (await world.table(2)).match


async def test_one_member_cannot_take_all_of_a_groups_tables(lite):
    group, ana, ben = friends(lite)
    for _ in range(3):
        await start_group(lite, group, [ana], open_hands=False)
        await lite.wait(61)
    assert "only person at 3" in (await lite.say(ana, "/play", group)).text
    assert "Join" in labels(await lite.say(ben, "/play", group))
    await lite.tap(ana, "Join", group)
    assert (await lite.table(4)).people == [ben.id, ana.id]


async def test_sleeping_tables_do_not_lock_a_group(lite):
    group, ana, ben = friends(lite)
    group.forbid_photos()
    for _ in range(10):
        await start_group(lite, group, [ana, ben], open_hands=False)
        await lite.wait(61)
    assert "10 tables" in (await lite.say(ana, "/play", group)).text
    await lite.wait(86_400)
    await lite.say(ana, "/play", group)
    assert (await lite.table(1)).closed and (await lite.table(11)).people == [ana.id]


async def test_a_refused_ephemeral_edit_moves_the_hand_to_the_private_chat(world):
    group, ana, ben = friends(world)
    await world.say(ben, "/start")
    await start_group(world, group, [ana, ben])
    await deal(world, QUIET_DEAL)
    await world.tap(ana, "Stock", group)
    group.forbid_photos()
    await world.tap(ana, "8♣", group)
    assert hand_of(ben) and ana.mentions(group)


async def test_becoming_a_supergroup_drops_unsent_ephemeral_messages(world):
    group, ana, ben = friends(world)
    await start_group(world, group, [ana, ben])
    await world.tap(ana, "Rules", group)
    await world.tap(ana, "Words", group, settle=False)
    group.upgrade()
    await world.catch_up()
    assert sum(call.method == "editEphemeralMessageText" for call in world.tg.calls) <= 1


async def test_a_failing_computer_does_not_freeze_its_table(lite):
    lite.errors_expected = True
    ana = lite.tg.person("Ana")
    with mock.patch.object(players, "choose", side_effect=ZeroDivisionError):
        await start_solo(lite, ana)
        assert await take_turn(lite, ana) and await take_turn(lite, ana)


async def test_a_damaged_table_stops_no_other(world):
    world.errors_expected = True
    ana, ben = map(world.tg.person, ("Ana", "Ben"))
    waiting = await world.say(ana, "/find")
    await world.db.run(lambda tx: tx(update(schema.tables).values(state="{")))
    assert "Table 1 is damaged" in (await world.tap(ana, "Cancel", on=waiting)).text
    await world.say(ben, "/find")
    await world.wait(61)
    assert await take_turn(world, ben)
