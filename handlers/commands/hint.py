"""Hint: hard's move and a reason, against computers only."""

from handlers.commands.analysis import admit
from handlers.commands.errors import RequestRefusal
from handlers.commands.registry import press
from handlers.commands.request import Deferred, Request
from handlers.screens import coaching
from handlers.telegram.client import Answer
from rummy.tables import play
from rummy.tables.errors import Refused
from rummy.tables.public import TableKind


@press("hint")
def hint(request: Request, table: int, step: int) -> Deferred:
    with request.editing(table) as playing:  # like any tap on a hand, it wakes the table
        if playing.kind != TableKind.SOLO:
            raise Refused(RequestRefusal.NO_HINTS)
    view = playing.running.view(play.require_turn(playing, request.me.id, step))
    admit(request)
    analysis, language = request.services.analysis, request.translator.language

    async def later() -> Answer:
        return Answer(await analysis.run(coaching.hint, view, language), alert=True)

    return later
