"""What a change to a table means for its screens, and what must be said about it."""

from dataclasses import dataclass
from typing import Literal

from handlers import profiles
from handlers.outbox import messages, screens
from handlers.outbox.destinations import Destination
from handlers.outbox.messages import MessageKind
from handlers.outbox.screens import Screen
from rummy.state import Result
from rummy.storage.transaction import Transaction
from rummy.tables.table import LIVE, Table, TimerKind

COMPUTERS_GRACE = 0.7
"""Screens wait this long for computers to move, so that one edit shows the whole lap."""


@dataclass(frozen=True)
class RoundEnd:
    """A result's note keeps its own copy, because the table may move on before it is sent."""

    deal: int
    result: Result


@dataclass(frozen=True)
class Notice:
    about: Literal["turn", "reminder", "missed", "private"]
    person: int
    turn: tuple[int, ...] = ()
    """The turn that it is about, if one. It is dropped once that has passed."""


@dataclass(frozen=True)
class TableSnapshot:
    """What `announce` needs to know of a table before a change."""

    people: list[int]
    closed: bool = False
    deals: int = 0
    turn: tuple[int, ...] = ()
    to_move: int | None = None
    """The person whose turn it is."""
    warning: float = 0
    seats: str = ""
    rematch: int | None = None
    thinking: int | None = None
    """The step, if a computer is to move."""

    @staticmethod
    def of(table: Table) -> "TableSnapshot":
        return TableSnapshot(
            people=table.people,
            closed=bool(table.closed),
            deals=table.match.deals if table.match else 0,
            turn=table.turn_key,
            to_move=None if table.turn is None else table.seats[table.turn].person,
            warning=table.timer.warning if table.timer else 0,
            seats=repr(table.seats),
            rematch=table.rematch,
            thinking=table.running.step if table.computer_to_move else None,
        )


def announce(tx: Transaction, before: TableSnapshot, table: Table, by: int | None) -> None:
    after = TableSnapshot.of(table)
    showing = sorted(screens.of_table(tx, table.id), key=lambda screen: screen.destination)
    stale = [screen for screen in showing if _is_behind(screen, before, after, by)]
    screens.refresh(tx, stale, COMPUTERS_GRACE if table.computer_to_move and before.deals else 0)
    if table.match is None:
        return
    for screen in showing:
        if not screen.destination.receiver:
            if before.turn and table.match.result:
                end = RoundEnd(table.match.deals, table.match.result)
                _say(tx, table, screen.destination, MessageKind.RESULT, end)
            if after.closed and not before.closed:
                _say(tx, table, screen.destination, MessageKind.STANDINGS)
    if notice := _notice(before, after, table):
        _notify(tx, table, showing, notice)


def _is_behind(screen: Screen, before: TableSnapshot, after: TableSnapshot, by: int | None) -> bool:
    if before.closed:
        return after.rematch != before.rematch
    if screen.audience == by or not after.deals or after.deals != before.deals:
        return True
    if screen.destination.receiver:  # ephemeral messages may count toward the group's limit
        return after.turn != before.turn and screen.audience in (before.to_move, after.to_move)
    return (after.turn, after.seats, after.closed) != (before.turn, before.seats, before.closed)


def _notice(before: TableSnapshot, after: TableSnapshot, table: Table) -> Notice | None:
    if after.to_move is None or table.turn is None or not table.seats[table.turn].in_person:
        return None
    if after.turn != before.turn and table.pace > LIVE and len(after.people) > 1:
        return Notice("turn", after.to_move, after.turn)
    if after.turn == before.turn and before.warning and not after.warning:
        timed = table.timer and table.timer.awaits == TimerKind.TURN
        return Notice("reminder", after.to_move, after.turn) if timed else None
    return None


def mention(tx: Transaction, table: Table, notice: Notice) -> None:
    _notify(tx, table, screens.of_table(tx, table.id), notice)


def _notify(tx: Transaction, table: Table, showing: list[Screen], notice: Notice) -> None:
    """Tell the person where they play: in their private chat, or else in the group."""
    if notice.about != "private" and profiles.get(tx, notice.person).muted:
        return
    by_audience = {screen.audience: screen for screen in showing if not screen.destination.receiver}
    screen = by_audience.get(notice.person) or by_audience.get(table.chat or 0)
    if screen and screen.person and notice.about == "turn":
        # An edit notifies nobody. The hand itself, sent anew, is the best notice there is.
        if locked := screens.find(tx, table.id, screen.audience):
            locked.display.repost = True
            screens.save(tx, locked)
    elif screen:
        _say(tx, table, screen.destination, MessageKind.NOTICE, notice)


def _say(
    tx: Transaction, table: Table, destination: Destination, kind: MessageKind, data: object = None
) -> None:
    topic = table.topic if destination.is_group else None
    messages.add(tx, destination, kind, data, topic=topic, table_id=table.id)
