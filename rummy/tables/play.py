"""During a match: moves, time-outs, coming and going, and the ways it can end."""

from collections.abc import Container, Iterable

from rummy.moves import Draw, IllegalMove, Move, TimeOut, TurnRule, Undo
from rummy.tables.config import NO_CLOCK
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import CloseReason, FinishedRound, Phrase, Remark, Seat, SeatStatus
from rummy.tables.table import Actor, ClockDraw, Table
from rummy.tables.verdict import TURNS_TO_COME, Outcome, judge, outcome

MISSES_BEFORE_TAKEOVER = 3
LONG_SLEEP = 600
"""After a live table has slept for this many seconds, nobody is expected to be watching it."""


def own_seat(table: Table, person: int) -> int:
    """The seat of a person who is still in the match."""
    if (seat := table.seat_of(person)) is None:
        raise Refused(Refusal.NOT_SEATED)
    if table.running and table.seats[seat].status == SeatStatus.RESIGNED:
        raise Refused(Refusal.RESIGNED)
    return seat


def open_hand(table: Table, person: int) -> None:
    """The person pressed Start, Rematch or My hand, so they see their cards and have come."""
    if (seat := table.seat_of(person)) is not None and not table.closed:
        table.seats[seat].opened = True


def require_turn(table: Table, person: int, step: int) -> int:
    """The person's seat. Refuses unless it is their turn and the match is still at `step`."""
    seat = own_seat(table, person)
    if table.turn != seat:
        raise IllegalMove(TurnRule.ROUND_OVER if table.turn is None else TurnRule.NOT_YOUR_TURN)
    if table.running.step != step:
        raise Refused(Refusal.STALE)
    return seat


def move(table: Table, person: int, step: int, moves: list[Move]) -> None:
    """Play the moves of one request. A later Undo takes all of them back at once."""
    seat = require_turn(table, person, step)
    come_back(table, person)
    drafted = len(table.running.round.draft)
    marks = [mark for mark in table.undo_marks if mark < drafted]
    if moves == [Undo()] and marks:
        moves = [Undo()] * (drafted - marks[-1])
    table.undo_marks = [*marks, drafted]
    apply(table, seat, Actor.PERSON, moves)


def apply(table: Table, seat: int, actor: Actor, moves: Iterable[Move]) -> None:
    for each in moves:
        _make_move(table, seat, actor, each)
    _close_if_decided(table, actor)
    if not table.closed and table.running.result and table.left_to_computers:
        next_round(table, actor)


def time_out(table: Table) -> None:
    seat, turn = table.running.round.turn, table.turn_key
    # Count the missed turn before playing it, because the automatic discard may end the match.
    table.seats[seat].missed += 1
    if table.seats[seat].missed >= MISSES_BEFORE_TAKEOVER:
        step_away(table, seat, Actor.CLOCK)
    _make_move(table, seat, Actor.CLOCK, TimeOut())
    while table.turn_key == turn:
        _make_move(table, seat, Actor.CLOCK, table.game.on_timeout(table.running.view(seat)))
    _close_if_decided(table, Actor.CLOCK)


def turn_clock_off(table: Table, person: int) -> None:
    """For the rest of a match against computers."""
    own_seat(table, person)
    if not table.alone:
        raise Refused(Refusal.STALE)
    come_back(table, person)
    table.pace, table.timer = NO_CLOCK, None


def _make_move(table: Table, seat: int, actor: Actor, move: Move) -> None:
    turn = table.turn_key
    table.match, _ = table.running.apply(seat, move)
    table.log(seat, actor, move)
    if actor == Actor.PERSON:
        mover = table.seats[seat]
        mover.seen_deal, mover.seen_events = table.match.deals, len(table.match.round.history)
    if actor == Actor.CLOCK and move == Draw() and (card := table.match.round.drawn):
        table.clock_draws.append(ClockDraw(len(table.match.round.history) - 1, card))
    if table.turn_key != turn:
        _count_turn(table.seats[seat], actor)
    if table.match.result:
        _drop_votes(table)


def _count_turn(seat: Seat, finished_by: str) -> None:
    if finished_by == Actor.PERSON:
        seat.own_turns += 1
    else:
        seat.absent_turns += 1
        seat.no_show |= not (seat.level or seat.opened) and seat.absent_turns >= TURNS_TO_COME


def _close_if_decided(table: Table, actor: Actor) -> None:
    if table.running.over:
        close(table, CloseReason.FINISHED, actor)
    elif len(table.contenders) < 2 or _all_go_on(table):
        # Only earlier resignations can leave so few players in a match that is not over.
        close(table, CloseReason.RESIGNED, actor)
    else:
        _count_votes(table, actor)


def _all_go_on(table: Table) -> bool:
    """Whether resignations have left a cup's table with only players who are sure to go on."""
    left = table.contenders
    return len(left) <= table.places and all(
        outcome(seat, decisive=True) == Outcome.PLAYED for seat in left
    )


def step_away(table: Table, seat: int, actor: Actor) -> None:
    if table.seats[seat].status == SeatStatus.HERE:
        table.seats[seat].status = SeatStatus.AWAY
        table.log(seat, actor, "away")


def come_back(table: Table, person: int) -> None:
    """Take the seat back from the computer, and wake the table."""
    seat = own_seat(table, person)
    open_hand(table, person)
    table.seats[seat].missed = 0
    if table.seats[seat].status == SeatStatus.AWAY:
        table.seats[seat].status = SeatStatus.HERE
        table.log(seat, Actor.PERSON, "back")


def note_long_sleep(table: Table, now: float) -> None:
    """Mark everyone as gone from a live table that has slept long, until `wake` hears from them.

    Otherwise one player could wake it hours later, and make the others abandon it.
    """
    timer = table.timer
    if timer and table.asleep and not table.is_slow and now - timer.since > LONG_SLEEP:
        for seat in table.seats:
            seat.gone_since_sleep |= seat.in_person


def wake(table: Table, person: int) -> None:
    """Any request by someone at a sleeping table starts its clock again."""
    if (index := table.seat_of(person)) is None:
        return
    seat = table.seats[index]
    seat.gone_since_sleep = False
    if seat.in_person and table.asleep:
        seat.missed = 0


def ready(table: Table, person: int, deal: int) -> None:
    """Mark the person as ready, and deal the next round once everyone present is ready."""
    seat = table.seats[own_seat(table, person)]
    if table.running.deals != deal or not table.running.result:
        raise Refused(Refusal.ALREADY_DEALT)
    come_back(table, person)
    seat.ready, seat.seen_deal, seat.seen_events = True, deal + 1, 0
    if all(each.ready for each in table.contenders if each.in_person):
        next_round(table, Actor.PERSON)


def next_round(table: Table, actor: Actor) -> None:
    ended = table.running
    table.match, table.clock_draws = ended.next_round(), []
    if ended.result and not table.alone:
        # A cup's results are in no chat, so its table keeps both rounds that precede its last.
        earlier = table.past_rounds[-1:] if table.cup or table.unwatched else []
        last = FinishedRound.of(ended.deals, ended.result, ended.round.history)
        table.past_rounds = [*earlier, last]
    table.log(None, actor, "deal")
    for seat in table.seats:
        seat.ready = False


def say(table: Table, person: int, phrase: Phrase) -> None:
    """A seat keeps its last two remarks, so that they all fit in a caption."""
    seat, fresh = own_seat(table, person), table.fresh_remarks
    others = [each for each in fresh if each.seat != seat]
    own = [each for each in fresh if each.seat == seat and each.phrase != phrase]
    table.remarks = [*others, *own[-1:], Remark(seat, phrase, table.turns_played)]


def nudge(table: Table, person: int, on_holiday: Container[int]) -> int:
    """Use up this turn's one nudge, and return the person who is to get it."""
    seat, timer = own_seat(table, person), table.timer
    nudged = None if table.turn in (None, seat) else table.seats[table.running.round.turn].person
    if nudged is None or timer is None:
        raise Refused(Refusal.NOBODY_TO_NUDGE)
    if nudged in on_holiday:
        raise Refused(Refusal.ON_HOLIDAY)
    if not table.may_nudge(seat):
        raise Refused(Refusal.ALREADY_NUDGED if timer.nudged else Refusal.NOBODY_TO_NUDGE)
    timer.nudged = True
    return nudged


def resign(table: Table, person: int) -> None:
    _resign(table, person)
    _count_votes(table, Actor.PERSON)


def resign_if_playing(table: Table, person: int) -> None:
    """For an admin who is about to stop the match. This may itself decide it."""
    seat = table.seat_of(person)
    running = table.match and not table.closed
    if running and seat is not None and table.seats[seat].status != SeatStatus.RESIGNED:
        _resign(table, person)


def _resign(table: Table, person: int) -> None:
    index = own_seat(table, person)
    seat = table.seats[index]
    seat.status, seat.wants_end = SeatStatus.RESIGNED, False
    seat.resignation = sum(each.status == SeatStatus.RESIGNED for each in table.seats)
    table.log(index, Actor.PERSON, "resign")
    left = table.contenders
    if len(left) < 2 or not any(each.person for each in left) or _all_go_on(table):
        close(table, CloseReason.RESIGNED, Actor.PERSON)


def vote_to_end(table: Table, person: int, agrees: bool) -> None:
    """A vote stands until someone declines, or the round ends."""
    seat = table.seats[own_seat(table, person)]
    if seat not in table.voters:
        raise Refused(Refusal.CUP_TABLE if table.cup else Refusal.NO_VOTE)
    if agrees:
        seat.wants_end = True
        _count_votes(table, Actor.PERSON)
    else:
        _drop_votes(table)


def _count_votes(table: Table, actor: Actor) -> None:
    if table.voters and all(seat.wants_end for seat in table.voters):
        close(table, CloseReason.AGREED, actor)


def _drop_votes(table: Table) -> None:
    for seat in table.seats:
        seat.wants_end = False


def end_as_admin(table: Table, admin: int | None, now: float) -> None:
    """`admin` is None for an anonymous one, who might be a player who is losing."""
    if table.closed:
        raise Refused(Refusal.TABLE_CLOSED)
    if admin:
        resign_if_playing(table, admin)
    elif table.match and not table.has_slept_a_day(now):
        raise Refused(Refusal.ANONYMOUS_END)
    if not table.closed:
        close(table, CloseReason.ADMIN, Actor.PERSON)


def close(table: Table, reason: CloseReason, actor: Actor) -> None:
    table.closed = reason
    if table.match:
        table.log(None, actor, f"end {reason}")
        verdict = judge(table.seats, table.match, reason)
        table.standings = verdict.standings
        for seat, did in zip(table.seats, verdict.outcomes, strict=True):
            if did == Outcome.ABANDONED:
                seat.status = SeatStatus.ABANDONED
