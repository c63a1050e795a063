"""Where Telegram is harsher than a simple stand-in would be."""

import pytest

from handlers.outbox import destinations
from handlers.telegram.addresses import Group
from sandbox.groups import REFUSALS
from tests.e2e.playing import (
    QUIET_DEAL,
    deal,
    friends,
    hand_of,
    labels,
    public,
    start_group,
    take_turn,
)
from tests.e2e.traffic import failures


@pytest.fixture
async def table(lite):
    """A group at a live table, with Ana to move. Neither has opened the private chat."""
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    await lite.wait(0)
    await deal(lite, QUIET_DEAL)
    return group, ana, ben


async def missed(world, seconds):
    """Each seat's missed turns, after the bot has watched the clock for so long."""
    for _ in range(seconds // 5):
        await world.wait(5)
    return [seat.missed for seat in (await world.table()).seats]


async def test_a_vanished_ephemeral_hand_does_not_move_play_to_the_private_chat(lite, table):
    group, ana, ben = table
    await lite.say(ben, "/start")
    hand_of(ben, group).delete()
    await take_turn(lite, ana, group)
    assert [call[2] for call in failures(lite.tg.calls)] == ["Bad Request: MESSAGE_NOT_FOUND"]
    assert not hand_of(ben) and not ben.mentions(group)
    await lite.tap(ben, "My hand", group)
    assert hand_of(ben, group).receiver is ben


async def test_pressing_a_hand_that_missed_its_edit_shows_the_current_turn(lite, table):
    group, ana, ben = table
    ben.go_offline()
    await take_turn(lite, ana, group)
    ben.go_online()
    assert "It is your turn" in (await lite.tap(ben, "Wait", group)).text
    assert await take_turn(lite, ben, group)


async def test_play_works_without_the_bots_name_and_replies_add_it_to_commands(lite):
    group, ana, _ = friends(lite)
    group.other_bot_speaks()
    ana.say("/play", group)
    await lite.settle()
    assert "Join" in labels(ana.sees(group)[-1])
    words = (await lite.say(ana, "/help", group)).text.split()
    words += (await lite.answer(ana.press(ana.sees(group)[-1], data="join:99"))).text.split()
    commands = [word for word in words if word.startswith("/")]
    assert len(commands) > 8 and all(f"@{lite.tg.username}" in each for each in commands)


async def test_an_anonymous_admin_can_end_only_a_lobby_or_a_table_asleep_for_a_day(lite, table):
    group, _, ben = table
    group.join(boss := lite.tg.person("Boss"))
    group.anonymous_admins.append(boss)
    assert "only a lobby" in (await lite.say(boss, "/end", group, anonymous=True)).text
    await lite.say(ben, "/play", group)
    await lite.catch_up()
    await lite.say(boss, "/end", group, anonymous=True)
    assert f"/end@{lite.tg.username} 2" in boss.sees(group)[-1].text
    await lite.say(boss, "/end 2", group, as_channel=True)
    await lite.catch_up()
    assert "Only an admin" in (await lite.tap(ben, "End it now", group)).text
    await lite.say(boss, "/end ۲", group, anonymous=True)
    assert [(await lite.table(id)).closed for id in (1, 2)] == [None, "admin"]
    for _ in range(2):
        await lite.catch_up()
        await lite.wait(120)
    await lite.say(boss, "/end", group, anonymous=True)
    assert (await lite.table()).asleep and not (await lite.table()).closed
    await lite.wait(86_400)
    await lite.say(boss, "/end", group, anonymous=True)
    assert (await lite.table()).closed == "admin"


async def test_an_anonymous_admin_types_a_setting_and_lends_no_one_their_rights(lite):
    group, ana, ben = friends(lite)
    group.anonymous_admins.append(ana)
    page = await lite.say(ana, "/settings", group, anonymous=True)
    assert f"/settings@{lite.tg.username} fa" in page.text
    assert "Only an admin" in (await lite.tap(ben, "فارسی", group)).text
    assert "Only an admin" in (await lite.say(ben, "/settings fa", group)).text
    assert "زبان" in (await lite.say(ana, "/settings FA", group, anonymous=True)).text


async def test_a_newcomer_gets_time_to_tap_start_but_only_once(lite, table):
    group, ana, _ = table
    message = lite.message(ana, "In private", group)
    assert (await ana.press(message, "In private").answer()).url
    assert await missed(lite, 80) == [0, 0]
    await ana.press(message, "In private").answer()
    assert await missed(lite, 60) == [1, 0]


async def test_a_newcomers_clock_resumes_where_it_stopped_once_they_tap_start(lite, table):
    group, ana, _ = table
    left = (await lite.table()).timer.ends - lite.now
    await ana.press(lite.message(ana, "In private", group), "In private").answer()
    await missed(lite, 50)
    ana.tap_start()
    await lite.settle()
    assert (await lite.table()).timer.ends - lite.now == pytest.approx(left, abs=2)
    assert await take_turn(lite, ana)


async def test_a_table_opened_under_a_channel_post_stays_among_its_comments(lite):
    group, ana, ben = friends(lite)
    post = group.channel_post("News")
    await lite.say(ana, "/play", group, thread=post)
    for person, label in ((ben, "Join"), (ana, "Start")):
        await lite.tap(person, label, group)
    await lite.wait(13)
    await lite.tap(waiting := ben if ana.mentions(group) else ana, "My hand", group)
    sent = [message for message in waiting.sees(group) if message.from_bot]
    assert len(sent) == 3 and all(each in waiting.sees(group, thread=post) for each in sent)


async def test_a_flood_wait_that_is_slept_through_costs_the_player_no_time(lite, table):
    group, ana, ben = table
    await lite.tap(ben, "In private", group)
    await lite.tap(ana, "Stock", group)
    lite.tg.slow(8, chat=ben.chat)
    await lite.tap(ana, "8♣", group)
    assert await missed(lite, 35) == [0, 0]
    assert await missed(lite, 10) == [0, 1]


@pytest.mark.parametrize("description", [each for each in REFUSALS if "MEDIA" not in each])
async def test_a_closed_group_moves_play_to_private_chats_and_waits_for_an_unreachable_player(
    lite, table, description
):
    group, ana, ben = table
    await lite.say(ben, "/start")
    group.restrict_bot(description)
    assert await missed(lite, 60) == [0, 0]
    assert "so it is here" in hand_of(ben).text and "ends at 12:10" in hand_of(ben).text
    await lite.say(ana, "/start")
    assert await take_turn(lite, ana) and await take_turn(lite, ben)


async def test_a_chat_that_bars_media_plays_in_text(lite):
    group, *people = friends(lite)
    group.restrict_bot("CHAT_SEND_MEDIA_FORBIDDEN")
    await start_group(lite, group, people)
    assert all(hand_of(person, group) for person in people)


async def test_kicking_the_bot_neither_times_others_out_nor_stalls_them(lite, table):
    group, _, ben = table
    await lite.say(ben, "/start")
    group.kick_bot()  # Ana does it, on her turn, and has no private chat
    await lite.catch_up()
    assert (await lite.table()).seats[0].status == "resigned" and "You won" in ben.sees()[-1].text


async def test_an_edit_after_an_upgrade_finds_the_new_group(lite, table):
    group, ana, _ = table
    hand = hand_of(ana, group)
    press = ana.press(hand, "Stock")
    await lite.answer(press)
    await lite.tap(ana, "8♣", group, settle=False)
    group.upgrade()
    lite.tg.updates.confirm(*lite.tg.updates.waiting())  # the news of it is lost
    await lite.catch_up()
    assert (await lite.table()).group == group.id
    assert "Ben\u2069 to play" in public(ana, group)[-1].text


@pytest.mark.parametrize("where", ["private", "group"])
async def test_an_unknown_error_never_costs_a_turn(lite, table, where):
    lite.errors_expected = True
    group, ana, ben = table
    if where == "private":
        await lite.tap(ben, "In private", group)
    await lite.tap(ana, "Stock", group)
    chat = ben.chat if where == "private" else group
    fault = lite.tg.fail(400, chat=chat, times=None, description="Bad Request: SOMETHING_NEW")
    await lite.tap(ana, "8♣", group)
    assert await missed(lite, 200) == [0, 0]
    fault.clear()
    await lite.tap(ben, "My hand", group)
    assert await take_turn(lite, ben, group)


async def test_an_unknown_error_about_pictures_falls_back_to_text(lite, table):
    group, ana, ben = table
    await lite.tap(ben, "In private", group)
    for method in ("sendPhoto", "editMessageMedia"):
        lite.tg.fail(400, method, ben.chat, times=None, description="Bad Request: PHOTO_TROUBLE")
    await take_turn(lite, ana, group)
    await lite.catch_up()
    assert not hand_of(ben).photo and await take_turn(lite, ben)


async def test_where_ephemeral_messages_count_the_next_press_opens_the_private_hand(lite, table):
    group, ana, _ = table
    lite.tg.ephemeral = "counted"
    hand = hand_of(ana, group)
    for _ in range(22):
        if (answer := await lite.tap(ana, "Sort", on=hand)).url:
            break
    assert answer.url and "so it is here" in hand_of(ana).text
    assert await take_turn(lite, ana) and "so it is here" not in hand_of(ana).text

    lite.tg.ephemeral = "works"
    other = lite.tg.group("Others", [cy := lite.tg.person("Cy"), di := lite.tg.person("Di")])
    await start_group(lite, other, [cy, di])
    assert hand_of(cy, other).receiver is cy, "what one group showed is not held against another"


@pytest.mark.parametrize("slow", ["database", "telegram"])
async def test_hands_move_to_private_only_if_telegram_is_slow_at_the_groups_limit(
    lite, table, monkeypatch, slow
):
    group, ana, _ = table
    hand, at = hand_of(ana, group), Group(group.id)

    async def calls():
        state = await lite.db.run(lambda tx: destinations.read(tx, at).budget)
        return len(state.sent + state.sent_ephemeral)

    async def locked_for_a_while(lease):
        lite.now += 4 if lease.attempt else 0
        return await persist(lease)

    while await calls() < 19:
        await lite.tap(ana, "Sort", on=hand)
    if slow == "database":
        persist = lite.app.outbox._record_with_retries
        monkeypatch.setattr(lite.app.outbox, "_record_with_retries", locked_for_a_while)
    else:
        lite.tg.slow(4, chat=group)
    await lite.tap(ana, "Sort", on=hand)
    await lite.tap(ana, "Stock", on=hand)
    assert (hand_of(ana, group).receiver is ana) == (slow == "database")


async def test_a_private_hand_stays_until_the_one_in_the_group_is_used(lite, table):
    group, ana, _ = table
    await lite.tap(ana, "In private", group)
    lite.tg.ephemeral = "lost"
    await lite.tap(ana, "My hand", group)
    await lite.tap(ana, "Stock")
    lite.tg.ephemeral = "works"
    await lite.tap(ana, "My hand", group)
    assert "Discard a card" in hand_of(ana).text
    await lite.tap(ana, "8♣", group)
    assert not hand_of(ana)
