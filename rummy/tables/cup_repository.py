"""Loading and saving cups, and entering a table's result in its cup."""

from collections.abc import Iterator
from contextlib import contextmanager

from rummy.match import Match
from rummy.storage import cups
from rummy.storage.transaction import Transaction
from rummy.tables.cup import BETWEEN_STAGES, Cup
from rummy.tables.errors import Refusal, Refused
from rummy.tables.formats import CUP
from rummy.tables.standings import cup_order
from rummy.tables.table import Table


def load(tx: Transaction, id: int, *, lock: bool = False) -> Cup:
    if (row := cups.read(tx, id, lock=lock)) is None:
        raise Refused(Refusal.CUP_CLOSED)
    cup = CUP.loads(row[0])
    cup.group = row[1]
    return cup


def entered_by(tx: Transaction, person: int) -> list[Cup]:
    """The open ones."""
    return [load(tx, id) for id in cups.of_person(tx, person)]


def create(tx: Transaction, group: int, room: int | None, pace: int) -> int:
    """The group's open cup, which is made if there is none. Its budget carries one at a time."""
    tx.advisory_lock(f"cup/{group}")
    if (id := cups.open_in(tx, group)) is None:
        id = cups.reserve(tx, group)
        cups.write(tx, id, state=CUP.dumps(Cup(id, room, pace)))
    return id


@contextmanager
def editing(tx: Transaction, id: int) -> Iterator[Cup]:
    cup = load(tx, id, lock=True)
    people = cup.people
    yield cup
    champion = cup.champion and cup.champion.person
    cups.write(
        tx, id, state=CUP.dumps(cup), open=not cup.closed, deadline=cup.deadline, champion=champion
    )
    if cup.people != people:
        cups.set_entrants(tx, id, cup.people)


def record(tx: Transaction, cup_id: int, table: Table, match: Match) -> None:
    """Called once, in the transaction that closes the table."""
    with editing(tx, cup_id) as cup:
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
