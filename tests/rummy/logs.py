"""Whole matches with their logs, played through the tables' own rules."""

from functools import cache, reduce

from rummy import Match, Setup, players
from rummy.record import Participant
from rummy.record.replaying import advance
from rummy.tables import play
from rummy.tables.public import Seat, TableKind
from rummy.tables.table import Actor, Table

ANA = 7


@cache
def played(game, seats=2, rounds=2, seed="log", level="medium", lapses=False):
    """Ana, in seat 0, against computers. With `lapses` she times out, goes away and returns."""
    options = {"opening": 30} if game == "iranian" else {}
    setup = Setup(seed=seed, game=game, seats=seats, rounds=rounds, options=options)
    sitters = [Seat(ANA, "Ana"), *(Seat(level="medium") for _ in range(seats - 1))]
    match = Match.start(setup)
    table = Table(1, TableKind.SOLO, match.game, 40, sitters, match=match)
    turns = 0
    while not table.closed:
        if (seat := table.turn) is None:
            play.next_round(table, Actor.PERSON)
            continue
        turns += seat == 0
        if lapses and seat == 0 and turns == 2:
            play.time_out(table)
            if not table.closed:
                play.step_away(table, 0, Actor.PERSON)
            continue
        if turns == 4:
            play.come_back(table, ANA)
        actor, turn = Actor.PERSON if sitters[seat].in_person else Actor.COMPUTER, table.turn_key
        while table.turn_key == turn:
            view, step = table.match.view(seat), table.match.step
            play.apply(
                table, seat, actor, [players.choose("medium" if seat else level, view, step)]
            )
    return table


def players_at(table):
    return [Participant(seat.level or seat.name, bool(seat.level)) for seat in table.seats]


def replay(setup, entries):
    return reduce(advance, entries, Match.start(setup))
