"""What hints, reviews, records and /solve share: their limits, and where they run."""

from collections.abc import Callable

from handlers.commands.errors import RequestRefusal
from handlers.commands.request import Deferred, Promise, Request
from handlers.screens.coaching import Message
from handlers.telegram.outgoing import Answer
from rummy.tables.errors import Refused

MAX_QUEUE = 6
PATIENCE = 4.0
"""Seconds that an answer waits for the worker to start. A toast is lost after about 15."""


def admit(request: Request, cost: int = 1) -> None:
    """Refuse if the queue is full or the person is over their limit. A full queue is free."""
    if request.services.analysis.busy >= MAX_QUEUE:
        raise Refused(RequestRefusal.ANALYSIS_BUSY)
    if not request.services.limits.analysis.allows(request.incoming.sender, cost):
        raise Refused(RequestRefusal.ANALYSIS_LIMIT)


def when_warm(request: Request, promise: str, now: Deferred, late: Deferred) -> Deferred:
    """Run `now` if the hard player loads in time. If not, toast `promise` and then run `late`."""
    analysis, text = request.services.analysis, request.translator.plain(promise)
    failed = request.toast(f"refused-{RequestRefusal.TRY_AGAIN}")

    async def keep() -> Answer | None:
        return await late() if await analysis.warmed() else failed

    async def later() -> Answer | None:
        return await now() if await analysis.warmed(PATIENCE) else Promise(text, then=keep)

    return later


def sending(request: Request, make: Callable[..., list[Message]], *arguments: object) -> Deferred:
    """Make the messages off the event loop, and then send them in a new transaction."""
    analysis, too_fast = request.services.analysis, request.toast("refused-too-fast")

    async def later() -> Answer | None:
        analysis.warm_up()
        run = analysis.run if analysis.warm else analysis.run_in_thread
        messages = await run(make, *arguments)

        def say(again: Request) -> None:
            for message in messages:
                again.say(message.page, message.file, message.filename)

        try:
            await request.follow_up(say)
        except Refused:  # the chat has too many replies waiting
            return too_fast
        return None

    return later
