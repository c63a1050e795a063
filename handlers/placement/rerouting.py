"""Carrying on when a chat closes, reopens or changes its id, or cannot show ephemeral hands."""

from dataclasses import replace

from handlers.outbox import contexts, messages
from handlers.outbox.displays import (
    BoardId,
    ChampionId,
    CupId,
    Display,
    Subject,
    TableId,
    WaitingFor,
)
from handlers.outbox.payloads import Reply, Retirement, Standings
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement import alerts, boards, lost_time, publishing, screens
from handlers.placement.hand_location import HandEvent
from handlers.screens.prompts import Prompt
from handlers.storage import profiles
from handlers.support.failures import Incident, incidents
from handlers.telegram.addresses import TOPIC, Address, Ephemeral, Group, Private, chat_of
from handlers.telegram.errors import ApiError, ChatMigrated, TopicUnavailable
from rummy.storage import cups, results, tables
from rummy.tables import cup_repository, repository
from rummy.tables.events import RoundEnded
from rummy.tables.public import Room
from rummy.tables.table import Table


def reroute(uow: UnitOfWork, at: Address, subject: Subject | None, error: ApiError) -> None:
    """The outbox calls this when Telegram will not take a message at this address."""
    if isinstance(error, ChatMigrated):
        move_group(uow, chat_of(at), error.chat)
        return
    if isinstance(subject, BoardId | ChampionId) and isinstance(error, TopicUnavailable):
        boards.move_to_general(uow, subject)
        return
    if (
        isinstance(at, Group)
        and isinstance(error, TopicUnavailable)
        and (topic := _topic_of(uow, subject))
    ):
        _move_to_general(uow, at, topic, subject)
        return
    if isinstance(at, Private):
        uow.profile(at.person).reachable = False
        uow.change_alert(at.person, Display.clear)
    for table in _tables_shown(uow, subject):
        match at:
            case Ephemeral():
                _ephemeral_failed(uow, table, at)
            case Private():
                _private_chat_closed(uow, table, at.person)
            case Group():
                close_group(uow, table)


def _topic_of(uow: UnitOfWork, subject: Subject | None) -> Room | None:
    if isinstance(subject, CupId):
        rooms = [cup_repository.load(uow.tx, subject.id).room]
    else:
        rooms = [table.room for table in _tables_shown(uow, subject)]
    return next((room for room in rooms if room and room.kind == TOPIC), None)


def _move_to_general(uow: UnitOfWork, group: Group, topic: Room, failed: Subject | None) -> None:
    """The topic is closed or deleted, so its tables, its cup and their unsent messages move."""
    tx = uow.tx
    # What failed may be the last message of a table or a cup that is no longer open.
    ids = {*tables.in_group(tx, group.chat), *([failed.id] if isinstance(failed, TableId) else [])}
    for found in repository.load_all(tx, sorted(ids)):
        if found.room == topic:
            with publishing.editor(uow).editing(found.id) as table:
                table.room = None
            display = uow.display(TableId(table.id))
            _leave_behind(uow, display, group)
            _return_to_group(uow, table, display, HandEvent.GROUP_UPGRADED)
    id = failed.id if isinstance(failed, CupId) else cups.open_in(tx, group.chat)
    if id and cup_repository.load(tx, id).room == topic:
        with screens.editing_cup(uow, id) as cup:
            cup.room = None
            _leave_behind(uow, uow.display(CupId(id)), group)
    for message in messages.waiting(tx, group):
        if message.table_id and message.room == topic:
            messages.remove(tx, message)
            uow.post(group, message.payload(), message.table_id, loud=message.loud)


def _leave_behind(uow: UnitOfWork, display: Display, group: Group) -> None:
    """Delete the table's message and the hands in the old topic, where they would look live."""
    for screen in display.screens:
        if isinstance(screen.address, Group | Ephemeral):
            uow.retire(screen.address, screen.message, delete=True)
    screens.remove(display, group)


def _tables_shown(uow: UnitOfWork, subject: Subject | None) -> list[Table]:
    ids = [subject.id] if isinstance(subject, TableId) else []
    if isinstance(subject, CupId):
        ids = cup_repository.load(uow.tx, subject.id).playing
    elif isinstance(subject, WaitingFor):
        ids = sorted(table.id for table in contexts.slow_turns(uow.tx, subject.id))
    return list(repository.load_all(uow.tx, ids, lock=True))


def _ephemeral_failed(uow: UnitOfWork, table: Table, at: Ephemeral) -> None:
    person = at.person
    if table.closed:
        screens.remove(uow.display(TableId(table.id)), at)
        return
    incidents.report(Incident.FALLBACK, "an ephemeral hand was moved to the private chat")
    if not screens.move_hand(uow, table, person, HandEvent.EPHEMERAL_FAILED).in_private:
        lost_time.wait_for_arrival(uow, table, person)
        alerts.alert(uow, table, Prompt("private", person))


def _private_chat_closed(uow: UnitOfWork, table: Table, person: int) -> None:
    screens.move_hand(uow, table, person, HandEvent.PRIVATE_CLOSED)
    _forward_results(uow, table, Private(person), [])
    # The player's private chat is closed, so repeat their turn alert in the group.
    prompt = Prompt("turn", person, table.turn_key)
    if table.turn == table.seat_of(person) and prompt.applies(table):
        alerts.alert(uow, table, prompt)


def close_group(uow: UnitOfWork, table: Table) -> None:
    """The bot can no longer write in the table's group, so play goes on in private chats."""
    assert table.group
    incidents.report(Incident.FALLBACK, "a table left a group that is closed to the bot")
    display = uow.display(TableId(table.id))
    display.group_closed = True
    screens.remove(display, Group(table.group))
    had_private = alerts.chats_of(display)
    for person in [] if table.closed else table.people:
        screens.move_hand(uow, table, person, HandEvent.GROUP_CLOSED)
    moved = [at for at in alerts.chats_of(display) if at not in had_private]
    _forward_results(uow, table, Group(table.group), moved)


def _forward_results(uow: UnitOfWork, table: Table, closed: Address, to: list[Address]) -> None:
    """Send the table's unsent results to other chats, and drop its other unsent messages."""
    for message in messages.waiting(uow.tx, closed):
        if message.table_id == table.id:
            messages.remove(uow.tx, message)
            if message.holds(RoundEnded, Standings):
                alerts.post(uow, table, to, message.payload())


def reopen_group(uow: UnitOfWork, table: Table) -> None:
    display = uow.display(TableId(table.id))
    if display.group_closed:
        _return_to_group(uow, table, display, HandEvent.GROUP_REOPENED)


def _return_to_group(uow: UnitOfWork, table: Table, display: Display, event: HandEvent) -> None:
    display.group_closed = False
    for person in table.people:
        screens.move_hand(uow, table, person, event)
    if table.group and not table.cup:
        screens.show(uow, display.subject, Group(table.group))


def note_started_bot(uow: UnitOfWork, person: int) -> None:
    """The person has opened the private chat, so send the hands that were waiting for that."""
    for table in repository.load_all(uow.tx, sorted(tables.of_person(uow.tx, person))):
        if person in uow.peek(TableId(table.id)).awaiting_start:
            screens.move_hand(uow, table, person, HandEvent.STARTED_BOT)


def move_group(uow: UnitOfWork, old: int, new: int) -> None:
    """The group became a supergroup. Its tables move with it, but its messages do not."""
    tx = uow.tx
    ids = sorted(tables.in_group(tx, old))
    for store in (tables, results, cups):
        store.renumber_group(tx, old, new)
    for table in repository.load_all(tx, ids):
        display = uow.display(TableId(table.id))
        display.prompts = [sent for sent in display.prompts if isinstance(sent.address, Private)]
        screens.remove(display, Group(old))
        _return_to_group(uow, table, display, HandEvent.GROUP_UPGRADED)
    if cup := cups.open_in(tx, new):
        screens.remove(uow.display(CupId(cup)), Group(old))
        screens.show_cup(uow, cup, new)
    boards.move_group(uow, old, new)
    for message in messages.waiting(tx, Group(old)):
        messages.remove(tx, message)
        if not message.holds(Retirement, Reply):  # these two may name an old message's id
            payload = message.payload()
            uow.post(Group(new), payload, message.table_id, message.room, loud=message.loud)
    if profile := profiles.find(tx, old):
        profiles.save(tx, replace(profile, id=new))
        uow.erase(old)
