"""The rule for results: who takes which place, who has won, and whose rating may change."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import accumulate

from rummy.match import Match
from rummy.tables.public import CloseReason, Seat, SeatStatus, Standing

TURNS_TO_COME = 3
"""Someone who has not opened their hand by the end of this many turns did not come."""
TURNS_TO_ABANDON = 5


class Outcome(IntEnum):
    """What a seat did in a match, in the order in which they are listed."""

    PLAYED = auto()
    RESIGNED = auto()
    ABANDONED = auto()
    NO_SHOW = auto()


@dataclass(frozen=True)
class Verdict:
    """Each set holds seats."""

    outcomes: list[Outcome]
    standings: list[Standing]
    """Best first."""
    counted: set[int]
    """The people who get a win or a loss."""
    rated_against: set[int]
    """Every person who takes a place. It is empty if the match is not rated."""
    may_gain: set[int]
    """The people whose rating may rise."""


def outcome(seat: Seat, *, decisive: bool) -> Outcome:
    if seat.status == SeatStatus.RESIGNED:
        return Outcome.RESIGNED
    if seat.level:
        return Outcome.PLAYED
    if seat.no_show or not seat.opened:
        return Outcome.NO_SHOW
    mostly_absent = seat.absent_turns > seat.own_turns and seat.absent_turns >= TURNS_TO_ABANDON
    if decisive and mostly_absent:
        return Outcome.NO_SHOW if seat.gone_since_sleep else Outcome.ABANDONED
    return Outcome.PLAYED


def judge(seats: Sequence[Seat], match: Match, reason: CloseReason) -> Verdict:
    """Decide a match that has ended. Final bonuses are shown, but never change who won."""
    decisive, everyone = reason.decisive, range(len(seats))
    outcomes = [outcome(seat, decisive=decisive) for seat in seats]
    played = {i for i in everyone if outcomes[i] == Outcome.PLAYED}
    placed = {i for i in everyone if outcomes[i] != Outcome.NO_SHOW}
    people = {i for i in placed if not seats[i].level}

    sign, lasted = 1 if match.game.lowest_wins else -1, _rounds_lasted(match)
    scores = [(-lasted[i], sign * match.totals[i] if decisive else 0) for i in everyone]
    walkover = outcomes.count(Outcome.RESIGNED) == len(seats) - 1
    may_win = {i for i in played if decisive and (seats[i].level or seats[i].own_turns or walkover)}
    to_beat = set(may_win)
    if len(people & played) < 2:  # Or a losing player could win by having the leader shut out.
        to_beat |= {i for i in everyone if i not in placed and seats[i].own_turns}
    winners = {i for i in may_win if all(scores[i] <= scores[other] for other in to_beat)}

    def rank(i: int) -> tuple[int, ...]:
        within = (i not in winners, *scores[i]) if i in played else (-seats[i].resignation,)
        return outcomes[i], *within

    standings = [
        Standing(
            seat=i,
            place=1 + sum(rank(other) < rank(i) for other in placed) if i in placed else None,
            total=match.final_totals[i],
            resigned=i in placed - played,
            won=i in winners,
        )
        for i in sorted(everyone, key=lambda i: (rank(i), sign * match.totals[i]))
    ]
    still_in = played - set(match.game.sitting_out(match.totals))
    took_a_turn = {i for i in people if seats[i].own_turns}
    return Verdict(
        outcomes,
        standings,
        counted=people if decisive else people - still_in,
        rated_against=people if len(people) > 1 and match.setup.rounds != 1 else set(),
        may_gain={i for i in played & took_a_turn if decisive and took_a_turn - {i}},
    )


def _rounds_lasted(match: Match) -> list[int]:
    """How many rounds each seat got through without being put out of the match."""
    running = zip(*map(accumulate, zip(*match.sheet, strict=True)), strict=True)
    outs = [match.game.sitting_out(totals) for totals in running]
    return [sum(seat not in out for out in outs) for seat in range(match.setup.seats)]
