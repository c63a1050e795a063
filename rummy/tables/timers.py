"""Each open table has one timer. This decides what it times, and what happens when it ends."""

from rummy.storage.transaction import DAY
from rummy.tables import lobby, play
from rummy.tables.config import BETWEEN_ROUNDS, DAILY, LIVE, STRANGER_WAIT
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import CloseReason, TableKind, Timer, TimerKind
from rummy.tables.table import Actor, Table

LOBBY_LIFE = 30 * 60
TABLE_LIFE = 30 * DAY


def restart(table: Table, now: float, *, touched: bool) -> None:
    """Start a new timer if the table now waits for something else, or was idle and is touched."""
    if table.closed:
        table.timer = None
        return
    kind, key, seconds = _wanted(table)
    old = table.timer
    idle = kind in (TimerKind.START, TimerKind.ANYONE)
    if old is None or (old.kind, old.key) != (kind, key) or (touched and idle):
        warning = seconds / 4 if kind == TimerKind.TURN and table.pace > LIVE else 0
        table.timer = Timer(kind, key, now + seconds, now, warning)


def _wanted(table: Table) -> tuple[TimerKind, tuple[int, ...], float]:
    if table.match is None:
        if table.seeks_stranger:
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
            timer.warning = 0  # which is the event `TimeRunningOut`
    elif timer.kind == TimerKind.TURN:
        seat = table.seats[table.running.round.turn]
        play.time_out(table)
        seat.warned |= table.pace == LIVE and len(table.people) > 1 and not table.closed
    elif timer.kind == TimerKind.DEAL:
        play.next_round(table, Actor.CLOCK)
    elif table.seeks_stranger:
        play_computer_instead(table)
    else:
        play.close(table, CloseReason.IDLE, Actor.CLOCK)


def play_computer_instead(table: Table) -> None:
    lobby.require_lobby(table)
    if not table.seeks_stranger:
        raise Refused(Refusal.STALE)
    table.kind = TableKind.SOLO
    lobby.start(table)
