"""The delivery that brings a screen up to date, skipping whatever it missed in between."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from handlers.outbox import screen_routing, screens
from handlers.outbox.deliveries import Delivery, as_sent, render, replace_message
from handlers.outbox.screens import Screen, SentMessage
from handlers.screens.page import Page
from handlers.telegram.client import Client, OutgoingMessage
from handlers.telegram.errors import ChatUnavailable, MessageGone, PermanentError
from rummy.storage.transaction import Transaction


@dataclass(frozen=True)
class Subject:
    """What a screen should show now."""

    page: Callable[[], Page]
    key: str
    """The page's, which is known without building it."""
    pictures: bool
    room: int | None
    now: float


class Redraw(Delivery):
    vital = True

    def __init__(self, screen: Screen, subject: Subject) -> None:
        self.destination, self.table_id = screen.destination, screen.table_id
        self.work = self.screen = screen
        self._subject = subject
        self._new: SentMessage | None = None
        self._vanished = False
        shown = screen.state.shown
        self.urgent = shown is None or shown.page != subject.key

    async def run(self, api: Client) -> bool:
        subject, state, at = self._subject, self.screen.state, self.destination
        old = state.shown
        if at.receiver and not old:  # only a press can bring an ephemeral message back
            return False
        page = subject.page()
        # Nor can one be replaced without a press, so it keeps its form.
        pictures = bool(old and old.picture) if at.receiver else subject.pictures
        outgoing = await render(page, pictures, again=bool(old and old.page == page.key))
        same_form = old and (old.page, bool(old.picture)) == (page.key, bool(outgoing.file))
        if old and (at.receiver or (same_form and not state.repost)):
            new = as_sent(old.id, page, outgoing, old.at)
            new.picture = new.picture or old.picture  # an edit cannot remove one
            if new == old:
                return False
            change = replace(outgoing, file=None) if new.picture == old.picture else outgoing
            try:
                await api.edit(at, old.id, change, has_photo=bool(old.picture))
                self._new = new
                return True
            except MessageGone:
                self._vanished = True
            except (PermanentError, ChatUnavailable):
                # A send may work where the edit did not, and only a send learns of an upgrade.
                if at.receiver:
                    raise
        if not at.receiver:
            id = await api.send(at.chat, subject.room if at.is_group else None, outgoing)
            self._new = as_sent(id, page, outgoing, subject.now)
        return True

    def finish(self, tx: Transaction) -> None:
        was, screen = self.screen, screens.find(tx, self.screen.table_id, self.destination)
        old = _id(was.state.shown)
        if screen is None or _id(screen.state.shown) != old:
            # The screen went, or moved to another message, while this was under way.
            if self._new and self._new.id != old and not (screen and screen.shows(self._new.id)):
                screen_routing.retire(tx, was.table_id, self.destination, self._new, delete=True)
            return
        if self._vanished:
            screen.state.shown = None
        if self._new:
            replace_message(tx, screen, self._new)
        if was.state.repost:
            screen.state.repost = False
        screen.state.drawn_at = tx.now
        screens.save(tx, screen, stale=screen.revision != was.revision)


class RedrawInline(Redraw):
    """There is no other message to fall back on, and no turn depends on this one."""

    vital = False

    def __init__(self, screen: Screen, subject: Subject, inline_message_id: str) -> None:
        super().__init__(screen, subject)
        self._message = inline_message_id

    async def run(self, api: Client) -> bool:
        page = self._subject.page()
        outgoing = OutgoingMessage(page.text, page.keyboard)
        if (new := as_sent(0, page, outgoing, 0)) == self.screen.state.shown:
            return False
        with suppress(MessageGone, ChatUnavailable, PermanentError):
            await api.edit_inline(self._message, outgoing)
            self._new = new
        return True


def _id(shown: SentMessage | None) -> int | None:
    return shown.id if shown else None
