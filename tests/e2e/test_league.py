"""A group's daily league. The tests begin at noon on a Friday, the last day of a week."""

from functools import partial
from types import SimpleNamespace

import pytest
from sqlalchemy import func, select

from handlers.jobs.housekeeping import Housekeeping
from handlers.operating import moderation, ownership
from rummy.storage import leagues, schema, tables
from rummy.storage.transaction import DAY
from rummy.tables import play
from tests.e2e.playing import (
    JUNK,
    NEARLY,
    WINNING_DEAL,
    cards_on,
    deal,
    friends,
    hand_of,
    labels,
    play_solo,
    public,
    take_turn,
)

HOUR = 3600
LOSING_DEAL = f"{JUNK} {NEARLY} 7C KD"
"""Seat 0 draws a king and throws it back, and the computer declares with it."""


def words(message):
    return message.text.translate(dict.fromkeys(map(ord, "\u2068\u2069\u200e")))


def board(person, group):
    (live,) = [each for each in public(person, group) if "📅" in each.text and each.buttons]
    return words(live)


async def open_league(world, count=2, **options):
    group, *people = friends(world, count, **options)
    await world.say(people[0], "/daily", group)
    return group, *people


async def own_table(world, person):
    return (await world.db.run(partial(tables.of_person, person=person.id)))[0]


async def finish(world, person, group=None, cards=WINNING_DEAL):
    await deal(world, cards, await own_table(world, person))
    assert await take_turn(world, person, group, careless=cards != WINNING_DEAL)
    await world.catch_up()


async def play_day(world, person, group, cards=WINNING_DEAL):
    await world.tap(person, "Play", group)
    await finish(world, person, group, cards)


async def resign(world, person):
    id = await own_table(world, person)

    def give_up(editor):
        with editor.editing(id) as table:
            play.resign(table, person.id)

    await world.change(give_up)


async def next_day(world):
    """Wait until the open day has closed."""
    await world.wait(DAY - (world.now - HOUR) % DAY + 1)
    await world.catch_up()


async def test_the_deal_is_played_in_an_ephemeral_hand_or_in_private_and_posts_nothing(world):
    group, ana, ben = await open_league(world)
    await world.say(ana, "/start")
    (posted,) = public(ana, group)
    await world.tap(ana, "Play", group)
    await world.tap(ben, "In private", group)
    assert hand_of(ana, group).receiver and not hand_of(ana)
    assert cards_on(hand_of(ana, group)) == cards_on(hand_of(ben))
    assert await world.db.run(partial(tables.in_group, group=group.id)) == []
    await world.tap(ana, "More", group)
    await world.tap(ana, "Fair deal", group)
    await world.wait(HOUR)
    await finish(world, ana, group)
    await finish(world, ben, cards=LOSING_DEAL)
    assert [each.id for each in public(ana, group)] == [posted.id]
    assert "Finished: Ana, Ben" in board(ana, group)


async def test_only_those_who_have_finished_see_an_open_days_results(lite):
    group, ana, ben = await open_league(lite)
    await play_day(lite, ana, group)
    await lite.tap(ben, "Play", group)
    assert "Finish the day’s deal first" in (await lite.tap(ben, "Results", group)).text
    await lite.tap(ben, "League", group)
    await lite.say(ana, "/stats", group)
    assert "wins: 1" not in ana.sees(group)[-1].text
    await lite.say(ben, "/start league_1")
    welcome = await lite.say(ben, "/start")
    assert "first" in (await lite.answer(ben.press(welcome, data="ranking:2027-01-15"))).text
    assert not any("declared" in each.text for each in [*ben.sees(group), *ben.sees()])
    await finish(lite, ben, group, LOSING_DEAL)
    await lite.tap(ben, "Results", group)
    assert "1. Ana · declared on turn 1\n2. Ben · penalty" in words(ben.sees(group)[-1])
    assert ben.sees(group)[-1].receiver and "declared" not in board(ben, group)


async def test_where_ephemeral_messages_are_off_the_deal_and_its_results_go_to_private(lite):
    await lite.stop()
    await lite.start(ephemeral=False)
    group, ana, _ = await open_league(lite)
    await lite.tap(ana, "Play", group)
    await finish(lite, ana)
    await lite.tap(ana, "Results", group)
    assert "1. Ana · declared" in words(ana.sees()[-1]) and len(public(ana, group)) == 1


async def test_the_week_ends_with_a_champion_and_the_next_board_comes_by_itself(world):
    group, ana, ben, cyrus = await open_league(world, 3)
    await play_day(world, ana, group)
    await play_day(world, ben, group, LOSING_DEAL)
    await world.tap(cyrus, "Play", group)
    await next_day(world)
    champion, _ = public(ana, group)
    assert champion.photo and "Ana wins the week" in words(champion)
    assert "3. Cyrus · not finished" in board(ana, group) and "points" not in board(ana, group)
    await play_day(world, ben, group)
    await play_day(world, cyrus, group)
    await world.say(ana, "/daily")  # she has not joined the new week
    await finish(world, ana)
    await next_day(world)
    assert "points\n1. Ben · 1.5\n1. Cyrus · 1.5\n\n" in board(ana, group)
    assert len(public(ana, group)) == 2
    sends = [call.params for call in world.tg.calls if call.method.startswith("send")]
    assert all(each["disable_notification"] for each in sends if each["chat_id"] == group.id)
    assert "daily league\n🏆 Ana · 1" in words(await world.say(ana, "/top", group))


async def test_a_deal_counts_if_begun_after_joining_and_finished_before_one(lite):
    group, ana, ben, cyrus = await open_league(lite, 3)
    await lite.say(cyrus, "/daily")
    assert "before you joined" in (await lite.tap(cyrus, "Play", group)).text
    await finish(lite, cyrus, group)
    for person in (ana, ben):
        await lite.tap(person, "Play", group)
    await lite.wait(12.5 * HOUR)
    await lite.tap(ana, "Play", group)
    await finish(lite, ana, group, LOSING_DEAL)
    assert "new day’s deal" in (await lite.tap(cyrus, "Play", group)).text
    await next_day(lite)
    await finish(lite, ben, group)
    assert "1. Ana · penalty" in board(ana, group) and "Cyrus" not in board(ana, group)
    assert "2. Ben · not finished" in board(ana, group)
    assert "Daily deals: 1 · wins: 1" in (await lite.say(ben, "/stats")).text


async def test_boards_stop_after_three_days_on_which_nobody_plays(lite):
    group, ana, _ = await open_league(lite)
    for day in ("16", "17"):
        await next_day(lite)
        assert f"2027-01-{day}" in board(ana, group)
    last = public(ana, group)[-1].id
    for _ in range(2):
        await next_day(lite)
        assert "has stopped" in board(ana, group) and public(ana, group)[-1].id == last
    await lite.tap(ana, "Start again", group)
    await lite.catch_up()
    assert "2027-01-19" in board(ana, group)


@pytest.mark.parametrize("typed", [False, True])
async def test_only_an_admin_stops_the_boards_or_starts_them_again(lite, typed):
    ana, ben = lite.tg.person("Ana"), lite.tg.person("Ben")
    group = lite.tg.group("Friends", [ana, ben], admins=[ana])
    await lite.say(ben, "/daily", group)
    await play_day(lite, ben, group)
    await lite.tap(ben, "League", group)
    assert labels(ben.sees(group)[-1]) == ["Close"]
    assert "Only an admin" in (await lite.say(ben, "/daily stop", group)).text
    if typed:
        await lite.say(ana, "/daily Stop", group)
    else:
        await lite.tap(ana, "League", group)
        await lite.tap(ana, "Stop the league", group)
    await next_day(lite)
    assert "An admin has stopped" in board(ana, group) and len(public(ana, group)) == 1
    assert "only an admin" in (await lite.tap(ben, "Start again", group)).text
    await lite.say(ana, "/daily", group)
    await lite.catch_up()
    assert "2027-01-16" in board(ana, group)


async def test_a_board_holds_fifty_members_within_the_groups_budget(lite):
    people = [lite.tg.person(f"Member number {n:02}") for n in range(51)]
    group = lite.tg.group("Club", people)
    await lite.say(people[0], "/daily", group)
    for person in people[:50]:
        await lite.tap(person, "In private", group)
        await resign(lite, person)
    assert "has its 50 members" in (await lite.tap(people[50], "In private", group)).text
    await lite.catch_up()
    assert board(people[0], group).count("Member") == 50
    answer = await lite.tap(people[0], "Results", group)  # too long for an ephemeral edit
    assert answer.url and people[0].sees()[-1].text.count("Member") == 50
    await next_day(lite)
    assert "and 40 more" in board(people[0], group)
    assert not [call for call in lite.tg.calls if call.status == 429 or call.waited]


async def test_restarts_post_no_day_twice_and_skip_the_days_that_were_missed(world):
    group, ana, _ = await open_league(world)
    await play_day(world, ana, group)
    await world.stop()
    world.now += 3 * DAY
    before = len(world.tg.calls)
    for _ in range(2):
        await world.start()
        await world.wait(5)
        await world.catch_up()
        await world.stop()
    await world.start()
    sends = [call.method for call in world.tg.calls[before:] if call.method.startswith("send")]
    assert sends == ["sendPhoto", "sendMessage"] and "2027-01-18" in board(ana, group)


async def test_a_supergroup_keeps_its_league(world):
    group, ana, ben = await open_league(world)
    await play_day(world, ana, group)
    await world.tap(ben, "Play", group)
    group.upgrade()
    await world.catch_up()
    await world.tap(ben, "Play", group)
    await finish(world, ben, group)
    assert "Finished: Ana, Ben" in words(public(ana, group)[-1])
    await next_day(world)
    assert "Ana, Ben share the week" in words(public(ana, group)[-2])


async def test_a_league_whose_topic_is_closed_moves_to_general(lite):
    group, ana, _ = friends(lite, forum=True)
    topic = group.topic("Cards")
    await lite.say(ana, "/daily", group, topic=topic)
    assert public(ana, group)[-1].topic == topic
    group.close_topic(topic)
    await next_day(lite)
    assert "2027-01-16" in board(ana, group) and not public(ana, group)[-1].topic


async def test_a_new_bot_carries_the_league_on(lite):
    group, ana, _ = await open_league(lite)
    await lite.tap(ana, "Play", group)
    await lite.db.run(partial(ownership.hand_over, SimpleNamespace(id=7, username="new_bot")))
    public(ana, group)[-1].delete()
    await lite.say(ana, "/daily", group)
    await play_day(lite, ana, group)
    assert "Finished: Ana" in board(ana, group)


async def test_the_forgotten_and_the_blocked_leave_the_board_and_others_keep_their_points(world):
    await next_day(world)
    group, ana, ben, cyrus = await open_league(world, 3)
    await play_day(world, ana, group)
    for person in (ben, cyrus):
        await play_day(world, person, group, LOSING_DEAL)
    await next_day(world)
    assert "leagues that you joined" in (await world.say(ben, "/privacy")).text
    await world.say(ben, "/forgetme")
    await world.tap(ben, "Erase")
    await moderation.block("Cyrus", world.db)
    await world.catch_up()
    assert "points\n1. Ana · 3\n\n" in board(ana, group)
    assert "Ben" not in board(ana, group) and "Cyrus" not in board(ana, group)
    assert await world.db.run(partial(leagues.of_person, person=ben.id)) == []


async def test_pruning_keeps_the_weeks_won_and_drops_old_entries(world):
    group, ana, _ = await open_league(world)
    await play_day(world, ana, group)
    count = select(func.count()).select_from(schema.league_entries)
    for days, left in ((2, 1), (14, 0)):
        await world.wait(days * DAY)
        await Housekeeping(world.db, keep_days=1).once()
        assert await world.db.run(lambda tx: tx(count).scalar()) == left
    await world.catch_up()
    assert "Ana · 1" in words(await world.say(ana, "/top", group))


async def test_in_private_the_daily_deal_shows_a_streak_and_leads_to_yesterday(lite):
    ana = lite.tg.person("Ana")
    await lite.say(ana, "/daily")
    await play_solo(lite, ana)
    await next_day(lite)
    await lite.say(ana, "/daily")
    record = ana.sees()[-2]
    assert "streak: 1 day\nYesterday you were number 1 of 1" in words(record)
    await finish(lite, ana)
    assert "streak: 2 days" in (await lite.say(ana, "/daily")).text
    await lite.tap(ana, "Yesterday")
    assert "2027-01-15\n\n1. Ana · " in words(ana.sees()[-1])
    before = ana.sees()[-1].id
    assert not (await lite.tap(ana, "Review", on=record)).text and ana.sees()[-1].id > before
