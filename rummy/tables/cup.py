"""A cup: who has entered, who sits where, and who goes on. It holds no secret."""

from dataclasses import dataclass, field
from math import ceil

from rummy import chance
from rummy.names import told_apart
from rummy.storage.transaction import DAY
from rummy.tables.config import LOBBY_LIFE, SLOW_PACES
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import CloseReason, Room

FEWEST, MOST = 5, 16
SEATS, ROUNDS = 4, 3
BETWEEN_STAGES = 30
"""The pause, in seconds, that lets people read a stage's results before the next deal."""


@dataclass
class Entrant:
    person: int | None
    """None once they have asked to be forgotten."""
    name: str
    away: bool = False
    """They have left the group and not played since, so a computer holds their next seat."""


@dataclass
class CupSeat:
    entrant: int
    """An index into the cup's entrants."""
    total: int | None = None
    """None until the table finishes, and for an entrant who resigned or abandoned it."""
    through: bool = False


@dataclass
class CupTable:
    id: int
    seats: list[CupSeat]
    """In seating order during play, and best first once the table has finished."""
    finished: bool = False


@dataclass
class Cup:
    id: int
    room: Room | None
    pace: int
    group: int = 0
    host: int | None = None
    host_seen: float = 0
    entrants: list[Entrant] = field(default_factory=list)
    stages: list[list[CupTable]] = field(default_factory=list)
    deadline: float | None = None
    """When an idle lobby closes, or the next stage is dealt."""
    closed: CloseReason | None = None
    ended: float | None = None

    @property
    def people(self) -> list[int]:
        return [each.person for each in self.entrants if each.person]

    @property
    def full(self) -> bool:
        return len(self.entrants) >= MOST

    @property
    def stage(self) -> list[CupTable]:
        return self.stages[-1] if self.stages else []

    @property
    def playing(self) -> list[int]:
        return [table.id for table in self.stage if not table.finished]

    @property
    def survivors(self) -> list[int]:
        """The entrants whom the next stage would seat."""
        through = (seat.entrant for table in self.stage for seat in table.seats if seat.through)
        candidates = through if self.stages else range(len(self.entrants))
        return [index for index in candidates if self.entrants[index].person]

    def names(self, nameless: str = "") -> list[str]:
        """Each entrant's name, which is the same at their tables as in the bracket."""
        return told_apart(((each.person, each.name) for each in self.entrants), nameless)

    @property
    def champion(self) -> Entrant | None:
        won = self.closed == CloseReason.FINISHED and self.survivors
        return self.entrants[self.survivors[0]] if won else None

    def place_of(self, person: int) -> tuple[CupTable, CupSeat] | None:
        """Where the person sits in this stage."""
        places = ((table, seat) for table in self.stage for seat in table.seats)
        return next((p for p in places if self.entrants[p[1].entrant].person == person), None)

    def is_waiting(self, person: int) -> bool:
        """Whether the person has won a place in a stage that has yet to be dealt."""
        place = self.place_of(person)
        return bool(place and place[1].through) and len(self.stage) > 1 and not self.closed

    def withdraw(self, person: int) -> None:
        """Give up the person's place in the next stage. It does not pass to anyone else."""
        self.require_open()
        if not (self.is_waiting(person) and (place := self.place_of(person))):
            raise Refused(Refusal.CUP_MOVED_ON)
        place[1].through = False

    def require_open(self) -> None:
        if self.closed:
            raise Refused(Refusal.CUP_CLOSED)

    def touch(self, person: int | None, now: float) -> None:
        """Postpone the closing of the lobby, because someone has just used it."""
        if not (self.stages or self.closed):
            self.deadline = now + (DAY if self.pace in SLOW_PACES else LOBBY_LIFE)
            self.host_seen = now if person == self.host else self.host_seen

    def close(self, reason: CloseReason, now: float) -> None:
        self.closed, self.ended, self.deadline = reason, now, None


def draw_tables(entrants: list[int], seed: str) -> list[list[int]]:
    """Share the entrants at random among as few tables as possible, as evenly as possible.

    >>> [len(table) for table in draw_tables(list(range(9)), "seed")]
    [3, 3, 3]
    """
    drawn = sorted(entrants, key=lambda entrant: chance.number(seed, f"lot/{entrant}"))
    count = ceil(len(drawn) / SEATS)
    return [drawn[first::count] for first in range(count)]


def places(seats: int, tables: int) -> int:
    """How many players advance from a table with `seats` seats, in a stage of `tables` tables."""
    if tables == 1:
        return 0
    return 1 if seats == 2 else 2
