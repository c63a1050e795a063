"""The kinds of delivery. Each is planned in one transaction, run with none open, and recorded in
the next."""

import asyncio
import zlib
from abc import ABC, abstractmethod
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

from handlers.outbox import messages, screen_routing, screens
from handlers.outbox.destinations import Destination
from handlers.outbox.messages import OutboxMessage
from handlers.outbox.payloads import Reply, Retirement, Standings
from handlers.outbox.screens import Screen, SentMessage
from handlers.screens import notices, results
from handlers.screens.context import ScreenContext, page_key
from handlers.screens.current import page_for
from handlers.screens.notices import Notice
from handlers.screens.page import Page
from handlers.telegram.client import Client, OutgoingMessage
from handlers.telegram.errors import MessageGone, PermanentError
from rummy.storage.transaction import Transaction
from rummy.tables.events import RoundEnded

_RENDERER = ThreadPoolExecutor(1, "renderer")
"""More threads would only fight over the interpreter's lock."""


class Delivery(ABC):
    destination: Destination
    table_id: int | None
    urgent = True
    """False for a mere update, which gets what is left of a budget."""

    @abstractmethod
    async def run(self, api: Client) -> bool:
        """Returns whether a message was sent or edited, which is what a budget counts."""

    @abstractmethod
    def finish(self, tx: Transaction) -> None:
        """Record that it is done, or given up."""


async def _rendered(page: Page, pictures: bool) -> OutgoingMessage:
    picture = None
    if page.picture and pictures:
        picture = await asyncio.get_running_loop().run_in_executor(_RENDERER, page.picture)
    return OutgoingMessage(page.text, page.keyboard, picture)


def _as_sent(message: int, page: Page, outgoing: OutgoingMessage, now: float) -> SentMessage:
    picture = f"{zlib.crc32(outgoing.file):x}" if outgoing.file else ""
    t = f"{zlib.crc32(repr((outgoing.text, outgoing.keyboard)).encode()):x}"
    return SentMessage(message, page.key, picture, t, now, bare=not outgoing.keyboard)


def _replace_message(tx: Transaction, screen: Screen, new: SentMessage) -> None:
    """A page that has been played stays in the chat. A lobby or a second copy does not."""
    old, screen.state.shown = screen.state.shown, new
    if old and old.id != new.id:
        screen_routing.retire(
            tx, screen.table_id, screen.destination, old, delete=old.page in (new.page, "lobby")
        )


class Redraw(Delivery):
    """Bring a screen up to date, skipping whatever it missed in between."""

    def __init__(self, screen: Screen, context: ScreenContext) -> None:
        self.destination, self.table_id = screen.destination, screen.table_id
        self.screen, self._context = screen, context
        self._new: SentMessage | None = None
        self._vanished = False
        shown = screen.state.shown
        self.urgent = shown is None or shown.page != page_key(context.table)

    async def run(self, api: Client) -> bool:
        context, state, ephemeral = (
            self._context,
            self.screen.state,
            bool(self.destination.receiver),
        )
        page, old = page_for(context), state.shown
        # An ephemeral message cannot be replaced without a press, so it keeps its form.
        outgoing = await _rendered(
            page, bool(old and old.picture) if ephemeral else context.pictures
        )
        if old and (ephemeral or (old.page, bool(old.picture)) == (page.key, bool(outgoing.file))):
            new = _as_sent(old.id, page, outgoing, old.at)
            new.picture = new.picture or old.picture  # an edit cannot remove one
            if not state.repost:
                if new == old:
                    return False
                change = replace(outgoing, file=None) if new.picture == old.picture else outgoing
                try:
                    await api.edit(self.destination, old.id, change, has_photo=bool(old.picture))
                    self._new = new
                    return True
                except MessageGone:
                    self._vanished = True
        if ephemeral:  # only a press on My hand can bring it back
            return self._vanished
        message = await api.send(
            self.destination.chat,
            context.table.room if self.destination.is_group else None,
            outgoing,
        )
        self._new = _as_sent(message, page, outgoing, context.now)
        return True

    def finish(self, tx: Transaction) -> None:
        was, screen = self.screen, screens.find(tx, self.screen.table_id, self.screen.audience)
        old = was.state.shown
        if (
            screen is None
            or screen.destination != was.destination
            or _id(screen.state.shown) != _id(old)
        ):
            # The screen moved while this was under way, and is still stale where it now is.
            recorded = self._new and screen and screen.shows(was.destination, self._new.id)
            if _id(self._new) != _id(old) and not recorded:
                screen_routing.retire(tx, was.table_id, was.destination, self._new, delete=True)
            return
        if self._vanished:
            screen.state.shown = None
        if self._new:
            _replace_message(tx, screen, self._new)
        if was.state.repost:
            screen.state.repost = False
        screen.state.drawn_at = tx.now
        screens.save(tx, screen, stale=screen.revision != was.revision)


def _id(shown: SentMessage | None) -> int | None:
    return shown.id if shown else None


class QueuedDelivery(Delivery):
    def __init__(self, queued: OutboxMessage) -> None:
        self.queued, self.destination, self.table_id = queued, queued.destination, queued.table_id

    def finish(self, tx: Transaction) -> None:
        messages.remove(tx, self.queued)


class SendReply(QueuedDelivery):
    def __init__(self, queued: OutboxMessage, reply: Reply, photos: bool) -> None:
        super().__init__(queued)
        self._reply, self._file = reply, queued.file if photos or reply.filename else None

    async def run(self, api: Client) -> bool:
        reply = self._reply
        outgoing = OutgoingMessage(reply.text, reply.keyboard, self._file, reply.filename)
        if reply.edit:
            await api.edit(self.destination, reply.edit, outgoing, has_photo=reply.has_photo)
        elif not self.destination.receiver:
            await api.send(self.destination.chat, self.queued.topic, outgoing)
        return True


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
        outgoing = await _rendered(page, self._context.pictures)
        id = await api.send(self.destination.chat, self.queued.topic, outgoing)
        self._new = _as_sent(id, page, outgoing, self._context.now)
        return True

    def finish(self, tx: Transaction) -> None:
        screen = screens.find(tx, self._context.table.id, self.destination.chat)
        if self._new and screen and screen.destination == self.destination:
            screen.state.repost = False
            _replace_message(tx, screen, self._new)
            screens.save(tx, screen, stale=True)
        super().finish(tx)


class SendNotice(QueuedDelivery):
    def __init__(self, queued: OutboxMessage, notice: Notice, context: ScreenContext) -> None:
        super().__init__(queued)
        self._notice, self._context = notice, context
        self._sent: int | None = None

    async def run(self, api: Client) -> bool:
        if page := notices.notice_page(self._context, self._notice):
            outgoing = OutgoingMessage(page.text, page.keyboard)
            self._sent = await api.send(self.destination.chat, self.queued.topic, outgoing)
        return page is not None

    def finish(self, tx: Transaction) -> None:
        at = self.destination
        screen = screens.find(tx, self._context.table.id, at.chat)
        if self._sent and self._notice.turn and screen and screen.destination == at:
            old, screen.state.notice = screen.state.notice, self._sent
            screens.save(tx, screen)
            if old:
                screen_routing.retire(tx, screen.table_id, at, SentMessage(old), delete=True)
        super().finish(tx)
