"""/privacy and /forgetme."""

from handlers.page import Page, button
from handlers.routes import command, press
from handlers.visit import Visit
from rummy.tables.forgetting import forget


@command("privacy")
def privacy(visit: Visit) -> None:
    visit.say(Page(visit.aloud.text(visit.aloud("privacy"))))


@command("forgetme", "private")
def ask(visit: Visit) -> None:
    words = visit.words
    keep = button(words.plain("button-cancel"), "close")
    erase = button(words.plain("button-forget"), "forget", style="danger")
    visit.say(Page(words.text(words("forget-prompt")), [[keep, erase]]))


@press("forget", "private")
def erase(visit: Visit) -> None:
    words = visit.words
    forget(visit.tx, visit.me.id)
    visit.show(Page(words.text(words("forgotten"))))
