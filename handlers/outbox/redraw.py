"""The delivery that brings a screen up to date, skipping whatever it missed in between."""

from dataclasses import replace

from handlers.outbox import screen_routing, screens
from handlers.outbox.deliveries import Delivery, as_sent, render, replace_message
from handlers.outbox.screens import Screen, SentMessage
from handlers.screens.context import ScreenContext, page_key
from handlers.screens.current import page_for
from handlers.telegram.client import Client
from handlers.telegram.errors import ChatUnavailable, MessageGone, PermanentError
from rummy.storage.transaction import Transaction


class Redraw(Delivery):
    vital = True

    def __init__(self, screen: Screen, context: ScreenContext) -> None:
        self.destination, self.table_id = screen.destination, screen.table_id
        self.work = self.screen = screen
        self._context = context
        self._new: SentMessage | None = None
        self._vanished = False
        shown = screen.state.shown
        self.urgent = shown is None or shown.page != page_key(context.table)

    async def run(self, api: Client) -> bool:
        context, state, at = self._context, self.screen.state, self.destination
        old = state.shown
        if at.receiver and not old:  # only a press can bring an ephemeral message back
            return False
        page = page_for(context)
        # Nor can one be replaced without a press, so it keeps its form.
        outgoing = await render(
            page, bool(old and old.picture) if at.receiver else context.pictures
        )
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
            id = await api.send(at.chat, context.table.room if at.is_group else None, outgoing)
            self._new = as_sent(id, page, outgoing, context.now)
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


def _id(shown: SentMessage | None) -> int | None:
    return shown.id if shown else None
