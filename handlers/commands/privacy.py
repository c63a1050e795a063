"""/privacy and /forgetme."""

from markupsafe import Markup

from handlers.commands.registry import command, press
from handlers.commands.request import Request
from handlers.i18n.translator import Translator
from handlers.placement import erasure
from handlers.screens.page import Page, button
from rummy.storage.daily_backups import GONE_WITHIN_DAYS, KEPT_DAYS


@command("privacy", order=150, section="account", listed_in="private", in_menu=None, read_only=True)
def privacy(request: Request) -> None:
    t = request.chat_translator
    request.say(Page(t.text(t("privacy"), _about_backups(request, t))))


@command("forgetme", "private", order=160, section="account", in_menu=None)
def ask(request: Request) -> None:
    t = request.translator
    keep = button(t.plain("button-cancel"), "close")
    erase = button(t.plain("button-forget"), "forget", style="danger")
    request.say(Page(t.text(t("forget-prompt"), _about_backups(request, t)), [[keep, erase]]))


@press("forget", "private")
def erase(request: Request) -> None:
    t = request.translator
    done = erasure.begin(request.uow, request.me.id)
    request.show(Page(t.text(t("forgotten"), None if done else t("forgotten-soon"))))


def _about_backups(request: Request, t: Translator) -> Markup | None:
    """The bot makes no backups of PostgreSQL, so there it promises nothing about them."""
    if request.services.outbox.db.file is None:
        return None
    return t("privacy-backups", kept=KEPT_DAYS, days=GONE_WITHIN_DAYS)
