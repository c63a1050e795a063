"""Opening an ephemeral message. It must follow a press within seconds, so it skips the queue."""

from dataclasses import replace
from functools import partial

from handlers.outbox import destinations, outages, outcomes
from handlers.outbox.budget import Ephemerals
from handlers.outbox.displays import SentMessage
from handlers.outbox.worker import OutboxWorker
from handlers.support.failures import Incident, incidents
from handlers.telegram.addresses import Ephemeral, Group
from handlers.telegram.errors import ApiError, PhotosForbidden, PostedInPublic, TransientError
from handlers.telegram.incoming import Incoming
from handlers.telegram.outgoing import OutgoingMessage
from rummy.storage.transaction import Transaction


async def send_ephemeral(
    outbox: OutboxWorker, press: Incoming, post: OutgoingMessage
) -> SentMessage | None:
    """Returns the new message, or None if the private chat must be used instead.

    The post must hold no secret. Only an edit is sure to reach its receiver alone.
    """
    db, to = outbox.db, Ephemeral(press.chat, press.person)
    if not outbox.ephemeral or not await db.run(partial(_reserve, to), durable=False):
        return None
    try:
        id = await outbox.api.send_ephemeral(to, press.room, post, press.trigger)
        return SentMessage(id, has_photo=bool(post.file))
    except PhotosForbidden:
        return await send_ephemeral(outbox, press, replace(post, file=None)) if post.file else None
    except ApiError as error:
        incidents.report(Incident.FALLBACK, "a press in a group was led to the private chat")
        await db.run(partial(_note_failure, to, error))
        return None


def _reserve(to: Ephemeral, tx: Transaction) -> bool:
    (group,) = destinations.lock(tx, [Group(to.chat)]).values()
    budget = group.budget
    allowed = budget.ephemerals(tx.now) != Ephemerals.UNUSABLE and budget.paused_until <= tx.now
    if allowed:
        budget.spend(to, tx.now)
    destinations.save(tx, [group])
    return allowed


def _note_failure(to: Ephemeral, error: ApiError, tx: Transaction) -> None:
    (group,) = destinations.lock(tx, [Group(to.chat)]).values()
    if isinstance(error, TransientError) and error.retry_after:
        group.budget.note_429(tx.now, error.retry_after)
        outages.record(tx, group.address, tx.now, group.budget.paused_until)
    elif not isinstance(error, TransientError):
        del group.budget.sent_ephemeral[-1:]
    if isinstance(error, PostedInPublic):
        outcomes.note_posted_in_public(group.budget, tx.now)
    destinations.save(tx, [group])
