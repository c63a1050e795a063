from dataclasses import replace

from sqlalchemy import func, insert, select

from handlers.jobs.housekeeping import Housekeeping
from rummy.coaching.puzzles import FIRST_RATING, moves_made, puzzle_at
from rummy.people import puzzling
from rummy.storage import puzzles, schema
from rummy.storage.transaction import DAY
from rummy.tables.days import day_of
from rummy.tables.formats import TABLE
from tests.e2e.playing import friends, labels
from tests.e2e.test_coaching import finish_badly, make, press, words


async def asked(world, person):
    return await world.db.run(lambda tx: puzzling.waiting(tx, person.id))


async def rating(world, person):
    return await world.db.run(lambda tx: puzzles.rating_of(tx, person.id))


async def stored(world):
    tables = (schema.puzzles, schema.puzzle_ratings)
    return await world.db.run(
        lambda tx: [tx(select(func.count()).select_from(each)).scalar() for each in tables]
    )


async def with_a_mistake(world, person):
    """A finished match, of which the review has stored one mistake that makes a puzzle."""
    done = await finish_badly(world, person, "rummy")
    made = moves_made(done.match.setup, done.unsaved)
    own = next(each for each in made if each.view.seat == 0 and puzzle_at(*each[1:]))

    def store(tx):
        tx(schema.mistakes.delete())
        row = {"table_id": 1, "person": person.id, "step": own.step, "kind": "draw", "loss": 2}
        tx(insert(schema.mistakes), **row)

    await world.db.run(store)
    return own


async def test_a_solved_puzzle_raises_the_rating_once_and_leads_to_the_next(world):
    ana = world.tg.person("Ana")
    for _ in range(2):
        await world.say(ana, "/start")
    await world.tap(ana, "Puzzles")
    first, message, count = await asked(world, ana), ana.sees()[-1], len(ana.sees())
    assert message.photo and "Find the best move" in message.text and "Better" not in message.text
    buttons = [each.data for each in message.buttons if each.text != "Rules"]
    assert labels(message)[-2:] == ["💡 Show me", "Rules"]
    await make(world, ana, first.puzzle.right[0])
    solved = await rating(world, ana)
    assert solved.rating > FIRST_RATING and (solved.solved, solved.tried) == (1, 1)
    assert "You found it" in ana.sees()[-1].text
    for data in buttons:
        await press(world, ana, data)
    assert await rating(world, ana) == solved
    assert labels(ana.sees()[-1]) == ["Rules", "▶️ Next puzzle"]
    taps = [ana.press(ana.sees()[-1], "Next puzzle") for _ in range(2)]
    for tap in taps:
        await world.answer(tap)
    assert (await asked(world, ana)).puzzle != first.puzzle
    assert await stored(world) == [2, 1] and len(ana.sees()) == count


async def test_a_missed_puzzle_comes_back_days_later_and_its_old_buttons_do_not_count(world):
    ana, ben = world.tg.person("Ana"), world.tg.person("Ben")
    old = [each.data for each in (await world.say(ana, "/puzzle")).buttons if "answer" in each.data]
    first = (await asked(world, ana)).puzzle
    await world.say(ben, "/help")
    assert "out of date" in (await press(world, ben, old[0])).text
    await make(world, ana, first.tempting)
    if "💡 Show me" in labels(ana.sees()[-1]):
        await world.tap(ana, "Show me")
    text = ana.sees()[-1].text
    assert f"You chose: {words(first.view, first.tempting)}\n" in text and "in 3 days" in text
    missed = await rating(world, ana)
    assert missed.rating < FIRST_RATING and (missed.solved, missed.tried) == (0, 1)
    await world.wait(2 * DAY)
    assert await asked(world, ana) is None
    await world.wait(DAY)
    assert "missed this one" in (await world.say(ana, "/puzzle")).text
    assert (await asked(world, ana)).puzzle == first
    assert "out of date" in (await press(world, ana, old[0])).text
    await make(world, ana, first.right[-1])
    assert await rating(world, ana) == missed._replace(solved=1)
    await world.wait(7 * DAY)
    assert await asked(world, ana) is None


async def test_asking_again_keeps_the_puzzle_and_being_shown_is_a_miss(lite):
    ana = lite.tg.person("Ana", "fa")
    first = await lite.say(ana, "/puzzle")
    assert (await lite.say(ana, "معما")).photo == first.photo
    await lite.tap(ana, "نشانم بده")
    assert (await rating(lite, ana)).rating < FIRST_RATING


async def test_my_own_mistake_is_a_puzzle_once_and_goes_with_its_match(world):
    ana = world.tg.person("Ana")
    own = await with_a_mistake(world, ana)
    for is_own in (True, False, False):
        assert ("your own matches" in (await world.say(ana, "/puzzle")).text) == is_own
        puzzle = (await asked(world, ana)).puzzle
        assert (puzzle.view == own.view) == is_own
        await make(world, ana, puzzle.right[0])
    await world.wait(2 * DAY)
    await Housekeeping(world.db, keep_days=1).once()
    assert await stored(world) == [2, 1]
    await world.wait(90 * DAY)
    await Housekeeping(world.db, keep_days=None).once()
    assert await stored(world) == [0, 1]


async def test_no_puzzle_comes_from_a_sealed_daily_deal_or_a_match_being_played(lite):
    ana = lite.tg.person("Ana")
    await with_a_mistake(lite, ana)
    table = await lite.table()

    async def draws_on(**changes):
        def search(tx):
            state = TABLE.dumps(replace(table, **changes))
            tx(schema.tables.update().values(state=state))
            return puzzling.search_for(tx, ana.id, table.config).own is not None

        return await lite.db.run(search)

    assert not await draws_on(day=day_of(lite.now))
    assert not await draws_on(closed=None)
    assert await draws_on(day=day_of(lite.now - 2 * DAY))


async def test_forgetme_erases_puzzles(world):
    ana = world.tg.person("Ana")
    await world.say(ana, "/puzzle")
    await world.tap(ana, "Show me")
    assert await stored(world) == [1, 1]
    await world.say(ana, "/forgetme")
    await press(world, ana, "forget")
    assert await stored(world) == [0, 0]


async def test_a_group_is_led_to_the_private_chat(lite):
    group, ana, _ = friends(lite)
    assert not (await lite.say(ana, "/puzzle", group)).photo
    assert (await lite.say(ana, "/start puzzle")).photo
    assert ana.sees(group)[-1].buttons[0].url.endswith("start=puzzle")
    assert (await press(lite, ana, "puzzle", group)).url.endswith("start=puzzle")
