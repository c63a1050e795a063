"""Things that happen to a chat: the bot added or blocked, someone leaving, a new id."""

from handlers.i18n.languages import DEFAULT_LANGUAGE
from handlers.i18n.translator import translator_for
from handlers.outbox.payloads import Reply
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement import publishing, rerouting, screens
from handlers.screens.welcome import group_welcome
from handlers.storage import profiles
from handlers.telegram.addresses import Group
from handlers.telegram.incoming import ChatEvent
from rummy.storage import cups, idempotency, tables
from rummy.storage.transaction import Transaction
from rummy.tables import cup_repository, lobby, play, repository
from rummy.tables.table import Actor

_WELCOME_SECONDS = 60


def just_welcomed(tx: Transaction, chat: int) -> bool:
    return idempotency.is_remembered(tx, f"welcomed/{chat}")


def handle_chat_event(uow: UnitOfWork, event: ChatEvent, bot: str) -> None:
    tx = uow.tx
    match event.what:
        case "blocked":
            uow.profile(event.chat).reachable = False
        case "left":
            _member_left(uow, event)
        case "shut":
            for table in repository.load_all(tx, sorted(tables.in_group(tx, event.chat))):
                if event.room in (None, table.room):
                    rerouting.close_group(uow, table)
            # Tables normally wait for a player who has no private chat. Whoever shut the bot out of
            # the group is treated as having left, so that they cannot stall the match.
            if not uow.profile(event.subject).reachable:
                _member_left(uow, event)
        case "moved":
            rerouting.move_group(uow, event.chat, event.subject)
        case "added" if not profiles.find(tx, event.chat) and not tables.in_group(tx, event.chat):
            adder = profiles.find(tx, event.subject)
            language = adder.language if adder else event.language or DEFAULT_LANGUAGE
            page = group_welcome(translator_for(language, bot))
            idempotency.renew(tx, f"welcomed/{event.chat}", _WELCOME_SECONDS)
            uow.post(Group(event.chat), Reply(page.text, page.keyboard))
        case "added" | "reopened":
            for found in repository.load_all(tx, sorted(tables.in_group(tx, event.chat))):
                with publishing.editor(uow).editing(found.id) as table:
                    table.paused = False
                    rerouting.reopen_group(uow, table)
            if cup := cups.open_in(tx, event.chat):
                screens.show_cup(uow, cup, event.chat)


def _member_left(uow: UnitOfWork, event: ChatEvent) -> None:
    tx = uow.tx
    for found in repository.load_all(tx, sorted(tables.in_group(tx, event.chat))):
        if event.subject in found.people and event.room in (None, found.room):
            with publishing.editor(uow).editing(found.id) as table:
                if table.match is None:
                    lobby.leave(table, event.subject)
                elif (seat := table.seat_of(event.subject)) is not None:
                    play.step_away(table, seat, Actor.PERSON)
    id = cups.open_in(tx, event.chat)
    if id and event.room in (None, cup_repository.load(tx, id).room):
        _entrant_left(uow, id, event.subject)


def _entrant_left(uow: UnitOfWork, cup_id: int, person: int) -> None:
    with screens.editing_cup(uow, cup_id) as cup:
        if not cup.stages and person in cup.people:
            lobby.leave(cup, person)
        elif place := cup.place_of(person):
            cup.entrants[place[1].entrant].away = True
