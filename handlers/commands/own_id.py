"""The link `?start=id`, which `doctor` prints to help the operator set RUMMY_OWNER."""

from handlers.commands.registry import link
from handlers.commands.request import Request
from handlers.screens.page import Page


@link("id")
def show_own_id(request: Request) -> None:
    t = request.translator
    request.say(Page(t.text(t("your-id", id=str(request.me.id)))))
