"""What a change did to a table, found by comparing it with a snapshot from before.

No event holds a secret.
"""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from typing import Self

from rummy.state import Result
from rummy.tables.public import Seat, TimerKind
from rummy.tables.table import Table


class TableEvent:
    pass


class Opened(TableEvent):
    pass


class LobbyChanged(TableEvent):
    pass


class SeatsChanged(TableEvent):
    """Someone stepped away, came back, resigned, voted, missed a turn or became ready."""


class Closed(TableEvent):
    pass


class RematchOffered(TableEvent):
    pass


@dataclass(frozen=True)
class Joined(TableEvent):
    person: int


@dataclass(frozen=True)
class Left(TableEvent):
    person: int


@dataclass(frozen=True)
class Acted(TableEvent):
    """This person asked for the change, which may show in nothing but their own hand."""

    person: int


@dataclass(frozen=True)
class Dealt(TableEvent):
    deal: int


@dataclass(frozen=True)
class TurnPassed(TableEvent):
    """The people whose turn it was and now is: None for a computer, or between rounds."""

    previous: int | None
    next: int | None


@dataclass(frozen=True)
class TimeRunningOut(TableEvent):
    person: int


@dataclass(frozen=True)
class FirstTurnMissed(TableEvent):
    person: int


@dataclass(frozen=True)
class RoundEnded(TableEvent):
    deal: int
    result: Result


@dataclass(frozen=True)
class TableSnapshot:
    seats: list[Seat]
    closed: bool
    deals: int
    step: int
    turn_key: tuple[int, ...]
    on_turn: int | None
    computer_to_move: bool
    warning: float
    rematch: int | None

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
            warning=table.timer.warning if table.timer else 0,
            rematch=table.rematch,
        )

    @property
    def people(self) -> set[int]:
        return {seat.person for seat in self.seats if seat.person}


def since(before: TableSnapshot, table: Table, by: int | None) -> Iterator[TableEvent]:
    after = TableSnapshot.of(table)
    yield from map(Joined, sorted(after.people - before.people))
    yield from map(Left, sorted(before.people - after.people))
    if after.rematch != before.rematch:
        yield RematchOffered()
    if before.closed:
        return
    if by:
        yield Acted(by)
    if table.match:
        yield from _in_match(before, after, table)
        if before.turn_key and table.match.result:
            yield RoundEnded(table.match.deals, table.match.result)
    else:
        yield LobbyChanged()
    if after.closed:
        yield Closed()


def _in_match(before: TableSnapshot, after: TableSnapshot, table: Table) -> Iterator[TableEvent]:
    if after.deals != before.deals:
        yield Dealt(after.deals)
    if after.seats != before.seats:
        yield SeatsChanged()
    for was, seat in zip(before.seats, after.seats, strict=False):
        if seat.person and seat.warned and not was.warned:
            yield FirstTurnMissed(seat.person)
    timed = table.timer and table.timer.kind == TimerKind.TURN
    if after.turn_key != before.turn_key:
        yield TurnPassed(before.on_turn, after.on_turn)
    elif timed and after.on_turn and before.warning and not after.warning:
        yield TimeRunningOut(after.on_turn)
