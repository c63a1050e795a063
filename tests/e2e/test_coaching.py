import re

import pytest

from handlers.commands.analysis import MAX_QUEUE
from handlers.i18n.translator import translator_for
from handlers.screens.coaching import move_text, reason_text
from handlers.screens.exercise import move_key
from rummy import coaching, record
from rummy.coaching.puzzles import moves_made
from rummy.storage import schema
from rummy.storage.transaction import DAY
from rummy.tables import play
from tests.e2e.playing import friends, labels, start_group, start_solo
from tests.rummy.logs import played


async def press(world, person, data, chat=None):
    """A client can send any button's data from any message."""
    world.now += 1
    message = next(each for each in reversed(person.sees(chat)) if each.from_bot)
    return await world.answer(person.press(message, data=data))


async def resign(world, person, id=1):
    def leave(editor):
        with editor.editing(id) as table:
            play.resign(table, person.id)

    await world.change(leave)
    await world.catch_up()


async def finish_badly(world, person, game):
    """A solo table at which the person has played a seeded match as easy would."""
    await start_solo(world, person)
    done = played(game, rounds=3, level="easy")

    def transplant(editor):
        editor.tx(schema.log.delete())
        with editor.editing(1) as table:
            table.game, table.match, table.closed = done.game, done.match, done.closed
            table.unsaved, table.logged, table.standings = list(done.unsaved), 0, done.standings

    await world.change(transplant)
    await world.catch_up()
    return done


async def make(world, person, move):
    """Press the button that makes this move in a lesson or a puzzle."""
    data = (each.data or "" for each in person.sees()[-1].buttons)
    return await press(world, person, next(d for d in data if d.endswith(f":{move_key(move)}:0")))


def words(view, move):
    return move_text(translator_for("en"), view, move)


async def sent_after(world, person, label):
    before = len(person.sees())
    await world.tap(person, label)
    await world.catch_up()
    return person.sees()[before:]


@pytest.mark.parametrize("game", ["Rummy", "Indian", "Iranian", "Classic", "Gin"])
async def test_a_hint_is_a_pop_up_with_a_move_and_a_reason(lite, game):
    ana = lite.tg.person("Ana")
    await start_solo(lite, ana, game)
    step = (await lite.table()).match.step
    answer = await lite.tap(ana, "Hint")
    move, reason = answer.text.split("\n")
    assert answer.alert and move.startswith("💡") and reason
    assert (await lite.table()).match.step == step


async def test_a_hint_is_refused_for_an_old_position_and_at_anothers_table(lite):
    ana, ben = lite.tg.person("Ana"), lite.tg.person("Ben")
    await start_solo(lite, ana)
    await lite.say(ben, "/help")
    step = (await lite.table()).match.step
    assert "out of date" in (await press(lite, ana, f"hint:1:{step + 1}")).text
    assert "no seat" in (await press(lite, ben, f"hint:1:{step}")).text


async def test_costly_requests_are_limited_and_the_limit_recovers(lite):
    ana = lite.tg.person("Ana")
    await start_solo(lite, ana)
    answers = [await lite.tap(ana, "Hint") for _ in range(15)]
    assert all(answer.alert for answer in answers[:10])
    assert any("half a minute" in answer.text for answer in answers[10:])
    lite.now += 8
    analysis = lite.app.dispatcher._services.analysis
    analysis.busy = MAX_QUEUE
    assert "a lot of people" in (await lite.tap(ana, "Hint")).text
    analysis.busy = 0
    assert (await lite.tap(ana, "Hint")).alert


@pytest.mark.parametrize("game", ["rummy", "gin", "classic"])
async def test_a_finished_match_has_a_pictured_review_and_a_record_that_replays(lite, game):
    ana = lite.tg.person("Ana")
    done = await finish_badly(lite, ana, game)
    found = coaching.review(done.match.setup, done.unsaved, 0)
    (summary,) = await sent_after(lite, ana, "Review")
    count = len(ana.sees())
    assert bool(summary.photo) == (len(done.match.sheet) > 1)
    assert f"Accuracy: {found.accuracy}%" in summary.text
    assert f"{found.sound} of {found.judged}" in summary.text and found.mistakes
    for place, mistake in enumerate(found.mistakes):
        await lite.tap(ana, "Next lesson" if place else "Try again")
        asked = ana.sees()[-1]
        assert asked.photo and "Find the best move" in asked.text and "Better" not in asked.text
        await (make(lite, ana, mistake.better.move) if place else lite.tap(ana, "Show me"))
        compared = ana.sees()[-1].text
        assert f"In the match: {words(mistake.view, mistake.played)}\n" in compared
        assert f"Better: {words(mistake.view, mistake.better.move)}\n" in compared
        assert reason_text(translator_for("en"), mistake.view, mistake.better) in compared
        assert ("You found it" in compared) == bool(place)
    review = ana.sees()[-1]
    assert len(ana.sees()) == count and labels(review) == ["🧩 Puzzles", "Rematch"]
    await lite.tap(ana, "More")
    (file,) = await sent_after(lite, ana, "Record")
    name, data = file.document
    assert f"rummy-bot replay {name}" in file.text
    assert record.check(data).match == done.match
    await lite.tap(ana, "Rematch", on=review)
    assert (await lite.table(2)).game == done.game


async def test_a_lesson_lets_me_try_again_and_opens_no_other_position(lite):
    ana, ben = lite.tg.person("Ana"), lite.tg.person("Ben")
    done = await finish_badly(lite, ana, "rummy")
    made = list(moves_made(done.match.setup, done.unsaved))
    discards = (each for each in made if each.view.seat == 0 and each.view.drawn)
    step, _, thrown = next(each for each in discards if coaching.compare(each.view, each.played))
    await sent_after(lite, ana, "Review")
    await press(lite, ana, f"lesson:1:{step}:0::0")
    await make(lite, ana, thrown)
    again = ana.sees()[-1]
    assert "Try again" in again.text and "Better" not in again.text
    theirs = next(each.step for each in made if each.view.seat == 1)
    for steps in (theirs, 99999, "x", ""):
        assert "out of date" in (await press(lite, ana, f"lesson:1:{steps}:0::0")).text
    await lite.say(ben, "/help")
    assert "no seat" in (await press(lite, ben, f"lesson:1:{step}:0::0")).text


async def test_a_review_follows_the_readers_settings(lite):
    ana = lite.tg.person("Ana")
    await finish_badly(lite, ana, "iranian")

    async def first_lesson(begin="Try again"):
        lite.now += 30
        (summary,) = await sent_after(lite, ana, "Review")
        text = summary.text
        await lite.tap(ana, begin)
        return text, ana.sees()[-1]

    _, usual = await first_lesson()
    await lite.say(ana, "/settings")
    await press(lite, ana, "switch:four_colour:1")
    _, coloured = await first_lesson()
    assert coloured.text == usual.text and coloured.photo != usual.photo
    await lite.say(ana, "/settings")
    await press(lite, ana, "switch:text_only:1")
    await press(lite, ana, "language:fa")
    summary, lesson = await first_lesson("امتحان")
    assert "دور به دور" in summary and "دست شما" in lesson.text and not lesson.photo


async def test_a_groups_match_opens_in_private_to_its_players_once_it_has_ended(world):
    group, ana, ben, cyrus = friends(world, 3)
    await start_group(world, group, [ana, ben])
    table = await world.table()
    mover = world.tg.people[table.seats[table.turn].person]
    assert "against the computer" in (await press(world, mover, "hint:1:0", group)).text
    for action in ("review", "record"):
        assert "when the match has ended" in (await press(world, ana, f"{action}:1", group)).text
    await resign(world, ben)
    assert "no seat" in (await world.tap(cyrus, "Review", group)).text
    assert "no seat" in (await world.say(cyrus, "/start record_1")).text
    await world.tap(ana, "More", group)
    for label in ("Review", "Record"):
        assert (await world.tap(ana, label, group)).url.endswith(f"{label.lower()}_1")
        await world.catch_up()
    assert any("nothing to judge" in each.text for each in ana.sees())
    data = ana.sees()[-1].document[1]
    assert [player.name for player in record.check(data).players] == ["Ana", "Ben"]
    assert str(ana.id).encode() not in data
    assert not any(each.document for each in cyrus.sees(group))


async def test_a_strangers_record_has_first_names_only(lite):
    ana, ben = lite.tg.person("Ana @ana_1990"), lite.tg.person("Ben t.me/ben")
    for person in (ana, ben):
        await lite.say(person, "/find")
    await resign(lite, ben)
    await lite.tap(ana, "More")
    (file,) = await sent_after(lite, ana, "Record")
    assert [player.name for player in record.check(file.document[1]).players] == ["Ana", "Ben"]


async def test_the_daily_deal_has_no_hints_and_is_sealed_until_its_day_ends(lite):
    ana = lite.tg.person("Ana")
    assert "Hint" not in labels(await lite.say(ana, "/daily"))
    step = (await lite.table()).match.step
    assert "daily deal" in (await press(lite, ana, f"hint:1:{step}")).text
    await resign(lite, ana)
    final = ana.sees()[-1]
    await lite.tap(ana, "More")
    assert not re.search("Review|Record", str([*map(labels, ana.sees())]))
    for data in ("review:1", "record:1", "lesson:1:0:0::0"):
        assert "when the day closes" in (await press(lite, ana, data)).text
    await lite.wait(DAY / 2)
    assert "01:00" in (await press(lite, ana, "record:1")).text
    await lite.wait(3600)
    await lite.tap(ana, "More", on=final)
    assert "Review" in labels(ana.sees()[-1])
    (file,) = await sent_after(lite, ana, "Record")
    assert record.check(file.document[1]).closed == "resigned"


async def test_solve_pictures_a_hand_in_a_group(world):
    group, ana, _ = friends(world)
    await world.say(ana, "/solve 4♠ 5♠ 6♠ 7♠ 7♥ 🃏 K♣", group)
    await world.catch_up()
    reply = ana.sees(group)[-1]
    assert reply.photo
    assert "Run: 4♠ 5♠ 6♠\nSet: 7♠ 7♥ 🃏\nUnmelded: K♣\nPenalty: 10" in reply.text


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_solve_alone_gives_examples_that_work(lite, language):
    ana = lite.tg.person("Ana", language)
    examples = re.findall("<code>(.*?)</code>", (await lite.say(ana, "/solve")).html)
    assert len(examples) == 3
    for example in examples:
        assert (await lite.say(ana, example)).photo, example


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_solve_says_what_is_wrong_with_a_hand(lite, language):
    ana = lite.tg.person("Ana", language)
    for text, english, persian in [
        ("2C <b>11H", "“<b>11H”", "<b>11H"),
        ("2C 2C 2C", "2♣ appears 3 times", "۳ بار"),
        ("gin JK", "no jokers", "جوکر ندارد"),
        ("JK " * 5, "5 jokers", "۵ جوکر"),
        ("2C " * 15, "15 cards", "۱۵ برگ"),
        ("gin wild 7 2C", "no wild rank", "جوکرِ دور ندارد"),
        ("wild 17 2C", "“17” as the wild rank", "17"),
        ("2C 7 3C", "which suit “7”", "خال «"),
        ("2C " * 200, "500 characters", "۵۰۰"),
    ]:
        reply = await lite.say(ana, f"/solve {text}")
        assert (persian if language == "fa" else english) in reply.text
        assert not reply.photo
