"""Matches that a release ended keep their results, and those it left running get turn counts."""

import json
from functools import partial

import pytest
from alembic import command
from sqlalchemy import insert, select

from rummy.record import LogEntry
from rummy.storage import results, schema, tables
from rummy.storage.database import Database
from rummy.storage.migrate import alembic_config
from rummy.tables import repository
from rummy.tables.formats import TABLE
from rummy.tables.public import Standing
from rummy.tables.upgrades import table_v1
from tests.released.restoring import read, stored_rows

TABLES = {each["name"]: each["id"] for each in read("tables")}


def closed_table(endings_version, closed, statuses, totals, game="rummy"):
    """A version 1 document for two, with one round scored."""
    table = table_v1(json.loads(next(r["state"] for r in stored_rows()["tables"] if r["id"] == 1)))
    table |= {"version": 1, "endings_version": endings_version, "closed": closed}
    table["game"]["name"] = table["match"]["setup"]["game"] = game
    table["match"]["result"]["totals"], table["match"]["sheet"] = totals, [totals]
    for seat, status in zip(table["seats"], statuses.split(), strict=True):
        seat["status"] = status
    return json.dumps(table)


@pytest.mark.parametrize(
    ("ending", "first", "second"),
    [
        ((0, "agreed", "away here", [0, 9]), (1, 1, 9, False, True), (0, 2, 0, True, False)),
        ((1, "agreed", "away here", [0, 9]), (0, 1, 0, False, False), (1, 1, 9, False, False)),
        ((0, "finished", "away away", [9, 0]), (1, 1, 0, True, False), (0, 2, 9, True, False)),
        ((1, "finished", "here away", [9, 0]), (1, 1, 0, False, True), (0, 2, 9, False, False)),
        ((1, "finished", "abandoned here", [0, 9]), (1, 1, 9, False, True), (0, 2, 0, True, False)),
        (
            (1, "finished", "here here", [0, 100], "gin"),
            (1, 1, 450, False, True),
            (0, 2, 0, False, False),
        ),
    ],
)
def test_a_closed_table_keeps_the_standings_of_the_rule_that_closed_it(ending, first, second):
    table = TABLE.loads(TABLE.dumps(TABLE.loads(closed_table(*ending))))
    assert table.standings == [Standing(*first), Standing(*second)]


async def test_the_migration_counts_version_1_tables_once_and_leaves_damaged_ones(database_url):
    old = next(row["state"] for row in stored_rows()["tables"] if row["id"] == TABLES["barred"])
    uncounted = table_v1(json.loads(old)) | {"version": 1}
    left_alone = [json.dumps(uncounted | {"endings_version": 1}), "{", "", "[]", '{"seats": 1}']
    moves = [(1 - uncounted["match"]["round"]["turn"], "clock", "draw")]

    def migrate(tx):
        command.upgrade(alembic_config(tx.connection), "0006")
        for id, state in enumerate([json.dumps(uncounted), *left_alone], 1):
            tx(insert(schema.tables), id=id, version=1, state=state, open=True)
            tables.append(tx, id, 0, [LogEntry(*move) for move in moves])
        command.upgrade(alembic_config(tx.connection), "0007")
        return list(tx(select(schema.tables.c.state).order_by("id")).scalars())

    db = Database(database_url)
    counted, *others = await db.run(migrate)
    await db.close()
    assert sorted(seat.absent_turns for seat in TABLE.loads(counted).seats) == [0, 1]
    assert others == left_alone


async def test_running_matches_get_their_turn_counts_and_groups_their_rankings(upgraded):
    def counts(tx, name):
        seats = repository.load(tx, TABLES[name]).seats
        return [(seat.own_turns, seat.absent_turns) for seat in seats]

    assert await upgraded.db.run(partial(counts, name="missed")) == [(0, 1), (0, 0)]
    assert await upgraded.db.run(partial(counts, name="barred")) == [(2, 0), (2, 0)]  # and a take

    # The winner of this group's one match played no other, but the loser won one elsewhere.
    won, lost = (row for row in stored_rows()["results"] if row["table_id"] == 1)
    overall = {r["person"]: r["mu"] for r in stored_rows()["ratings"] if r["game"] == "rummy"}
    (winner, wins), (loser, none) = await upgraded.db.run(
        partial(results.ranked_in, group=won["chat"])
    )
    assert (wins, none) == (1, 0)
    assert (winner.person, winner.mu, winner.matches) == (won["person"], overall[winner.person], 1)
    assert (loser.person, loser.matches) == (lost["person"], 1)
    assert loser.mu < 25 < overall[loser.person]
