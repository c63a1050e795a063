"""Erasing a person, while other people's matches stay whole."""

from contextlib import suppress

from rummy.storage import cups, holidays, leagues, puzzles, results, reviews, tables
from rummy.storage.transaction import Transaction
from rummy.tables import cup_repository, lobby, play
from rummy.tables.cup import Cup
from rummy.tables.formats import CUP
from rummy.tables.public import CloseReason, SeatStatus
from rummy.tables.repository import DamagedTable, TableEditor, load, load_all
from rummy.tables.table import Table

_BATCH = 3


def erase_present(editor: TableEditor, person: int) -> list[int]:
    """Erase the person from open tables, open cups and results. Returns the deleted tables."""
    tx = editor.tx
    own = tables.of_person(tx, person)
    shared = [id for id in own if _is_shared(tx, id)]
    # They resign before their seat is made anonymous, so that the others' match is still rated.
    for id in shared:
        with editor.editing(id) as table:
            _leave(table, person)
    erased = [id for id in own if id not in shared] + _take_out(editor, person, shared)
    tables.erase(tx, erased)
    _release_held_seats(editor, person)
    _take_out_of_cups(tx, person, cups.of_person(tx, person))
    results.erase(tx, person)
    reviews.erase(tx, person)
    puzzles.erase(tx, person)
    holidays.erase(tx, person)
    leagues.erase(tx, person)
    return erased


def erase_past(editor: TableEditor, person: int) -> tuple[list[int], bool]:
    """Erase the person from a batch of closed tables and cups.

    Returns the ids of the deleted tables, and whether another batch is left.
    """
    old_tables = tables.of_person(editor.tx, person, open=False)
    old_cups = cups.of_person(editor.tx, person, open=False)
    erased = _take_out(editor, person, old_tables[:_BATCH])
    tables.erase(editor.tx, erased)
    _take_out_of_cups(editor.tx, person, old_cups[:_BATCH])
    return erased, bool(old_tables[_BATCH:] or old_cups[_BATCH:])


def _release_held_seats(editor: TableEditor, person: int) -> None:
    """A rematch lobby keeps the ids of the players whom it waits for."""
    for found in load_all(editor.tx, tables.open_that_mention(editor.tx, person)):
        if person in found.expected:
            with editor.editing(found.id) as table:
                _anonymise(table, person)


def _is_shared(tx: Transaction, id: int) -> bool:
    try:
        return not load(tx, id).alone
    except DamagedTable:
        return False  # One name cannot be removed from a damaged table, so all of it is deleted.


def _take_out(editor: TableEditor, person: int, ids: list[int]) -> list[int]:
    """Make the person's seats anonymous. Returns the damaged or deserted tables, to delete."""
    erased = []
    for id in ids:
        if tables.read(editor.tx, id, lock=True) is None:
            continue  # Another worker has deleted the table since it was listed.
        with suppress(DamagedTable):
            with editor.editing(id) as table:
                _anonymise(table, person)
            if table.people or table.group:
                continue
        erased.append(id)
    return erased


def _take_out_of_cups(tx: Transaction, person: int, ids: list[int]) -> None:
    for id in ids:
        with cup_repository.editing(tx, id) as cup:
            _leave_cup(cup, person)
        if cup.closed == CloseReason.DAMAGED:  # One name cannot be removed, so all of them go.
            cups.write(tx, id, state=CUP.dumps(cup))
            cups.forget_person(tx, id, person)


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
    table.expected = [each for each in table.expected if each != person]
    if table.host == person:
        table.host = None


def _leave_cup(cup: Cup, person: int) -> None:
    if not (cup.stages or cup.closed):
        lobby.leave(cup, person)
    for entrant in cup.entrants:
        if entrant.person == person:
            entrant.person, entrant.name = None, ""
    if cup.host == person:
        cup.host = None
