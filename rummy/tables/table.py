"""A table, and its seats."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from rummy.games import GAMES, Game
from rummy.match import Match
from rummy.players import Level
from rummy.record import LogEntry

LIVE, RELAXED, DAILY, NO_CLOCK = 40, 600, 86_400, 0
PACES = (LIVE, RELAXED, DAILY)


class Refused(Exception):
    """The request breaks a rule of the table. `reason` names it, and nothing has changed."""

    def __init__(self, reason: str, **details: int | str) -> None:
        super().__init__(reason)
        self.reason, self.details = reason, details


class TableKind(StrEnum):
    SOLO = auto()
    GROUP = auto()
    INVITED = auto()
    STRANGERS = auto()
    DAILY = auto()
    TUTORIAL = auto()


class SeatStatus(StrEnum):
    HERE = auto()
    AWAY = auto()
    """A computer holds the seat until its owner takes it back."""
    RESIGNED = auto()


class CloseReason(StrEnum):
    FINISHED = auto()
    RESIGNED = auto()
    AGREED = auto()
    ADMIN = auto()
    IDLE = auto()
    EMPTY = auto()


class Actor(StrEnum):
    """Who caused an entry in the log."""

    PERSON = auto()
    COMPUTER = auto()
    CLOCK = auto()


class TimerKind(StrEnum):
    START = auto()
    TURN = auto()
    DEAL = auto()
    ANYONE = auto()


@dataclass
class Timer:
    awaits: TimerKind
    key: tuple[int, ...]
    """What is being timed. The timer starts again when this changes."""
    ends: float
    since: float
    """Outages before this moment are already in `ends`."""
    warning: float = 0
    """Remind the player this long before the end."""


@dataclass
class Seat:
    person: int | None = None
    """None for a computer, and for a person who asked to be forgotten."""
    name: str = ""
    level: Level | None = None
    """Set for a computer."""
    status: SeatStatus = SeatStatus.HERE
    missed: int = 0
    """Turns missed in a row."""
    nudged: bool = False
    ready: bool = False
    wants_end: bool = False

    @property
    def in_person(self) -> bool:
        return self.person is not None and self.status == SeatStatus.HERE


@dataclass
class Table:
    id: int
    kind: TableKind
    game_name: str
    pace: int
    """Seconds a turn."""
    options: dict[str, int] = field(default_factory=dict)
    seats: list[Seat] = field(default_factory=list)
    chat: int | None = None
    topic: int | None = None
    host: int | None = None
    host_seen: float = 0
    invitation: str = ""
    """The secret part of the link that seats a friend."""
    expected: list[int] = field(default_factory=list)
    """A rematch starts by itself once these people sit."""
    rematch: int | None = None
    day: str | None = None
    match: Match | None = None
    timer: Timer | None = None
    closed: CloseReason | None = None
    logged: int = 0
    unsaved: list[LogEntry] = field(default_factory=list)
    """Log entries that `repository` has yet to write."""

    @property
    def game(self) -> Game:
        return GAMES[self.game_name]

    @property
    def people(self) -> list[int]:
        return [seat.person for seat in self.seats if seat.person is not None]

    @property
    def alone(self) -> bool:
        return self.kind in (TableKind.SOLO, TableKind.DAILY, TableKind.TUTORIAL)

    @property
    def full(self) -> bool:
        return len(self.seats) >= max(self.game.seats)

    def seat_of(self, person: int | None) -> int | None:
        found = (i for i, seat in enumerate(self.seats) if person and seat.person == person)
        return next(found, None)

    @property
    def running(self) -> Match:
        """The match, if it is being played."""
        if self.closed:
            raise Refused("table-closed")
        if self.match is None:
            raise Refused("not-started")
        return self.match

    @property
    def turn(self) -> int | None:
        return self.match.turn if self.match and not self.closed else None

    @property
    def turn_key(self) -> tuple[int, ...]:
        """Names the current turn; empty when it is nobody's."""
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
    def attended(self) -> bool:
        return any(seat.in_person for seat in self.seats)

    @property
    def asleep(self) -> bool:
        """No clock runs once every person has missed their last turn, or has gone."""
        playing = [seat for seat in self.contenders if seat.in_person]
        return all(seat.missed for seat in playing) if playing else not self.attended

    @property
    def computer_to_move(self) -> bool:
        return self.turn is not None and not self.seats[self.turn].in_person and self.attended

    def note(self, seat: int | None, actor: Actor, what: object) -> None:
        self.unsaved.append(LogEntry(seat, actor.value, str(what)))
