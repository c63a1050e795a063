"""The kinds of delivery. Each is planned in one transaction, run with none open, and recorded in
the next."""

import asyncio
import re
import zlib
from abc import ABC, abstractmethod
from contextlib import suppress

from handlers.outbox import messages, prompts, screen_routing, screens
from handlers.outbox.destinations import Destination
from handlers.outbox.messages import OutboxMessage
from handlers.outbox.payloads import Reply, Retirement, Standings
from handlers.outbox.screens import Screen, SentMessage
from handlers.screens import notices, results
from handlers.screens.context import ScreenContext
from handlers.screens.notices import Notice
from handlers.screens.page import Page
from handlers.telegram.client import Client, OutgoingMessage
from handlers.telegram.errors import PermanentError
from rummy.storage.transaction import Transaction
from rummy.tables.events import RoundEnded

_FALLBACK_TIME = re.compile(r"[^>]*(?=</tg-time>)")
"""Apps count a deadline down themselves, so its changing words are no reason for an edit."""


class Delivery(ABC):
    destination: Destination
    table_id: int | None
    work: OutboxMessage | Screen
    urgent = True
    """False for a mere update, which gets what is left of a budget."""
    vital = False
    """Someone could lose a turn for want of it."""

    @abstractmethod
    async def run(self, api: Client) -> bool:
        """Returns whether a message was sent or edited, which is what a budget counts."""

    @abstractmethod
    def finish(self, tx: Transaction) -> None:
        """Record that it is done, or given up."""

    def note_outcome(self, tx: Transaction, *, failed: bool) -> None:
        screen = screens.find(tx, self.table_id or 0, self.destination)
        if screen and screen.state.failed != failed:
            screen.state.failed = failed
            screens.save(tx, screen)


async def render(page: Page, pictures: bool, *, again: bool = False) -> OutgoingMessage:
    """A page that is drawn `again` reuses its sprites, and takes a few milliseconds. On another
    thread it would cost twice that, in passing the interpreter's lock to and fro."""
    picture = None
    if page.picture and pictures:
        picture = page.picture() if again else await asyncio.to_thread(page.picture)
    return OutgoingMessage(page.text, page.keyboard, picture)


def as_sent(message: int, page: Page, outgoing: OutgoingMessage, now: float) -> SentMessage:
    picture = f"{zlib.crc32(outgoing.file):x}" if outgoing.file else ""
    text = _FALLBACK_TIME.sub("", outgoing.text)
    buttons = [[[*vars(button).values()] for button in row] for row in outgoing.keyboard]
    digest = f"{zlib.crc32(repr((text, buttons)).encode()):x}"
    return SentMessage(message, page.key, picture, digest, now, bare=not outgoing.keyboard)


def replace_message(tx: Transaction, screen: Screen, new: SentMessage) -> None:
    """A page that has been played stays in the chat. A lobby or a second copy does not."""
    old, screen.state.shown = screen.state.shown, new
    screen.state.failed = False
    if old and old.id != new.id:
        screen_routing.retire(
            tx,
            screen.table_id,
            screen.destination,
            old,
            delete=old.page == new.page or old.page.startswith(("lobby", "wait", "stage")),
        )


class QueuedDelivery(Delivery):
    def __init__(self, queued: OutboxMessage) -> None:
        self.queued, self.destination, self.table_id = queued, queued.destination, queued.table_id
        self.work = queued

    def finish(self, tx: Transaction) -> None:
        messages.remove(tx, self.queued)


class SendReply(QueuedDelivery):
    def __init__(self, queued: OutboxMessage, reply: Reply, photos: bool) -> None:
        super().__init__(queued)
        self._reply, self._file = reply, queued.file if photos or reply.filename else None
        self._sent: int | None = None

    async def run(self, api: Client) -> bool:
        reply, to, topic = self._reply, self.destination, self.queued.topic
        outgoing = OutgoingMessage(reply.text, reply.keyboard, self._file, reply.filename)
        if reply.edit:
            await api.edit(to, reply.edit, outgoing, has_photo=reply.has_photo)
        elif not to.receiver:
            self._sent = await api.send(to.chat, topic, outgoing)
        elif reply.trigger:
            self._sent = await api.send_ephemeral(to, topic, outgoing, reply.trigger)
        return True

    def finish(self, tx: Transaction) -> None:
        if self._sent and self._reply.prompt and self.table_id:
            prompts.keep(tx, self.table_id, self.destination, self._sent, self._reply.prompt)
        super().finish(tx)


class Retire(QueuedDelivery):
    def __init__(
        self, queued: OutboxMessage, retirement: Retirement, context: ScreenContext | None
    ) -> None:
        super().__init__(queued)
        self._retirement, self._context = retirement, context

    async def run(self, api: Client) -> bool:
        shown, context = self._retirement.shown, self._context
        if self._retirement.delete:
            with suppress(PermanentError):  # after 48 hours it can only lose its buttons
                await api.delete(self.destination, shown.id)
                return False
        if context and shown.page.startswith("deal"):
            t = context.translator
            outgoing = OutgoingMessage(t.text(t("hand-retired")))
            await api.edit(self.destination, shown.id, outgoing, has_photo=bool(shown.picture))
        else:
            keyboard = results.kept_buttons(context) if context else []
            await api.set_keyboard(self.destination, shown.id, keyboard)
        return True


class SendResult(QueuedDelivery):
    """A round's result or the standings. The screen then carries on in this message."""

    vital = True

    def __init__(
        self,
        queued: OutboxMessage,
        result: RoundEnded | Standings,
        context: ScreenContext,
        shown: SentMessage | None,
    ) -> None:
        super().__init__(queued)
        self._result, self._context, self._shown = result, context, shown
        self._new: SentMessage | None = None

    async def run(self, api: Client) -> bool:
        if isinstance(self._result, Standings):
            page = results.final_page(self._context)
        else:
            page = results.round_page(self._context, self._result)
        if self._shown and self._shown.page == page.key:
            return False
        outgoing = await render(page, self._context.pictures)
        id = await api.send(self.destination.chat, self.queued.topic, outgoing)
        self._new = as_sent(id, page, outgoing, self._context.now)
        return True

    def finish(self, tx: Transaction) -> None:
        screen = screens.find(tx, self._context.table.id, self.destination)
        if self._new and screen:
            screen.state.repost = False
            replace_message(tx, screen, self._new)
            screens.save(tx, screen, stale=True)
        super().finish(tx)


class SendNotice(QueuedDelivery):
    vital = True

    def __init__(self, queued: OutboxMessage, notice: Notice, context: ScreenContext) -> None:
        super().__init__(queued)
        self._notice, self._context = notice, context
        self._sent: int | None = None

    async def run(self, api: Client) -> bool:
        page = notices.notice_page(self._context, self._notice)
        outgoing = OutgoingMessage(page.text, page.keyboard)
        self._sent = await api.send(self.destination.chat, self.queued.topic, outgoing)
        return True

    def finish(self, tx: Transaction) -> None:
        if self._sent and self._notice.about != "rematch":  # which stays true
            prompts.keep(tx, self._context.table.id, self.destination, self._sent, self._notice)
            self.note_outcome(tx, failed=False)
        super().finish(tx)
