"""Matches that the release ended, or left running, under today's rule for endings."""

import json
from functools import partial

from handlers.outbox import publishing
from rummy.storage import results
from rummy.tables.formats import TABLE
from rummy.tables.standings import standings
from tests.released.restoring import read, stored_rows

TABLES = {each["name"]: each["id"] for each in read("tables")}


def test_a_table_that_the_release_closed_keeps_its_standings():
    """Then, being away at an agreed end handed the match to whoever was there."""
    state = json.loads(next(row["state"] for row in stored_rows()["tables"] if row["id"] == 1))
    state["closed"], state["seats"][0]["status"] = "agreed", "away"
    table = TABLE.loads(TABLE.dumps(TABLE.loads(json.dumps(state))))
    ranking = [(each.seat, each.won, each.resigned) for each in standings(table, table.match)]
    assert ranking == [(1, True, False), (0, False, True)]


async def test_running_matches_get_their_turn_counts_and_groups_their_rankings(upgraded):
    def counts(tx, name):
        for _ in range(2):
            with publishing.editor(tx).editing(TABLES[name]) as table:
                found = [(seat.own_turns, seat.absent_turns) for seat in table.seats]
        return found

    assert await upgraded.db.run(partial(counts, name="missed")) == [(0, 1), (0, 0)]
    assert await upgraded.db.run(partial(counts, name="barred")) == [(2, 0), (2, 0)]  # and a take

    # The winner of this group's one match played no other, but the loser won one elsewhere.
    won, lost = (row for row in stored_rows()["results"] if row["table_id"] == 1)
    overall = {r["person"]: r["mu"] for r in stored_rows()["ratings"] if r["game"] == "rummy"}
    winner, loser = await upgraded.db.run(partial(results.ratings_in, group=won["chat"]))
    assert (winner.person, winner.mu, winner.matches) == (won["person"], overall[winner.person], 1)
    assert (loser.person, loser.matches) == (lost["person"], 1)
    assert loser.mu < 25 < overall[loser.person]
