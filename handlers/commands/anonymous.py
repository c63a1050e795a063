"""Personal commands sent as a channel or as the group. A button press reveals the sender."""

from typing import Literal

from handlers.commands.registry import COMMANDS, press
from handlers.commands.request import Request, Response
from handlers.screens.page import Page, button

PersonalCommand = Literal["resign", "stats"]


def ask_who(request: Request, name: PersonalCommand) -> None:
    t = request.chat_translator
    as_myself = button(t.plain(f"command-{name}"), "as", name, style="primary")
    request.say(Page(t.text(t("who-are-you")), [[as_myself]]))


@press("as", "group")
def as_myself(request: Request, name: PersonalCommand) -> Response:
    request.charge_group()
    request.replies_alone = True
    return COMMANDS[name].function(request)
