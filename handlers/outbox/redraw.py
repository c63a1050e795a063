"""The delivery that brings a screen up to date, skipping whatever it missed in between."""

import asyncio
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from handlers.outbox.deliveries import Delivery, move_screen
from handlers.outbox.destinations import Digest
from handlers.outbox.displays import Display, Screen, SentMessage, Subject
from handlers.outbox.rendering import Draft, Rendered, render
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.screens.page import PageId
from handlers.telegram.addresses import Ephemeral, Group, Inline, Private
from handlers.telegram.client import Client
from handlers.telegram.errors import ChatUnavailable, MessageGone, PermanentError
from render import backs_picture
from rummy.tables.public import Room


class Content(NamedTuple):
    """What a screen should show now."""

    page: PageId
    drafts: Sequence[Draft]
    room: Room | None
    optional: bool = False
    """The page is a waiting ephemeral hand, and its owner's turn was not the last one."""


class Redraw(Delivery):
    subject: Subject

    def __init__(
        self,
        display: Display,
        screen: Screen,
        content: Content,
        shown: Digest | None,
        now: float,
        *,
        can_post: bool,
    ) -> None:
        self.address, self.subject = screen.address, display.subject
        self._screen, self._content, self._shown, self._now = copy(screen), content, shown, now
        self._was_failing = screen.address in display.failing
        self._message = screen.message
        """The screen's message as this delivery leaves it."""
        is_new = screen.message is None or screen.message.page != content.page
        self._reposts = screen.repost and can_post
        """A screen that cannot move to the bottom of the chat is edited where it is."""
        self.posts = is_new or self._reposts
        self.urgent = is_new or (self._reposts and isinstance(screen.address, Group))
        self.optional = content.optional and not is_new
        self.vital = not (self.optional or isinstance(screen.address, Inline))
        self.unprompted = screen.repost or screen.will_ring

    async def send(self, api: Client) -> bool:
        old, can_send = self._screen.message, isinstance(self.address, Private | Group)
        if not (old or can_send):
            return False  # the ephemeral message has vanished, and only My hand can bring one back
        ephemeral = isinstance(self.address, Ephemeral)
        rendered = await render(self._content.drafts, again=not self.urgent, ephemeral=ephemeral)
        has_photo = bool(rendered.message.file)
        same_form = old and old.page == rendered.page and old.has_photo == has_photo
        if old and (not can_send or (same_form and not self._reposts)):
            try:
                return await self._edit(api, old, rendered)
            except MessageGone:
                self._message = old if isinstance(self.address, Inline) else None
            except (PermanentError, ChatUnavailable):
                # A send may work where the edit did not. Only a send reveals a group's new id.
                if not can_send:
                    raise
        if can_send:
            id = await self._post(
                api, self._content.room, rendered.message, loud=self._screen.will_ring
            )
            self._message, self.digest = rendered.sent_as(id, self._now), rendered.digest(id)
        return True

    async def _edit(self, api: Client, old: SentMessage, rendered: Rendered) -> bool:
        change, digest, shown = rendered.message, rendered.digest(old.id), self._shown
        if shown and (shown.message, shown.picture) == (old.id, digest.picture):
            change = replace(change, file=None)
        elif rendered.is_fallback and old.has_photo and isinstance(self.address, Ephemeral):
            # An edit cannot remove the picture of the old hand, so card backs replace it.
            change = replace(change, file=await asyncio.to_thread(backs_picture))
        if digest != shown:
            await api.edit(self.address, old.id, change, has_photo=old.has_photo)
        self._message = replace(old, page=rendered.page, has_buttons=bool(change.keyboard))
        self.digest = digest
        return digest != shown

    def finish(self, uow: UnitOfWork) -> None:
        super().finish(uow)
        old, new = self._screen.message, self._message
        if new == old and not (self._screen.repost or self._was_failing):
            return  # an edit of the same page, which is the usual case, changes no display
        screen = uow.display(self.subject).at(self.address)
        if screen is None or _id(screen.message) != _id(old):
            # The screen was removed, or moved to another message, while this was being sent.
            if new and new.id != _id(old) and not (screen and screen.shows(new.id)):
                uow.retire(self.address, new, delete=True)
            return
        screen.repost &= not self._screen.repost
        screen.loud &= not self._screen.loud
        if new is None:
            screen.message = None
        elif self.digest:
            move_screen(uow, self.subject, screen, new)


def _id(message: SentMessage | None) -> int | None:
    return message.id if message else None
