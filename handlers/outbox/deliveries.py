"""The things that a lane can have to do. Each is read in one transaction, run with none open,
and recorded in the next."""

import asyncio
import zlib
from abc import ABC, abstractmethod
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from handlers.outbox import messages, screen_routing, screens
from handlers.outbox.destinations import Destination
from handlers.outbox.messages import MessageKind, OutboxMessage
from handlers.outbox.publishing import Notice, RoundEnd
from handlers.outbox.screen_routing import Retirement
from handlers.outbox.screens import Screen, SentMessage
from handlers.screens import notices, results
from handlers.screens.context import ScreenContext, page_key
from handlers.screens.current import page_for
from handlers.screens.page import Page, Reply
from handlers.telegram.client import Client, OutgoingMessage
from handlers.telegram.errors import MessageGone, PermanentError
from rummy.storage.transaction import Transaction, from_json

_PAINTER = ThreadPoolExecutor(1, "painter")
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


async def _drawn(page: Page, pictures: bool) -> OutgoingMessage:
    picture = None
    if page.picture and pictures:
        picture = await asyncio.get_running_loop().run_in_executor(_PAINTER, page.picture)
    return OutgoingMessage(page.text, page.keyboard, picture)


def _shown(message: int, page: Page, post: OutgoingMessage, now: float) -> SentMessage:
    picture = f"{zlib.crc32(post.file):x}" if post.file else ""
    t = f"{zlib.crc32(repr((post.text, post.keyboard)).encode()):x}"
    return SentMessage(message, page.key, picture, t, now, bare=not post.keyboard)


def _replace_message(tx: Transaction, screen: Screen, new: SentMessage) -> None:
    """A page that has been played stays in the chat. A lobby or a second copy does not."""
    old, screen.display.shown = screen.display.shown, new
    if old and old.message != new.message:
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
        shown = screen.display.shown
        self.urgent = shown is None or shown.page != page_key(context.table)

    async def run(self, api: Client) -> bool:
        context, display, ephemeral = (
            self._context,
            self.screen.display,
            bool(self.destination.receiver),
        )
        page, old = page_for(context), display.shown
        # An ephemeral message cannot be replaced without a press, so it keeps its form.
        post = await _drawn(page, bool(old and old.picture) if ephemeral else context.pictures)
        if old and (ephemeral or (old.page, bool(old.picture)) == (page.key, bool(post.file))):
            new = _shown(old.message, page, post, old.at)
            new.picture = new.picture or old.picture  # an edit cannot remove one
            if not display.repost:
                if new == old:
                    return False
                change = replace(post, file=None) if new.picture == old.picture else post
                try:
                    await api.edit(
                        self.destination, old.message, change, has_photo=bool(old.picture)
                    )
                    self._new = new
                    return True
                except MessageGone:
                    self._vanished = True
        if ephemeral:  # only a press on My hand can bring it back
            return self._vanished
        message = await api.send(self.destination.chat, context.topic, post)
        self._new = _shown(message, page, post, context.now)
        return True

    def finish(self, tx: Transaction) -> None:
        was, screen = self.screen, screens.find(tx, self.screen.table_id, self.screen.audience)
        old = was.display.shown
        if (
            screen is None
            or screen.destination != was.destination
            or _id(screen.display.shown) != _id(old)
        ):
            # The screen moved while this was under way, and is still behind where it now is.
            recorded = self._new and screen and screen.shows(was.destination, self._new.message)
            if _id(self._new) != _id(old) and not recorded:
                screen_routing.retire(tx, was.table_id, was.destination, self._new, delete=True)
            return
        if self._vanished:
            screen.display.shown = None
        if self._new:
            _replace_message(tx, screen, self._new)
        if was.display.repost:
            screen.display.repost = False
        screen.display.drawn_at = tx.now
        screens.save(tx, screen, behind=screen.wanted != was.wanted)


def _id(shown: SentMessage | None) -> int | None:
    return shown.message if shown else None


class QueuedDelivery(Delivery):
    def __init__(self, note: OutboxMessage) -> None:
        self.note, self.destination, self.table_id = note, note.destination, note.table_id

    def finish(self, tx: Transaction) -> None:
        messages.remove(tx, self.note)


class SendReply(QueuedDelivery):
    def __init__(self, note: OutboxMessage, pictures: bool) -> None:
        super().__init__(note)
        self._pictures = pictures

    async def run(self, api: Client) -> bool:
        reply = from_json(self.note.data, Reply)
        file = self.note.file if self._pictures or reply.filename else None
        post = OutgoingMessage(reply.text, reply.keyboard, file, reply.filename)
        if reply.edit:
            await api.edit(self.destination, reply.edit, post, has_photo=reply.has_photo)
        elif not self.destination.receiver:
            await api.send(self.destination.chat, self.note.topic, post)
        return True


class Retire(QueuedDelivery):
    def __init__(self, note: OutboxMessage, context: ScreenContext | None) -> None:
        super().__init__(note)
        self._context = context

    async def run(self, api: Client) -> bool:
        retired = from_json(self.note.data, Retirement)
        message = retired.shown.message
        if retired.delete:
            try:
                await api.delete(self.destination, message)
                return False
            except PermanentError:
                pass  # after 48 hours it can only lose its buttons
        if self._context and retired.shown.page.startswith("deal"):
            text = self._context.translator.text(self._context.translator("hand-retired"))
            await api.edit(
                self.destination,
                message,
                OutgoingMessage(text),
                has_photo=bool(retired.shown.picture),
            )
        else:
            keyboard = results.kept_buttons(self._context) if self._context else []
            await api.set_keyboard(self.destination, message, keyboard)
        return True


class SendResult(QueuedDelivery):
    """A round's result or the standings. The screen then carries on in this message."""

    def __init__(self, note: OutboxMessage, context: ScreenContext, screen: Screen | None) -> None:
        super().__init__(note)
        self._context, self._shown = context, screen.display.shown if screen else None
        self._new: SentMessage | None = None

    async def run(self, api: Client) -> bool:
        if self.note.kind == MessageKind.STANDINGS:
            page = results.final_page(self._context)
        else:
            page = results.round_page(self._context, from_json(self.note.data, RoundEnd))
        if self._shown and self._shown.page == page.key:
            return False
        post = await _drawn(page, self._context.pictures)
        message = await api.send(self.destination.chat, self.note.topic, post)
        self._new = _shown(message, page, post, self._context.now)
        return True

    def finish(self, tx: Transaction) -> None:
        screen = screens.find(tx, self._context.table.id, self.destination.chat)
        if self._new and screen and screen.destination == self.destination:
            screen.display.repost = False
            _replace_message(tx, screen, self._new)
            screens.save(tx, screen, behind=True)
        super().finish(tx)


class SendNotice(QueuedDelivery):
    def __init__(self, note: OutboxMessage, context: ScreenContext) -> None:
        super().__init__(note)
        self._context = context
        self._notice = from_json(note.data, Notice)
        self._message: int | None = None

    async def run(self, api: Client) -> bool:
        page = notices.notice_page(self._context, self._notice)
        if page:
            post = OutgoingMessage(page.text, page.keyboard)
            self._message = await api.send(self.destination.chat, self.note.topic, post)
        return page is not None

    def finish(self, tx: Transaction) -> None:
        screen = screens.find(tx, self._context.table.id, self.destination.chat)
        if (
            self._message
            and self._notice.turn
            and screen
            and screen.destination == self.destination
        ):
            old, screen.display.notice = screen.display.notice, self._message
            screens.save(tx, screen)
            if old:
                screen_routing.retire(
                    tx, screen.table_id, self.destination, SentMessage(old), delete=True
                )
        super().finish(tx)
