"""What hints, reviews, puzzles, replays and /solve share: their limits, and where they run."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from handlers.commands.errors import RequestRefusal
from handlers.commands.request import Deferred, Promise, Request
from handlers.screens.coaching import Message
from handlers.storage.profiles import Profile
from handlers.telegram.outgoing import Answer
from rummy.tables.errors import Refused

T = TypeVar("T")

MAX_QUEUE = 6
PATIENCE = 4.0
"""Seconds that an answer waits for the worker to start. A toast is lost after about 15."""


def admit(request: Request, cost: int = 1) -> None:
    """Refuse if the queue is full or the person is over their limit. A full queue is free."""
    if request.services.analysis.busy >= MAX_QUEUE:
        raise Refused(RequestRefusal.ANALYSIS_BUSY)
    if not request.services.limits.analysis.allows(request.incoming.sender, cost):
        raise Refused(RequestRefusal.ANALYSIS_LIMIT)


def admit_page(request: Request) -> None:
    """As `admit`, for a page of a review, a puzzle or a replay. It costs far less than a hint."""
    if not request.services.limits.pages.allows(request.incoming.sender):
        raise Refused(RequestRefusal.TOO_FAST)
    admit(request, cost=0)


def page_reader(request: Request) -> Profile:
    """An edit cannot remove a picture, so a message that has one must keep it up to date."""
    return replace(request.me, text_only=request.me.text_only and not request.incoming.has_photo)


def when_warm(request: Request, promise: str, now: Deferred, late: Deferred) -> Deferred:
    """Run `now` if the hard player loads in time. If not, toast `promise` and then run `late`."""
    analysis, text = request.services.analysis, request.translator.plain(promise)
    failed = request.toast(f"refused-{RequestRefusal.TRY_AGAIN}")

    async def keep() -> Answer | None:
        return await late() if await analysis.warmed() else failed

    async def later() -> Answer | None:
        return await now() if await analysis.warmed(PATIENCE) else Promise(text, then=keep)

    return later


def sending(request: Request, make: Callable[..., Message], *arguments: object) -> Deferred:
    """Make a message off the event loop, and then send it in a new transaction."""

    def say(again: Request, message: Message) -> None:
        again.say(message.page, message.file, message.filename)

    return computing(request, partial(make, *arguments), say)


def showing(request: Request, make: Callable[..., Message], *arguments: object) -> Deferred:
    """Make a message off the event loop, and then put it in place of the one that was pressed."""

    def show(again: Request, message: Message) -> None:
        again.show(message.page, message.file)

    return computing(request, partial(make, *arguments), show)


def computing(
    request: Request, work: Callable[[], T], then: Callable[[Request, T], Answer | None]
) -> Deferred:
    """Do the work off the event loop, and give its result to `then` in a new transaction."""
    analysis, t = request.services.analysis, request.translator

    async def later() -> Answer | None:
        analysis.warm_up()
        run = analysis.run if analysis.warm else analysis.run_in_thread
        result = await run(work)
        try:
            return await request.follow_up(lambda again: then(again, result))
        except Refused as refusal:  # such as when the chat has too many replies waiting
            return Answer(t.plain(f"refused-{refusal.reason}", **refusal.details))

    return later
