"""Choosing a lane's next errand: its notes in order, and then its screens."""

from contextlib import suppress

from handlers.delivery import errands
from handlers.delivery.errands import Errand
from handlers.screens.scene import Scene, page_key
from rummy.store import notes, profiles, screens
from rummy.store.lanes import Lane
from rummy.store.notes import Note, Say
from rummy.store.screens import Display, Screen
from rummy.store.tx import Tx
from rummy.tables import keeping, places
from rummy.tables.announce import Notice, mention
from rummy.tables.table import Refused

Work = Note | Screen


def next_work(tx: Tx, lane: Lane) -> Work | None:
    note = notes.first(tx, lane)
    if note and note.kind not in (Say.NOTICE, Say.RETIRE):
        return note
    behind = screens.behind(tx, lane)
    if note:  # a new page goes before the tidying of the old, and above its "your turn"
        return next((screen for screen in behind if _turned(tx, screen)), note)
    if len(behind) > 1:  # tables that share a group take turns, and a new page goes first
        behind.sort(key=lambda screen: (not _turned(tx, screen), screen.display.drawn_at))
    return next(iter(behind), None)


def _turned(tx: Tx, screen: Screen) -> bool:
    """Whether the table has gone on to a page that the screen does not show yet."""
    shown = screen.display.shown
    return any(
        not shown or shown.page != page_key(t) for t in keeping.load_all(tx, [screen.table_id])
    )


def is_unprompted(work: Work) -> bool:
    return work.kind == Say.NOTICE if isinstance(work, Note) else work.display.repost


def errand_for(tx: Tx, work: Work, bot: str, photos: bool) -> Errand:
    """Raises `Refused` if the table is damaged or erased."""

    def scene(table_id: int, audience: int, display: Display | None = None) -> Scene:
        table, reader = keeping.load(tx, table_id), profiles.get(tx, audience)
        pictures = photos and not reader.text_only
        return Scene(table, reader, work.lane, bot, tx.now, pictures, display)

    if isinstance(work, Screen):
        return errands.Redraw(work, scene(work.table_id, work.audience, work.display))
    audience = work.lane.receiver or work.lane.chat
    if work.kind == Say.REPLY:
        return errands.SendReply(work, photos)
    if work.kind == Say.RETIRE or work.table_id is None:
        with suppress(Refused):
            return errands.Retire(work, scene(work.table_id or 0, audience))
        return errands.Retire(work, None)
    if work.kind == Say.NOTICE:
        return errands.SendNotice(work, scene(work.table_id, audience))
    screen = next((s for s in screens.of_table(tx, work.table_id) if s.lane == work.lane), None)
    return errands.SendResult(work, scene(work.table_id, audience), screen)


def drop(tx: Tx, work: Work) -> None:
    if isinstance(work, Note):
        notes.remove(tx, work)
    else:
        screens.save(tx, work, behind=False)


def evict(tx: Tx, work: Work) -> bool:
    """Ephemeral messages cannot be used, so a hand moves to its owner's private chat.

    False for the one thing that is still done: deleting the old message.
    """
    if isinstance(work, Note):
        if work.kind != Say.RETIRE:
            notes.remove(tx, work)
        return work.kind != Say.RETIRE
    places.dismiss(tx, work.table_id, work.audience)
    with suppress(Refused):
        table = keeping.load(tx, work.table_id)
        if not table.closed and not places.to_private(tx, table, [work.audience]):
            mention(tx, table, Notice("private", work.audience))
    return True
