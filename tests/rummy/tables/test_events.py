import pytest

from rummy import Declare, Match, Setup, Take, parse_cards
from rummy.games import GAMES
from rummy.tables import events, lobby, play, timers
from rummy.tables.public import Person, TableKind
from rummy.tables.table import Table

ANA, BEN = Person(1, "Ana"), Person(2, "Ben")
WINNING = "2S 3S 4S 5H 6H 7H 9D TD JD KS KH KC 8C  AS 5S 7S TS 2H 4H 8H JH 3D 6D QD 2C 9C  KD"


def caused(table, change, by=None):
    before = events.TableSnapshot.of(table)
    change()
    timers.restart(table, 0, touched=False)
    return list(events.since(before, table, by))


def kinds(happened):
    return [type(event).__name__ for event in happened]


@pytest.fixture
def table():
    table = Table(1, TableKind.GROUP, GAMES["rummy"], 40)
    lobby.join(table, ANA)
    return table


@pytest.fixture
def dealt(table):
    lobby.join(table, BEN)
    table.match = Match.start(Setup(seed="a", prepared=parse_cards(WINNING)))
    timers.restart(table, 0, touched=False)
    return table


def test_the_last_to_leave_a_lobby_closes_it(table):
    happened = caused(table, lambda: lobby.leave(table, ANA.id))
    assert kinds(happened) == ["Left", "LobbyChanged", "Closed"]


def test_drawing_a_card_raises_an_event_only_for_the_player_who_drew(dealt):
    happened = caused(dealt, lambda: play.move(dealt, ANA.id, 0, [Take()]), by=ANA.id)
    assert happened == [events.Acted(ANA.id)]


def test_a_declaration_passes_the_turn_to_no_one_and_ends_the_round(dealt):
    happened = caused(dealt, lambda: play.move(dealt, ANA.id, 0, [Take(), Declare()]))
    ended = events.RoundEnded(1, dealt.match.result, dealt.match.round.history)
    assert happened == [events.TurnPassed(), ended]


def test_a_time_out_passes_the_turn_and_is_reported_the_first_time(dealt):
    happened = caused(dealt, lambda: timers.expire(dealt, 40, lost=0))
    assert happened[1:] == [events.FirstTurnMissed(ANA.id), events.TurnPassed()]
