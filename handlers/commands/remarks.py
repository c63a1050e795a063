"""Ready-made remarks. Nothing that a player types is ever passed on."""

from typing import Annotated

from handlers.commands.errors import RequestRefusal
from handlers.commands.hand import set_panel
from handlers.commands.registry import press
from handlers.commands.request import Request
from handlers.telegram.outgoing import Answer
from rummy.tables import play
from rummy.tables.errors import Refused
from rummy.tables.public import Phrase


@press("say")
def say(request: Request, table_id: int, phrase: Annotated[str, tuple(Phrase)]) -> Answer:
    with request.editing(table_id) as table:
        play.say(table, request.me.id, Phrase(phrase))
        if not request.services.limits.remarks.allows(request.me.id):
            raise Refused(RequestRefusal.REMARK_LIMIT)
        set_panel(request, table, "")
    return request.toast("remark-sent", phrase=request.translator(f"remark-{phrase}"))


@press("remarks")
def mute(request: Request, table_id: int, muted: bool) -> Answer:
    with request.editing(table_id) as table:
        request.me.remarks_muted = muted
        set_panel(request, table, "")
    return request.toast(f"remarks_muted-{int(muted)}")
