"""What an operator can see and do while people play."""

import re

import pytest
from sqlalchemy import func, select

from handlers.operating import moderation, usage
from handlers.operating.config import OperatorError
from handlers.storage import schema as bot_schema
from rummy.storage import idempotency, schema
from rummy.storage.transaction import DAY
from rummy.tables.days import day_of
from tests.e2e.playing import friends, hand_of, on_turn, start_group, start_solo, take_turn


async def resign(world, person, group=None):
    await world.say(person, "/resign", group)
    await world.tap(person, "Yes, resign", group)
    await world.catch_up()


async def rows(world, table):
    return await world.db.run(lambda tx: tx(select(func.count()).select_from(table)).scalar())


async def test_stats_count_people_groups_matches_and_missed_turns_by_period(world):
    group, ana, ben, cyrus = friends(world, 3)
    await start_group(world, group, [ana, ben])
    await world.wait(41)
    await resign(world, ben, group)
    await world.wait(8 * DAY)
    await start_solo(world, cyrus, "Gin")
    seen = await world.db.run(usage.measure)
    active = [(seen[each]["people"], seen[each]["groups"]) for each in ("today", "week", "month")]
    assert active == [(1, 0), (1, 0), (3, 1)] and seen["database_bytes"] > 50_000
    counts = {"begun": 1, "finished": 1, "abandoned": 0, "called_off": 0, "missed_turns": 1}
    assert seen["month"]["games"]["rummy"] == counts
    assert not any(seen["week"]["games"]["rummy"].values())
    assert seen["today"]["games"]["gin"]["begun"] == 1
    await world.wait(41)
    await world.wait(31 * DAY)
    assert (await world.db.run(usage.measure))["today"]["games"]["gin"]["abandoned"] == 1


async def test_a_blocked_name_leaves_rankings_and_find_and_friends_play_on(world):
    ana, rude = world.tg.person("Ana"), world.tg.person("Rude word")
    group = world.tg.group("Friends", [ana, rude])
    for person in (rude, ana):
        await start_group(world, group, [ana, rude])
        await resign(world, person, group)
        await world.say(person, "/daily")
        await resign(world, person)
    await start_group(world, group, [ana, rude])
    await world.say(rude, "/find")

    async def rankings():
        daily = await world.say(ana, "/daily")
        await world.say(ana, "/top", group)
        await world.catch_up()
        return daily.text, ana.sees(group)[-1].text

    assert all("Rude" in each for each in await rankings())
    assert str(rude.id) in await moderation.block("RUDE", world.db)
    daily, top = await rankings()
    assert "Rude" not in daily + top and "number 1 of 1" in daily and "Ana" in top
    assert "Looking for" in (await world.say(ana, "/find")).text
    assert "operator" in (await world.say(rude, "/find")).text
    assert await take_turn(world, await on_turn(world, 5), group)
    await moderation.unblock(str(rude.id), world.db)
    assert all("Rude" in each for each in await rankings())


async def test_a_name_is_matched_as_it_is_typed_and_two_people_with_it_are_listed(lite):
    people = [lite.tg.person(name) for name in ("علی‌رضا", "Sam", "Sam B")]
    for person in people:
        await lite.say(person, "/start")
    assert str(people[0].id) in await moderation.block("\u200fعلي رضا ", lite.db)
    with pytest.raises(OperatorError, match=f"2 people.*{people[1].id}.*{people[2].id}"):
        await moderation.block("sam", lite.db)
    for no_one in ("Kim", "9" * 40, "' OR 1=1 --", "\u200f"):
        with pytest.raises(OperatorError, match="No one here"):
            await moderation.block(no_one, lite.db)
    await lite.say(people[0], "/forgetme")
    await lite.answer(people[0].press(people[0].sees()[-1], data="forget"))
    assert await moderation.block("", lite.db) == f"{people[0].id} (forgotten)"


async def test_an_announcement_shows_on_set_ups_and_lobbies_as_text_until_it_is_cleared(world):
    group, ana, _ = friends(world)
    for command in ("/play", "/cup"):
        await world.say(ana, command, group)
    await moderation.announce("Down <b>at\n 9", world.db)
    await world.catch_up()
    lobbies = [message for message in ana.sees(group) if message.from_bot]
    shown = [*lobbies, await world.say(ana, "/play")]
    assert len(shown) == 3 and all("Down <b>at 9" in each.text for each in shown)
    with pytest.raises(OperatorError, match="200 characters"):
        await moderation.announce("x" * 201, world.db)
    await moderation.announce("", world.db)
    await world.catch_up()
    assert not any("📣" in each.text for each in (*lobbies, await world.say(ana, "/play")))


async def test_old_matches_are_pruned_only_when_asked_and_their_results_stay(world):
    group, ana, ben = friends(world)
    await start_group(world, group, [ana, ben])
    await resign(world, ben, group)
    final = world.message(ana, "Rematch", group)
    await start_solo(world, ana, "No clock")
    await world.db.run(lambda tx: [idempotency.first_time(tx, f"k{n}") for n in range(1100)])
    await world.wait(11 * DAY)
    await world.app.housekeeping.once()
    assert (await world.table(1)).closed and not await rows(world, schema.idempotency_keys)
    for days, left in ((12, 2), (10, 1)):
        await world.stop()
        await world.start(keep_days=days)
        await world.app.housekeeping.once()
        assert await rows(world, schema.tables) == left
    assert await rows(world, bot_schema.displays) == await rows(world, schema.seats) == 1
    for label in ("Rematch", "Review", "More"):
        assert "no longer kept" in (await world.tap(ana, label, group, on=final)).text
    stats = (await world.say(ana, "/stats")).text
    assert "wins: 1" in stats and "Rating" in stats and await take_turn(world, ana)


@pytest.mark.parametrize("restart", [False, True])
async def test_play_goes_on_when_the_clock_steps_back_an_hour(world, restart):
    group, ana, ben, cyrus = friends(world, 3)
    await start_solo(world, cyrus)
    await start_group(world, group, [ana, ben])
    await world.wait(1)
    world.now -= 3600
    world.tg.flood_limits = False  # the stand-in shares this clock, and Telegram would not
    if restart:
        await world.stop()
        await world.start()
    await world.heartbeat()
    assert await take_turn(world, cyrus) and await take_turn(world, cyrus)
    assert hand_of(cyrus) and await take_turn(world, await on_turn(world, 2), group)
    await world.wait(41)
    assert sum(seat.missed for seat in (await world.table(2)).seats) == 1


async def test_a_clock_that_was_running_ends_on_time_after_a_step_back(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    await lite.wait(1)
    lite.now -= 3600
    lite.tg.flood_limits = False
    await lite.heartbeat()
    await lite.wait(41)
    assert sum(seat.missed for seat in (await lite.table()).seats) == 1


async def test_shown_deadlines_and_the_daily_deal_follow_the_system_clock_after_a_step_back(lite):
    group, ana, ben = friends(lite)
    lite.now -= 3 * DAY
    lite.tg.flood_limits = False
    await start_group(lite, group, [ana, ben])
    await lite.wait(13)
    sent = " ".join(repr(call.params) for call in lite.tg.calls)
    deadlines = [int(each) for each in re.findall(r'unix="(\d+)"', sent)]
    assert deadlines and all(0 < each - lite.now < 60 for each in deadlines)
    await lite.say(ana, "/daily")
    assert (await lite.table(2)).day == day_of(lite.now) != day_of(lite.db.clock())
