"""The tutorial, records and ratings, the daily deal, strangers, and being forgotten."""

import re

from sqlalchemy import select

from handlers.storage.schema import displays
from rummy import chance
from rummy.people import erasure
from rummy.storage import erasures, schema, tables
from rummy.tables import creation, lobby, play, repository
from rummy.tables.config import TableConfig
from rummy.tables.public import Person
from tests.e2e.playing import (
    JUNK,
    NEARLY,
    cards_on,
    deal,
    friends,
    hand_of,
    labels,
    play_group,
    play_solo,
    start_group,
    start_solo,
)
from tests.rummy.stored import results_of


async def resign(world, person, chat=None):
    await world.say(person, "/resign", chat)
    await world.tap(person, "Yes, resign", chat)
    await world.catch_up()


async def test_the_tutorial_teaches_by_doing(world):
    ana = world.tg.person("Ana")
    await world.say(ana, "/start")
    await world.tap(ana, "Learn")
    assert "Follow the step" in (await world.tap(ana, "Stock")).text
    for topic in ("set", "penalty", "draw", "run", "Stock", "joker"):
        lesson = hand_of(ana)
        assert topic in lesson.text
        await world.tap(ana, re.findall(r"Tap <b>(.*?)</b>", lesson.html)[-1])
    result = ana.sees()[-1]
    assert "You won" in result.text and "a joker 20" in result.text and result.photo
    assert "Play" in labels(result)[0]
    assert "No finished" in (await world.say(ana, "/stats")).text


async def test_people_are_rated_once_and_resigning_is_a_loss(world):
    group, ana, ben = friends(world)
    assert "No one is rated" in (await world.say(ana, "/top", group)).text
    await start_group(world, group, [ana, ben])
    for label in ("More", "Resign"):
        await world.tap(ben, label, group)
    question = world.message(ben, "Yes, resign", group)
    for _ in range(2):
        await world.answer(ben.press(question, data=f"resign:1:{ben.id}"))
    await world.catch_up()
    top = (await world.say(ana, "/top", group)).text
    # Ben finished no turn, so Ana gains nothing. He did not play to the end, so he is not ranked.
    assert "Ana\u2069 · 1000 (won 1 of 1)" in top and "Ben" not in top
    assert (await world.table()).seats[1].rating[1] < 1000
    assert "Matches: 1 · wins: 0" in (await world.say(ben, "/stats")).text


async def test_stats_count_solo_matches_by_game_and_do_not_rate_them(world):
    ana = world.tg.person("Ana")
    await start_solo(world, ana)
    await play_solo(world, ana, rounds=2)
    await resign(world, ana)
    await start_solo(world, ana, "Gin")
    await resign(world, ana)
    gin = (await world.say(ana, "/stats")).text
    await world.tap(ana, "Rummy")
    text, average = ana.sees()[-1].text, round((await world.table()).match.totals[0] / 2)
    assert "Gin" in gin and "Gin" not in text
    assert all("Matches: 1 · wins: 0 (0%)" in each and "Rating" not in each for each in (gin, text))
    assert f"penalty a round: {average}\n" in text


async def test_stats_show_the_current_and_the_best_winning_streak(lite):
    group, ana, ben = friends(lite)
    for loser in (ben, ben, ana, ben):
        await lite.wait(100)
        await start_group(lite, group, [ana, ben], open_hands=False)
        await resign(lite, loser, group)
    text = (await lite.say(ana, "/stats")).text
    assert "wins: 3 (75%)" in text and "streak: 1 · best: 2" in text


async def test_the_daily_deal_is_the_same_for_all_and_one_try(world):
    ana, ben = world.tg.person("Ana Maria @ana"), world.tg.person("Ben")
    hands = [await world.say(person, "/daily") for person in (ana, ben)]
    assert cards_on(hands[0]) == cards_on(hands[1]) and "Hint" not in labels(hands[0])
    final = await play_solo(world, ana)
    seed = (await world.table()).match.setup.seed
    await world.tap(ana, "More")
    await world.tap(ana, "Fair deal")
    assert seed not in str([m.html for m in ana.sees()])
    assert chance.commitment(seed) in ana.sees()[-1].text
    assert "t.me/share" in final.button("Share").url
    await resign(world, ben)
    ranking = (await world.say(ben, "/daily")).text
    assert "1. \u2068Ana\u2069" in ranking and "number 2 of 2" in ranking
    await world.say(ana, "/forgetme")
    await world.tap(ana, "Erase")
    assert not cards_on(await world.say(ana, "/daily"))
    await world.wait(86_400)
    await world.say(ben, "/daily")
    assert (await world.table(3)).match.setup.seed != seed


async def test_a_daily_deal_finished_after_its_day_is_not_ranked(lite):
    ana = lite.tg.person("Ana")
    await lite.say(ana, "/daily")
    await lite.wait(86_400)
    await play_solo(lite, ana)
    await lite.tap(ana, "Ranking")
    assert "Ana" not in ana.sees()[-1].text
    assert "Daily deals: 1" in (await lite.say(ana, "/stats")).text


async def test_find_matches_strangers_who_see_only_a_first_name(world):
    ana, ben = world.tg.person("Ana t.me/ana"), world.tg.person("@ben99")
    for person in (ana, ben):  # at the same moment
        person.say("/find")
    await world.settle()
    await play_group(world, None, [ana, ben], rounds=1)
    await world.say(ana, "call me")
    await world.wait(21)
    await world.wait(41)
    seen = " ".join(m.html for person in (ana, ben) for m in person.sees() if m.from_bot)
    assert "Ana" in seen and "ben" in seen
    assert not any(private in seen for private in ("t.me/ana", "@ben", "99\u2069", "tg://", "call"))


async def test_find_falls_back_on_the_computer(world):
    ana, ben = world.tg.person("Ana"), world.tg.person("Ben")
    await world.say(ana, "/find")
    assert "already waiting" in (await world.say(ana, "/find")).text
    await world.wait(61)
    assert hand_of(ana) and (await world.table()).seats[1].level
    await world.say(ben, "/find")
    await world.tap(ben, "Cancel")
    assert "Looking" in (await world.say(ana, "/find")).text
    await world.tap(ana, "Play the computer")
    assert (await world.table(3)).match


async def test_forgetme_erases_a_person_and_leaves_others_matches_whole(world):
    group, ana, ben, cyrus = friends(world, 3)
    await start_group(world, group, [ana, ben])
    await resign(world, ben, group)
    await start_group(world, group, [ana, ben, cyrus])
    await start_solo(world, ana)
    assert "/forgetme" in (await world.say(ana, "/privacy")).text
    await world.say(ana, "/forgetme")
    await world.tap(ana, "Erase")
    assert "forgotten" in ana.sees()[-1].text
    await world.erase()
    await play_group(world, group, [ben, cyrus], table=2, rounds=1)
    assert "Player" in world.message(ben, "Next round", group).text
    assert "Rating" in (await world.say(ben, "/stats")).text

    def everything(tx):
        return str([tx(select(table)).all() for table in schema.metadata.sorted_tables])

    await world.wait(3 * 86_400)
    await world.app.housekeeping.once()
    stored = await world.db.run(everything)
    assert str(ben.id) in stored and str(ana.id) not in stored and "Ana" not in stored


async def test_many_old_matches_are_erased_in_the_background_even_after_a_restart(world):
    group, ana, ben = friends(world, 2)

    def play_many(editor):
        one, other = (Person(p.id, p.name) for p in (ana, ben))
        for _ in range(12):
            id = creation.in_group(editor, one, TableConfig(), group.id, None).id
            with editor.editing(id) as table:
                lobby.join(table, other)
                lobby.start(table)
                play.resign(table, other.id)

    def named_in(tx):
        return sum("Ana" in state for state in tx(select(schema.tables.c.state)).scalars())

    await world.change(play_many)
    await world.say(ana, "/forgetme")
    await world.tap(ana, "Erase")
    assert "a minute more" in ana.sees()[-1].text and await world.db.run(named_in) == 9
    await world.restart()
    await world.erase()
    assert await world.db.run(named_in) == 0 and await world.db.run(erasures.first) is None
    assert "12" in (await world.say(ben, "/stats")).text


async def resign_many(world, person, count):
    """Against a computer, each with its messages in the private chat."""
    for _ in range(count):
        await start_solo(world, person)
        await resign(world, person)
        await world.wait(30)


async def test_a_background_erasure_leaves_old_messages_alone_and_stores_no_id_again(world):
    ana = world.tg.person("Ana")
    await resign_many(world, ana, 5)
    await world.say(ana, "/forgetme")
    await world.tap(ana, "Erase")
    calls = len(world.tg.calls)
    await world.erase()
    await world.settle()
    assert not [call for call in world.tg.calls[calls:] if call.params.get("chat_id") == ana.id]
    assert not await world.db.run(lambda tx: tx(select(displays)).all())


async def test_an_erasure_passes_over_a_table_that_another_worker_erased_first(world, monkeypatch):
    ana = world.tg.person("Ana")
    await resign_many(world, ana, 2)
    listed = await world.db.run(lambda tx: tables.of_person(tx, ana.id, open=False))
    await world.db.run(lambda tx: tables.erase(tx, listed[:1]))
    with monkeypatch.context() as patch:
        patch.setattr(tables, "of_person", lambda *_, **__: listed)
        await world.change(lambda editor: erasure.erase_past(editor, ana.id))
    assert await world.db.run(lambda tx: tables.read(tx, listed[1])) is None


async def test_a_winning_turn_that_two_workers_both_thought_of_is_stored_once(world):
    ana = world.tg.person("Ana")
    await start_solo(world, ana, "1 round")
    await deal(world, f"{JUNK} {NEARLY} 3C KD")
    await world.tap(ana, "Stock")
    await world.tap(ana, "K♦", settle=False)
    thinking = await world.db.run(lambda tx: tables.read(tx, 1))
    await world.settle()
    assert (await world.table()).closed
    await world.app.computers._play(thinking)
    assert len(await world.db.run(lambda tx: results_of(tx, ana.id))) == 1


async def test_a_computers_turn_at_a_table_that_has_been_erased_is_dropped_quietly(lite):
    ana = lite.tg.person("Ana")
    await start_solo(lite, ana)
    await lite.say(ana, "/forgetme")
    await lite.tap(ana, "Stock")
    await lite.tap(ana, str(cards_on(hand_of(ana))[-1]), settle=False)
    thinking = await lite.db.run(lambda tx: tables.read(tx, 1))
    assert repository.unpack(thinking).computer_to_move
    await lite.tap(ana, "Erase", settle=False)
    await lite.app.computers._play(thinking)
    await lite.settle()
    assert "forgotten" in ana.sees()[-1].text
