"""Turning a page into a message. If that fails, a simpler page is tried, so that play goes on."""

import asyncio
import re
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import orjson

from handlers.i18n.translator import length, plain
from handlers.outbox.destinations import Digest
from handlers.outbox.displays import SentMessage
from handlers.screens.captions import MAX_CAPTION
from handlers.screens.page import Page, PageId
from handlers.support.failures import Incident, incidents, log_error
from handlers.telegram.outgoing import OutgoingMessage

_TIME_WORDS = re.compile(r'(?: format="\w+")?>[^<]*</tg-time>')
"""A deadline's words change as it nears, which is no reason for an edit."""


class Draft(NamedTuple):
    """One way to make a message."""

    page: Callable[[], Page]
    with_picture: bool


class RenderingFailed(Exception):
    """No draft could be rendered. Each one's error has been logged."""


@dataclass(frozen=True)
class Rendered:
    page: PageId
    message: OutgoingMessage
    is_fallback: bool

    def sent_as(self, id: int, now: float) -> SentMessage:
        return SentMessage(id, self.page, bool(self.message.file), bool(self.message.keyboard), now)

    def digest(self, id: int) -> Digest:
        words = orjson.dumps([_TIME_WORDS.sub("", self.message.text), self.message.keyboard])
        return Digest(id, zlib.crc32(self.message.file or b""), zlib.crc32(words))


def fits_ephemeral_edit(text: str) -> bool:
    """Telegram holds an edit of an ephemeral message to a caption's limit, even with no photo."""
    return length(plain(text)) <= MAX_CAPTION


async def render(
    drafts: Sequence[Draft], *, again: bool = False, ephemeral: bool = False
) -> Rendered:
    """Render the first draft that works and, for an `ephemeral` screen, is short enough.

    A page that is drawn `again` reuses its sprites and takes a few milliseconds, so it is drawn on
    the event loop. Handing it to a thread would double its cost.
    """
    for tries, draft in enumerate(drafts):
        try:
            page, picture = draft.page(), None
            if ephemeral and not fits_ephemeral_edit(page.text):
                continue
            if page.picture and draft.with_picture:
                picture = page.picture() if again else await asyncio.to_thread(page.picture)
        except Exception as error:
            log_error("rendering", error)
            continue
        if tries:
            incidents.report(Incident.FALLBACK, f"a simpler {page.id.kind} page was sent")
        return Rendered(page.id, OutgoingMessage(page.text, page.keyboard, picture), bool(tries))
    raise RenderingFailed
