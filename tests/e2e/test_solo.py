"""One person and the computer, in a private chat."""

import pytest

from rummy import parse_cards
from rummy.storage import schema
from tests.e2e.playing import (
    JUNK,
    QUIET_DEAL,
    WINNING_DEAL,
    cards_on,
    deal,
    hand_of,
    labels,
    play_solo,
    start_solo,
    take_turn,
)
from tests.e2e.traffic import failures


@pytest.fixture
async def ana(world):
    """Ana, on her first turn."""
    ana = world.tg.person("Ana")
    await start_solo(world, ana)
    await deal(world, QUIET_DEAL)
    return ana


async def whole_match(world, *choices):
    ana = world.tg.person("Ana")
    await start_solo(world, ana, *choices)
    final = await play_solo(world, ana)
    match = (await world.table()).match
    assert match.over and max(match.totals) >= 100
    assert all(str(total) in final.text for total in match.totals)
    assert match.setup.seed not in final.text
    results = [m for m in ana.sees() if "· total" in m.text and m.photo]
    assert len(results) == match.deals - 1 and final.photo
    assert [m for m in ana.sees() if m.buttons] == [final]
    assert failures(world.tg.calls) == []
    await world.tap(ana, "More")
    await world.tap(ana, "Fair deal")
    assert match.setup.seed in ana.sees()[-1].text
    await world.tap(ana, "Rematch")
    assert len((await world.table(2)).seats) == match.setup.seats
    assert hand_of(ana) is ana.sees()[-1]


async def test_one_person_finishes_a_match_against_the_hard_computer(world):
    await whole_match(world, "Hard")


@pytest.mark.parametrize("choices", [("3 players", "Easy"), ("4 players",)])
async def test_one_person_finishes_a_match_against_several_computers(lite, choices):
    await whole_match(lite, *choices)


async def test_start_greets_in_both_languages_and_offers_each(world):
    ana = world.tg.person("Ana")
    hello = await world.say(ana, "/start")
    assert "Welcome" in hello.text and "خوش آمدید" in hello.text
    await world.tap(ana, "فارسی")
    assert "هر نوبت ۴۰ ثانیه" in (await world.say(ana, "/play")).text


async def test_the_set_up_is_remembered(world):
    ana = world.tg.person("Ana")
    await start_solo(world, ana, "3 players", "Easy", "No clock")
    again = await world.say(ana, "/play")
    assert {"✓ 3 players", "✓ Easy"} <= set(labels(again))
    await world.tap(ana, "Options")
    assert {"✓ No clock", "✓ Rummy", "✓ Full"} <= set(labels(again))


async def test_a_doubled_start_opens_one_table(world):
    ana = world.tg.person("Ana")
    setup = await world.say(ana, "/play")
    presses = [ana.press(setup, "Start") for _ in range(2)]
    assert [bool((await world.answer(each)).text) for each in presses] == [False, True]
    assert len([m for m in ana.sees() if cards_on(m)]) == 1


async def test_buttons_keep_their_places_between_the_draw_and_the_discard(world, ana):
    hand = hand_of(ana)
    before, picture = [[b.text for b in row] for row in hand.keyboard], hand.photo
    await world.tap(ana, "Stock")
    assert hand_of(ana) is hand and hand.photo != picture
    before[2][-1] = "4♣"
    assert [[b.text for b in row] for row in hand.keyboard][1:] == before[1:]
    await world.tap(ana, "8♣")
    assert "K♠ K♥ K♣" in " ".join(labels(hand))
    assert "Crow 🤖: " in hand.text and "Your turn" in hand.text and "40 seconds" in hand.text


async def test_a_winning_hand_offers_declare_and_its_result_stays_in_the_chat(world, ana):
    await deal(world, WINNING_DEAL)
    hand = hand_of(ana)
    assert "Declare" not in str(labels(hand))
    await world.tap(ana, "Take")
    await world.tap(ana, "Declare")
    result = ana.sees()[-1]
    assert "You won round 1" in result.text and "86" in result.text and not hand.buttons
    await world.wait(3600)
    assert ana.sees()[-1] is result, "alone, the next round waits"
    await world.tap(ana, "Next round")
    assert hand_of(ana) is ana.sees()[-1] and result in ana.sees() and not result.buttons


@pytest.mark.parametrize(
    ("card", "asks"), [("🃏", True), ("3♠", True), ("7♥", False), ("8♣", False)]
)
async def test_only_a_discard_that_gives_up_something_valuable_asks_first(world, ana, card, asks):
    await deal(world, f"2S 3S 4S 4D 5D JK 9D 9H 9S KS 7H QC 8C {JUNK} QH AD")
    await world.tap(ana, "Stock")
    await world.tap(ana, card)
    assert ("Confirm" in labels(hand_of(ana))) == asks
    if asks:
        assert "Confirm" in [b.text for b in hand_of(ana).keyboard[0]]
        await world.tap(ana, "Confirm")
    assert parse_cards(card)[0] not in (await world.table()).match.view(0).hand


async def test_melds_lie_together_until_sorting_by_suit_is_chosen(world, ana):
    assert "K♠ K♥ K♣" in " ".join(labels(hand_of(ana)))
    await world.tap(ana, "Sort")
    assert "K♠ K♥ K♣" not in " ".join(labels(hand_of(ana)))
    assert (await start_solo(world, ana)).button("Sort").data.endswith(":1")  # back to melds


async def test_opening_the_rules_or_the_discards_keeps_the_hand_playable(world, ana):
    hand = hand_of(ana)
    await world.tap(ana, "Pile")
    assert "No one has moved yet" in hand.text
    await world.tap(ana, "Back")
    await world.tap(ana, "More")
    before = hand.content
    await world.tap(ana, "Rules")
    await world.tap(ana, "Habits")
    assert "6. " in ana.sees()[-1].text
    await world.tap(ana, "Words")
    assert "دورریز" in ana.sees()[-1].text
    await world.tap(ana, "Close")
    assert ana.sees()[-1] is hand and hand.content == before


async def test_tapping_one_button_four_times_makes_one_move(world, ana):
    hand = hand_of(ana)
    presses = [ana.press(hand, hand.button("Stock")) for _ in range(4)]
    toasts = [(await world.answer(each)).text for each in presses]
    assert toasts == ["", *["That button is out of date."] * 3]
    assert (await world.table()).match.step == 1


@pytest.mark.parametrize(
    "forged",
    [
        ["", ":", "move", "move:1", "move:1:0:draw:x", "move:x:0:draw", "move:-1:0:draw", "💥"],
        ["move:1:0:timeout", "move:1:0:discard ZZ", "move:1:0:knock 8C", "move:1:9:draw"],
        ["move:2:0:draw", f"move:{'9' * 30}:0:draw", f"move:1:{'9' * 16}:draw", "move:۱:0:draw"],
        [
            "go:chess::2:easy:40:t:0",
            "go:gin::4:easy:40:t:0",
            "go:rummy::2:god:40:t:0",
            "go:rummy::2:easy:7:t:0",
        ],
        ["go:rummy:opening=30:2:easy:40:t:0"],
        ["play:1:0:abc", "next:1:1", "again:1", "vote:1:1"],
        ["ranking:2026-02-30", "ranking:0001-01-01", "ranking:9999-12-31", "ranking:20261225"],
        ["switch:id:1", "rules:chess", "ranking:' OR 1=1", "resign:1:7", "alone:1", "start:1"],
    ],
)
async def test_a_forged_press_gets_a_toast_and_changes_nothing(lite, forged):
    ana = lite.tg.person("Ana")
    hand = await start_solo(lite, ana)
    await deal(lite, QUIET_DEAL)
    before = await lite.table(), [(m.photo, m.keyboard) for m in ana.sees()]
    for data in forged:
        lite.now += 1
        assert (await lite.answer(ana.press(hand, data=data))).text, data
    assert (await lite.table(), [(m.photo, m.keyboard) for m in ana.sees()]) == before


async def test_a_stranger_can_neither_move_nor_look(world, ana):
    eve = world.tg.person("Eve")
    menu = await world.say(eve, "/start")
    for data in ("move:1:0:draw", "hand:1", "pile:1", "panel:1:more", "hint:1:0"):
        assert (await world.answer(eve.press(menu, data=data))).text
    assert "no seat" in (await world.say(eve, "/start hand_1")).text
    assert not hand_of(eve) and (await world.table()).match.step == 0


async def test_a_solo_player_who_goes_silent_loses_one_turn_and_not_the_match(world, ana):
    await world.wait(38)
    assert (await world.table()).match.step == 0
    await world.wait(3)
    assert "played for you" in hand_of(ana).text and "💤" in hand_of(ana).text
    asleep = (await world.table()).match
    await world.wait(20 * 86_400)
    assert (await world.table()).match == asleep
    await world.tap(ana, "Stock")
    assert "40 seconds" in hand_of(ana).text


async def test_with_no_clock_a_turn_waits(world):
    ana = world.tg.person("Ana")
    await start_solo(world, ana, "No clock")
    before = (await world.table()).match
    await world.wait(29 * 86_400)
    assert (await world.table()).match == before


async def test_a_restart_loses_nothing_and_downtime_costs_no_turn(world, ana):
    await world.tap(ana, "Stock")
    left = (await world.table()).timer.ends - world.now
    await world.wait(0)
    await world.stop()
    world.now += 5000
    await world.start()
    await world.settle()
    assert (await world.table()).timer.ends - world.now == pytest.approx(left)
    assert await take_turn(world, ana)


async def test_an_outage_before_the_first_heartbeat_costs_no_turn(world, ana):
    await world.db.run(lambda tx: tx(schema.key_values.delete().filter_by(name="heartbeat")))
    step = (await world.table()).match.step
    world.now += 60
    await world.heartbeat()
    assert (await world.table()).match.step == step


async def test_clocks_stop_while_telegram_is_unreachable(world, ana):
    await world.wait(0)
    outage = world.tg.fail(502, "getWebhookInfo", times=None)
    for _ in range(3):
        world.now += 30
        await world.heartbeat()
    outage.clear()
    await world.heartbeat()
    assert (await world.table()).match.step == 0
    await world.wait(41)
    assert (await world.table()).seats[0].missed == 1


async def test_clocks_stop_while_a_poll_hangs(world, ana):
    await world.stop()
    await world.start(overdue=0)
    await world.wait(41)
    assert (await world.table()).match.step == 0


async def test_resigning_asks_first_and_a_double_tap_cannot_confirm_it(world, ana):
    await world.tap(ana, "More")
    assert "Resign…" in [b.text for b in ana.sees()[-1].keyboard[0]]
    await world.tap(ana, "Resign")
    assert [row[0].text for row in ana.sees()[-1].keyboard] == ["Keep playing", "Yes, resign"]
    await world.tap(ana, "Keep playing")
    assert not (await world.table()).closed
    await world.say(ana, "/resign")
    await world.tap(ana, "Yes, resign")
    assert "Crow 🤖 wins" in ana.sees()[-1].text and "resignation" in ana.sees()[-1].text


async def test_resign_asks_about_the_latest_table_last(world, ana):
    await start_solo(world, ana, "Gin")
    assert "Gin" in (await world.say(ana, "/resign")).text


async def test_a_deleted_hand_comes_back(world, ana):
    hand_of(ana).delete()
    await world.say(ana, "/table")
    hand_of(ana).delete()
    await world.wait(41)
    assert await take_turn(world, ana)


async def test_a_player_who_blocks_the_bot_can_come_back_to_their_match(world, ana):
    ana.block()
    await world.wait(41)
    assert "your turn" in labels(await world.say(ana, "/games"))[0]
    await world.tap(ana, "your turn")
    assert await take_turn(world, ana)


async def test_text_only_is_enough_to_play(lite):
    ana = lite.tg.person("Ana")
    await lite.say(ana, "/settings")
    await lite.tap(ana, "Text only")
    await start_solo(lite, ana)
    result = await play_solo(lite, ana, rounds=1)
    assert "unmelded" in result.text
    assert not any(message.photo for message in ana.sees())


async def test_four_colours_redraw_the_open_hand(world, ana):
    picture = hand_of(ana).photo
    await world.say(ana, "/settings")
    await world.tap(ana, "Four colours")
    assert hand_of(ana).photo != picture


async def test_stray_text_or_a_command_with_no_table_gets_a_play_button(world):
    ana = world.tg.person("Ana")
    for text in ("hello", "/nonsense", "/start <b>", "/start join_1_x", "/resign", "/table"):
        assert (await world.say(ana, text)).button("Play").data == "new"
    assert "/rules" in (await world.say(ana, "/HELP")).text


async def test_a_flood_of_presses_is_refused_and_slows_no_one_else(world, ana):
    ben = world.tg.person("Ben")
    hand, menu = hand_of(ana), await world.say(ben, "/play")
    flood = [ana.press(hand, "Pile") for _ in range(45)]
    assert (await world.answer(ben.press(menu, "Start"))).text == ""
    toasts = [(await each.answer()).text for each in flood]
    assert sum("too fast" in toast for toast in toasts) == 25
    assert hand_of(ben)


async def test_a_person_sits_at_twenty_tables_at_most(lite):
    ana = lite.tg.person("Ana")
    await lite.say(ana, "/settings")
    await lite.tap(ana, "Text only")
    for _ in range(20):
        await lite.wait(3)
        await start_solo(lite, ana, "No clock")
    await lite.say(ana, "/play")
    assert "20 tables" in (await lite.tap(ana, "Start")).text
