"""A display records every message that shows one subject, such as a table, or asks about it."""

from copy import copy
from dataclasses import dataclass, field
from typing import ClassVar

from sqlalchemy import Text, bindparam, cast, delete, literal, select, update

from handlers.screens.page import PageId
from handlers.screens.prompts import Prompt
from handlers.storage.schema import displays
from handlers.telegram.addresses import Address, parse_address
from rummy.storage import tables
from rummy.storage.documents import Format, declare, declare_value, defaults
from rummy.storage.transaction import Transaction


@dataclass(frozen=True)
class Subject:
    """What a screen shows."""

    kind: ClassVar[str]
    id: int

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"


class TableId(Subject):
    kind = "table"


class CupId(Subject):
    kind = "cup"


class WaitingFor(Subject):
    """The slow tables that wait for the person with this id."""

    kind = "waiting"


class BoardId(Subject):
    """A league's board. Its id is the league's."""

    kind = "board"


class ChampionId(Subject):
    """The end of a league's latest week. Its id is the league's."""

    kind = "champion"


def _parse_subject(text: str) -> Subject:
    kind, id = text.split()
    return {each.kind: each for each in Subject.__subclasses__()}[kind](int(id))


@dataclass(frozen=True)
class SentMessage:
    id: int
    page: PageId = field(default_factory=PageId)
    has_photo: bool = False
    has_buttons: bool = True
    sent_at: float = 0


@dataclass
class Screen:
    address: Address
    message: SentMessage | None = None
    repost: bool = False
    """The next redraw sends a new message at the bottom of the chat, and removes the old one."""
    panel: str = ""
    """The menu or question that is open on the screen, until the match moves past `step`."""
    step: int = 0
    displaced: bool = False
    """The hand is in the private chat because the group cannot show it, and it says so."""
    loud: bool = False
    """The new message that the screen is waiting for makes a sound."""
    rang_at: float = 0
    """When the screen was last told to make a sound."""

    @property
    def will_ring(self) -> bool:
        return self.loud and (self.repost or self.message is None)

    def shows(self, message: int) -> bool:
        return self.message is not None and self.message.id == message


@dataclass(frozen=True)
class SentPrompt:
    address: Address
    message: int
    prompt: Prompt


@dataclass
class Display:
    subject: Subject
    screens: list[Screen] = field(default_factory=list)
    prompts: list[SentPrompt] = field(default_factory=list)
    awaiting_start: list[int] = field(default_factory=list)
    """The people whose hands cannot be shown anywhere until they open the private chat."""
    unconfirmed: list[int] = field(default_factory=list)
    """The people who opened an ephemeral hand after an alert in this turn, and have not used it."""
    failing: list[Address] = field(default_factory=list)
    """The addresses at which the last screen or alert had to be given up."""
    group_closed: bool = False
    """The bot cannot write in the table's group or topic."""

    def at(self, address: Address) -> Screen | None:
        return next((screen for screen in self.screens if screen.address == address), None)

    def owned_by(self, person: int) -> list[Screen]:
        return [screen for screen in self.screens if screen.address.owner == person]

    def copy(self) -> "Display":
        people = (self.awaiting_start.copy(), self.unconfirmed.copy())
        lists = (self.prompts.copy(), *people, self.failing.copy())
        return Display(self.subject, [*map(copy, self.screens)], *lists, self.group_closed)

    def clear(self) -> None:
        self.screens, self.prompts, self.awaiting_start, self.failing = [], [], [], []
        self.unconfirmed, self.group_closed = [], False

    def set_failing(self, address: Address, failing: bool) -> None:
        self.failing = [each for each in self.failing if each != address] + [address] * failing


declare_value(Address, lambda address: address.key, parse_address)
declare_value(Subject, str, _parse_subject)
declare(PageId, "kind number")
declare(Prompt, "about person turn")
declare(SentMessage, "id page has_photo has_buttons sent_at")
declare(Screen, "address message repost panel step displaced loud rang_at")
declare(SentPrompt, "address message prompt")
declare(Display, "subject screens prompts awaiting_start unconfirmed failing group_closed")
DISPLAY = Format(Display, defaults())

_READ = select(displays.c.data).where(displays.c.subject == bindparam("key"))
_WRITE = update(displays).where(displays.c.subject == bindparam("key"))


def load(tx: Transaction, subject: Subject) -> Display:
    data = tx(_READ, key=str(subject)).scalar()
    return DISPLAY.loads(data) if data else Display(subject)


def open_tables_that_mention(tx: Transaction, person: int) -> list[int]:
    """Of `tables.may_name_outsiders`, those whose display has the digits of this id in it."""
    searched = select(literal(f"{TableId.kind} ") + cast(tables.may_name_outsiders(tx).c.id, Text))
    named = displays.c.subject.in_(searched), displays.c.data.contains(str(person))
    return [
        _parse_subject(key).id for key in tx(select(displays.c.subject).where(*named)).scalars()
    ]


def save(tx: Transaction, display: Display) -> None:
    """An empty display is deleted, so that nothing is left of a table that has been erased."""
    key, data = str(display.subject), DISPLAY.dumps(display)
    if display == Display(display.subject):
        tx(delete(displays).filter_by(subject=key))
    elif not tx(_WRITE, key=key, data=data).rowcount:
        tx.insert_new(displays, subject=key, data=data)
