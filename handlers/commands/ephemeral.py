"""Opening an ephemeral message, which must follow a press within seconds and so cannot queue."""

from dataclasses import replace
from functools import partial

from handlers.commands.request import Services
from handlers.outbox import budget, destinations, outages
from handlers.outbox.destinations import Destination, Ephemerals
from handlers.outbox.screens import SentMessage
from handlers.telegram.client import OutgoingMessage, PostedInPublic
from handlers.telegram.errors import ApiError, PhotosForbidden, TransientError
from handlers.telegram.incoming import Incoming
from rummy.storage.transaction import Transaction


async def send_ephemeral(
    services: Services, press: Incoming, post: OutgoingMessage
) -> SentMessage | None:
    """The new message, or None if the private chat must serve.

    The post must hold no secret. Only an edit is sure to reach its receiver alone.
    """
    db, to = services.db, Destination(press.chat, press.person)
    if not services.ephemeral or not await db.run(partial(_reserve, to), durable=False):
        return None
    try:
        message = await services.api.send_ephemeral(to, press.topic, post, press.trigger)
        return SentMessage(message, picture="?" if post.file else "")
    except PhotosForbidden:
        text_only = replace(post, file=None)
        return await send_ephemeral(services, press, text_only) if post.file else None
    except ApiError as error:
        await db.run(partial(_learn, to, error))
        return None


def _reserve(to: Destination, tx: Transaction) -> bool:
    chat, _ = destinations.lock(tx, Destination(to.chat))
    if chat.ephemerals(tx.now) == Ephemerals.UNUSABLE or chat.paused_until > tx.now:
        return False
    budget.forget_old(chat, tx.now)
    budget.spend(to, chat, tx.now)
    destinations.save(tx, Destination(to.chat), chat)
    return True


def _learn(to: Destination, error: ApiError, tx: Transaction) -> None:
    group = Destination(to.chat)
    chat, _ = destinations.lock(tx, group)
    if isinstance(error, TransientError) and error.retry_after:
        budget.throttled(chat, tx.now, error.retry_after)
        outages.record(tx, group, tx.now, chat.paused_until)
    elif not isinstance(error, TransientError):
        del chat.sent_ephemeral[-1:]
    if isinstance(error, PostedInPublic):
        chat.sent.append(tx.now)
        budget.learn(chat, Ephemerals.UNUSABLE, tx.now)
    destinations.save(tx, group, chat)
