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
    assert "The game played for you: discarded 8♣\n" in hand_of(ana).text


async def test_a_result_tells_of_a_time_out_in_the_last_lap(lite):
    ana = await solo(lite, f"{WINNING_DEAL.removesuffix('KD')} QC KD")
    await lite.wait(41)
    assert (
        "You won" in ana.sees()[-1].text and "played for you: discarded 8♣" in ana.sees()[-1].text
    )


async def test_a_stopped_clock_says_what_starts_it(lite):
    hand = hand_of(ana := await solo(lite, QUIET_DEAL))
    for label in ("Sort", "Hint", "Pile"):
        await lite.wait(41)
        assert "waits for your next tap" in hand_of(ana).text
        await lite.tap(ana, label)
        assert "Ends in" in hand.text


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


async def test_a_locked_discard_gives_the_real_reason(lite):
    ana = await solo(lite, f"{OTHER} {OPENING} QC", "Iranian")
    assert "You cannot reach 51 with it" in (await lite.tap(ana, "🔒")).text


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
        assert all(each in hand.text for each in ("round 1", "to 100", "Penalty", "discard: Q♣"))
    assert await take_turn(lite, ana, group)
    await lite.tap(ben, "Picture")
    assert hand_of(ben).photo
