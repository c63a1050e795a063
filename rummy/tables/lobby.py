"""Before the deal: taking seats and choosing the set-up."""

from rummy.games import Game
from rummy.match import Match, Setup
from rummy.players import Level
from rummy.tables.config import LENGTHS, PACES
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import CloseReason, Person, Seat
from rummy.tables.table import Table

HOST_PATIENCE = 120


def require_lobby(table: Table) -> None:
    if table.closed:
        raise Refused(Refusal.TABLE_CLOSED)
    if table.match:
        raise Refused(Refusal.ALREADY_STARTED)


def join(table: Table, person: Person) -> None:
    if table.seat_of(person.id) is not None:
        raise Refused(Refusal.ALREADY_SEATED)
    _seat(table, Seat(person.id, person.name))
    table.host = table.host or person.id
    if len(table.expected) > 1 and set(table.expected) <= set(table.people):
        start(table)


def leave(table: Table, person: int) -> None:
    require_lobby(table)
    if (seat := table.seat_of(person)) is None:
        raise Refused(Refusal.NOT_SEATED)
    del table.seats[seat]
    if not table.people:
        table.host, table.closed = None, CloseReason.EMPTY
    elif table.host == person:
        table.host = table.people[0]


def claim_host(table: Table, person: int, now: float) -> bool:
    """Whether the person is the host. In a group, a player becomes the host if the host is idle."""
    if table.group and person in table.people and now - table.host_seen > HOST_PATIENCE:
        table.host = person
    return table.host == person


def add_computer(table: Table, level: Level) -> None:
    _seat(table, Seat(level=level))


def set_computer(table: Table, seat: int, level: Level | None) -> None:
    """Change a computer's level, or remove the computer if `level` is None."""
    require_lobby(table)
    if seat >= len(table.seats) or table.seats[seat].level is None:
        raise Refused(Refusal.STALE)
    if level:
        table.seats[seat].level = level
    else:
        del table.seats[seat]


def set_pace(table: Table, pace: int) -> None:
    require_lobby(table)
    if pace not in PACES:
        raise Refused(Refusal.MALFORMED)
    table.pace = pace


def set_length(table: Table, rounds: int | None) -> None:
    require_lobby(table)
    if rounds not in LENGTHS:
        raise Refused(Refusal.MALFORMED)
    table.rounds = rounds


def set_game(table: Table, game: Game) -> None:
    require_lobby(table)
    if len(table.seats) > (most := max(game.seats)):
        raise Refused(Refusal.TOO_MANY_SEATS, most=most)
    table.game = game


def start(table: Table, setup: Setup | None = None) -> None:
    """Deal. Someone who sits alone gets a computer to play against."""
    require_lobby(table)
    if not table.people:
        raise Refused(Refusal.NOBODY_SEATED)
    if len(table.seats) == 1:
        add_computer(table, "medium")
    table.expected = []
    game, seats = table.game, len(table.seats)
    table.match = Match.start(
        setup or Setup(game=game.name, seats=seats, options=game.options, rounds=table.rounds)
    )


def _seat(table: Table, seat: Seat) -> None:
    require_lobby(table)
    if table.full:
        raise Refused(Refusal.TABLE_FULL)
    table.seats.append(seat)
