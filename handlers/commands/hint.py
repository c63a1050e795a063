"""Hint: hard's move and a reason, against computers only."""

from handlers.routes import press
from handlers.screens import coaching
from handlers.study import admit
from handlers.telegram.api import Answer
from handlers.visit import Later, Visit
from rummy.tables import play
from rummy.tables.table import Kind, Refused


@press("hint")
def hint(visit: Visit, table: int, step: int) -> Later:
    playing = visit.table(table)
    if playing.kind != Kind.SOLO:
        raise Refused("no-hints")
    view = playing.running.view(play.require_turn(playing, visit.me.id, step))
    admit(visit)
    study, language = visit.services.study, visit.words.language

    async def later() -> Answer:
        return Answer(await study.run(coaching.hint, view, language), alert=True)

    return later
