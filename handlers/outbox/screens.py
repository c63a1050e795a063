"""Screens: which message shows which table to whom, and whether it is stale."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Row, bindparam, delete, select, update

from handlers.outbox import destinations
from handlers.outbox.destinations import Destination, at_destination
from handlers.schema import screens
from rummy.storage.documents import Format, Json, declare, defaults
from rummy.storage.transaction import Transaction


@dataclass
class SentMessage:
    """A message as it stands in the chat."""

    id: int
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
    displaced: bool = False
    """The hand is in the private chat because the group cannot show it, and says so."""
    failed: bool = False
    """The last thing that had to be shown here could not be."""


sent_message_v1 = defaults(page="", picture="", digest="", at=0, bare=False)


def _v1(data: Json) -> Json:
    data = defaults(shown=None, repost=False, panel="", step=0, drawn_at=0)(data)
    data.pop("notice", None)  # version 1 leaves notices to `prompts`
    data |= {"displaced": False, "failed": False}
    return data | {"shown": data["shown"] and sent_message_v1(data["shown"])}


declare(SentMessage, "page picture digest at bare", id="message")
declare(ScreenState, "shown repost panel step drawn_at displaced failed")
STATE = Format(ScreenState, _v1)


@dataclass
class Screen:
    table_id: int
    destination: Destination
    revision: int = 0
    """Counts the requests to redraw, so that one made during a delivery is not lost."""
    state: ScreenState = field(default_factory=ScreenState)

    @property
    def audience(self) -> int:
        return self.destination.audience

    @property
    def awaits_owner(self) -> bool:
        """It is a displaced hand whose owner has no chat with the bot. Nothing is sent to it."""
        return self.state.displaced and self.state.failed and not self.state.shown

    def shows(self, message: int) -> bool:
        return self.state.shown is not None and self.state.shown.id == message


_KEY = (screens.c.table_id == bindparam("table")) & at_destination(screens)
_LOCK = select(screens).where(_KEY).with_for_update()
_WRITE = update(screens).where(_KEY)
_REFRESH = _WRITE.values(revision=screens.c.revision + 1, stale=True)
_OF_TABLE = select(screens).where(screens.c.table_id == bindparam("table"))
_STALE = select(screens).where(at_destination(screens), screens.c.stale)


def _screen(row: Row[*tuple[Any, ...]]) -> Screen:
    destination = Destination(row.chat, row.receiver)
    return Screen(row.table_id, destination, row.revision, STATE.loads(row.data))


def find(tx: Transaction, table_id: int, at: Destination) -> Screen | None:
    row = tx(_LOCK, table=table_id, **at.key).first()
    return _screen(row) if row else None


def of_table(tx: Transaction, table_id: int) -> list[Screen]:
    return [_screen(row) for row in tx(_OF_TABLE, table=table_id)]


def of_audience(tx: Transaction, table_id: int, audience: int) -> list[Screen]:
    """A person has two while they try one in the group beside the one in their private chat."""
    return [screen for screen in of_table(tx, table_id) if screen.audience == audience]


def stale(tx: Transaction, destination: Destination) -> list[Screen]:
    return [_screen(row) for row in tx(_STALE, **destination.key)]


def save(tx: Transaction, screen: Screen, *, stale: bool | None = None) -> None:
    values: dict[str, Any] = {"data": STATE.dumps(screen.state)}
    if stale is not None:
        values["stale"] = stale
    if not tx(_WRITE, table=screen.table_id, **screen.destination.key, **values).rowcount:
        values |= {"table_id": screen.table_id, **screen.destination._asdict()}
        tx.insert_new(screens, **{"revision": 0, "stale": False, **values})


def refresh(tx: Transaction, outdated: Iterable[Screen], delay: float = 0) -> None:
    """Have these screens redrawn. Locks are taken in one order: screens, then destinations."""
    ordered = sorted(outdated, key=lambda screen: screen.destination)
    for screen in ordered:
        tx(_REFRESH, table=screen.table_id, **screen.destination.key)
    for screen in ordered:
        destinations.schedule(tx, screen.destination, delay)


def remove(tx: Transaction, **where: int) -> None:
    """Forget the screens whose columns have these values. Their messages stay."""
    tx(delete(screens).filter_by(**where))
