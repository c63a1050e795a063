"""Loading and saving cups, and entering a table's result in its cup."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from rummy.match import Match
from rummy.storage import cups
from rummy.storage.documents import UnreadableDocument
from rummy.storage.transaction import Transaction
from rummy.tables.config import NO_CLOCK
from rummy.tables.cup import BETWEEN_STAGES, Cup
from rummy.tables.errors import Refusal, Refused
from rummy.tables.formats import CUP
from rummy.tables.public import CloseReason, Room
from rummy.tables.standings import cup_order
from rummy.tables.table import Table

_log = logging.getLogger("rummy")


def load(tx: Transaction, id: int, *, lock: bool = False) -> Cup:
    """A damaged cup reads as an empty one that has closed, so that it holds nothing else up."""
    if (row := cups.read(tx, id, lock=lock)) is None:
        raise Refused(Refusal.CUP_CLOSED)
    try:
        cup = CUP.loads(row[0])
    except UnreadableDocument as error:
        _log.error("cup %d is damaged (%s)", id, error)
        cup = Cup(id, room=None, pace=NO_CLOCK, closed=CloseReason.DAMAGED)
    cup.group = row[1]
    return cup


def entered_by(tx: Transaction, person: int) -> list[Cup]:
    """The open cups that the person has entered."""
    return [cup for id in cups.of_person(tx, person) if not (cup := load(tx, id)).closed]


def create(tx: Transaction, group: int, room: Room | None, pace: int) -> int:
    """The group's open cup, or a new one. Telegram's rate limit leaves no room for two."""
    tx.advisory_lock(f"cup/{group}")
    if (id := cups.open_in(tx, group)) is not None:
        if (cup := load(tx, id, lock=True)).closed != CloseReason.DAMAGED:
            return id
        _save(tx, cup)
    id = cups.reserve(tx, group)
    cups.write(tx, id, state=CUP.dumps(Cup(id, room, pace)))
    return id


@contextmanager
def editing(tx: Transaction, id: int) -> Iterator[Cup]:
    cup = load(tx, id, lock=True)
    people = cup.people
    yield cup
    _save(tx, cup)
    if cup.people != people:
        cups.set_entrants(tx, id, cup.people)


def _save(tx: Transaction, cup: Cup) -> None:
    cups.write(tx, cup.id, open=not cup.closed, deadline=cup.deadline, **_contents(cup))


def _contents(cup: Cup) -> dict[str, object]:
    if cup.closed == CloseReason.DAMAGED:
        return {}  # The damaged document is kept, in case the operator can mend it.
    return {"state": CUP.dumps(cup), "champion": cup.champion and cup.champion.person}


def record(tx: Transaction, cup_id: int, table: Table, match: Match) -> None:
    """Enter a table's result in its cup. Called once, in the transaction that closes the table."""
    with editing(tx, cup_id) as cup:
        if cup.closed == CloseReason.DAMAGED:
            return
        entry = next(each for each in cup.stage if each.id == table.id)
        ranked = cup_order(table, match)
        for seat in ranked:
            entry.seats[seat].total = match.totals[seat]
            entry.seats[seat].through = seat in ranked[: table.places or 1]
            cup.entrants[entry.seats[seat].entrant].away &= not table.seats[seat].in_person
        gone = [seat for seat in range(len(entry.seats)) if seat not in ranked]
        entry.seats, entry.finished = [entry.seats[seat] for seat in ranked + gone], True
        if not cup.closed and all(each.finished for each in cup.stage):
            cup.deadline = tx.now + (BETWEEN_STAGES if len(cup.survivors) > 1 else 0)
