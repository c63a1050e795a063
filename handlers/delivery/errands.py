"""The things that a lane can have to do. Each is read in one transaction, run with none open,
and recorded in the next."""

import asyncio
import zlib
from abc import ABC, abstractmethod
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from handlers.page import Page, Reply
from handlers.screens import notices, results
from handlers.screens.pages import page_for
from handlers.screens.scene import Scene, page_key
from handlers.telegram.api import Api, Post
from handlers.telegram.troubles import MessageGone, Rejected
from rummy.store import notes, screens
from rummy.store.lanes import Lane
from rummy.store.notes import Note, Say
from rummy.store.screens import Screen, Shown
from rummy.store.tx import Tx, from_json
from rummy.tables import places
from rummy.tables.announce import Notice, RoundEnd
from rummy.tables.places import Retired

_PAINTER = ThreadPoolExecutor(1, "painter")
"""More threads would only fight over the interpreter's lock."""


class Errand(ABC):
    lane: Lane
    table_id: int | None
    urgent = True
    """False for a mere update, which gets what is left of a budget."""

    @abstractmethod
    async def run(self, api: Api) -> bool:
        """Returns whether a message was sent or edited, which is what a budget counts."""

    @abstractmethod
    def finish(self, tx: Tx) -> None:
        """Record that it is done, or given up."""


async def _drawn(page: Page, pictures: bool) -> Post:
    picture = None
    if page.picture and pictures:
        picture = await asyncio.get_running_loop().run_in_executor(_PAINTER, page.picture)
    return Post(page.text, page.keyboard, picture)


def _shown(message: int, page: Page, post: Post, now: float) -> Shown:
    picture = f"{zlib.crc32(post.file):x}" if post.file else ""
    words = f"{zlib.crc32(repr((post.text, post.keyboard)).encode()):x}"
    return Shown(message, page.key, picture, words, now, bare=not post.keyboard)


def _replace_message(tx: Tx, screen: Screen, new: Shown) -> None:
    """A page that has been played stays in the chat. A lobby or a second copy does not."""
    old, screen.display.shown = screen.display.shown, new
    if old and old.message != new.message:
        places.retire(tx, screen.table_id, screen.lane, old, delete=old.page in (new.page, "lobby"))


class Redraw(Errand):
    """Bring a screen up to date, skipping whatever it missed in between."""

    def __init__(self, screen: Screen, scene: Scene) -> None:
        self.lane, self.table_id = screen.lane, screen.table_id
        self.screen, self._scene = screen, scene
        self._new: Shown | None = None
        self._vanished = False
        shown = screen.display.shown
        self.urgent = shown is None or shown.page != page_key(scene.table)

    async def run(self, api: Api) -> bool:
        scene, display, ephemeral = self._scene, self.screen.display, bool(self.lane.receiver)
        page, old = page_for(scene), display.shown
        # An ephemeral message cannot be replaced without a press, so it keeps its form.
        post = await _drawn(page, bool(old and old.picture) if ephemeral else scene.pictures)
        if old and (ephemeral or (old.page, bool(old.picture)) == (page.key, bool(post.file))):
            new = _shown(old.message, page, post, old.at)
            new.picture = new.picture or old.picture  # an edit cannot remove one
            if not display.repost:
                if new == old:
                    return False
                change = replace(post, file=None) if new.picture == old.picture else post
                try:
                    await api.edit(self.lane, old.message, change, has_photo=bool(old.picture))
                    self._new = new
                    return True
                except MessageGone:
                    self._vanished = True
        if ephemeral:  # only a press on My hand can bring it back
            return self._vanished
        message = await api.send(self.lane.chat, scene.topic, post)
        self._new = _shown(message, page, post, scene.now)
        return True

    def finish(self, tx: Tx) -> None:
        was, screen = self.screen, screens.find(tx, self.screen.table_id, self.screen.audience)
        old = was.display.shown
        if screen is None or screen.lane != was.lane or _id(screen.display.shown) != _id(old):
            # The screen moved while this was under way, and is still behind where it now is.
            recorded = self._new and screen and screen.shows(was.lane, self._new.message)
            if _id(self._new) != _id(old) and not recorded:
                places.retire(tx, was.table_id, was.lane, self._new, delete=True)
            return
        if self._vanished:
            screen.display.shown = None
        if self._new:
            _replace_message(tx, screen, self._new)
        if was.display.repost:
            screen.display.repost = False
        screen.display.drawn_at = tx.now
        screens.save(tx, screen, behind=screen.wanted != was.wanted)


def _id(shown: Shown | None) -> int | None:
    return shown.message if shown else None


class NoteErrand(Errand):
    def __init__(self, note: Note) -> None:
        self.note, self.lane, self.table_id = note, note.lane, note.table_id

    def finish(self, tx: Tx) -> None:
        notes.remove(tx, self.note)


class SendReply(NoteErrand):
    def __init__(self, note: Note, pictures: bool) -> None:
        super().__init__(note)
        self._pictures = pictures

    async def run(self, api: Api) -> bool:
        reply = from_json(self.note.data, Reply)
        file = self.note.file if self._pictures or reply.filename else None
        post = Post(reply.text, reply.keyboard, file, reply.filename)
        if reply.edit:
            await api.edit(self.lane, reply.edit, post, has_photo=reply.has_photo)
        elif not self.lane.receiver:
            await api.send(self.lane.chat, self.note.topic, post)
        return True


class Retire(NoteErrand):
    def __init__(self, note: Note, scene: Scene | None) -> None:
        super().__init__(note)
        self._scene = scene

    async def run(self, api: Api) -> bool:
        retired = from_json(self.note.data, Retired)
        message = retired.shown.message
        if retired.delete:
            try:
                await api.delete(self.lane, message)
                return False
            except Rejected:
                pass  # after 48 hours it can only lose its buttons
        if self._scene and retired.shown.page.startswith("deal"):
            text = self._scene.words.text(self._scene.words("hand-retired"))
            await api.edit(self.lane, message, Post(text), has_photo=bool(retired.shown.picture))
        else:
            keyboard = results.kept_buttons(self._scene) if self._scene else []
            await api.set_keyboard(self.lane, message, keyboard)
        return True


class SendResult(NoteErrand):
    """A round's result or the standings. The screen then carries on in this message."""

    def __init__(self, note: Note, scene: Scene, screen: Screen | None) -> None:
        super().__init__(note)
        self._scene, self._shown = scene, screen.display.shown if screen else None
        self._new: Shown | None = None

    async def run(self, api: Api) -> bool:
        if self.note.kind == Say.STANDINGS:
            page = results.final_page(self._scene)
        else:
            page = results.round_page(self._scene, from_json(self.note.data, RoundEnd))
        if self._shown and self._shown.page == page.key:
            return False
        post = await _drawn(page, self._scene.pictures)
        message = await api.send(self.lane.chat, self.note.topic, post)
        self._new = _shown(message, page, post, self._scene.now)
        return True

    def finish(self, tx: Tx) -> None:
        screen = screens.find(tx, self._scene.table.id, self.lane.chat)
        if self._new and screen and screen.lane == self.lane:
            screen.display.repost = False
            _replace_message(tx, screen, self._new)
            screens.save(tx, screen, behind=True)
        super().finish(tx)


class SendNotice(NoteErrand):
    def __init__(self, note: Note, scene: Scene) -> None:
        super().__init__(note)
        self._scene = scene
        self._notice = from_json(note.data, Notice)
        self._message: int | None = None

    async def run(self, api: Api) -> bool:
        page = notices.notice_page(self._scene, self._notice)
        if page:
            post = Post(page.text, page.keyboard)
            self._message = await api.send(self.lane.chat, self.note.topic, post)
        return page is not None

    def finish(self, tx: Tx) -> None:
        screen = screens.find(tx, self._scene.table.id, self.lane.chat)
        if self._message and self._notice.turn and screen and screen.lane == self.lane:
            old, screen.display.notice = screen.display.notice, self._message
            screens.save(tx, screen)
            if old:
                places.retire(tx, screen.table_id, self.lane, Shown(old), delete=True)
        super().finish(tx)
