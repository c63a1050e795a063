"""What people who want to win, or not to lose, can get by leaving and voting."""

from rummy.tables.public import CloseReason
from tests.e2e.playing import QUIET_DEAL, deal, friends, labels, start_group, take_turn


async def more(world, person, group, *choices):
    for label in ("More", *choices):
        await world.tap(person, label, group)


async def test_ending_by_agreement_needs_and_keeps_the_votes_of_players_who_are_away(world):
    group, ana, ben, cy = friends(world, 3)
    await start_group(world, group, [ana, ben, cy])
    await more(world, ana, group, "Agree")
    for person in (ana, ben):
        await more(world, person, group, "computer hold")
    await more(world, cy, group, "Agree")
    assert not (await world.table()).closed
    await more(world, ben, group, "Agree")
    await world.catch_up()
    assert (await world.table()).closed == CloseReason.AGREED
    assert "no winner" in world.message(cy, "Rematch", group).text
    assert "No finished" in (await world.say(ana, "/stats")).text


async def test_one_person_with_a_computer_is_offered_no_vote_and_is_not_ranked(world):
    group, ana = friends(world, 1)
    await start_group(world, group, [ana])
    await more(world, ana, group)
    menu = world.message(ana, "Resign", group)
    assert "takes two people" in (await world.answer(ana.press(menu, data="vote:1:1"))).text
    await world.say(ana, "/end", group)
    assert not any("Agree" in label for each in ana.sees(group) for label in labels(each))
    await world.answer(ana.press(menu, data=f"resign:1:{ana.id}"))
    await world.catch_up()
    assert "Matches: 1 · wins: 0" in (await world.say(ana, "/stats")).text
    assert "No one is rated" in (await world.say(ana, "/top", group)).text


async def test_the_standings_tell_abandoning_from_resigning(world):
    group, ana, ben = friends(world)
    await start_group(world, group, [ana, ben])
    await deal(world, QUIET_DEAL)
    await more(world, ben, group, "computer hold")
    await take_turn(world, ana, group)
    await more(world, ana, group, "Resign", "Yes, resign")
    await world.catch_up()
    text = world.message(ana, "Rematch", group).text
    assert "Ana\u2069 (resigned)" in text and "Ben\u2069 (abandoned)" in text
    assert "no winner" in text


async def test_a_match_elsewhere_leaves_a_groups_ranking_alone(world):
    group, ana, ben = friends(world)
    await start_group(world, group, [ana, ben])
    await more(world, ben, group, "Resign", "Yes, resign")
    await world.catch_up()
    before = (await world.say(ana, "/top", group)).text
    for person in (ana, ben):
        await world.say(person, "/find")
    await more(world, ana, None, "Resign", "Yes, resign")
    await world.catch_up()
    assert "Matches: 2 · wins: 1" in (await world.say(ana, "/stats")).text
    assert "1 match" in before and (await world.say(ana, "/top", group)).text == before
