"""Things that happen to a chat: the bot added or blocked, someone leaving, a new id."""

from handlers import profiles
from handlers.i18n.languages import DEFAULT_LANGUAGE
from handlers.i18n.translator import translator_for
from handlers.outbox import cup_screens, messages, publishing, screen_routing
from handlers.outbox.destinations import Destination
from handlers.outbox.payloads import Reply
from handlers.screens.welcome import group_welcome
from handlers.telegram.incoming import ChatEvent
from rummy.storage import cups, idempotency, tables
from rummy.storage.transaction import Transaction
from rummy.tables import cup_repository, lobby, play, repository
from rummy.tables.table import Actor

_WELCOME_SECONDS = 60


def just_welcomed(tx: Transaction, chat: int) -> bool:
    return idempotency.is_remembered(tx, f"welcomed/{chat}")


def handle_chat_event(tx: Transaction, event: ChatEvent, bot: str) -> None:
    match event.what:
        case "blocked":
            screen_routing.mark_unreachable(tx, event.chat)
        case "left":
            _member_left(tx, event)
        case "shut":
            for table in repository.load_all(tx, tables.in_group(tx, event.chat)):
                if event.topic in (None, table.room):
                    screen_routing.leave_chat(tx, table, Destination(event.chat))
            # Tables wait for a player who has no private chat, but not for one who caused this.
            if not profiles.get(tx, event.subject).reachable:
                _member_left(tx, event)
        case "moved":
            screen_routing.move_group(tx, event.chat, event.subject)
        case "added" if not profiles.find(tx, event.chat) and not tables.in_group(tx, event.chat):
            adder = profiles.find(tx, event.subject)
            language = adder.language if adder else event.language or DEFAULT_LANGUAGE
            page = group_welcome(translator_for(language, bot))
            idempotency.renew(tx, f"welcomed/{event.chat}", _WELCOME_SECONDS)
            messages.add(tx, Destination(event.chat), Reply(page.text, page.keyboard))
        case "added" | "reopened":
            for found in repository.load_all(tx, tables.in_group(tx, event.chat)):
                with publishing.editor(tx).editing(found.id) as table:
                    table.paused = False
                    screen_routing.reopen(tx, table, event.chat)
            if cup := cups.open_in(tx, event.chat):
                cup_screens.refresh(tx, cup, event.chat)


def _member_left(tx: Transaction, event: ChatEvent) -> None:
    for found in repository.load_all(tx, tables.in_group(tx, event.chat)):
        if event.subject in found.people and event.topic in (None, found.room):
            with publishing.editor(tx).editing(found.id) as table:
                if table.match is None:
                    lobby.leave(table, event.subject)
                elif (seat := table.seat_of(event.subject)) is not None:
                    play.step_away(table, seat, Actor.PERSON)
    id = cups.open_in(tx, event.chat)
    if id and event.topic in (None, cup_repository.load(tx, id).room):
        _entrant_left(tx, id, event.subject)


def _entrant_left(tx: Transaction, cup_id: int, person: int) -> None:
    with cup_screens.editing(tx, cup_id) as cup:
        if not cup.stages and person in cup.people:
            cup.leave(person, tx.now)
        elif place := cup.place_of(person):
            cup.entrants[place[1].entrant].away = True
