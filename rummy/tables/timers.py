"""Each open table has one timer. This decides what it times, and what happens when it ends."""

from enum import Enum, auto

from rummy.storage.transaction import DAY
from rummy.tables import lobby, play
from rummy.tables.config import BETWEEN_ROUNDS, LIVE_PACES, LOBBY_LIFE, STRANGER_WAIT
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import CloseReason, TableKind, Timer, TimerKind
from rummy.tables.quiet_hours import QuietHours
from rummy.tables.table import Actor, Table

TABLE_LIFE = 30 * DAY
ALERT_AFTER = 12
"""A player gets a turn alert after this many seconds of their turn without acting."""
_BEFORE_QUIET_HOURS = 30 * 60
_BETWEEN_ALERTS = 60
"""A reminder that would come this soon after an alert is left out, as most at a live pace are. It
would tell the player nothing new, and cost one of the few messages that a group gets a minute."""
CLOSED_CHAT_WAIT = 10 * 60


class Obstacle(Enum):
    """Why the player on turn cannot be shown their turn."""

    BOT_FAILURE = auto()
    """The bot cannot draw or deliver their hand. The table sleeps instead of timing them out."""
    CLOSED_CHAT = auto()
    """They have closed their chat to the bot. The clock waits once, and then runs as usual."""
    SHUT_OUT = auto()
    """The group was shut, and they have no private chat. After the same wait they take no place."""


def restart(table: Table, now: float, *, touched: bool) -> None:
    """Start a new timer if the table now waits for something else, or was idle and is touched."""
    if table.closed:
        table.timer = None
        return
    kind, key, seconds = _wanted(table)
    old = table.timer
    idle = kind in (TimerKind.START, TimerKind.ANYONE)
    if old is None or (old.kind, old.key) != (kind, key) or (touched and idle):
        timer = table.timer = Timer(kind, key, now + seconds, now)
        if kind == TimerKind.TURN:
            timer.next_alert = _first_alert_at(table, timer, now)
    if table.timer:
        _allow_for_holidays(table, table.timer, now)


def _allow_for_holidays(table: Table, timer: Timer, now: float) -> None:
    """Stop the clock by adding what is left of a holiday, and take that back if it ends early."""
    until = None
    if timer.kind == TimerKind.TURN:
        until = table.seats[timer.seat].holiday_until
    elif timer.kind == TimerKind.ANYONE:
        until = max(table.holidays_end, default=None)
    added = (until or now) - max(now, timer.stopped_until or now)
    timer.ends, timer.stopped_until = timer.ends + added, until
    if until and timer.kind == TimerKind.TURN:
        timer.alerted_at, timer.next_alert = None, until  # they are left alone, and then alerted
    elif added and timer.next_alert:
        timer.next_alert = max(now + ALERT_AFTER, timer.next_alert + added)


def _is_watching(table: Table) -> bool:
    """A solo player at a live pace gets no alert: it would only push their buttons away."""
    return table.alone and table.pace in LIVE_PACES


def _first_alert_at(table: Table, timer: Timer, now: float) -> float | None:
    if table.alone:  # a solo player has only just moved, so the reminder is enough
        return None if _is_watching(table) else timer.reminder_at(table.pace)
    return now if table.seats[timer.seat].needs_alert else now + ALERT_AFTER


def hear_from(table: Table, person: int, now: float, *, moved: bool) -> None:
    """Note that the person is present. If it is their turn, put off their alert until its end."""
    seat, timer = table.seat_of(person), table.timer
    if seat is None:
        return
    table.paused = False
    if timer and timer.kind == TimerKind.TURN and timer.seat == seat and not _is_watching(table):
        is_first_request = timer.alerted_at or (timer.next_alert and timer.next_alert <= now)
        if moved and is_first_request and now < timer.ends - table.pace + ALERT_AFTER:
            table.seats[seat].needs_alert = False  # their hand was already in front of them
        timer.alerted_at = None
        timer.next_alert = max(now + ALERT_AFTER, timer.reminder_at(table.pace))


def remind_before(quiet: QuietHours | None, table: Table, now: float, skew: float) -> None:
    """Bring forward a reminder that would fall in the player's quiet hours, if there is still time.

    Timers are `skew` seconds ahead of the player's clock.
    """
    if (timer := table.timer) is None:
        return
    was = timer.reminder_at(table.pace)
    usual = was + timer.early
    begun_for = quiet.begun_for(usual - skew) if quiet else None
    early = 0 if begun_for is None else begun_for + _BEFORE_QUIET_HOURS
    if min(was, usual - early) > now:
        timer.early = early
        if timer.next_alert and abs(timer.next_alert - was) < 1:
            timer.next_alert = timer.reminder_at(table.pace)


def _wanted(table: Table) -> tuple[TimerKind, tuple[int, ...], float]:
    if table.match is None:
        if table.seeks_stranger:
            return TimerKind.START, (), STRANGER_WAIT
        patient = table.kind in (TableKind.INVITED, TableKind.OPEN) or table.is_slow
        return TimerKind.START, (), DAY if patient else LOBBY_LIFE
    if not table.asleep:
        if table.turn is None and not table.alone:
            return TimerKind.DEAL, (table.match.deals,), BETWEEN_ROUNDS
        in_person = table.turn is not None and table.seats[table.turn].in_person
        if table.clock_runs or (table.pace and in_person):
            return TimerKind.TURN, table.turn_key, table.pace
    return TimerKind.ANYONE, (), TABLE_LIFE


def give_back(timer: Timer, now: float, lost: float) -> None:
    """The alert moves with the deadline, or a reminder would come early in the extended turn."""
    timer.ends, timer.since = timer.ends + lost, now
    if timer.next_alert:
        timer.next_alert += lost


def expire(table: Table, now: float, lost: float, obstacle: Obstacle | None = None) -> None:
    """Extend the timer by the seconds `lost` to outages, then act on it if it is still due."""
    if (timer := table.timer) is None:
        return
    give_back(timer, now, lost)
    if now < timer.ends:
        if timer.next_alert and now >= timer.next_alert:
            reminder = timer.reminder_at(table.pace)
            timer.alerted_at = now
            table.seats[timer.seat].needs_alert |= now < reminder
            timer.next_alert = reminder if reminder > now + _BETWEEN_ALERTS else None
    elif timer.kind == TimerKind.TURN:
        _end_turn(table, timer, now, obstacle)
    elif timer.kind == TimerKind.DEAL:
        play.next_round(table, Actor.CLOCK)
    elif table.seeks_stranger:
        play_computer_instead(table)
    else:
        play.close(table, CloseReason.IDLE, Actor.CLOCK)


def _end_turn(table: Table, timer: Timer, now: float, obstacle: Obstacle | None) -> None:
    seat = table.seats[table.running.round.turn]
    if obstacle == Obstacle.BOT_FAILURE:
        table.paused = True
    elif obstacle and not seat.waited_for:
        seat.waited_for, timer.ends = True, now + CLOSED_CHAT_WAIT
    else:
        seat.no_show |= obstacle == Obstacle.SHUT_OUT
        play.time_out(table)
        seat.warned |= table.pace in LIVE_PACES and len(table.people) > 1 and not table.closed


def play_computer_instead(table: Table) -> None:
    lobby.require_lobby(table)
    if not table.seeks_stranger:
        raise Refused(Refusal.STALE)
    table.kind = TableKind.SOLO
    lobby.add_computer(table, "medium")
    lobby.start(table)
