"""Remarks, and what the standings say of ratings and old rivals."""

import re

from tests.e2e.playing import friends, hand_of, labels, on_turn, public, start_group, take_turn


async def say(world, person, group, phrase):
    await world.tap(person, "More", group)
    return await world.tap(person, phrase, group)


async def test_a_remark_reaches_each_other_hand_in_its_language_for_one_lap(lite):
    group, ana, ben, cyrus = friends(lite, 3)
    await start_group(lite, group, [ana, ben, cyrus])
    await lite.say(cyrus, "/settings")
    await lite.tap(cyrus, "فارسی")
    before = len(ben.sees(group))
    assert (await say(lite, ana, group, "Well played")).text == "You said: Well played"
    assert re.search("Ana.*: Well played", hand_of(ben, group).text)
    assert "دمت گرم" in hand_of(cyrus, group).text and "💬" not in hand_of(ana, group).text
    assert len(ben.sees(group)) == before and "💬" not in public(ben, group)[-1].text
    await lite.say(cyrus, "/settings")
    await lite.tap(cyrus, "English")
    for _ in range(6):
        await take_turn(lite, await on_turn(lite), group)
    assert "💬" not in hand_of(ben, group).text


async def test_remarks_are_limited_can_be_muted_and_are_never_free_text(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    for phrase in ("Hurry up!", "Oops!"):
        await say(lite, ana, group, phrase)
    assert "get a word in" in (await say(lite, ana, group, "Thanks")).text
    forged = await lite.answer(ana.press(ana.sees(group)[-1], data="say:1:you are slow"))
    assert "too old" in forged.text and "Oops!" in hand_of(ben, group).text
    await say(lite, ben, group, "Mute remarks")
    assert "💬" not in hand_of(ben, group).text
    await lite.tap(ben, "More", group)
    assert "Thanks" not in labels(lite.message(ben, "Turn remarks on", group))


async def test_standings_show_each_change_of_rating_and_from_a_second_match_the_score(world):
    group, ana, ben = friends(world)
    await start_group(world, group, [ana, ben], open_hands=False)

    async def standings_after_resigning(person):
        await world.say(person, "/resign", group)
        await world.tap(person, "Yes, resign", group)
        await world.catch_up()
        return re.sub("[\u200e\u2068\u2069]", "", public(ana, group)[-1].text)

    first = await standings_after_resigning(ben)
    changes = re.findall(r"Group rating (\d+) \(([+−]\d+)\)", first)
    assert [int(now) - int(by.replace("−", "-")) for now, by in changes] == [1000, 1000]
    assert [by[0] for _, by in changes] == ["+", "−"] and "Head to head" not in first
    assert changes[0][0] in (await world.say(ana, "/top", group)).text
    for loser, score in ((ben, "Ana 2–0 Ben"), (ana, "Ana 2–1 Ben")):
        for person in (ana, ben):
            await world.tap(person, "Rematch", group)
            await world.catch_up()
        assert score in await standings_after_resigning(loser)
    await world.say(ben, "/forgetme")
    await world.tap(ben, "Erase")
    table = await world.table(3)
    assert not table.head_to_head and [bool(seat.rating) for seat in table.seats] == [True, False]
