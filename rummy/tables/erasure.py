"""Erasing a person, while other people's matches stay whole."""

from rummy.storage import cups, results, tables
from rummy.tables import cup_repository, lobby, play
from rummy.tables.cup import Cup
from rummy.tables.public import SeatStatus
from rummy.tables.repository import DamagedTable, TableEditor
from rummy.tables.table import Table


def erase_person(editor: TableEditor, person: int) -> dict[int, bool]:
    """Returns each of their tables, and whether it was erased too."""
    tx, erased = editor.tx, {}
    for id in tables.of_person(tx, person) + tables.of_person(tx, person, open=False):
        try:
            # Two steps, so that a match which ends here is rated as a loss before the name goes.
            with editor.editing(id) as table:
                _leave(table, person)
            with editor.editing(id) as table:
                _anonymise(table, person)
            erased[id] = not table.people and not table.group
        except DamagedTable:
            erased[id] = True  # the name cannot be picked out of it
        if erased[id]:
            tables.erase(tx, id)
    for id in cups.of_person(tx, person):
        with cup_repository.editing(tx, id) as cup:
            _withdraw(cup, person, tx.now)
    results.erase(tx, person)
    return erased


def _leave(table: Table, person: int) -> None:
    if table.closed or (seat := table.seat_of(person)) is None:
        return
    if table.match is None:
        lobby.leave(table, person)
    elif table.seats[seat].status != SeatStatus.RESIGNED:
        play.resign(table, person)


def _anonymise(table: Table, person: int) -> None:
    for index, seat in enumerate(table.seats):
        if seat.person == person:
            seat.person, seat.name, seat.rating = None, "", None
            table.head_to_head = [each for each in table.head_to_head if index not in each.seats]
    if table.host == person:
        table.host = None


def _withdraw(cup: Cup, person: int, now: float) -> None:
    if not (cup.stages or cup.closed):
        cup.leave(person, now)
    for entrant in cup.entrants:
        if entrant.person == person:
            entrant.person, entrant.name = None, ""
    if cup.host == person:
        cup.host = None
