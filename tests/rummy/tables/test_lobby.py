"""Who may start, and what starting does."""

import pytest

from rummy.games import MAIN_GAME
from rummy.tables.cup import Cup, Entrant
from rummy.tables.errors import Refusal
from rummy.tables.lobby import Start, has_seat_for_computer, on_start
from rummy.tables.public import PublicTable, Seat, TableKind

PEOPLE = {letter: number for number, letter in enumerate("ABCDE", 1)}


def lobby(kind, seats):
    """A capital is someone seated, a small letter someone awaited, and * a computer."""
    if kind == "cup":
        return Cup(1, None, 40, entrants=[Entrant(PEOPLE[each], each) for each in seats])
    seated = [
        Seat(level="easy") if each == "*" else Seat(PEOPLE[each])
        for each in seats
        if not each.islower()
    ]
    expected = [PEOPLE[each.upper()] for each in seats if each.islower()]
    return PublicTable(1, TableKind(kind), MAIN_GAME, 40, seated, expected=expected)


@pytest.mark.parametrize(
    ("kind", "seats", "presser", "hosts", "outcome"),
    [
        ("group", "AB", "A", True, Start.DEAL),
        ("group", "AB", "B", False, Refusal.HOST_ONLY),
        ("group", "AB", "E", True, Start.DEAL),
        ("group", "", "E", True, Refusal.NOBODY_SEATED),
        ("group", "A", "A", True, Start.DEAL_WITH_COMPUTER),
        ("group", "A*", "A", True, Start.DEAL),
        ("group", "Ab", "A", True, Refusal.SEAT_HELD),
        ("group", "A*b", "A", True, Refusal.SEAT_HELD),
        ("group", "AB*c", "A", True, Refusal.SEAT_HELD),
        ("group", "ABc", "A", True, Refusal.SEAT_HELD),
        ("invited", "A", "A", True, Refusal.FRIEND_EXPECTED),
        ("invited", "A*", "A", True, Refusal.FRIEND_EXPECTED),
        ("invited", "AB*", "A", True, Start.DEAL),
        ("invited", "AB", "B", False, Refusal.HOST_ONLY),
        ("open", "A", "A", True, Refusal.FRIEND_EXPECTED),
        ("open", "A*", "A", True, Refusal.FRIEND_EXPECTED),
        ("open", "Ab", "A", True, Refusal.FRIEND_EXPECTED),
        ("open", "AB", "B", False, Start.DEAL),
        ("open", "AB", "E", False, Refusal.HOST_ONLY),
        ("strangers", "Ab", "A", True, Refusal.HOST_ONLY),
        ("cup", "ABCD", "A", True, Refusal.CUP_TOO_SMALL),
        ("cup", "ABCDE", "A", True, Start.DEAL),
        ("cup", "ABCDE", "B", False, Refusal.HOST_ONLY),
    ],
)
def test_who_may_start_and_what_starting_does(kind, seats, presser, hosts, outcome):
    assert on_start(lobby(kind, seats), PEOPLE[presser], hosts=hosts) == outcome


@pytest.mark.parametrize(
    ("kind", "seats", "fits"),
    [("group", "A**", True), ("open", "A**", False), ("open", "A*", True), ("open", "AB*", True)],
)
def test_a_table_that_needs_a_friend_keeps_a_seat_for_one(kind, seats, fits):
    assert has_seat_for_computer(lobby(kind, seats)) == fits
