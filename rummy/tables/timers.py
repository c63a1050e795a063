"""Each open table has one timer. This decides what it times, and what happens when it ends."""

from rummy.storage.facts import DAY
from rummy.tables import lobby, play
from rummy.tables.table import (
    DAILY,
    LIVE,
    Actor,
    CloseReason,
    Refused,
    Table,
    TableKind,
    Timer,
    TimerKind,
)

BETWEEN_ROUNDS = 20
STRANGER_WAIT = 60
LOBBY_LIFE = 30 * 60
TABLE_LIFE = 30 * DAY


def seeks_stranger(table: Table) -> bool:
    return table.kind == TableKind.STRANGERS and not (table.match or table.closed or table.expected)


def restart(table: Table, now: float, *, touched: bool) -> None:
    """Start a new timer if the table now waits for something else, or was idle and is touched."""
    if table.closed:
        table.timer = None
        return
    awaits, key, seconds = _wanted(table)
    old = table.timer
    idle = awaits in (TimerKind.START, TimerKind.ANYONE)
    if old is None or (old.awaits, old.key) != (awaits, key) or (touched and idle):
        warning = seconds / 4 if awaits == TimerKind.TURN and table.pace > LIVE else 0
        table.timer = Timer(awaits, key, now + seconds, now, warning)


def _wanted(table: Table) -> tuple[TimerKind, tuple[int, ...], float]:
    if table.match is None:
        if seeks_stranger(table):
            return TimerKind.START, (), STRANGER_WAIT
        patient = table.kind == TableKind.INVITED or table.pace == DAILY
        return TimerKind.START, (), DAY if patient else LOBBY_LIFE
    if not table.asleep:
        if table.turn is None and not table.alone:
            return TimerKind.DEAL, (table.match.deals,), BETWEEN_ROUNDS
        if table.turn is not None and table.pace and table.seats[table.turn].in_person:
            return TimerKind.TURN, table.turn_key, table.pace
    return TimerKind.ANYONE, (), TABLE_LIFE


def expire(table: Table, now: float, lost: float) -> None:
    """Give back the `lost` seconds, and then do whatever is still due."""
    if (timer := table.timer) is None:
        return
    timer.ends, timer.since = timer.ends + lost, now
    if now < timer.ends:
        if now >= timer.ends - timer.warning:
            timer.warning = 0  # `announce` sees this, and sends the reminder
    elif timer.awaits == TimerKind.TURN:
        play.time_out(table)
    elif timer.awaits == TimerKind.DEAL:
        play.next_round(table, Actor.CLOCK)
    elif seeks_stranger(table):
        play_computer_instead(table)
    else:
        play.close(table, CloseReason.IDLE, Actor.CLOCK)


def play_computer_instead(table: Table) -> None:
    lobby.require_lobby(table)
    if not seeks_stranger(table):
        raise Refused("stale")
    table.kind = TableKind.SOLO
    lobby.start(table)
