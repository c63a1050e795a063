"""What a hand and a result say is true of the cards."""

from dataclasses import replace

from rummy import chance
from tests.e2e.playing import (
    QUIET_DEAL,
    WINNING_DEAL,
    deal,
    friends,
    hand_of,
    labels,
    start_group,
    start_solo,
    take_turn,
)


async def solo(world, cards, *choices):
    await start_solo(world, ana := world.tg.person("Ana"), *choices)
    await deal(world, cards)
    return ana


async def test_a_time_out_reports_only_the_moves_that_the_clock_made(lite):
    ana = await solo(lite, QUIET_DEAL)
    await lite.tap(ana, "Take")
    await lite.wait(41)
    assert "the game played for you: discarded 8♣\n" in hand_of(ana).text


async def test_alone_nothing_moves_until_time_runs_out_and_then_the_clock_can_be_turned_off(lite):
    ana = await solo(lite, QUIET_DEAL)
    await lite.tap(ana, "Sort")
    before = [(each.id, each.revision) for each in ana.sees()]
    await lite.wait(35)
    assert [(each.id, each.revision) for each in ana.sees()] == before
    await lite.wait(6)
    assert "Time ran out, so the game played for you: drew 4♣, discarded 8♣" in hand_of(ana).text
    await lite.tap(ana, "Stock")
    await lite.tap(ana, "Turn the clock off")
    step = (await lite.table()).match.step
    await lite.wait(3600)
    assert (await lite.table()).match.step == step and "⏱" not in str(labels(hand_of(ana)))


async def test_only_its_owner_learns_what_the_clock_drew(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    await deal(lite, QUIET_DEAL)
    await lite.wait(41)
    await lite.catch_up()
    assert "drew 4♣" in hand_of(ana, group).text and "⏱" not in str(labels(hand_of(ana, group)))
    assert not any("4♣" in each.text for each in ben.sees(group))
    await lite.answer(ben.press(hand_of(ben, group), data="clock-off:1"))
    assert (await lite.table()).pace == 40


async def test_large_cards_are_a_setting(lite):
    hand = hand_of(ana := await solo(lite, QUIET_DEAL))
    await lite.say(ana, "/settings")
    await lite.tap(ana, "Large cards")
    assert max(map(len, hand.keyboard)) <= 6


async def test_a_result_tells_of_a_time_out_in_the_last_lap(lite):
    ana = await solo(lite, f"{WINNING_DEAL.removesuffix('KD')} QC KD")
    await lite.wait(41)
    assert "You won" in ana.sees()[-1].text and "for you: drew, discarded 8♣" in ana.sees()[-1].text


async def test_a_stopped_clock_says_what_starts_it(lite):
    hand = hand_of(ana := await solo(lite, QUIET_DEAL))
    for label in ("Sort", "Hint", "Pile"):
        await lite.wait(41)
        assert "paused until you tap" in hand_of(ana).text
        await lite.tap(ana, label)
        assert "in 40 seconds" in hand.text and "paused" not in hand.text


async def test_the_more_menu_mentions_the_clock_only_if_one_is_running(lite):
    for choices, said in (((), True), (("No clock",), False)):
        await start_solo(lite, ana := lite.tg.person("Ana"), *choices)
        await lite.tap(ana, "More")
        assert ("clock runs" in ana.sees()[-1].text) == said


async def test_someone_who_is_out_is_told_so_and_is_one_tap_from_the_end(lite):
    await start_solo(lite, ana := lite.tg.person("Ana"), "Indian", "4 players")

    def near_the_end(editor):
        with editor.editing(1) as table:
            round = replace(table.match.round, totals=(100, 85, 85, 85))
            table.match = replace(table.match, round=round)

    await lite.change(near_the_end)
    await lite.tap(ana, "Drop")
    await lite.tap(ana, "Confirm")
    assert "You are out" in ana.sees()[-1].text
    seen = len(ana.sees())
    await lite.tap(ana, "Skip to the end")
    assert "Rematch" in labels(ana.sees()[-1]) and len(ana.sees()) <= seen + 2
    assert (await lite.table()).match.deals > 2 and "You: 0" not in ana.sees()[-2].text


async def test_gin_names_the_knocks_discard_and_asks_before_a_gin_is_thrown_away(lite):
    ana = await solo(
        lite, "AS 2S 3S 4S 7H 7D 7C 9C TC KD  2H 4H 6H 8H TH QH 2D 4D 6D 8D  JC", "Gin"
    )
    await lite.tap(ana, "Take")
    hand = hand_of(ana)
    assert "✨ Gin! Knock · K♦" in labels(hand)
    await lite.answer(ana.press(hand, next(each for each in hand.buttons if each.text == "K♦")))
    assert "You can win this round now" in hand.text and (await lite.table()).turn == 0


OPENING = "KS KH KD 7S 7H 7D 2C 4C 6C 8C TC QD 3D 5S"
OTHER = "AS 3S 9S JS 2H 4H 6H 9H JH 2D 4D 6D 9D AC"


async def test_a_discard_that_cannot_be_taken_has_no_button_and_the_hand_says_why(lite):
    ana = await solo(lite, f"{OTHER} {OPENING} QC", "Iranian")
    assert "you cannot open with Q♣" in hand_of(ana).text and len(hand_of(ana).keyboard[0]) == 1


async def test_undo_takes_back_every_move_that_one_tap_made(lite):
    ana = await solo(lite, f"{OPENING} {OTHER} AH KC", "Iranian")
    await lite.tap(ana, "Stock")
    await lite.tap(ana, "Open for")
    assert len((await lite.table()).match.round.draft) == 2
    await lite.tap(ana, "Undo")
    assert (await lite.table()).match.round.draft == ()


async def test_fair_deal_gives_the_hash_at_once_and_the_seed_only_at_the_end(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    seed = (await lite.table()).match.setup.seed
    assert chance.commitment(seed) not in repr(lite.tg.calls)
    for label in ("More", "Fair deal"):
        await lite.tap(ana, label, group)
    proof = ben.sees(group)[-1]
    assert chance.commitment(seed) in proof.text and seed not in repr(lite.tg.calls)
    await lite.say(ben, "/resign", group)
    await lite.tap(ben, "Yes, resign", group)
    await lite.answer(ben.press(proof, data="fair:1"))
    await lite.catch_up()
    assert seed in ben.sees(group)[-1].text and proof in ben.sees(group)


async def test_text_only_is_one_tap_from_the_hand_and_says_everything(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    await deal(lite, QUIET_DEAL)
    await lite.tap(ben, "In private", group)
    for person, chat in ((ana, group), (ben, None)):
        await lite.tap(person, "Text", chat)
        hand = hand_of(person, chat)
        assert not hand.photo
        assert all(
            each in hand.text for each in ("round 1", "reaches 100", "Penalty", "discard: Q♣")
        )
    assert await take_turn(lite, ana, group)
    await lite.tap(ben, "Picture")
    assert hand_of(ben).photo
