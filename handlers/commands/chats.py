"""Things that happen to a chat: the bot added or blocked, someone leaving, a new id."""

from handlers import profiles
from handlers.i18n.translator import translator_for
from handlers.outbox import messages, screen_routing
from handlers.outbox.destinations import Destination
from handlers.outbox.messages import MessageKind
from handlers.screens.page import Reply
from handlers.screens.welcome import group_welcome
from handlers.telegram.incoming import ChatEvent
from rummy.storage import tables
from rummy.storage.transaction import Transaction


def notice(tx: Transaction, event: ChatEvent) -> None:
    match event.what:
        case "blocked":
            screen_routing.unreachable(tx, event.chat)
        case "left":
            screen_routing.member_left(tx, event.chat, event.subject)
        case "moved":
            screen_routing.move_group(tx, event.chat, event.subject)
        case "added" if not profiles.find(tx, event.chat) and not tables.in_chat(tx, event.chat):
            page = group_welcome(translator_for(event.language))
            messages.add(
                tx, Destination(event.chat), MessageKind.REPLY, Reply(page.text, page.keyboard)
            )
        case "added" | "reopened":
            screen_routing.reopen(tx, event.chat)
