"""A cup, and a real process that is killed between its stages."""

import time

from handlers.outbox.unit_of_work import unit_of_work
from handlers.placement import publishing, screens
from rummy.storage import tables
from rummy.storage.database import open_database
from rummy.tables import cup_repository, cup_stages, lobby, play
from rummy.tables.public import Person
from tests.process.program import PATIENCE


async def test_kill_9_as_a_stage_is_dealt_deals_it_once(tg, bot, file):
    people = [tg.person(f"P{n}") for n in range(5)]
    group = tg.group("Family", people)

    def first_stage(tx):
        with unit_of_work(tx) as uow:
            play_first_stage(uow)

    def play_first_stage(uow):
        tx, editor = uow.tx, publishing.editor(uow)
        with screens.editing_cup(uow, cup_repository.create(tx, group.id, None, 600)) as cup:
            for person in people:
                lobby.join(cup, Person(person.id, person.name))
            cup_stages.deal(editor, cup)
        for entry in cup.stage:
            with editor.editing(entry.id) as table:
                play.open_hand(table, table.people[0])
                for person in table.people[1:]:
                    play.resign(table, person)

    async with open_database(f"sqlite:///{file}", lambda: time.time() - 60) as db:
        await db.run(first_stage)
    await bot.start()
    await bot.says("table 3 (group, rummy): started")  # which is logged before its commit
    await bot.kill()
    await bot.ended()
    await bot.start()
    await group.until(lambda: any("Final" in m.text for m in people[0].sees(group)), PATIENCE)
    assert await bot.stop() == 0
    async with open_database(f"sqlite:///{file}") as db:
        assert await db.run(lambda tx: tables.in_group(tx, group.id)) == [3]
        assert len((await db.run(lambda tx: cup_repository.load(tx, 1))).stages) == 2
