"""Choosing a lane's next errand: its notes in order, and then its screens."""

from contextlib import suppress

from handlers import profiles
from handlers.outbox import deliveries, messages, screen_routing, screens
from handlers.outbox.deliveries import Delivery
from handlers.outbox.destinations import Destination
from handlers.outbox.messages import MessageKind, OutboxMessage
from handlers.outbox.publishing import Notice, mention
from handlers.outbox.screens import Screen, ScreenState
from handlers.screens.context import ScreenContext, page_key
from rummy.storage.transaction import Transaction
from rummy.tables import repository
from rummy.tables.table import Refused

Work = OutboxMessage | Screen


def next_work(tx: Transaction, destination: Destination) -> Work | None:
    note = messages.first(tx, destination)
    if note and note.kind not in (MessageKind.NOTICE, MessageKind.RETIRE):
        return note
    behind = screens.behind(tx, destination)
    if note:  # a new page goes before the tidying of the old, and above its "your turn"
        return next((screen for screen in behind if _turned(tx, screen)), note)
    if len(behind) > 1:  # tables that share a group take turns, and a new page goes first
        behind.sort(key=lambda screen: (not _turned(tx, screen), screen.display.drawn_at))
    return next(iter(behind), None)


def _turned(tx: Transaction, screen: Screen) -> bool:
    """Whether the table has gone on to a page that the screen does not show yet."""
    shown = screen.display.shown
    return any(
        not shown or shown.page != page_key(t) for t in repository.load_all(tx, [screen.table_id])
    )


def is_unprompted(work: Work) -> bool:
    return (
        work.kind == MessageKind.NOTICE if isinstance(work, OutboxMessage) else work.display.repost
    )


def delivery_for(tx: Transaction, work: Work, bot: str, photos: bool) -> Delivery:
    """Raises `Refused` if the table is damaged or erased."""

    def context(table_id: int, audience: int, display: ScreenState | None = None) -> ScreenContext:
        table, reader = repository.load(tx, table_id), profiles.get(tx, audience)
        pictures = photos and not reader.text_only
        return ScreenContext(table, reader, work.destination, bot, tx.now, pictures, display)

    if isinstance(work, Screen):
        return deliveries.Redraw(work, context(work.table_id, work.audience, work.display))
    audience = work.destination.receiver or work.destination.chat
    if work.kind == MessageKind.REPLY:
        return deliveries.SendReply(work, photos)
    if work.kind == MessageKind.RETIRE or work.table_id is None:
        with suppress(Refused):
            return deliveries.Retire(work, context(work.table_id or 0, audience))
        return deliveries.Retire(work, None)
    if work.kind == MessageKind.NOTICE:
        return deliveries.SendNotice(work, context(work.table_id, audience))
    screen = next(
        (s for s in screens.of_table(tx, work.table_id) if s.destination == work.destination), None
    )
    return deliveries.SendResult(work, context(work.table_id, audience), screen)


def drop(tx: Transaction, work: Work) -> None:
    if isinstance(work, OutboxMessage):
        messages.remove(tx, work)
    else:
        screens.save(tx, work, behind=False)


def evict(tx: Transaction, work: Work) -> bool:
    """Ephemeral messages cannot be used, so a hand moves to its owner's private chat.

    False for the one thing that is still done: deleting the old message.
    """
    if isinstance(work, OutboxMessage):
        if work.kind != MessageKind.RETIRE:
            messages.remove(tx, work)
        return work.kind != MessageKind.RETIRE
    screen_routing.dismiss(tx, work.table_id, work.audience)
    with suppress(Refused):
        table = repository.load(tx, work.table_id)
        if not table.closed and not screen_routing.to_private(tx, table, [work.audience]):
            mention(tx, table, Notice("private", work.audience))
    return True
