"""Keeping clocks fair: nobody is charged for time in which the bot could not reach them."""

from handlers.outbox import outages
from handlers.outbox.displays import TableId
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement.alerts import alert_addresses
from handlers.telegram.addresses import Address, Ephemeral, Private
from rummy.storage import idempotency
from rummy.tables import timers
from rummy.tables.public import PublicTable, TimerKind
from rummy.tables.table import Table
from rummy.tables.timers import Obstacle

TIME_TO_ARRIVE = 90
"""Seconds for a player who has never opened the private chat, and must tap Start there."""


def seconds_owed(uow: UnitOfWork, table: Table) -> float:
    """How much the table's timer must be extended."""
    if (timer := table.timer) is None:
        return 0
    if (person := _on_the_clock(table)) is None:
        return outages.lost(uow.tx, timer.since)
    display = uow.display(TableId(table.id))
    has_hand = any(screen.message for screen in display.owned_by(person))
    # Trouble with the group's own messages matters only to a player who is waiting for one.
    needs_group = timer.alerted_at or not has_hand
    chats = [at for at in alert_addresses(table, display, person) if at.owner or needs_group]
    return outages.lost(uow.tx, timer.since, *{*chats, _own_address(table, person)})


def obstacle(uow: UnitOfWork, table: Table) -> Obstacle | None:
    """What keeps the player on turn from being shown their turn anywhere, if anything does."""
    if (person := _on_the_clock(table)) is None:
        return None
    display = uow.display(TableId(table.id))
    hands = [screen.address for screen in display.owned_by(person)]
    places = hands or alert_addresses(table, display, person) or [Private(person)]
    if all(at in display.failing for at in places):
        return Obstacle.BOT_FAILURE
    if person in display.awaiting_start:
        own_doing = table.seats[table.running.round.turn].blocked_bot
        return Obstacle.CLOSED_CHAT if own_doing else Obstacle.SHUT_OUT
    has_group = table.group and not display.group_closed
    # Someone who has never come has had their time to arrive, and loses nothing by the clock.
    came = table.seats[table.running.round.turn].opened
    return (
        Obstacle.CLOSED_CHAT if came and not (has_group or uow.profile(person).reachable) else None
    )


def wait_for_arrival(uow: UnitOfWork, table: PublicTable, person: int) -> None:
    """Stop the player's clock while they open the private chat. Each seat gets this only once."""
    tx = uow.tx
    if idempotency.first_time(tx, f"arriving/{table.id}/{table.seat_of(person)}"):
        outages.record(tx, _own_address(table, person), tx.now, tx.now + TIME_TO_ARRIVE)


def note_arrival(uow: UnitOfWork, table: Table, person: int) -> None:
    """The player has reached the private chat, so their clock runs again from where it stopped."""
    outages.end_early(uow.tx, _own_address(table, person))
    if table.timer:
        timers.give_back(table.timer, uow.tx.now, seconds_owed(uow, table))


def _on_the_clock(table: Table) -> int | None:
    is_timed = table.timer and table.timer.kind == TimerKind.TURN
    return table.seats[table.turn].person if is_timed and table.turn is not None else None


def _own_address(table: PublicTable, person: int) -> Address:
    """Where time that is owed to this player alone is recorded."""
    return Ephemeral(table.group, person) if table.group else Private(person)
