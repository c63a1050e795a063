"""Which of a person's tables wait for their move."""

from rummy.storage import tables
from rummy.storage.transaction import Transaction
from rummy.tables import repository
from rummy.tables.table import Table


def waits_for(table: Table, person: int) -> bool:
    """A match against computers counts only while its clock runs, since it holds no one up."""
    seat = None if table.turn is None else table.seats[table.turn]
    on_turn = seat is not None and seat.in_person and seat.person == person
    return on_turn and (table.clock_runs or not table.alone)


def tables_waiting(tx: Transaction, person: int, besides: int) -> list[Table]:
    """The nearest deadline comes first."""
    others = [id for id in tables.of_person(tx, person) if id != besides]
    found = [table for table in repository.load_all(tx, others) if waits_for(table, person)]
    return sorted(found, key=lambda table: table.timer.ends if table.timer else 0)
