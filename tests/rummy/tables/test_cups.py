"""How a cup is drawn, and who goes on."""

from dataclasses import replace

import pytest

from rummy import Match, Setup
from rummy.games import MAIN_GAME
from rummy.tables.cup import FEWEST, MOST, draw_tables, places
from rummy.tables.public import CloseReason, Seat, SeatStatus, TableKind
from rummy.tables.standings import cup_order
from rummy.tables.table import Table
from rummy.tables.verdict import judge


@pytest.mark.parametrize("size", range(FEWEST, MOST + 1))
def test_tables_are_the_fewest_and_even_and_lead_to_one_final(size):
    for _ in range(3):
        drawn = draw_tables(list(range(size)), "seed")
        sizes = list(map(len, drawn))
        assert sorted(sum(drawn, [])) == list(range(size))  # noqa: RUF017
        assert 4 * (len(drawn) - 1) < size and max(sizes) <= 4 and max(sizes) - min(sizes) <= 1
        size = sum(places(each, len(drawn)) for each in sizes)
        if len(drawn) == 1:
            break
    assert size == 0


def finished(*sheet, seed="a", **first):
    match = Match.start(Setup(seed=seed, seats=3))
    totals = tuple(map(sum, zip(*sheet, strict=True)))
    match = replace(match, sheet=sheet, round=replace(match.round, totals=totals))
    seats = [Seat(person, opened=True, own_turns=1) for person in (1, 2, 3)]
    seats[0] = replace(seats[0], **first)
    table = Table(1, TableKind.GROUP, MAIN_GAME, 40, seats, closed=CloseReason.FINISHED)
    table.standings = judge(seats, match, table.closed).standings
    return cup_order(table, match)


def test_a_tie_goes_to_the_better_last_round_and_then_to_the_lot():
    assert finished((0, 20, 5), (20, 0, 30)) == [1, 0, 2]
    assert {finished((9, 9, 0), (5, 5, 0), seed=seed)[1] for seed in "abcdefgh"} == {0, 1}


@pytest.mark.parametrize(
    "first", [{"status": SeatStatus.RESIGNED}, {"absent_turns": 5}, {"opened": False}]
)
def test_only_those_who_played_go_on_whatever_the_totals(first):
    assert finished((0, 20, 5), **first) == [2, 1]
