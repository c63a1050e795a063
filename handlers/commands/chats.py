"""Things that happen to a chat: the bot added or blocked, someone leaving, a new id."""

from handlers.page import Reply
from handlers.screens.welcome import group_welcome
from handlers.telegram.incoming import ChatEvent
from handlers.words import words_in
from rummy.store import notes, profiles, tables
from rummy.store.lanes import Lane
from rummy.store.notes import Say
from rummy.store.tx import Tx
from rummy.tables import places


def notice(tx: Tx, event: ChatEvent) -> None:
    match event.what:
        case "blocked":
            places.unreachable(tx, event.chat)
        case "left":
            places.walk_out(tx, event.chat, event.subject)
        case "moved":
            places.move_group(tx, event.chat, event.subject)
        case "added" if not profiles.find(tx, event.chat) and not tables.in_chat(tx, event.chat):
            page = group_welcome(words_in(event.language))
            notes.add(tx, Lane(event.chat), Say.REPLY, Reply(page.text, page.keyboard))
        case "added" | "reopened":
            places.reopen(tx, event.chat)
