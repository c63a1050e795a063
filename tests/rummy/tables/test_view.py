"""A screen is handed a `TableView`. Nothing secret may be reachable from one."""

import gc
from types import FunctionType, ModuleType

import pytest

from rummy import Match, Setup
from rummy.games import GAMES
from rummy.state import Round
from rummy.tables import play
from rummy.tables.days import day_of
from rummy.tables.public import CloseReason, Seat, TableKind
from rummy.tables.table import Table
from rummy.tables.view import view_table

SEED = "the secret seed"
ANA, BEN, GROUP = 1, 2, -3


def table_of(game="rummy", **more):
    match = Match.start(Setup(seed=SEED, game=game))
    seats = [Seat(ANA, opened=True), Seat(BEN, opened=True)]
    return Table(1, TableKind.GROUP, match.game, 40, seats, match=match, invitation="key", **more)


def reachable(value):
    found, waiting = {}, [value]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(each, type | ModuleType | FunctionType):
            found[id(each)] = each
            waiting += gc.get_referents(each)
    return list(found.values())


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("reader", "own"), [(ANA, [0]), (BEN, [1]), (GROUP, []), (None, [])])
def test_a_view_holds_no_hand_except_its_readers_own(game, reader, own):
    table = table_of(game)
    round, seen = table.match.round, reachable(view_table(table, reader, 0))
    assert [seat for seat, hand in enumerate(round.hands) if hand in seen] == own
    assert SEED not in seen and round.stock not in seen and ("key" in seen) == bool(own)
    assert not any(isinstance(each, Table | Match | Setup | Round) for each in seen)


def test_a_player_sees_no_hand_until_they_open_it():
    table = table_of()
    table.seats[0].opened = False
    hand = table.match.round.hands[0]
    assert hand not in reachable(view_table(table, ANA, 0))
    play.open_hand(table, ANA)
    assert hand in reachable(view_table(table, ANA, 0))


def test_the_seed_shows_once_the_table_has_closed_and_its_day_is_over():
    closed = CloseReason.RESIGNED
    assert view_table(table_of(closed=closed), None, 0).match.seed == SEED
    daily = table_of(closed=closed, day=day_of(0))
    assert view_table(daily, ANA, 89_999).match.seed is None
    assert view_table(daily, ANA, 90_000).match.seed == SEED
