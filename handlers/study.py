"""What hints, reviews, records and /solve share: their limits, and where they run."""

from collections.abc import Callable

from handlers.screens.coaching import Message
from handlers.telegram.api import Answer
from handlers.visit import Later, Visit
from rummy.store.tx import Tx
from rummy.tables.table import Refused

MAX_QUEUE = 6


def admit(visit: Visit, cost: int = 1) -> None:
    """A request that the queue turns away costs the person nothing."""
    came = visit.incoming
    if visit.services.study.busy >= MAX_QUEUE:
        raise Refused("study-busy")
    if not visit.services.limits.study.allows(came.chat if came.anonymous else came.person, cost):
        raise Refused("study-limit")


def sending(visit: Visit, make: Callable[..., list[Message]], *arguments: object) -> Later:
    """Make the messages in the study process, and then send them in a new transaction."""
    came, services = visit.incoming, visit.services
    too_fast = visit.toast("refused-too-fast")

    async def later() -> Answer | None:
        messages = await services.study.run(make, *arguments)

        def say(tx: Tx) -> None:
            for message in messages:
                Visit(tx, came, services).say(message.page, message.file, message.filename)

        try:
            await services.db.run(say)
        except Refused:  # the chat has too many replies waiting
            return too_fast
        return None

    return later
