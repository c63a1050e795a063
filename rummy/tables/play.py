"""During a match: moves, time-outs, coming and going, and the ways it can end."""

from collections.abc import Iterable

from rummy.moves import IllegalMove, Move, TimeOut, TurnRule
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import CloseReason, SeatStatus
from rummy.tables.table import Actor, Table

MISSES_BEFORE_TAKEOVER = 3


def own_seat(table: Table, person: int) -> int:
    """The seat of a person who is still in the match."""
    if (seat := table.seat_of(person)) is None:
        raise Refused(Refusal.NOT_SEATED)
    if table.running and table.seats[seat].status == SeatStatus.RESIGNED:
        raise Refused(Refusal.RESIGNED)
    return seat


def require_turn(table: Table, person: int, step: int) -> int:
    """The person's seat, if it is their turn and they asked at this very step."""
    seat = own_seat(table, person)
    if table.turn != seat:
        raise IllegalMove(TurnRule.ROUND_OVER if table.turn is None else TurnRule.NOT_YOUR_TURN)
    if table.running.step != step:
        raise Refused(Refusal.STALE)
    return seat


def move(table: Table, person: int, step: int, moves: Iterable[Move]) -> None:
    seat = require_turn(table, person, step)
    come_back(table, person)
    apply(table, seat, Actor.PERSON, moves)


def apply(table: Table, seat: int, actor: Actor, moves: Iterable[Move]) -> None:
    for each in moves:
        table.match, _ = table.running.apply(seat, each)
        table.log(seat, actor, each)
    if table.running.over:
        close(table, CloseReason.FINISHED, actor)


def time_out(table: Table) -> None:
    seat, turn = table.running.round.turn, table.turn_key
    apply(table, seat, Actor.CLOCK, [TimeOut()])
    while table.turn_key == turn:
        apply(table, seat, Actor.CLOCK, [table.game.on_timeout(table.running.view(seat))])
    table.seats[seat].missed += 1
    if table.seats[seat].missed >= MISSES_BEFORE_TAKEOVER and not table.closed:
        step_away(table, seat, Actor.CLOCK)


def step_away(table: Table, seat: int, actor: Actor) -> None:
    if table.seats[seat].status == SeatStatus.HERE:
        table.seats[seat].status = SeatStatus.AWAY
        table.log(seat, actor, "away")


def come_back(table: Table, person: int) -> None:
    """Take the seat back from the computer, and wake the table."""
    seat = own_seat(table, person)
    table.seats[seat].missed = 0
    if table.seats[seat].status == SeatStatus.AWAY:
        table.seats[seat].status = SeatStatus.HERE
        table.log(seat, Actor.PERSON, "back")


def wake(table: Table, person: int) -> None:
    """Any request by someone at a sleeping table starts its clock again."""
    seat = table.seat_of(person)
    if seat is not None and table.seats[seat].in_person and table.asleep:
        table.seats[seat].missed = 0


def ready(table: Table, person: int, deal: int) -> None:
    """Ask for the next round. The deal comes once all who are playing have."""
    seat = table.seats[own_seat(table, person)]
    if table.running.deals != deal or not table.running.result:
        raise Refused(Refusal.ALREADY_DEALT)
    come_back(table, person)
    seat.ready = True
    if all(each.ready for each in table.contenders if each.in_person):
        next_round(table, Actor.PERSON)


def next_round(table: Table, actor: Actor) -> None:
    table.match = table.running.next_round()
    table.log(None, actor, "deal")
    for seat in table.seats:
        seat.ready = seat.wants_end = False


def resign(table: Table, person: int) -> None:
    _resign(table, person)
    left = table.contenders
    if len(left) < 2 or not any(seat.person for seat in left):
        close(table, CloseReason.RESIGNED, Actor.PERSON)
    else:
        _count_votes(table)


def vote_to_end(table: Table, person: int, agrees: bool) -> None:
    """The match ends once every person in control of a seat agrees."""
    seat = table.seats[own_seat(table, person)]
    if seat.status == SeatStatus.AWAY:
        raise Refused(Refusal.SEAT_HELD)
    seat.wants_end = agrees
    _count_votes(table)


def _count_votes(table: Table) -> None:
    voters = [seat for seat in table.contenders if seat.in_person]
    if voters and all(seat.wants_end for seat in voters):
        close(table, CloseReason.AGREED, Actor.PERSON)


def end_as_admin(table: Table, admin: int) -> None:
    """For an admin who sits at the table, ending it is resigning."""
    if table.closed:
        raise Refused(Refusal.TABLE_CLOSED)
    seat = table.seat_of(admin)
    if table.match and seat is not None and table.seats[seat].status != SeatStatus.RESIGNED:
        _resign(table, admin)
    close(table, CloseReason.ADMIN, Actor.PERSON)


def close(table: Table, reason: CloseReason, actor: Actor) -> None:
    table.closed = reason
    if table.match:
        table.log(None, actor, f"end {reason}")


def _resign(table: Table, person: int) -> None:
    seat = own_seat(table, person)
    table.seats[seat].status = SeatStatus.RESIGNED
    table.log(seat, Actor.PERSON, "resign")
