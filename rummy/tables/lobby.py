"""Before the deal, at a table or in a cup: joining, hosting, the set-up, and who may start."""

from enum import Enum, auto

from rummy.games import Game
from rummy.match import Match, Setup
from rummy.players import Level
from rummy.tables.config import LENGTHS, PACES
from rummy.tables.cup import FEWEST, MOST, Cup, Entrant
from rummy.tables.errors import Refusal, Refused, TooLate
from rummy.tables.public import CloseReason, Person, PublicTable, Seat, TableKind
from rummy.tables.table import Table

Lobby = Table | Cup

HOST_PATIENCE = 120
STILL_THERE = 120
"""For this many seconds after asking for a rematch, a person is taken to be waiting for it."""


class Start(Enum):
    DEAL = auto()
    DEAL_WITH_COMPUTER = auto()


def may_start(lobby: PublicTable | Cup, person: int, *, hosts: bool) -> bool:
    """`hosts` is True for the host, and for an admin of the group."""
    kind = None if isinstance(lobby, Cup) else lobby.kind
    return (
        person in lobby.people if kind == TableKind.OPEN else hosts and kind != TableKind.STRANGERS
    )


def on_start(lobby: PublicTable | Cup, person: int, *, hosts: bool) -> Start | Refusal:
    """What this person's press on Start does. No computer takes the place of a friend."""
    if not may_start(lobby, person, hosts=hosts):
        return Refusal.HOST_ONLY
    if isinstance(lobby, Cup):
        return Start.DEAL if len(lobby.people) >= FEWEST else Refusal.CUP_TOO_SMALL
    if not lobby.people:
        return Refusal.NOBODY_SEATED
    if _needs_friend(lobby):
        return Refusal.FRIEND_EXPECTED
    if lobby.awaited:
        return Refusal.SEAT_HELD
    return Start.DEAL if len(lobby.seats) > 1 else Start.DEAL_WITH_COMPUTER


def _needs_friend(table: PublicTable) -> bool:
    return len(table.people) == 1 and table.kind != TableKind.GROUP and not table.alone


def has_seat_for_computer(table: PublicTable) -> bool:
    """A table that cannot start without a friend keeps its last seat for one."""
    kept = _needs_friend(table) and not table.rematch_of
    return table.has_free_seat and len(table.seats) + kept < max(table.game.seats)


def require_lobby(lobby: Lobby, error: type[Refused] = Refused) -> None:
    is_cup = isinstance(lobby, Cup)
    if lobby.closed:
        raise error(Refusal.CUP_CLOSED if is_cup else Refusal.TABLE_CLOSED)
    if lobby.stages if isinstance(lobby, Cup) else lobby.match:
        raise error(Refusal.CUP_STARTED if is_cup else Refusal.ALREADY_STARTED)


def join(lobby: Lobby, person: Person) -> None:
    """A rematch is dealt as the last of its players sits down."""
    if person.id in lobby.people and not lobby.closed:
        raise Refused(Refusal.ALREADY_SEATED)
    require_lobby(lobby, TooLate)
    if isinstance(lobby, Cup):
        if lobby.full:
            raise TooLate(Refusal.CUP_FULL, most=MOST)
        lobby.entrants.append(Entrant(person.id, person.name))
    else:
        if lobby.full or not (lobby.has_free_seat or person.id in lobby.awaited):
            raise TooLate(Refusal.TABLE_FULL if lobby.full else Refusal.SEAT_HELD)
        lobby.seats.append(Seat(person.id, person.name))
        if person.id in lobby.expected and not lobby.awaited:
            start(lobby)
    lobby.host = lobby.host or person.id


def leave(lobby: Lobby, person: int) -> None:
    """The person leaves, or is removed. The lobby closes when no one is left."""
    require_lobby(lobby)
    if person not in lobby.people:
        raise Refused(Refusal.NOT_IN_CUP if isinstance(lobby, Cup) else Refusal.NOT_SEATED)
    if isinstance(lobby, Cup):
        lobby.entrants = [each for each in lobby.entrants if each.person != person]
        lobby.deadline = lobby.deadline if lobby.people else None
    else:
        lobby.seats = [each for each in lobby.seats if each.person != person]
        lobby.expected = [each for each in lobby.expected if each != person]
    if not lobby.people:
        lobby.host, lobby.closed = None, CloseReason.EMPTY
    elif lobby.host == person:
        lobby.host = lobby.people[0]


def claim_host(lobby: Lobby, person: int, now: float) -> bool:
    """Whether the person is the host. In a group, a player becomes the host if the host is idle."""
    if lobby.group and person in lobby.people and now - lobby.host_seen > HOST_PATIENCE:
        lobby.host = person
    return lobby.host == person


def add_computer(table: Table, level: Level) -> None:
    require_lobby(table)
    if not has_seat_for_computer(table):
        raise Refused(Refusal.TABLE_FULL)
    table.seats.append(Seat(level=level))


def set_computer(table: Table, seat: int, level: Level | None) -> None:
    """Change a computer's level, or remove the computer if `level` is None."""
    require_lobby(table)
    if seat >= len(table.seats) or table.seats[seat].level is None:
        raise Refused(Refusal.STALE)
    if level:
        table.seats[seat].level = level
    else:
        del table.seats[seat]


def _require_open_setup(lobby: Lobby) -> None:
    """One press accepts a rematch and deals it, so its set-up stays while anyone is awaited."""
    require_lobby(lobby)
    if isinstance(lobby, Table) and lobby.awaited:
        raise Refused(Refusal.SEAT_HELD)


def set_pace(lobby: Lobby, pace: int) -> None:
    _require_open_setup(lobby)
    if pace not in PACES:
        raise Refused(Refusal.MALFORMED)
    if isinstance(lobby, Table):
        lobby.rounds = lobby.config.with_pace(pace).rounds
    lobby.pace = pace


def set_length(table: Table, rounds: int | None) -> None:
    _require_open_setup(table)
    if rounds not in LENGTHS:
        raise Refused(Refusal.MALFORMED)
    table.rounds = rounds


def set_game(table: Table, game: Game) -> None:
    """A length that was the old game's default becomes the new one's."""
    _require_open_setup(table)
    if len(table.seats) > (most := max(game.seats)):
        raise Refused(Refusal.TOO_MANY_SEATS, most=most)
    table.game, table.rounds = game, table.config.with_game(game).rounds


def forget_old_requests(table: Table, now: float) -> None:
    """Someone who asked for their hand a while before the deal may have gone, and must ask again.

    Otherwise a rematch that is started much later would count as a match that they came to.
    """
    for seat in table.seats if table.match is None else ():
        if seat.opened and now - seat.opened_at > STILL_THERE:
            seat.opened, seat.opened_at = False, 0


def note_requests(table: Table, now: float) -> None:
    for seat in table.seats if table.match is None else ():
        if seat.opened and not seat.opened_at:
            seat.opened_at = now


def start(table: Table, setup: Setup | None = None) -> None:
    require_lobby(table)
    table.expected = []
    game, seats = table.game, len(table.seats)
    table.match = Match.start(
        setup or Setup(game=game.name, seats=seats, options=game.options, rounds=table.rounds)
    )
