"""The rule for results, case by case."""

from dataclasses import replace

import pytest

from rummy import Match, Setup
from rummy.state import Ending, Result
from rummy.tables.public import CloseReason, Seat, SeatStatus
from rummy.tables.verdict import judge

COMPUTER, UNOPENED = Seat(level="easy"), Seat(1, absent_turns=2)


def came(own=9, absent=0, **more):
    return Seat(1, opened=True, own_turns=own, absent_turns=absent, **more)


def resigned(nth=1, own=9):
    return came(own, status=SeatStatus.RESIGNED, resignation=nth)


def verdict(seats, *sheet, game="rummy", reason="finished", rounds=None):
    totals = tuple(map(sum, zip(*sheet, strict=True)))
    result = Result(len(sheet), Ending.DECLARED, 0, (), sheet[-1], totals)
    match = Match.start(Setup(game=game, seats=len(seats), rounds=rounds))
    return judge(seats, replace(match, sheet=sheet, result=result), CloseReason(reason))


def summary(verdict):
    """Each seat's place, then W for a win, L for a loss, r if rated, and + if it may gain."""
    return " ".join(
        str(each.place or "-")
        + ("W" if each.won else "L" if each.seat in verdict.counted else "")
        + "r" * (each.seat in verdict.counted & verdict.rated_against)
        + "+" * (each.seat in verdict.may_gain & verdict.rated_against)
        for each in sorted(verdict.standings, key=lambda each: each.seat)
    )


FORGOTTEN = replace(resigned(), person=None)
DECIDED = {
    "equal totals share the win": ([came(), came(), came()], (30, 30, 100), "1Wr+ 1Wr+ 3Lr+"),
    "an unopened hand takes no place": ([UNOPENED, came()], (0, 130), "- 1W"),
    "coming too late takes no place": (
        [came(no_show=True), came(), came()],
        (0, 9, 100),
        "- 1Wr+ 2Lr+",
    ),
    "shutting the leader out wins nothing": ([came(no_show=True), came()], (0, 116), "- 1L"),
    "but outscoring their stand-in does": ([came(no_show=True), came()], (116, 0), "- 1W"),
    "nobody abandons a table that woke without them": (
        [came(4, 5, gone_since_sleep=True), came()],
        (100, 0),
        "- 1W",
    ),
    "resigning unseen is still a loss": (
        [replace(resigned(), opened=False), came()],
        (0, 9),
        "2Lr 1Wr+",
    ),
    "five missed turns of nine abandon": ([came(4, 5), came()], (0, 100), "2Lr 1Wr+"),
    "five of ten do not": ([came(5, 5), came()], (0, 100), "1Wr+ 2Lr+"),
    "nor do four of five": ([came(1, 4), came()], (0, 100), "1Wr+ 2Lr+"),
    "a stand-in alone wins nothing": ([came(0, 4), came()], (0, 100), "2Lr 1Wr"),
    "a short absence keeps the win": ([came(2, 3), resigned()], (9, 0), "1Wr+ 2Lr"),
    "a walkover wins and gains nothing": ([came(0), resigned(own=0)], (0, 0), "1Wr 2Lr"),
    "nor does beating an idle account": (
        [came(), resigned(own=0), COMPUTER],
        (0, 9, 100),
        "1Wr 3Lr 2",
    ),
    "a forgotten rival still counts": ([came(), FORGOTTEN, COMPUTER], (0, 9, 100), "1Wr+ 3Lr 2"),
    "computers are not rated against": ([came(), COMPUTER], (0, 100), "1W 2"),
    "a later resignation ranks higher, and abandoning lowest": (
        [came(0, 9), resigned(1), resigned(2), came()],
        (0, 1, 2, 100),
        "4Lr 3Lr 2Lr 1Wr+",
    ),
}
CALLED_OFF = {
    "no one wins or abandons": ([came(0, 9), came()], (0, 92), "1 1"),
    "those who resigned lose": (
        [resigned(1), resigned(2), came(), came()],
        (0, 0, 5, 9),
        "4Lr 3Lr 1 1",
    ),
    "a quitter is not rated against a no-show": (
        [resigned(), UNOPENED, COMPUTER],
        (0, 0, 0),
        "2L - 1",
    ),
}


@pytest.mark.parametrize("case", DECIDED)
def test_a_decided_match(case):
    seats, totals, expected = DECIDED[case]
    assert summary(verdict(seats, totals)) == expected


@pytest.mark.parametrize("reason", ["agreed", "admin", "idle"])
@pytest.mark.parametrize("case", CALLED_OFF)
def test_a_match_that_is_called_off(case, reason):
    seats, totals, expected = CALLED_OFF[case]
    assert summary(verdict(seats, totals, reason=reason)) == expected


def test_a_match_of_one_round_is_not_rated():
    assert summary(verdict([came(), came()], (0, 9), rounds=1)) == "1W 2L"


def test_in_indian_a_later_elimination_ranks_higher_and_survives_an_agreement():
    seats, sheet = [came()] * 3, [(80, 80, 0), (21, 0, 9), (0, 80, 0)]
    assert summary(verdict(seats, *sheet, game="indian")) == "3Lr+ 2Lr+ 1Wr+"
    assert summary(verdict(seats, *sheet[:2], game="indian", reason="agreed")) == "3Lr 1 1"


def test_gins_bonuses_never_change_who_won():
    assert summary(verdict([came()] * 2, *[(0, 9)] * 10, (100, 0), game="gin")) == "1Wr+ 2Lr+"
