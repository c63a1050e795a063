"""Opening an ephemeral message, which must follow a press within seconds and so cannot queue."""

from dataclasses import replace
from functools import partial

from handlers.delivery import budget
from handlers.delivery.budget import Ephemeral
from handlers.telegram.api import Post, PostedInPublic
from handlers.telegram.incoming import Incoming
from handlers.telegram.troubles import NoPhotos, Passing, Trouble
from handlers.visit import Services
from rummy.store import lanes, outages
from rummy.store.lanes import Lane
from rummy.store.screens import Shown
from rummy.store.tx import Tx


async def whisper(services: Services, press: Incoming, post: Post) -> Shown | None:
    """The new message, or None if the private chat must serve.

    The post must hold no secret. Only an edit is sure to reach its receiver alone.
    """
    assert press.query
    db, lane = services.db, Lane(press.chat, press.person)
    if not services.ephemeral or not await db.run(partial(_reserve, lane), durable=False):
        return None
    try:
        message = await services.api.whisper(lane, press.topic, post, press.query)
        return Shown(message, picture="?" if post.file else "")
    except NoPhotos:
        return await whisper(services, press, replace(post, file=None)) if post.file else None
    except Trouble as trouble:
        await db.run(partial(_learn, lane, trouble))
        return None


def _reserve(lane: Lane, tx: Tx) -> bool:
    chat, _ = lanes.lock(tx, Lane(lane.chat))
    known = budget.ephemeral(tx)
    if not known.usable or chat.paused_until > tx.now:
        return False
    budget.forget_old(chat, tx.now)
    budget.spend(lane, chat, known, tx.now)
    lanes.save(tx, Lane(lane.chat), chat)
    return True


def _learn(lane: Lane, trouble: Trouble, tx: Tx) -> None:
    group = Lane(lane.chat)
    chat, _ = lanes.lock(tx, group)
    if isinstance(trouble, Passing) and trouble.retry_after:
        budget.throttled(tx, chat, trouble.retry_after)
        outages.record(tx, group, tx.now, chat.paused_until)
    elif not isinstance(trouble, Passing):
        del chat.whispered[-1:]
    if isinstance(trouble, PostedInPublic):
        chat.sent.append(tx.now)
        budget.learn(tx, Ephemeral.IGNORED)
    lanes.save(tx, group, chat)
