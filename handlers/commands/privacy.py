"""/privacy and /forgetme."""

from handlers.commands.registry import command, press
from handlers.commands.request import Request
from handlers.placement import erasure
from handlers.screens.page import Page, button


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
    done = erasure.begin(request.uow, request.me.id)
    request.show(Page(t.text(t("forgotten"), None if done else t("forgotten-soon"))))
