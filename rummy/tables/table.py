"""A table's whole state, including every hand. Screens get a `TableView` instead."""

from dataclasses import dataclass, field
from enum import StrEnum

from rummy.cards import Card
from rummy.match import Match
from rummy.record import LogEntry
from rummy.storage.transaction import DAY
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import PublicTable, Seat, SeatStatus, Standing, TableKind, TimerKind


class Actor(StrEnum):
    """Who caused an entry in the log."""

    PERSON = "person"
    COMPUTER = "computer"
    CLOCK = "clock"


@dataclass(frozen=True)
class ClockDraw:
    """A card that the clock drew from the stock for a player. Only that player may be told."""

    event: int
    """The place of the draw in the round's history."""
    card: Card


@dataclass
class Table(PublicTable):
    match: Match | None = None
    invitation: str = ""
    """The secret in the link with which a friend joins."""
    paused: bool = False
    """The player on turn could not be reached, so the table sleeps instead of timing them out."""
    undo_marks: list[int] = field(default_factory=list)
    """The length of this turn's draft before each request, which is where Undo goes back to."""
    clock_draws: list[ClockDraw] = field(default_factory=list)
    """In this round."""
    host_seen: float = 0
    logged: int = 0
    standings: list[Standing] = field(default_factory=list)
    """Best first. Stored as the match ends, so that no later change of rule can alter a result."""
    unsaved: list[LogEntry] = field(default_factory=list)
    """Log entries that the repository has yet to write."""

    def __post_init__(self) -> None:
        if self.match:  # Only the match's set-up stores the version of the rules.
            self.game = self.match.game

    @property
    def seeks_stranger(self) -> bool:
        return self.kind == TableKind.STRANGERS and not (self.match or self.closed or self.expected)

    @property
    def running(self) -> Match:
        """The match, if it is being played."""
        if self.closed:
            raise Refused(Refusal.TABLE_CLOSED)
        if self.match is None:
            raise Refused(Refusal.NOT_STARTED)
        return self.match

    @property
    def turn(self) -> int | None:
        return self.match.turn if self.match and not self.closed else None

    @property
    def turn_key(self) -> tuple[int, ...]:
        """A value that identifies the current turn. It is empty when no seat is on turn."""
        if self.match is None or self.turn is None:
            return ()
        return self.match.deals, self.match.round.turns, self.turn

    @property
    def contenders(self) -> list[Seat]:
        """The seats that have neither resigned nor been put out of the match."""
        out = self.game.sitting_out(self.match.totals) if self.match else ()
        return [
            s for i, s in enumerate(self.seats) if i not in out and s.status != SeatStatus.RESIGNED
        ]

    @property
    def voters(self) -> list[Seat]:
        """Those who must all agree to end the match. Empty where it cannot end by agreement."""
        if not self.match or self.closed or self.cup or sum(not s.level for s in self.seats) < 2:
            return []
        return [seat for seat in self.contenders if seat.person and not seat.no_show]

    @property
    def left_to_computers(self) -> bool:
        """Whether every person was eliminated before this deal, leaving only computers."""
        out = self.game.sitting_out(self.match.round.totals) if self.match else ()
        return bool(out) and all(i in out for i, seat in enumerate(self.seats) if seat.person)

    @property
    def attended(self) -> bool:
        """Whether computers should keep playing. In a cup they always do, as other tables wait."""
        return bool(self.cup) or any(seat.in_person for seat in self.seats)

    @property
    def clock_runs(self) -> bool:
        """Whether this turn has a deadline already. It keeps it, whoever comes or goes."""
        timer = self.timer
        return bool(timer and timer.kind == TimerKind.TURN and timer.key == self.turn_key)

    @property
    def asleep(self) -> bool:
        """Whether the turn clock is stopped, as it is once everyone has missed a turn or left."""
        playing = [seat for seat in self.contenders if seat.in_person]
        idle = all(seat.missed for seat in playing) if playing else not self.attended
        idle &= not any(seat.holiday_until for seat in playing)
        return self.paused or (idle and not self.cup and not self.clock_runs)

    def has_slept_a_day(self, now: float) -> bool:
        idle = self.match and self.asleep and not self.holidays_end
        return bool(idle and self.timer and self.timer.since < now - DAY)

    @property
    def due_at(self) -> float | None:
        """When the table next needs attention: for its timer, or because a holiday ends."""
        return min([self.timer.due_at, *self.holidays_end]) if self.timer else None

    @property
    def computer_to_move(self) -> bool:
        return self.turn is not None and not self.seats[self.turn].in_person and self.attended

    def log(self, seat: int | None, actor: Actor, what: object) -> None:
        self.unsaved.append(LogEntry(seat, actor.value, str(what)))
