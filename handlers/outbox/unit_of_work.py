"""One transaction's changes to profiles, displays and queues, written together at its end.

Each row is read once however many steps need it, and locks are always taken in the same order:
tables and cups as the work goes along, then people's alerts, profiles, and destinations last.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field

from handlers.outbox import destinations, displays, messages
from handlers.outbox.destinations import Destination
from handlers.outbox.displays import (
    BoardId,
    ChampionId,
    CupId,
    Display,
    SentMessage,
    Subject,
    WaitingFor,
)
from handlers.outbox.payloads import Payload, Retirement
from handlers.storage import profiles
from handlers.storage.profiles import Profile
from handlers.telegram.addresses import Address, Ephemeral
from rummy.storage import cups, leagues, tables
from rummy.storage.transaction import Transaction
from rummy.tables import repository
from rummy.tables.public import Room
from rummy.tables.table import Table


@dataclass
class _NewWork:
    """What one transaction adds to one destination's queue."""

    due_at: float
    has_messages: bool = False
    stale: dict[Subject, bool] = field(default_factory=dict)
    """For each screen to redraw, whether it must be sent in full."""


class UnitOfWork:
    def __init__(self, tx: Transaction) -> None:
        self.tx = tx
        self.edited: dict[int, Table] = {}
        """The tables that this transaction has locked and changed."""
        self._profiles: dict[int, tuple[Profile, Profile]] = {}
        self._displays: dict[Subject, tuple[Display, Display]] = {}
        """Like `_profiles`, this holds each row as it is now and as it was read."""
        self._new_work: dict[Address, _NewWork] = {}
        self._alert_changes: dict[int, list[Callable[[Display], None]]] = {}

    def table(self, id: int) -> Table:
        return self.edited.get(id) or repository.load(self.tx, id)

    def profile(self, id: int, language: str = "en") -> Profile:
        """Changes to the profile are saved. A new one starts in `language`."""
        if id not in self._profiles:
            profile = profiles.find(self.tx, id) or Profile(id, language=language)
            self._profiles[id] = profile, copy(profile)
        return self._profiles[id][0]

    def display(self, subject: Subject) -> Display:
        """Changes to the display are saved. It is guarded by the lock on its table or cup."""
        if subject not in self._displays:
            if isinstance(subject, CupId):
                cups.read(self.tx, subject.id, lock=True)
            elif isinstance(subject, WaitingFor):
                self.tx.advisory_lock(str(subject))
            elif isinstance(subject, BoardId | ChampionId):
                leagues.read(self.tx, subject.id, lock=True)
            elif subject.id not in self.edited:
                tables.read(self.tx, subject.id, lock=True)
            display = displays.load(self.tx, subject)
            self._displays[subject] = display, display.copy()
        return self._displays[subject][0]

    def change_alert(self, person: int, change: Callable[[Display], None]) -> None:
        """Change the person's `WaitingFor` display at the end, when its lock comes in order."""
        self._alert_changes.setdefault(person, []).append(change)

    def peek(self, subject: Subject) -> Display:
        """The display for reading only, which takes no lock."""
        held = self._displays.get(subject)
        return held[0] if held else displays.load(self.tx, subject)

    def redraw(
        self, subject: Subject, at: Address, *, delay: float = 0, in_full: bool = False
    ) -> None:
        """Queue a screen's redraw. `in_full` sends it even if it seems to be up to date."""
        stale = self._work_at(at, delay).stale
        stale[subject] = in_full or stale.get(subject, False)

    def post(
        self,
        to: Address,
        payload: Payload,
        table_id: int | None = None,
        room: Room | None = None,
        file: bytes | None = None,
        *,
        loud: bool = False,
    ) -> None:
        """Queue a message. It is silent unless it is `loud`, which `placement.alerts` decides."""
        messages.add(self.tx, to, payload, table_id, room, file, loud)
        self._work_at(to, 0).has_messages = True

    def retire(
        self, at: Address, message: SentMessage | None, table_id: int | None = None, *, delete: bool
    ) -> None:
        """Queue the deletion of an old message, or else the removal of its buttons."""
        if message is None:
            return
        delete &= isinstance(at, Ephemeral) or not message.page.kind.is_outcome
        if delete or message.has_buttons:
            self.post(at, Retirement(message, delete), table_id)

    def erase(self, id: int) -> None:
        """Delete a person's or a group's profile, and all that waits to be sent to a person."""
        self._profiles.pop(id, None)
        self._alert_changes[id] = [Display.clear]
        self._new_work = {at: work for at, work in self._new_work.items() if at.owner != id}
        for store in (profiles, messages, destinations):
            store.erase(self.tx, id)

    def discard(self, at: Address) -> None:
        """Delete an address's destination, with all that waits there."""
        self._new_work.pop(at, None)
        destinations.remove(self.tx, at)

    def flush(self, *also: Address) -> dict[Address, Destination]:
        """Write the changes, and lock the destinations that got work. The caller saves those."""
        for person in sorted(self._alert_changes):
            for change in self._alert_changes.pop(person):
                change(self.display(WaitingFor(person)))
        for display, was in self._displays.values():
            if display != was:
                displays.save(self.tx, display)
        for _, (profile, old) in sorted(self._profiles.items()):
            if profile != old:
                profiles.save(self.tx, profile)
        addresses = {*self._new_work, *also}
        locked = destinations.lock(self.tx, addresses) if addresses else {}
        for address, work in self._new_work.items():
            destination = locked[address]
            destination.due_at = min(work.due_at, destination.due_at or work.due_at)
            destination.has_messages |= work.has_messages
            for subject, in_full in work.stale.items():
                destination.mark_stale(subject, in_full=in_full)
        return locked

    def _work_at(self, address: Address, delay: float) -> _NewWork:
        due_at = self.tx.now + delay
        work = self._new_work.setdefault(address, _NewWork(due_at))
        work.due_at = min(work.due_at, due_at)
        return work


@contextmanager
def unit_of_work(tx: Transaction) -> Iterator[UnitOfWork]:
    """For a process that sends nothing itself. The running bot finds the work within a second."""
    yield (uow := UnitOfWork(tx))
    destinations.save(tx, uow.flush().values())
