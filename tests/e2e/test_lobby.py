"""Getting a table together: in a group, or by invitation."""

import re

import pytest

from tests.e2e.playing import (
    WINNING_DEAL,
    choose,
    deal,
    friends,
    hand_of,
    labels,
    play_group,
    start_group,
    start_solo,
)
from tests.faults.crowd import lowest


async def test_the_bot_introduces_itself_and_ignores_other_talk(world):
    group, ana, _ = friends(world)
    group.kick_bot()
    group.add_bot()
    await world.settle()
    assert "/play" in ana.sees(group)[-1].text
    for text in ("hello", "/play@other_bot", "/unknown"):
        assert not (await world.say(ana, text, group)).from_bot


async def test_only_the_host_or_an_admin_sets_up(world):
    group, ana, ben, cyrus = friends(world, 3)
    group.admins.append(cyrus)
    lobby = await world.say(ana, "/play", group)
    await world.tap(ben, "Join", group)
    assert "host" in (await world.tap(ben, "Start", group)).text
    await choose(world, cyrus, "10 min", group)
    await choose(world, ana, "Add computer", group)
    await world.tap(ana, "Hard", group)
    assert "10 minutes" in lobby.text and "Swift 🤖 · Hard" in lobby.text
    assert "at most" in (await choose(world, ana, "Gin", group)).text
    await choose(world, ana, "✕ Computer", group)
    await world.tap(ana, "فارسی", group)
    await world.catch_up()
    assert "میزبان" in lobby.text and "ربات" not in lobby.text


async def test_the_host_passes_on_and_an_empty_lobby_closes(world):
    group, ana, ben = friends(world)
    lobby = await world.say(ana, "/play", group)
    await world.tap(ben, "Join", group)
    group.leave(ana)
    await world.settle()
    assert re.search("Ben.* host", lobby.text) and "Ana" not in lobby.text
    await world.wait(2)
    await world.tap(ben, "Leave", group)
    assert "closed" in lobby.text and not lobby.buttons


async def test_a_full_lobby_says_so_when_all_join_at_once(world):
    group, ana, *others = friends(world, 5)
    lobby = await world.say(ana, "/play", group)
    presses = [person.press(lobby, "Join") for person in others]
    toasts = [(await world.answer(each)).text for each in presses]
    assert sum("full" in toast for toast in toasts) == 1 and "full" in lobby.text


async def test_a_doubled_add_computer_adds_one(world):
    group, ana, _ = friends(world)
    lobby = await world.say(ana, "/play", group)
    for press in [ana.press(lobby, "Add computer") for _ in range(2)]:
        await world.answer(press)
    assert len((await world.table()).seats) == 2


async def test_an_abandoned_lobby_expires_and_blocks_nothing(world):
    group, ana, ben = friends(world)
    lobby = await world.say(ana, "/play", group)
    await world.wait(1801)
    assert "closed" in lobby.text and not lobby.buttons
    assert "Join" in labels(await world.say(ben, "/play", group))


async def test_start_deals_at_once_even_alone(world):
    group, ana, _ = friends(world)
    await start_group(world, group, [ana])
    assert hand_of(ana, group) and (await world.table()).seats[1].level == "medium"


async def test_an_anonymous_admin_opens_a_lobby_for_whoever_joins(world):
    group, ana, ben = friends(world)
    group.admins.append(ana)
    await world.say(ana, "/play", group, anonymous=True)
    assert "join first" in (await world.tap(ana, "Start", group)).text
    await world.tap(ben, "Join", group)
    assert (await world.table()).people == [ben.id] == [(await world.table()).host]


async def test_a_lobby_cannot_be_joined_from_another_chat(world):
    group, ana, _ = friends(world)
    await world.say(ana, "/play", group)
    eve = world.tg.person("Eve")
    own = world.tg.group("Elsewhere", admins=[eve])
    for message in (await world.say(eve, "/help", own), await world.say(eve, "/help")):
        for data in ("join:1", "start:1", "end:1", "pace:1:600"):
            assert (await world.answer(eve.press(message, data=data))).text
    assert "not valid" in (await world.say(eve, "/start join_1_")).text
    table = await world.table()
    assert (table.people, table.closed, table.match, table.pace) == ([ana.id], None, None, 40)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<b>Al</b> & co", "<b>Al</b> & co"),
        ("\u200b\u3164", "Player"),
        ("x" * 64, "x" * 15 + "…"),
        ("\u202eAna\u2069\n{$n}", "\u2068Ana {$n}\u2069"),
        ("Ana", "\u2068Ana 2\u2069"),
    ],
)
async def test_markup_in_a_players_name_is_shown_as_text(lite, name, shown):
    ana, other = lite.tg.person("Ana"), lite.tg.person(name)
    group = lite.tg.group("<i>", [ana, other])
    await start_group(lite, group, [ana, other], "10 min")
    assert shown in (await lite.say(ana, "/end", group)).text
    await lite.tap(ana, "Text", group)
    assert shown in hand_of(ana, group).text
    assert "<i>" in (await lite.say(ana, "/games")).text


async def test_a_latin_name_does_not_flip_a_persian_line(world):
    sara = world.tg.person("Sara", language="fa")
    lobby = await world.say(sara, "/play", world.tg.group("G", [sara]))
    assert all(line.startswith("\u200f") for line in lobby.text.splitlines() if line)
    assert "\u2068Sara\u2069" in lobby.text


async def test_friends_play_by_a_link_with_no_group(world):
    ana, ben, eve = map(world.tg.person, ("Ana", "Ben", "Eve"))
    await world.say(ana, "/play")
    await world.tap(ana, "Invite")
    link = re.search(r"https://\S+", ana.sees()[-1].text)[0]
    eve.tap_start(), ben.tap_start()
    for forged in (link[:-1], link + "0", link.replace("join_1", "join_2")):
        eve.open_link(forged)
        await world.settle()
        assert "not valid" in eve.sees()[-1].text
    ben.open_link(link)
    await world.settle()
    assert "Start" not in str(labels(ben.sees()[-1]))
    await world.tap(ana, "Start")
    await play_group(world, None, [ana, ben], rounds=1)
    assert "total" in ana.sees()[-1].text and "total" in ben.sees()[-1].text
    eve.open_link(link)
    await world.settle()
    assert "already started" in eve.sees()[-1].text


async def test_a_rematch_starts_when_the_same_people_have_pressed(world):
    group, ana, ben = friends(world)
    await start_group(world, group, [ana, ben])
    await world.say(ben, "/resign", group, ephemeral=False)
    assert "someone else" in (await world.tap(ana, "Yes, resign", group)).text
    await world.tap(ben, "Yes, resign", group)
    await world.catch_up()
    await world.tap(ben, "Rematch", group)
    assert (await world.table(2)).match is None
    await world.tap(ana, "Rematch", group)
    assert (await world.table(2)).match


async def test_the_next_round_deals_when_all_are_ready_or_after_20_seconds(world):
    group, ana, ben = friends(world)
    await start_group(world, group, [ana, ben])
    await deal(world, WINNING_DEAL)
    await world.tap(ana, "Take", group)
    await world.tap(ana, "Declare", group)
    await world.tap(ana, "Next round", group)
    await world.wait(15)
    assert (await world.table()).match.deals == 1
    await world.wait(5)
    assert (await world.table()).match.deals == 2 and hand_of(ben, group)


async def test_games_lists_waiting_tables_first_and_opens_any(world):
    group, ana, ben = friends(world)
    await start_group(world, group, [ben, ana], "24 h")
    await deal(world, WINNING_DEAL)
    await start_solo(world, ana, "No clock")
    await world.say(ana, "/play")
    await world.tap(ana, "Invite")
    listed = labels(games := await world.say(ana, "/games"))
    assert "your turn" in listed[0] and "Dove 🤖" in games.text and len(listed) == 4
    await world.tap(ana, "Shiraz")
    assert "Ben" in hand_of(ana).text


async def test_the_fault_audit_finds_a_lobby_in_the_private_chat(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    await lite.tap(ana, "In private", group)
    await lite.say(ana, "/play", lite.tg.group("Family", [ana]))
    await lite.catch_up()
    assert "Leave" in labels(lowest(ana.sees(), table=2))
