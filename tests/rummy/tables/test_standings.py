from dataclasses import replace

from rummy import Match, Setup
from rummy.state import Ending, Result
from rummy.tables.public import CloseReason, Seat, SeatStatus, TableKind
from rummy.tables.standings import standings
from rummy.tables.table import Table


def ranked(game, sheet, *statuses, closed=CloseReason.FINISHED):
    totals = tuple(map(sum, zip(*sheet, strict=True)))
    result = Result(len(sheet), Ending.DECLARED, 0, (), sheet[-1], totals)
    match = replace(Match.start(Setup(game=game, seats=len(totals))), sheet=sheet, result=result)
    seats = [Seat(i + 1, status=status) for i, status in enumerate(statuses)]
    table = Table(1, TableKind.GROUP, match.game, 40, seats=seats, match=match, closed=closed)
    return [(each.seat, each.place, each.won) for each in standings(table, match)]


def test_equal_totals_share_the_win_and_whoever_abandoned_ranks_last():
    statuses = SeatStatus.ABANDONED, SeatStatus.HERE, SeatStatus.HERE, SeatStatus.HERE
    assert ranked("rummy", ((0, 100, 30, 30),), *statuses) == [
        (2, 1, True),
        (3, 1, True),
        (1, 3, False),
        (0, 4, False),
    ]


def test_gins_bonuses_never_change_who_won():
    sheet = ((0, 9),) * 10 + ((100, 0),)
    assert ranked("gin", sheet, SeatStatus.HERE, SeatStatus.HERE) == [(0, 1, True), (1, 2, False)]


def test_a_match_ended_by_agreement_has_no_winner():
    result = ranked(
        "rummy", ((0, 50),), SeatStatus.HERE, SeatStatus.HERE, closed=CloseReason.AGREED
    )
    assert not any(won for _, _, won in result)
