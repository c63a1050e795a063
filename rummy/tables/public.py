"""The part of a table that holds no secret."""

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, Self

from rummy.games import GAMES, Game
from rummy.players import Level
from rummy.state import Event, Result
from rummy.tables.config import RELAXED, SLOW_PACES, TableConfig

_LEAST_WARNING = 15


class TableKind(StrEnum):
    SOLO = "solo"
    GROUP = "group"
    INVITED = "invited"
    OPEN = "open"
    """Anyone who sees the table may join it, and anyone seated may start it."""
    STRANGERS = "strangers"
    DAILY = "daily"
    TUTORIAL = "tutorial"


class SeatStatus(StrEnum):
    HERE = "here"
    AWAY = "away"
    """A computer holds the seat until its owner takes it back."""
    RESIGNED = "resigned"
    ABANDONED = "abandoned"
    """Set as the match ends, for someone who left most of their turns to the computer."""


class CloseReason(StrEnum):
    FINISHED = "finished"
    RESIGNED = "resigned"
    AGREED = "agreed"
    ADMIN = "admin"
    IDLE = "idle"
    EMPTY = "empty"
    DAMAGED = "damaged"
    """Only for a cup, whose stored document cannot be read."""

    @property
    def decisive(self) -> bool:
        """Whether a match that ends for this reason has a winner, and can count as abandoned."""
        return self in (CloseReason.FINISHED, CloseReason.RESIGNED)


class TimerKind(StrEnum):
    """What the table is waiting for."""

    START = "start"
    TURN = "turn"
    DEAL = "deal"
    ANYONE = "anyone"


@dataclass
class Timer:
    kind: TimerKind
    key: tuple[int, ...]
    """What is being timed. The timer starts again when this changes."""
    ends: float
    since: float
    """Time lost to outages before this moment has already been added to `ends`."""
    next_alert: float | None = None
    """When to send the player a turn alert, unless they act before then."""
    alerted_at: float | None = None
    """When the last turn alert was raised. None once the player has acted."""
    stopped_until: float | None = None
    """The end of the holiday for which the clock is stopped. `ends` already allows for it."""
    nudged: bool = False
    early: float = 0
    """The seconds by which the reminder is brought forward, to come before quiet hours."""

    @property
    def seat(self) -> int:
        """Whose turn a `TURN` timer is timing. Its key is the table's `turn_key`."""
        return self.key[-1]

    def reminder_at(self, pace: int) -> float:
        return self.ends - max(_LEAST_WARNING, pace / 4) - self.early

    @property
    def due_at(self) -> float:
        return min(self.ends, self.next_alert or self.ends)


@dataclass(frozen=True)
class Room:
    """One part of a group. The application names the kinds."""

    kind: str
    id: int


class Person(NamedTuple):
    id: int
    name: str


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
    warned: bool = False
    """They have been told what missing turns leads to."""
    ready: bool = False
    wants_end: bool = False
    # No screen shows the turn counts, so they are not compared and cause no `SeatsChanged`.
    own_turns: int = field(default=0, compare=False)
    absent_turns: int = field(default=0, compare=False)
    """Turns that a computer or the clock finished."""
    needs_alert: bool = field(default=False, compare=False)
    """They had to be alerted to their last turn, so the next alert comes as their turn begins."""
    rating: tuple[int, int] | None = None
    """The rating before and after a rated match. At a group's table it is the group rating."""
    opened: bool = field(default=False, compare=False)
    """They have asked for their hand in this match. Until then they see what a spectator sees."""
    opened_at: float = field(default=0, compare=False)
    """When they asked for their hand, if that was before the deal."""
    blocked_bot: bool = field(default=False, compare=False)
    """They blocked the bot during this match, so it is their own doing if they are cut off."""
    gone_since_sleep: bool = field(default=False, compare=False)
    """They were playing when a live table fell into a long sleep, and have not been back."""
    no_show: bool = False
    """They did not come in time, or were shut out. They may still play, but take no place."""
    resignation: int = 0
    """1 for the first seat to resign, 2 for the next, and so on."""
    waited_for: bool = False
    """The clock has waited for them because their chat was closed, which it does once a match."""
    holiday_until: float | None = None
    """When the holiday that stops their clock at this table ends."""
    seen_deal: int = field(default=1, compare=False)
    """They have not moved in any later deal, nor pressed Next round on this one's result."""
    seen_events: int = field(default=0, compare=False)
    """The length of that deal's history after their last move in person."""

    @property
    def in_person(self) -> bool:
        return self.person is not None and self.status == SeatStatus.HERE


class Phrase(StrEnum):
    """The fixed remarks that players can send each other."""

    WELL_PLAYED = "well-played"
    GOOD_LUCK = "good-luck"
    THANKS = "thanks"
    HURRY = "hurry"
    OOPS = "oops"
    SO_CLOSE = "so-close"


@dataclass(frozen=True)
class Remark:
    seat: int
    phrase: Phrase
    at_turn: int
    """The table's `turns_played` when it was made."""


@dataclass(frozen=True)
class HeadToHead:
    """How often each of two people has finished ahead of the other, this match included."""

    seats: tuple[int, int]
    wins: tuple[int, int]


@dataclass(frozen=True)
class Standing:
    """Where one seat finished in a match."""

    seat: int
    place: int | None
    """Counted from 1, and shared by seats that are level. None for someone who did not come."""
    total: int
    """The seat's points, with the bonuses that the game adds at the end."""
    resigned: bool
    """Also True for someone who abandoned the match."""
    won: bool


@dataclass(frozen=True)
class FinishedRound:
    deal: int
    result: Result
    last_lap: tuple[Event, ...] = ()
    """What everyone saw of each seat's last turn."""

    @classmethod
    def of(cls, deal: int, result: Result, history: tuple[Event, ...]) -> Self:
        turns = [tuple(events) for _, events in groupby(history, attrgetter("seat"))]
        return cls(deal, result, sum(turns[-len(result.points) :], ()))


@dataclass
class PublicTable:
    id: int
    kind: TableKind
    game: Game
    pace: int
    """Seconds a turn."""
    seats: list[Seat] = field(default_factory=list)
    group: int | None = None
    """The community in which it is played, and whose ranking it counts for."""
    room: Room | None = None
    """Where in the group. The application gives this its meaning."""
    host: int | None = None
    expected: list[int] = field(default_factory=list)
    """A rematch starts by itself once these people sit."""
    rematch: int | None = None
    rematch_of: int | None = None
    day: str | None = None
    """Set for a daily deal."""
    timer: Timer | None = None
    closed: CloseReason | None = None
    rounds: int | None = None
    """The chosen length, or None for the full match."""
    cup: int | None = None
    places: int = 0
    """How many of a cup table's players advance to the next stage. It is 0 in the final."""
    remarks: list[Remark] = field(default_factory=list)
    """Oldest first."""
    head_to_head: list[HeadToHead] = field(default_factory=list)
    """Set as the match ends, for people who had met before."""
    past_rounds: list[FinishedRound] = field(default_factory=list)
    """The last round or two before this deal, oldest first. A solo table keeps none."""

    @property
    def turns_played(self) -> int:
        return sum(seat.own_turns + seat.absent_turns for seat in self.seats)

    @property
    def fresh_remarks(self) -> list[Remark]:
        """A remark is shown until every player has had a turn since it was made."""
        oldest = self.turns_played - len(self.seats)
        return [remark for remark in self.remarks if remark.at_turn >= oldest]

    @property
    def config(self) -> TableConfig:
        """The set-up for another table like this one, under today's rules and for two or more."""
        game = GAMES[self.game.name].with_options(self.game.options)
        return TableConfig(game, max(2, len(self.seats)), pace=self.pace, rounds=self.rounds)

    @property
    def people(self) -> list[int]:
        return [seat.person for seat in self.seats if seat.person is not None]

    @property
    def is_slow(self) -> bool:
        return self.pace in SLOW_PACES

    @property
    def holidays_end(self) -> list[float]:
        return [seat.holiday_until for seat in self.seats if seat.holiday_until]

    def may_nudge(self, seat: int | None) -> bool:
        """Whether another person's slow turn is on the clock, and nobody has nudged them in it."""
        timer = self.timer
        if not (self.is_slow and timer and timer.kind == TimerKind.TURN):
            return False
        is_another = timer.seat != seat and self.seats[timer.seat].in_person
        return is_another and not (timer.nudged or timer.stopped_until)

    @property
    def slow_turn_of(self) -> int | None:
        """The person whose clock is running, if the pace is slow."""
        timer = self.timer
        if not (self.is_slow and timer and timer.kind == TimerKind.TURN) or timer.stopped_until:
            return None
        seat = self.seats[timer.seat]
        return seat.person if seat.in_person else None

    @property
    def alone(self) -> bool:
        return self.kind in (TableKind.SOLO, TableKind.DAILY, TableKind.TUTORIAL)

    @property
    def unwatched(self) -> bool:
        """Whether its people are expected to leave between their turns."""
        return self.pace >= RELAXED and not self.alone

    @property
    def full(self) -> bool:
        return len(self.seats) >= max(self.game.seats)

    @property
    def awaited(self) -> list[int]:
        """The players of a rematch who have yet to sit down. Their seats are held."""
        return [person for person in self.expected if person not in self.people]

    @property
    def has_free_seat(self) -> bool:
        return len(self.seats) + len(self.awaited) < max(self.game.seats)

    def seat_of(self, person: int | None) -> int | None:
        found = (i for i, seat in enumerate(self.seats) if person and seat.person == person)
        return next(found, None)
