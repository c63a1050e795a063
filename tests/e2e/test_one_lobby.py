"""What every lobby does alike: a table's, a cup's and an inline post's."""

import re

import pytest

from rummy.tables import creation
from rummy.tables.config import TableConfig
from rummy.tables.cup import BETWEEN_STAGES
from tests.e2e.playing import choose, friends, hand_of, labels, on_turn, start_group, take_turn
from tests.e2e.test_cup import cup_message, cup_of, family, resign, start_cup
from tests.e2e.test_cup_troubles import first_stage_by_resigning
from tests.e2e.test_inline import offers, pair, post, tap


@pytest.fixture
async def bot(lite):
    lite.tg.inline_mode = True
    await lite.restart()
    return lite


async def inline_lobby(bot):
    chat, ana, ben = pair(bot)
    message = await post(bot, ana, chat)
    for person in (ana, ben):
        await tap(bot, person, message, "Join")
    return message, ana, ben


async def inline_result(bot):
    message, ana, ben = await inline_lobby(bot)
    await tap(bot, ana, message, "Start")
    await resign(bot, None, ben)
    await bot.catch_up()
    return message, ana, ben


async def group_result(bot, *others):
    group, ana, ben, *rest = friends(bot, 3)
    await start_group(bot, group, [ana, ben], *others)
    await resign(bot, group, ben)
    await bot.catch_up()
    return group, ana, ben, *rest


async def invite_guest(bot, group, host):
    """The guest presses Join, and does not tap Start in the private chat."""
    guest = bot.tg.person("Gil")
    await bot.say(host, "/play", group)
    message = await post(bot, host, bot.tg.direct(host, guest), "#1")
    await guest.press(message, "Join").answer()
    await bot.catch_up()
    return guest, message


@pytest.mark.parametrize("with_computer", [False, True])
async def test_start_in_an_inline_tables_private_lobby_waits_for_the_friend(bot, with_computer):
    chat, ana, ben = pair(bot)
    message = await post(bot, ana, chat)
    await tap(bot, ana, message, "Join")
    if with_computer:
        await bot.tap(ana, "Add computer")
    answer = await bot.tap(ana, "Start")
    assert (await bot.table()).match is None and "friend" in answer.text
    await tap(bot, ben, message, "Join")
    assert "nyone seated" in ben.sees()[-1].text
    await bot.tap(ben, "Start")
    await bot.tap(ana, "My hand")
    assert hand_of(ana) and hand_of(ben)


async def test_start_in_a_rematchs_private_lobby_waits_for_the_friend(bot):
    _, ana, ben = await inline_result(bot)
    await bot.tap(ana, "Rematch")
    await bot.tap(ana, "Start")
    assert (await bot.table(2)).match is None
    await bot.tap(ben, "Rematch")
    table = await bot.table(2)
    assert table.match and [seat.person for seat in table.seats] == [ana.id, ben.id]


async def test_a_rematch_holds_the_friends_seat_until_the_host_stops_waiting(bot):
    group, ana, _, cyrus = await group_result(bot, "Gin")
    await bot.tap(ana, "Rematch", group)
    await bot.catch_up()
    assert "Stop waiting" in (await bot.tap(ana, "Start", group)).text
    assert "seat is held" in (await bot.tap(cyrus, "Join", group)).text
    await bot.tap(ana, "Stop waiting", group)
    await bot.tap(ana, "Start", group)
    assert (await bot.table(2)).match


async def test_a_groups_host_can_start_from_the_private_copy_of_the_lobby(bot):
    group, ana, ben = friends(bot)
    await bot.say(ana, "/play", group)
    await bot.tap(ben, "Join", group)
    await bot.say(ana, "/table")
    await bot.tap(ana, "Start")
    assert (await bot.table()).match


async def test_the_others_hear_of_a_changed_pace_game_or_length_in_one_message(bot):
    group, ana, ben = friends(bot)
    guest, _ = await invite_guest(bot, group, ana)
    guest.tap_start()
    await bot.tap(ben, "Join", group)
    for label, words in (("24 h", "24 hours"), ("Classic", "Classic"), ("1 round", "1 round")):
        await choose(bot, ana, label, group)
        await bot.catch_up()
        for chat, reader in ((group, ben), (None, guest)):
            (notice,) = (each for each in reader.sees(chat) if "changed" in each.text)
            assert words in notice.text and [*notice.mentioned] == ([ben.id] if chat else [])
    await choose(bot, ana, "1 round", group)
    assert guest.sees()[-1] is notice


async def test_a_cups_entrants_hear_of_a_changed_pace(bot):
    group, (ana, ben) = family(bot, 2)
    await bot.say(ana, "/cup", group)
    await bot.tap(ben, "Join", group)
    await bot.tap(ana, "24 h", group)
    notice = ben.sees(group)[-1]
    assert "24 hours" in notice.text and [*notice.mentioned] == [ben.id]


async def test_an_inline_post_offers_a_short_match_too(bot):
    chat, ana, _ = pair(bot)
    query = await offers(bot, ana, chat)
    assert "1 round" in query.reply.results[1].title
    await tap(bot, ana, ana.post_inline(query, query.reply.results[1]), "Join")
    assert (await bot.table()).rounds == 1


@pytest.mark.parametrize("command", ["/play", "/cup"])
async def test_a_host_or_an_admin_removes_a_person_who_is_told(bot, command):
    group, (admin, host, cyrus, dara) = family(bot, 4)
    lobby = await bot.say(host, command, group)
    for person in (cyrus, dara):
        await bot.tap(person, "Join", group)
    await bot.catch_up()
    assert "host" in (await bot.tap(dara, "✕ Player", group)).text
    for remover, gone in ((host, cyrus), (admin, host)):
        await bot.tap(remover, "✕ Player", group)
        forged = dara.press(lobby, data=remover.sees(group)[-1].button(gone.name).data)
        assert "host" in (await bot.answer(forged)).text
        await bot.tap(remover, gone.name, group)
        await bot.catch_up()
        notice = gone.sees(group)[-1]
        assert gone.name not in lobby.text and [*notice.mentioned] == [gone.id]
    assert re.search("Dara.*host", lobby.text)


async def test_an_inline_tables_host_removes_a_person_in_private(bot):
    message, ana, ben = await inline_lobby(bot)
    await bot.tap(ana, "✕ Player")
    await bot.tap(ana, "Ben")
    await bot.catch_up()
    assert "Ben" not in message.text and "removed" in ben.sees()[-1].text


async def test_the_second_tap_of_a_double_tap_on_join_does_not_leave(bot):
    chat, ana, _ = pair(bot)
    message = await post(bot, ana, chat)
    await bot.answer(ana.press(message, "Join"), settle=False)
    await bot.settle(patience=0)
    await bot.answer(ana.press(message, "Leave"))
    assert (await bot.table()).people == [ana.id]
    await bot.wait(3)
    await bot.answer(ana.press(message, "Leave"))
    assert (await bot.table()).people == []


@pytest.mark.parametrize("how", ["left", "idle"])
async def test_a_cancelled_rematch_leaves_the_last_result_standing(bot, how):
    message, ana, ben = await inline_result(bot)
    result = message.text
    await tap(bot, ana, message, "Rematch")
    assert message.text != result
    await bot.wait(3 if how == "left" else 86_401)
    if how == "left":
        await tap(bot, ana, message, "Leave")
    await bot.catch_up()
    assert message.text == result
    await tap(bot, ben, message, "Rematch")
    await tap(bot, ana, message, "Join")
    assert (await bot.table(3)).match


async def test_someone_too_late_for_a_groups_table_or_its_rematch_is_offered_another(bot):
    group, ana, ben, cyrus = await group_result(bot)
    result = bot.message(ana, "Rematch", group)
    await bot.tap(ana, "Rematch", group)
    await bot.catch_up()
    await bot.tap(ana, "Stop waiting", group)
    await bot.tap(ana, "Start", group)
    await bot.catch_up()
    for late, data in ((ben, "again:1"), (cyrus, "join:2")):
        assert "already started" in (await bot.answer(late.press(result, data=data))).text
        assert labels(late.sees(group)[-1]) == ["Another table"]
    await bot.tap(ben, "Another table", group)
    assert (await bot.table(3)).people == [ben.id]


async def test_someone_too_late_for_an_inline_table_is_told_how_to_open_another(bot):
    message, ana, _ = await inline_lobby(bot)
    await tap(bot, ana, message, "Start")
    for data in ("do:join", "do:start", "do:hand"):
        answer = await bot.answer(bot.tg.person("Eve").press(message, data=data))
        assert f"@{bot.tg.username}" in answer.text


async def test_a_guest_gets_time_to_arrive_and_is_alerted_in_private_rematch_included(bot):
    group, ana, _ = friends(bot)
    guest, _ = await invite_guest(bot, group, ana)
    await bot.tap(ana, "Start", group)
    await bot.tap(ana, "My hand", group)
    if await on_turn(bot) is ana:
        await take_turn(bot, ana, group)
    await bot.wait(60)
    assert await on_turn(bot) is guest and not (await bot.table()).seats[1].missed
    guest.tap_start()
    await bot.wait(27)
    assert hand_of(guest) and not (await bot.table()).seats[1].missed
    assert guest.sees()[-1] is not hand_of(guest) and "My hand" in labels(guest.sees()[-1])[0]
    await resign(bot, group, ana)
    await bot.catch_up()
    await bot.tap(ana, "Rematch", group)
    assert "asked for a rematch" in guest.sees()[-1].text
    await bot.tap(guest, "Rematch")
    assert (await bot.table(2)).match and hand_of(guest) is guest.sees()[-1]


async def test_a_cups_tables_do_not_use_up_the_groups_ten(bot):
    group, people = family(bot, 5)
    await start_cup(bot, group, people)

    def open_table(editor):
        return creation.in_group(editor, None, TableConfig(), group.id, None)

    for _ in range(creation.MAX_TABLES_A_GROUP):
        await bot.change(open_table)
    with pytest.raises(Exception, match="too-many-in-group"):
        await bot.change(open_table)


async def test_a_full_group_spares_a_table_that_woke_after_it_was_read(bot, monkeypatch):
    group, people = family(bot, 2)
    await start_group(bot, group, people)
    as_read = await bot.table(1)
    as_read.paused, as_read.timer.since = True, 0
    monkeypatch.setattr(creation, "MAX_TABLES_A_GROUP", 1)
    monkeypatch.setattr(creation, "load_all", lambda tx, ids: [as_read])
    with pytest.raises(Exception, match="too-many-in-group"):
        await bot.change(lambda e: creation.in_group(e, None, TableConfig(), group.id, None))
    assert not (await bot.table(1)).closed


async def test_the_host_calls_a_cup_off_before_it_is_dealt_and_not_after(bot):
    group, (_, host, *others) = family(bot, 6)
    lobby = await bot.say(host, "/cup", group)
    await bot.tap(others[0], "Join", group)
    await bot.tap(host, "Call off", group)
    yes = host.sees(group)[-1].button("Yes").data
    assert "host" in (await bot.answer(others[0].press(lobby, data=yes))).text
    await bot.tap(host, "Yes", group)
    await bot.catch_up()
    assert "called off" in lobby.text
    await start_cup(bot, group, [host, *others])
    late = host.press(bot.message(host, "My hand", group), data="cup-cancel:2")
    assert "already started" in (await bot.answer(late)).text


async def test_a_cup_explains_itself_and_keeps_each_stages_totals_after_a_withdrawal(bot):
    group, people = family(bot, 5)
    await start_cup(bot, group, people)
    await bot.tap(people[0], "Rules", group)
    assert "best two" in people[0].sees(group)[-1].text
    stays, goes = await first_stage_by_resigning(bot, group)
    await bot.say(goes, "/resign", group)
    await bot.tap(goes, "Yes, withdraw", group)
    await bot.catch_up()
    kept = rf"{goes.name}\W+0"
    assert re.search(kept, cup_message(stays, group).text)
    await bot.wait(BETWEEN_STAGES)
    await bot.catch_up()
    assert (await cup_of(bot)).closed
    await bot.tap(stays, "Results", group)
    results = stays.sees(group)[-1].text
    assert re.search(kept, results) and all(each.name in results for each in people)
