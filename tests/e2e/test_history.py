"""Past matches and their replays."""

from dataclasses import replace

from handlers.screens.history import PAGE_SIZE
from rummy.storage import results
from rummy.tables import repository
from tests.e2e.playing import WINNING_DEAL, deal, friends, labels, start_group, start_solo
from tests.rummy.stored import results_of


async def win(world, person, group=None):
    await deal(world, WINNING_DEAL)
    for label in ("Take", "Declare"):
        await world.tap(person, label, group)
    await world.catch_up()


async def resign(world, person, group=None):
    for label in ("More", "Resign", "Yes"):
        await world.tap(person, label, group)
    await world.catch_up()


async def a_solo_win(world):
    ana = world.tg.person("Ana")
    await start_solo(world, ana, "1 round")
    await win(world, ana)
    return ana


async def recent(world, person, group=None):
    await world.say(person, "/games", group)
    await world.tap(person, "Recent", group)
    return person.sees(group)[-1]


async def send(world, person, data, chat=None):
    """Press a button that the message does not have."""
    world.now += 1
    return await world.answer(person.press(person.sees(chat)[-1], data=data))


async def test_a_past_match_opens_its_result_a_replay_and_a_rematch(lite):
    ana = await a_solo_win(lite)
    listed = await recent(lite, ana)
    assert "Won" in listed.text and "You\u00a00" in listed.text and "86" in listed.text
    await lite.tap(ana, "Shiraz")
    result = ana.sees()[-1]
    assert "You won the match" in result.text and result.photo
    assert labels(result) == ["Rematch", "Review", "Replay", "More", "Close"]

    await lite.tap(ana, "Replay")
    count, buttons = len(ana.sees()), labels(ana.sees()[-1])
    assert (await lite.tap(ana, "Back")).text == "This is the deal."
    steps = [
        ("Forward", "took K♦"),
        ("End", "declared."),
        ("Back", "turn 1 of 1"),
        ("Deal", "first"),
    ]
    for label, words in steps:
        await lite.tap(ana, label)
        shown = ana.sees()[-1]
        assert words in shown.text and shown.photo
        assert (len(ana.sees()), labels(shown)) == (count, buttons)
    await send(lite, ana, f"frame:1:{10**15}")
    assert "the result" in ana.sees()[-1].text

    await lite.tap(ana, "Rematch", on=result)
    assert (await lite.table(2)).match


async def test_the_list_is_paged_and_outlives_pruned_tables(world):
    ana = await a_solo_win(world)

    def add_older(tx):
        (won,) = results_of(tx, ana.id)
        for n in range(1, PAGE_SIZE + 1):
            game = "gin" if n == PAGE_SIZE else "rummy"
            results.add(tx, replace(won, table_id=100 + n, ended=won.ended - n, game=game))

    await world.db.run(add_older)
    listed = await recent(world, ana)
    assert labels(listed) == ["Shiraz", "Older ›", "Close"] and "Gin" not in listed.text
    await world.tap(ana, "Older")
    assert labels(older := ana.sees()[-1]) == ["‹ Newer", "Close"]
    assert "Gin" in older.text and "Only the result is kept" in older.text
    await world.tap(ana, "Newer")
    await world.db.run(lambda tx: repository.prune(tx, tx.now + 1, 5))
    assert "no longer" in (await world.tap(ana, "Shiraz")).text
    await send(world, ana, f"recent-page:{10**15}")
    assert "no finished matches" in ana.sees()[-1].text


async def test_a_group_lists_only_its_own_matches_and_a_replay_opens_in_private(lite):
    group, ana, ben, cyrus = friends(lite, 3)
    await start_group(lite, group, [ana, ben], "1 round")
    assert "has ended" in (await send(lite, ana, "replay:1", group)).text
    await win(lite, ana, group)
    await start_solo(lite, ben)
    await resign(lite, ben)

    listed = await recent(lite, ben, group)
    assert listed.receiver and labels(listed) == ["Shiraz", "Close"] and "Lost" in listed.text
    await lite.tap(ben, "Shiraz", group)
    assert ben.sees(group)[-1].receiver and "Rematch" in labels(ben.sees(group)[-1])
    await lite.tap(ben, "Replay", group)
    assert "the deal" in ben.sees()[-1].text
    assert "private" in (await send(lite, ben, "frame:1:1", group)).text
    assert not any("the deal" in each.text for each in ben.sees(group))

    await lite.say(cyrus, "/start")
    for data, chat in (("replay:1", group), ("result:1", group), ("frame:1:0", None)):
        assert "no seat" in (await send(lite, cyrus, data, chat)).text

    await lite.say(ana, "/forgetme")
    await lite.tap(ana, "Erase")
    await lite.erase()
    listed = await recent(lite, ben)
    assert len(labels(listed)) == 3 and "Ana" not in listed.text
    await lite.tap(ben, "Shiraz")
    assert "Rematch" not in labels(ben.sees()[-1]) and "Friends" in ben.sees()[-1].text
    await lite.tap(ben, "Replay")
    assert "Player" in ben.sees()[-1].text


async def test_a_daily_deal_has_no_replay_until_its_day_closes(lite):
    ana = lite.tg.person("Ana")
    await lite.say(ana, "/daily")
    await resign(lite, ana)
    await recent(lite, ana)
    await lite.tap(ana, "Daily")
    assert labels(ana.sees()[-1]) == ["More", "Close"]
    for data in ("replay:1", "frame:1:0"):
        assert "when the day closes" in (await send(lite, ana, data)).text
    await lite.wait(24 * 3600)
    await lite.tap(ana, "More")
    await lite.tap(ana, "Replay")
    assert "Daily deal · the deal" in ana.sees()[-1].text


async def test_steps_past_the_limit_are_refused(lite):
    ana = await a_solo_win(lite)
    await lite.tap(ana, "More")
    await lite.tap(ana, "Replay")
    lite.now += 60
    while lite.app.dispatcher._services.limits.pages.allows(ana.id):
        pass
    assert "too fast" in (await lite.answer(ana.press(ana.sees()[-1], "Forward"))).text
    await lite.tap(ana, "Forward")
    assert "turn 1" in ana.sees()[-1].text
