"""What a table's events mean for its screens, and who must be told about them."""

from functools import partial

from handlers.outbox import prompts
from handlers.outbox.displays import CupId, Display, SentPrompt, TableId
from handlers.outbox.payloads import Standings
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement import alerts, boards, inline_messages, lost_time, screens, waiting
from handlers.placement.hand_location import HandEvent
from handlers.screens.prompts import Prompt
from handlers.telegram.addresses import Address, Ephemeral, Group, chat_of
from rummy.storage import idempotency, tables
from rummy.tables import events
from rummy.tables.config import LIVE_PACES
from rummy.tables.events import TableEvent
from rummy.tables.public import CloseReason
from rummy.tables.quiet_hours import QuietHours
from rummy.tables.repository import TableEditor
from rummy.tables.table import Table

COMPUTERS_GRACE = 0.7
"""Screens wait this many seconds for computers to move, so that one edit shows all their turns."""


def editor(uow: UnitOfWork) -> TableEditor:
    """The bot's way to change a table, so that its screens follow."""

    def quiet_hours(person: int) -> QuietHours | None:
        return uow.profile(person).quiet_hours

    return TableEditor(uow.tx, partial(_publish, uow), uow.edited, quiet_hours)


def forget(uow: UnitOfWork, erased: list[int]) -> None:
    """Stop tracking the messages of tables that have been erased. The messages stay."""
    for id in erased:
        display = uow.display(TableId(id))
        inline_messages.forget(uow, display)
        display.clear()


def _publish(uow: UnitOfWork, table: Table, happened: list[TableEvent]) -> None:
    display = uow.display(TableId(table.id))
    for event in happened:
        _open_or_close_screens(uow, table, display, event)
    delay = COMPUTERS_GRACE if table.computer_to_move and events.Dealt(1) not in happened else 0
    for screen in display.screens:
        if any(_outdates(table, screen.address, event) for event in happened):
            uow.redraw(display.subject, screen.address, delay=delay)
    if table.cup and table.group and any(_outdates_cup(table, event) for event in happened):
        uow.redraw(CupId(table.cup), Group(table.group))
    if table.day and any(isinstance(event, events.Closed) for event in happened):
        boards.redraw_for(uow, table.people[0])
    if events.TurnPassed() in happened:
        display.unconfirmed = []
    prompts.delete(uow, display.subject, lambda sent: not _stays(sent, table, display))
    if table.is_slow and table.match:
        for person in table.people:
            waiting.refresh(uow, person)
    for event in happened:
        _announce(uow, table, display, event)


def _stays(sent: SentPrompt, table: Table, display: Display) -> bool:
    """An alert outlasts My hand until that hand is used, since the hand may never have appeared."""
    is_way_out = sent.prompt.is_alert and sent.prompt.person in display.unconfirmed
    return is_way_out or prompts.applies(sent.prompt, table)


def _open_or_close_screens(
    uow: UnitOfWork, table: Table, display: Display, event: TableEvent
) -> None:
    match event:
        case events.Opened() if table.group and not table.cup:  # a cup's message shows its tables
            screens.show(uow, display.subject, Group(table.group))
        case events.Joined(person):
            screens.move_hand(uow, table, person, HandEvent.SAT_DOWN)
        case events.Left(person):
            screens.move_hand(uow, table, person, HandEvent.LEFT)
        case events.Dealt(1) if not table.group or inline_messages.may_have_guests(display):
            for person in table.people:
                if not (
                    display.owned_by(person) or (table.group and uow.profile(person).reachable)
                ):
                    lost_time.wait_for_arrival(uow, table, person)
        case events.RematchOffered() if table.rematch:
            inline_messages.move(uow, display, table.rematch)
        case events.Closed() if table.rematch_of and not table.match:
            if tables.read(uow.tx, table.rematch_of):
                inline_messages.move(uow, display, table.rematch_of)


def _outdates_cup(table: Table, event: TableEvent) -> bool:
    """Live turns do not redraw the cup, which keeps the group's budget for turn alerts."""
    slow_turn = isinstance(event, events.TurnPassed) and table.pace not in LIVE_PACES
    return slow_turn or isinstance(
        event, events.Dealt | events.RoundEnded | events.SeatsChanged | events.Closed
    )


def _outdates(table: Table, at: Address, event: TableEvent) -> bool:
    """A redraw that changes nothing makes no call, as for a hand that does not show the table."""
    ephemeral = isinstance(at, Ephemeral)
    match event:
        case events.LobbyChanged() | events.Closed():
            return True
        case events.Dealt() | events.TurnPassed() | events.RoundEnded():
            return True
        case events.Acted(person):
            return at.owner == person
        case events.Remarked():
            return at.owner is not None
        case events.SeatsChanged() | events.DeadlineMoved() | events.RematchOffered():
            # An ephemeral result is left alone, since its edits may count toward the group's limit.
            return not ephemeral or table.turn is not None
    return False


def _announce(uow: UnitOfWork, table: Table, display: Display, event: TableEvent) -> None:
    chats, post = partial(alerts.chats_of, display), partial(alerts.post, uow, table)
    match event:
        case events.RoundEnded() if table.closed != CloseReason.FINISHED:
            post(chats(), event)  # the round that finishes a match is told with the standings
        case events.Closed() if table.match:
            post(chats(), Standings())
        case events.Joined(person) if not table.group and not table.match:
            for at in chats(except_person=person):
                is_host = at.owner is not None and at.owner == table.host  # who can now start
                loud = is_host and not uow.profile(chat_of(at)).is_quiet(uow.tx.wall)
                screens.show(uow, display.subject, at, loud=loud)
        case events.RematchOffered(int(person)):
            alerts.alert(uow, table, Prompt("rematch", person))
        case events.EndProposed(person) if not table.closed:
            # Once a round for each seat, so that voting and taking it back cannot flood anyone.
            key = f"proposed/{table.id}/{table.running.deals}/{table.seat_of(person)}"
            if idempotency.first_time(uow.tx, key):
                alerts.alert(uow, table, Prompt("vote", person))
        case events.SeatVacated(seat, why):
            # Once a round, so that stepping away and coming back cannot flood anyone.
            key = f"vacated/{table.id}/{table.running.deals}/{seat}"
            if why != "away" or idempotency.first_time(uow.tx, key):
                alerts.alert(uow, table, event)
        case events.PlayerUnreachable(person):
            alerts.alert(uow, table, Prompt("unreachable", person, table.turn_key))
        case events.FirstTurnMissed(person):
            alerts.alert(uow, table, Prompt("missed", person))
        case events.PlayerSilent(person, first):
            alerts.alert(
                uow, table, Prompt("turn" if first else "reminder", person, table.turn_key)
            )
