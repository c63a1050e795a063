"""Screens: which message shows which table to whom, and whether it is behind."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Row, bindparam, delete, select, update

from handlers.outbox import destinations
from handlers.outbox.destinations import Destination, at_destination
from rummy.storage.schema import screens
from rummy.storage.transaction import Transaction, from_json, to_json


@dataclass
class SentMessage:
    """The message that is in the chat now."""

    message: int
    page: str = ""
    """Which page of the table it shows: the lobby, a deal, a result."""
    picture: str = ""
    """The picture's digest; "?" if it is not known, and empty for a text message."""
    digest: str = ""
    at: float = 0
    bare: bool = False
    """It has no buttons to lose."""


@dataclass
class ScreenState:
    shown: SentMessage | None = None
    repost: bool = False
    """Send a new message at the bottom of the chat, and remove the old one."""
    panel: str = ""
    """A menu or a question that is open on the screen, until the match moves past `step`."""
    step: int = 0
    drawn_at: float = 0
    notice: int | None = None
    """The last "your turn" message, which the next one replaces."""


@dataclass
class Screen:
    table_id: int
    audience: int
    """A person, or the group."""
    destination: Destination
    wanted: int = 0
    """Counts the requests to redraw, so that one made during a delivery is not lost."""
    display: ScreenState = field(default_factory=ScreenState)

    def shows(self, destination: Destination, message: int) -> bool:
        shown = self.display.shown
        return shown is not None and (self.destination, shown.message) == (destination, message)

    @property
    def person(self) -> int | None:
        return self.audience if self.audience > 0 else None


_KEY = (screens.c.table_id == bindparam("table")) & (screens.c.audience == bindparam("whose"))
_LOCK = select(screens).where(_KEY).with_for_update()
_WRITE = update(screens).where(_KEY)
_REFRESH = _WRITE.values(wanted=screens.c.wanted + 1, behind=True)
_OF_TABLE = select(screens).where(screens.c.table_id == bindparam("table"))
_BEHIND = select(screens).where(at_destination(screens), screens.c.behind)


def _screen(row: Row[*tuple[Any, ...]]) -> Screen:
    destination = Destination(row.chat, row.receiver)
    return Screen(
        row.table_id, row.audience, destination, row.wanted, from_json(row.data, ScreenState)
    )


def find(tx: Transaction, table_id: int, audience: int) -> Screen | None:
    row = tx(_LOCK, table=table_id, whose=audience).first()
    return _screen(row) if row else None


def of_table(tx: Transaction, table_id: int) -> list[Screen]:
    return [_screen(row) for row in tx(_OF_TABLE, table=table_id)]


def behind(tx: Transaction, destination: Destination) -> list[Screen]:
    return [_screen(row) for row in tx(_BEHIND, **destination.key)]


def save(tx: Transaction, screen: Screen, *, behind: bool | None = None) -> None:
    values: dict[str, Any] = {"data": to_json(screen.display), **screen.destination._asdict()}
    if behind is not None:
        values["behind"] = behind
    if not tx(_WRITE, table=screen.table_id, whose=screen.audience, **values).rowcount:
        values |= {"table_id": screen.table_id, "audience": screen.audience}
        tx.insert_new(screens, **{"wanted": 0, "behind": False, **values})


def refresh(tx: Transaction, stale: Iterable[Screen], delay: float = 0) -> None:
    """Have these screens redrawn. Locks are taken in one order: screens, then lanes."""
    ordered = sorted(stale, key=lambda screen: screen.destination)
    for screen in ordered:
        tx(_REFRESH, table=screen.table_id, whose=screen.audience)
    for screen in ordered:
        destinations.schedule(tx, screen.destination, delay)


def remove(tx: Transaction, screen: Screen) -> None:
    tx(delete(screens).where(_KEY), table=screen.table_id, whose=screen.audience)


def remove_chat(tx: Transaction, chat: int) -> None:
    tx(delete(screens).where(screens.c.chat == chat))
