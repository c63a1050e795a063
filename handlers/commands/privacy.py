"""/privacy and /forgetme."""

from handlers import profiles
from handlers.commands.registry import command, press
from handlers.commands.request import Request
from handlers.outbox import (
    cup_screens,
    destinations,
    inline_messages,
    messages,
    outages,
    prompts,
    screens,
)
from handlers.screens.page import Page, button
from rummy.storage import cups
from rummy.tables import cup_repository
from rummy.tables.erasure import erase_person


@command("privacy", order=150, section="account", listed_in="private", in_menu=None, read_only=True)
def privacy(request: Request) -> None:
    request.say(Page(request.chat_translator.text(request.chat_translator("privacy"))))


@command("forgetme", "private", order=160, section="account", in_menu=None)
def ask(request: Request) -> None:
    t = request.translator
    keep = button(t.plain("button-cancel"), "close")
    erase = button(t.plain("button-forget"), "forget", style="danger")
    request.say(Page(t.text(t("forget-prompt")), [[keep, erase]]))


@press("forget", "private")
def erase(request: Request) -> None:
    t = request.translator
    tx, me = request.tx, request.me.id
    entered = cups.of_person(tx, me)
    for id, erased in erase_person(request.editor, me).items():
        if erased:
            inline_messages.forget(tx, id)
            screens.remove(tx, table_id=id)
            prompts.forget(tx, table_id=id)
    for cup in (cup_repository.load(tx, id) for id in entered):
        if not cup.closed or cup.ended == tx.now:
            cup_screens.refresh(tx, cup.id, cup.group)
    for store in (messages, destinations, outages, profiles):
        store.erase(tx, me)
    request.show(Page(t.text(t("forgotten"))))
