"""Things that happen to a chat: the bot added or blocked, someone leaving, a new id."""

from collections.abc import Iterator

from handlers.i18n.languages import DEFAULT_LANGUAGE
from handlers.i18n.translator import translator_for
from handlers.outbox.displays import CupId, TableId
from handlers.outbox.payloads import Reply
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement import boards, publishing, rerouting, screens
from handlers.placement.hand_location import HandEvent
from handlers.screens.welcome import group_welcome
from handlers.storage import profiles
from handlers.telegram.addresses import Group
from handlers.telegram.incoming import ChatEvent
from rummy.storage import cups, idempotency, leagues, tables
from rummy.storage.transaction import Transaction
from rummy.tables import cup_repository, lobby, play, repository
from rummy.tables.cup import Cup
from rummy.tables.table import Actor, Table

_WELCOME_SECONDS = 60


def just_welcomed(tx: Transaction, chat: int) -> bool:
    return idempotency.is_remembered(tx, f"welcomed/{chat}")


def handle_chat_event(uow: UnitOfWork, event: ChatEvent, bot: str) -> None:
    tx = uow.tx
    match event.what:
        case "blocked":
            uow.profile(event.chat).reachable = False
            _note_blocking(uow, event.chat)
        case "removed":
            _member_removed(uow, event)
        case "left":
            _member_left(uow, event)
        case "shut":
            for table in _tables(uow, event):
                _shut_out(uow, table, event.subject)
            # Whoever shut the bot out and has no private chat either can play no further part.
            if not uow.profile(event.subject).reachable:
                _member_left(uow, event)
        case "topic-closed":
            _topic_closed(uow, event)
        case "moved":
            rerouting.move_group(uow, event.chat, event.subject)
        case "added" if not profiles.find(tx, event.chat) and not tables.in_group(tx, event.chat):
            adder = profiles.find(tx, event.subject)
            language = adder.language if adder else event.language or DEFAULT_LANGUAGE
            page = group_welcome(translator_for(language, bot))
            idempotency.renew(tx, f"welcomed/{event.chat}", _WELCOME_SECONDS)
            uow.post(Group(event.chat), Reply(page.text, page.keyboard))
        case "added" | "reopened":
            for found in _tables(uow, event):
                with publishing.editor(uow).editing(found.id) as table:
                    table.paused = False
                    rerouting.reopen_group(uow, table)
            if cup := cups.open_in(tx, event.chat):
                screens.show_cup(uow, cup, event.chat)
            boards.restore(uow, event.chat)


def _tables(uow: UnitOfWork, event: ChatEvent) -> Iterator[Table]:
    return repository.load_all(uow.tx, sorted(tables.in_group(uow.tx, event.chat)))


def _shut_out(uow: UnitOfWork, table: Table, admin: int) -> None:
    """Play goes on in private. An admin who strands a player by this resigns their own seat."""
    rerouting.close_group(uow, table)
    if admin in table.people and not all(uow.profile(each).reachable for each in table.people):
        with publishing.editor(uow).editing(table.id) as edited:
            play.resign_if_playing(edited, admin)


def _note_blocking(uow: UnitOfWork, person: int) -> None:
    for found in repository.load_all(uow.tx, sorted(tables.of_person(uow.tx, person))):
        if found.group and (seat := found.seat_of(person)) is not None:
            with publishing.editor(uow).editing(found.id) as table:
                table.seats[seat].blocked_bot = True


def _member_removed(uow: UnitOfWork, event: ChatEvent) -> None:
    """The member plays on in private. An admin who strands an opponent by this resigns."""
    person, admin, found = event.subject, event.by, list(_tables(uow, event))
    theirs = [table for table in found if person in table.people]
    stranded = not uow.profile(person).reachable
    cup = _cup_still_in(uow, event.chat, person)
    for each in found:
        if each in theirs or (each.cup and cup):
            with publishing.editor(uow).editing(each.id) as table:
                if table.match is None:
                    lobby.leave(table, person)
                elif each in theirs:
                    screens.move_hand(uow, table, person, HandEvent.GROUP_CLOSED)
                if stranded:
                    play.resign_if_playing(table, admin)
    if cup:
        with screens.editing_cup(uow, cup.id) as cup:
            if not cup.stages:
                lobby.leave(cup, person)
            elif stranded and cup.is_waiting(admin):
                cup.withdraw(admin)


def _cup_still_in(uow: UnitOfWork, group: int, person: int) -> Cup | None:
    """The group's open cup, unless the person never entered it or has been knocked out."""
    if (id := cups.open_in(uow.tx, group)) is None:
        return None
    cup = cup_repository.load(uow.tx, id)
    table, seat = cup.place_of(person) or (None, None)
    is_playing = table and seat and (seat.through or not table.finished)
    return cup if is_playing or (person in cup.people and not cup.stages) else None


def _topic_closed(uow: UnitOfWork, event: ChatEvent) -> None:
    """A topic's tables are posted again, and move to General if Telegram refuses that."""
    group = Group(event.chat)
    for table in _tables(uow, event):
        if table.room == event.room and not event.room:
            _shut_out(uow, table, event.subject)
        elif table.room == event.room and not table.cup:
            screens.show(uow, TableId(table.id), group)
    id = cups.open_in(uow.tx, event.chat)
    if id and event.room and cup_repository.load(uow.tx, id).room == event.room:
        screens.show(uow, CupId(id), group)


def _member_left(uow: UnitOfWork, event: ChatEvent) -> None:
    for found in _tables(uow, event):
        if event.subject in found.people:
            with publishing.editor(uow).editing(found.id) as table:
                if table.match is None:
                    lobby.leave(table, event.subject)
                elif (seat := table.seat_of(event.subject)) is not None:
                    play.step_away(table, seat, Actor.PERSON)
    if id := cups.open_in(uow.tx, event.chat):
        _entrant_left(uow, id, event.subject)
    if league := leagues.of_group(uow.tx, event.chat):
        leagues.remove_member(uow.tx, league.id, event.subject)


def _entrant_left(uow: UnitOfWork, cup_id: int, person: int) -> None:
    with screens.editing_cup(uow, cup_id) as cup:
        if not cup.stages and person in cup.people:
            lobby.leave(cup, person)
        elif place := cup.place_of(person):
            cup.entrants[place[1].entrant].away = True
