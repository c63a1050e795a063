"""Things that happen to a chat: the bot added or blocked, someone leaving, a new id."""

from handlers import profiles
from handlers.i18n.translator import translator_for
from handlers.outbox import messages, publishing, screen_routing
from handlers.outbox.destinations import Destination
from handlers.outbox.payloads import Reply
from handlers.screens.welcome import group_welcome
from handlers.telegram.incoming import ChatEvent
from rummy.storage import tables
from rummy.storage.transaction import Transaction
from rummy.tables import lobby, play, repository
from rummy.tables.table import Actor


def handle_chat_event(tx: Transaction, event: ChatEvent) -> None:
    match event.what:
        case "blocked":
            screen_routing.mark_unreachable(tx, event.chat)
        case "left":
            _member_left(tx, event.chat, event.subject)
        case "moved":
            screen_routing.move_group(tx, event.chat, event.subject)
        case "added" if not profiles.find(tx, event.chat) and not tables.in_group(tx, event.chat):
            page = group_welcome(translator_for(event.language))
            messages.add(tx, Destination(event.chat), Reply(page.text, page.keyboard))
        case "added" | "reopened":
            screen_routing.reopen(tx, event.chat)


def _member_left(tx: Transaction, group: int, person: int) -> None:
    for found in repository.load_all(tx, tables.in_group(tx, group)):
        if person in found.people:
            with publishing.editor(tx).editing(found.id) as table:
                if table.match is None:
                    lobby.leave(table, person)
                elif (seat := table.seat_of(person)) is not None:
                    play.step_away(table, seat, Actor.PERSON)
