"""Erasing a person, while other people's matches stay whole."""

from handlers import profiles
from handlers.outbox import destinations, messages, outages, screens
from rummy.storage import results, tables
from rummy.storage.transaction import Transaction
from rummy.tables import lobby, play
from rummy.tables.repository import Damaged, editing
from rummy.tables.table import SeatStatus, Table


def erase_person(tx: Transaction, person: int) -> None:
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
    for store in (results, messages, destinations, outages, profiles):
        store.erase(tx, person)


def _leave(table: Table, person: int) -> None:
    if table.closed or (seat := table.seat_of(person)) is None:
        return
    if table.match is None:
        lobby.leave(table, person)
    elif table.seats[seat].status != SeatStatus.RESIGNED:
        play.resign(table, person)


def _anonymise(table: Table, person: int) -> None:
    for seat in table.seats:
        if seat.person == person:
            seat.person, seat.name = None, ""
    if table.host == person:
        table.host = None
