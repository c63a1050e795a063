"""Erasing a person, while other people's matches stay whole."""

from rummy.store import lanes, notes, outages, profiles, results, screens, tables
from rummy.store.tx import Tx
from rummy.tables import lobby, play
from rummy.tables.keeping import Damaged, editing
from rummy.tables.table import Status, Table


def forget(tx: Tx, person: int) -> None:
    for id in tables.of_person(tx, person) + tables.of_person(tx, person, open=False):
        if screen := screens.find(tx, id, person):
            screens.remove(tx, screen)
        try:
            # Two steps, so that a match which ends here is rated as a loss before the name goes.
            with editing(tx, id) as table:
                _leave(table, person)
            with editing(tx, id) as table:
                _anonymise(table, person)
        except Damaged:
            tables.erase(tx, id)  # the name cannot be picked out of it
        else:
            if not table.people and not table.chat:
                tables.erase(tx, id)
    for store in (results, notes, lanes, outages, profiles):
        store.erase(tx, person)


def _leave(table: Table, person: int) -> None:
    if table.closed or (seat := table.seat_of(person)) is None:
        return
    if table.match is None:
        lobby.leave(table, person)
    elif table.seats[seat].status != Status.RESIGNED:
        play.resign(table, person)


def _anonymise(table: Table, person: int) -> None:
    for seat in table.seats:
        if seat.person == person:
            seat.person, seat.name = None, ""
    if table.host == person:
        table.host = None
