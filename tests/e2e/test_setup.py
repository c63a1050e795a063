"""Choosing a match: its game, length and pace, alone and in a lobby."""

import re

import pytest

from tests.e2e.playing import (
    QUIET_DEAL,
    WINNING_DEAL,
    choose,
    deal,
    friends,
    hand_of,
    labels,
    public,
    start_group,
    start_solo,
)


async def test_the_set_up_shows_opponents_and_keeps_the_rest_behind_options(lite):
    ana = lite.tg.person("Ana")
    setup = await lite.say(ana, "/play")
    assert len(setup.buttons) == 10 and "Full match: about 15 minutes" in setup.text
    await lite.tap(ana, "Options")
    assert "1 round: about a minute" in setup.text and "3 rounds: about 4 minutes" in setup.text
    await lite.tap(ana, "24 h")
    assert "minutes" not in setup.text and "1 round: about 6 turns each" in setup.text
    for label in ("90 s", "3 rounds", "Start"):
        await lite.tap(ana, label)
    table = await lite.table()
    assert (table.pace, table.match.rounds) == (90, 3)


async def test_only_classic_is_short_by_default_and_a_chosen_length_stays(lite):
    ana = lite.tg.person("Ana")
    setup = await lite.say(ana, "/play")
    steps = ("Classic", "3 rounds"), ("Gin", "Full"), ("1 round",) * 2, ("Classic", "1 round")
    for choice, length in steps:
        await choose(lite, ana, choice)
        assert f"✓ {length}" in labels(setup)
    await lite.tap(ana, "Full")
    await lite.tap(ana, "Classic")
    assert "Full match: about 7 hours" in setup.text and "✓ Full" in labels(setup)


async def test_a_length_of_0_starts_the_full_match_and_an_odd_length_is_refused(lite):
    ana = lite.tg.person("Ana")
    setup = await lite.say(ana, "/play")
    assert (await lite.answer(ana.press(setup, data="go:classic::2:easy:40:abc:2"))).text
    await lite.answer(ana.press(setup, data="go:classic::2:easy:40:abc:0"))
    assert (await lite.table()).match.rounds is None


async def test_play_takes_a_games_name_as_people_type_it(lite):
    ana = lite.tg.person("Ana")
    await lite.say(ana, "/start")
    await lite.tap(ana, "English")  # or writing in Persian would choose Persian
    for typed, game in {
        "gin": "Gin Rummy",
        "رامي كلاسيك": "Classic",
        "جین": "Gin Rummy",
        "چهارده‌برگی": "Iranian",
        "Gin-Rummy!": "Gin Rummy",
        "۱۴ برگی": "Iranian",
        "rummy": "🃏 Rummy",
    }.items():
        lite.now += 10
        assert game in (await lite.say(ana, f"/play {typed}")).text, typed
    reply = await lite.say(ana, "/play <poker>")
    assert "<poker>" in reply.text and "gin" in reply.text


async def test_a_named_game_changes_ones_own_lobby_and_leaves_anothers_alone(lite):
    group, ana, ben = friends(lite)
    await lite.say(ana, "/play", group)
    await lite.say(ana, "/play classic", group)
    await lite.say(ben, "/play جین", group)
    tables = [await lite.table(id) for id in (1, 2)]
    assert [(each.game.name, each.rounds) for each in tables] == [("classic", 3), ("gin", None)]


async def test_others_can_join_while_the_host_is_in_options(lite):
    group, ana, ben = friends(lite)
    lobby = await lite.say(ana, "/play", group)
    assert "1 round" not in labels(lobby)
    assert "host" in (await lite.tap(ben, "Options", group)).text
    await lite.tap(ana, "Options", group)
    await lite.tap(ben, "Join", group)
    assert "Ben" in lobby.text and "1 round" in labels(lobby)
    assert "host" in (await lite.tap(ben, "1 round", group)).text


async def test_a_match_of_one_round_is_not_rated_and_its_rematch_is_as_short(world):
    group, ana, ben = friends(world)
    await start_group(world, group, [ana, ben], "1 round")
    await deal(world, WINNING_DEAL)
    for label in ("Take", "Declare"):
        await world.tap(ana, label, group)
    await world.catch_up()
    assert re.search("Ana.* wins the match", world.message(ben, "Rematch", group).text)
    stats = (await world.say(ana, "/stats")).text
    assert "wins: 1" in stats and "Rating" not in stats
    for person in (ana, ben):
        await world.tap(person, "Rematch", group)
    assert (await world.table(2)).match.rounds == 1


async def test_a_pace_of_ninety_seconds_is_treated_as_live_play(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben], "90 s")
    await deal(lite, QUIET_DEAL)
    await lite.wait(91)
    assert (await lite.table()).seats[0].warned


@pytest.mark.parametrize("where", ["lobby", "settings"])
async def test_a_group_can_choose_text_only(lite, where):
    group, ana, ben = friends(lite)
    group.admins.append(ana)
    if where == "settings":
        await lite.say(ana, "/settings", group)
        assert "admin" in (await lite.tap(ben, "Text only", group)).text
        await lite.tap(ana, "Text only", group)
    await start_group(lite, group, [ana, ben], "1 round", *["Text only"] * (where == "lobby"))
    await deal(lite, WINNING_DEAL)
    assert hand_of(ana, group).photo
    for label in ("Take", "Declare"):
        await lite.tap(ana, label, group)
    await lite.catch_up()
    assert "Rematch" in labels(public(ben, group)[-1])
    assert not any(message.photo for message in public(ben, group))


async def test_gins_final_total_is_added_up_and_a_solo_rematch_awaits_no_one(lite):
    ana = lite.tg.person("Ana")
    await start_solo(lite, ana, "Gin", "1 round")
    await deal(lite, "AS 2S 3S 7H 7D 7C 9D TD JD KH  2H 4H 6H 8H TH 2C 4C 6C 8C TC  QD")
    for label in ("Take", "Knock"):
        await lite.tap(ana, label)
    final = lite.message(ana, "Rematch")
    assert re.search(r"420\n.*: 85\n.*\+ 25 .*\n.*\+ 100 .*\n.*\+ 210 ", final.text), final.text
    await lite.tap(ana, "Rematch")
    assert "Rematch" in labels(final) and "ready" not in str(labels(final))
    question = await lite.say(ana, "/end")
    assert "/resign" in question.text and not question.buttons


async def test_stats_count_daily_deals(lite):
    ana = lite.tg.person("Ana")
    await lite.say(ana, "/daily")
    await lite.say(ana, "/resign")
    await lite.tap(ana, "Yes, resign")
    stats = (await lite.say(ana, "/stats")).text
    assert "Daily deals: 1 · wins: 0" in stats and "No finished" not in stats
