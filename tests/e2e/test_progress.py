"""The background review of finished matches, and what /stats makes of it."""

from functools import partial
from types import SimpleNamespace

import pytest
from sqlalchemy import select, update

from handlers.jobs.reviews import LEASE
from rummy import coaching, players
from rummy.people import slow_review
from rummy.people.progress import progress_of
from rummy.record import steps
from rummy.storage import reviews, schema, tables
from rummy.storage.reviews import ReviewKey, StoredMistake
from rummy.storage.transaction import DAY
from rummy.tables import creation, play
from rummy.tables.config import TableConfig
from rummy.tables.public import Person
from rummy.tables.table import Actor
from tests.e2e.playing import friends


async def play_a_round(world, person, *, daily=False):
    """The person plays as the easy computer does, and so makes mistakes."""

    def work(editor):
        me, config = Person(person.id, person.name), TableConfig(level="medium", rounds=1)
        id = (creation.daily(editor, me) if daily else creation.solo(editor, me, config)).id
        with editor.editing(id) as table:
            while not table.closed:
                seat, match = table.turn, table.running
                move = players.choose("medium" if seat else "easy", match.view(seat), match.step)
                play.apply(table, seat, Actor.COMPUTER if seat else Actor.PERSON, [move])
        return table

    await world.say(person, "/start")
    return await world.change(work)


async def stored(world):
    def rows(tx):
        return [tx(select(table)).all() for table in (schema.reviews, schema.mistakes)]

    return await world.db.run(rows)


async def test_a_one_round_match_gets_the_coachs_figures_even_after_a_restart(world):
    ana = world.tg.person("Ana")
    table = await play_a_round(world, ana)
    assert "Accuracy appears soon" in (await world.say(ana, "/stats")).text
    assert await world.db.run(partial(reviews.claim, lease=LEASE))  # by a worker that then dies
    await world.restart()
    await world.wait(LEASE)
    await world.review()
    log = await world.db.run(partial(tables.entries, id=table.id))
    expected = coaching.review(table.match.setup, log, 0)
    (review,), mistakes = await stored(world)
    assert review.accuracy == expected.accuracy < 100 and review.due_at is None
    at_step = {before.step: before for before, _, _ in steps(table.match.setup, log)}
    found = {(at_step[each.step].view(0), each.kind, each.loss) for each in mistakes}
    assert found >= {(each.view, each.kind, each.loss) for each in expected.mistakes} != set()

    page = await world.say(ana, "/stats")
    assert page.photo and "What costs you most" in page.text and "Matches: 1" in page.text
    await world.app.outbox.run(lambda uow: setattr(uow.profile(ana.id), "text_only", True))
    page = await world.say(ana, "/stats")
    assert not page.photo and f"Accuracy: {expected.accuracy}% in your last match" in page.text
    assert f"Medium computer: won {int(table.standings[0].seat == 0)} of 1" in page.text


async def test_a_daily_deal_shows_nothing_in_a_group_and_no_accuracy_until_it_closes(lite):
    group, ana, _ = friends(lite)
    await play_a_round(lite, ana, daily=True)
    await lite.db.run(lambda tx: tx(update(schema.reviews).values(due_at=0)))  # as an upgrade does
    await lite.review()
    (review,), mistakes = await stored(lite)
    assert review.accuracy is None and not mistakes
    assert "No finished" in (await lite.say(ana, "/stats", group)).text
    shown = partial(progress_of, person=ana.id, game=None)
    assert (await lite.db.run(partial(shown, in_public=True))).daily_streak == 0
    assert (await lite.db.run(partial(shown, in_public=False))).daily_streak == 1
    await lite.wait(DAY)
    await lite.review()
    progress = await lite.db.run(partial(shown, in_public=True))
    assert len(progress.accuracies) == progress.daily_streak == 1


@pytest.mark.parametrize(
    "damage",
    [update(schema.log).values(what="nonsense"), update(schema.tables).values(state="{")],
    ids=["log", "table"],
)
async def test_a_damaged_match_is_reported_once_and_skipped(lite, caplog, damage):
    await play_a_round(lite, lite.tg.person("Ana"))
    await lite.db.run(lambda tx: tx(damage))
    lite.errors_expected = True
    for _ in range(2):
        await lite.review()
        lite.now += LEASE
    (review,), _ = await stored(lite)
    assert review.due_at is review.accuracy is None
    assert sum(each.levelname == "ERROR" for each in caplog.records) == 1


@pytest.mark.parametrize("pool", ["_computer_pool", "_analysis_pool"])
async def test_a_review_waits_while_other_thinking_is_under_way(lite, monkeypatch, pool):
    await play_a_round(lite, lite.tg.person("Ana"))
    pool, pieces, waits = getattr(lite.app, pool), [], []

    def one_of_two_pieces(_):
        pieces.append(pool.busy)
        return slow_review.Findings(50, []) if pieces[1:] else None

    async def thinking_ends(_):
        waits.append(len(pieces))
        pool.busy -= 1

    monkeypatch.setattr(slow_review, "resume", one_of_two_pieces)
    monkeypatch.setattr("handlers.jobs.reviews.asyncio", SimpleNamespace(sleep=thinking_ends))
    pool.busy += 3
    await lite.review()
    assert waits == [0, 0, 0] and len(pieces) == 2


async def test_pruning_keeps_only_accuracy_and_forgetme_keeps_nothing(world):
    await world.stop()
    await world.start(keep_days=1)
    ana = world.tg.person("Ana")

    async def a_reviewed_match():
        key = ReviewKey((await play_a_round(world, ana)).id, ana.id)
        found = [StoredMistake(*key, 1, "draw", 2.0)]
        await world.db.run(lambda tx: reviews.finish(tx, key, 70, found))

    await a_reviewed_match()
    await play_a_round(world, ana)
    await world.wait(2 * DAY)
    await world.app.housekeeping.once()
    (review,), mistakes = await stored(world)
    assert review.accuracy == 70 and not mistakes

    await a_reviewed_match()
    late = ReviewKey((await play_a_round(world, ana)).id, ana.id)
    await world.say(ana, "/forgetme")
    await world.tap(ana, "Erase")
    await world.db.run(lambda tx: reviews.finish(tx, late, 9, [StoredMistake(*late, 1, "draw", 2)]))
    assert await stored(world) == [[], []]


async def test_in_a_group_only_its_owner_turns_the_page_and_a_puzzle_opens_in_private(lite):
    group, ana, ben = friends(lite)
    await play_a_round(lite, ana)
    lite.tg.ephemeral = "refused"
    page = await lite.say(ana, "/stats", group)
    assert "someone else" in (await lite.answer(ben.press(page, data=f"stats:{ana.id}:gin"))).text
    assert "Gin" not in ben.sees(group)[-1].text
    await lite.tap(ana, "Puzzle", group, on=page)
    assert "Puzzle" in ana.sees()[-1].text
    lite.tg.ephemeral = "works"
    await lite.tap(ana, "Recent", on=await lite.say(ana, "/stats"))
    assert "recent matches" in ana.sees()[-1].text
