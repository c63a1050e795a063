"""What hints, reviews, records and /solve share: their limits, and where they run."""

from collections.abc import Callable

from handlers.commands.errors import RequestRefusal
from handlers.commands.request import Deferred, Request
from handlers.screens.coaching import Message
from handlers.telegram.client import Answer
from rummy.storage.transaction import Transaction
from rummy.tables.errors import Refused

MAX_QUEUE = 6


def admit(request: Request, cost: int = 1) -> None:
    """A request that the queue turns away costs the person nothing."""
    incoming = request.incoming
    if request.services.analysis.busy >= MAX_QUEUE:
        raise Refused(RequestRefusal.STUDY_BUSY)
    if not request.services.limits.analysis.allows(
        incoming.chat if incoming.anonymous else incoming.person, cost
    ):
        raise Refused(RequestRefusal.STUDY_LIMIT)


def sending(request: Request, make: Callable[..., list[Message]], *arguments: object) -> Deferred:
    """Make the messages in the study process, and then send them in a new transaction."""
    incoming, services = request.incoming, request.services
    too_fast = request.toast("refused-too-fast")

    async def later() -> Answer | None:
        messages = await services.analysis.run(make, *arguments)

        def say(tx: Transaction) -> None:
            for message in messages:
                Request(tx, incoming, services).say(message.page, message.file, message.filename)

        try:
            await services.db.run(say)
        except Refused:  # the chat has too many replies waiting
            return too_fast
        return None

    return later
