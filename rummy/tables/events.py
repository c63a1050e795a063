"""What a change did to a table, found by comparing it with a snapshot from before.

No event holds a secret.
"""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from typing import Literal, Self

from rummy.tables.public import FinishedRound, Remark, Seat, SeatStatus, Timer, TimerKind
from rummy.tables.table import Table


class TableEvent:
    pass


class Opened(TableEvent):
    pass


class LobbyChanged(TableEvent):
    pass


class SeatsChanged(TableEvent):
    """Someone stepped away, came back, resigned, voted, missed a turn or became ready."""


class Remarked(TableEvent):
    pass


class Closed(TableEvent):
    pass


@dataclass(frozen=True)
class RematchOffered(TableEvent):
    person: int | None


@dataclass(frozen=True)
class Joined(TableEvent):
    person: int


@dataclass(frozen=True)
class Left(TableEvent):
    person: int


@dataclass(frozen=True)
class Acted(TableEvent):
    """This person asked for the change, so their hand needs redrawing even if nothing else does."""

    person: int


@dataclass(frozen=True)
class Dealt(TableEvent):
    deal: int


@dataclass(frozen=True)
class TurnPassed(TableEvent):
    """A turn ended or began."""


@dataclass(frozen=True)
class PlayerSilent(TableEvent):
    """The player on turn has not acted for a while, and needs a turn alert."""

    person: int
    first: bool
    """True for the alert early in a turn, and False for the reminder near its end."""


@dataclass(frozen=True)
class DeadlineMoved(TableEvent):
    """The clock of the same turn or pause was extended, stopped or restarted."""


@dataclass(frozen=True)
class EndProposed(TableEvent):
    person: int


@dataclass(frozen=True)
class FirstTurnMissed(TableEvent):
    person: int


@dataclass(frozen=True)
class PlayerUnreachable(TableEvent):
    """The chat of the player on turn is closed to the bot, and the clock is waiting for them."""

    person: int


@dataclass(frozen=True)
class SeatVacated(TableEvent):
    """A computer now plays this seat, in a match that goes on."""

    seat: int
    why: Literal["resigned", "away", "taken"]
    """A seat is "taken" when its owner missed too many turns, or left the group."""


@dataclass(frozen=True)
class RoundEnded(FinishedRound, TableEvent):
    pass


@dataclass(frozen=True)
class TableSnapshot:
    seats: list[Seat]
    closed: bool
    deals: int
    step: int
    turn_key: tuple[int, ...]
    on_turn: int | None
    computer_to_move: bool
    timer: Timer | None
    rematch: int | None
    remarks: list[Remark]

    @classmethod
    def of(cls, table: Table) -> Self:
        return cls(
            seats=[copy(seat) for seat in table.seats],
            closed=bool(table.closed),
            deals=table.match.deals if table.match else 0,
            step=table.match.step if table.match else 0,
            turn_key=table.turn_key,
            on_turn=None if table.turn is None else table.seats[table.turn].person,
            computer_to_move=table.computer_to_move,
            timer=copy(table.timer),
            rematch=table.rematch,
            remarks=table.remarks.copy(),
        )

    @property
    def people(self) -> set[int]:
        return {seat.person for seat in self.seats if seat.person}


def since(before: TableSnapshot, table: Table, by: int | None) -> Iterator[TableEvent]:
    after = TableSnapshot.of(table)
    yield from map(Joined, sorted(after.people - before.people))
    yield from map(Left, sorted(before.people - after.people))
    if after.rematch != before.rematch:
        yield RematchOffered(by)
    if before.closed:
        return
    if by:
        yield Acted(by)
    if table.match:
        yield from _in_match(before, after, table)
        yield from _vacated(before, after, by)
        if before.turn_key and table.match.result:
            yield RoundEnded.of(table.match.deals, table.match.result, table.match.round.history)
    else:
        yield LobbyChanged()
    if after.closed:
        yield Closed()


def _in_match(before: TableSnapshot, after: TableSnapshot, table: Table) -> Iterator[TableEvent]:
    if after.deals != before.deals:
        yield Dealt(after.deals)
    if after.seats != before.seats:
        yield SeatsChanged()
    if after.remarks != before.remarks:
        yield Remarked()
    for was, seat in zip(before.seats, after.seats, strict=False):
        if seat.person and seat.warned and not was.warned:
            yield FirstTurnMissed(seat.person)
        if seat.person and seat.waited_for and not was.waited_for:
            yield PlayerUnreachable(seat.person)
        if seat.person and seat.wants_end and not any(each.wants_end for each in before.seats):
            yield EndProposed(seat.person)
    if after.turn_key != before.turn_key:
        yield TurnPassed()
    elif before.timer and after.timer:
        yield from _on_clock(before.timer, after.timer, after.on_turn, table.pace)


def _vacated(before: TableSnapshot, after: TableSnapshot, by: int | None) -> Iterator[SeatVacated]:
    for index, (was, seat) in enumerate(zip(before.seats, after.seats, strict=False)):
        if seat.status == was.status or after.closed:
            continue
        if seat.status == SeatStatus.RESIGNED:
            yield SeatVacated(index, "resigned")
        elif seat.status == SeatStatus.AWAY:
            yield SeatVacated(index, "away" if by == seat.person else "taken")


def _on_clock(was: Timer, now: Timer, on_turn: int | None, pace: int) -> Iterator[TableEvent]:
    if was.kind != now.kind or (now.kind != TimerKind.ANYONE and was.ends != now.ends):
        yield DeadlineMoved()
    if on_turn and now.alerted_at and now.alerted_at != was.alerted_at:
        first = now.alerted_at < min(now.ends - pace / 2, now.reminder_at(pace))
        yield PlayerSilent(on_turn, first)
