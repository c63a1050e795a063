"""The Hint button: the hard player's move and a reason, offered only against computers."""

from contextlib import suppress

from markupsafe import escape

from handlers.commands.analysis import admit, when_warm
from handlers.commands.errors import RequestRefusal
from handlers.commands.registry import press
from handlers.commands.request import Deferred, Request
from handlers.screens import coaching
from handlers.screens.page import Page
from handlers.screens.prompts import Prompt
from handlers.telegram.outgoing import Answer
from rummy.storage import idempotency
from rummy.tables import play
from rummy.tables.errors import Refused
from rummy.tables.public import TableKind


@press("hint")
def hint(request: Request, table: int, step: int) -> Deferred:
    with request.editing(table) as playing:  # editing wakes a table that is asleep
        if playing.kind != TableKind.SOLO:
            raise Refused(RequestRefusal.NO_HINTS)
    view = playing.running.view(play.require_turn(playing, request.me.id, step))
    admit(request)
    incoming, services, t = request.incoming, request.services, request.translator

    async def as_popup() -> Answer:
        return Answer(await services.analysis.run(coaching.hint, view, t.language), alert=True)

    async def as_message() -> None:
        """Send the hint as a prompt, which is dropped or deleted once the player has moved."""
        page = Page(escape((await as_popup()).text))
        prompt = Prompt("hint", incoming.person, (step,))

        def say(again: Request) -> None:
            if idempotency.first_time(again.tx, f"hint/{table}/{step}"):  # one message per step
                again.ask(page, playing, prompt)

        with suppress(Refused):  # the chat has too many replies waiting
            await request.follow_up(say)

    return when_warm(request, "hint-coming", as_popup, as_message)
