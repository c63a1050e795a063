"""Forgetting a person. Their old matches are erased in batches, so that play does not wait."""

from handlers.outbox import outages
from handlers.outbox.displays import TableId
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement import boards, publishing, screens
from handlers.telegram.addresses import Private
from rummy.storage import cups, erasures
from rummy.tables import erasure
from rummy.tables.repository import TableEditor
from rummy.tables.table import Table


def begin(uow: UnitOfWork, person: int) -> bool:
    """Returns True if nothing is left for `erase_batch` to do."""
    tx = uow.tx
    entered = cups.of_person(tx, person)
    boards.redraw_for(uow, person)
    publishing.forget(uow, erasure.erase_present(publishing.editor(uow), person))
    for id in entered:
        if row := cups.read(tx, id):
            screens.show_cup(uow, id, row[1])
    erasures.begin(tx, person)
    done = erase_batch(uow, person)
    outages.erase(tx, person)
    uow.erase(person)
    return done


def erase_batch(uow: UnitOfWork, person: int) -> bool:
    """Take the person out of a few old matches. Returns True once none are left."""

    def remove_screens(table: Table, _: object) -> None:
        """Normal publishing would edit the person's old messages, which would store their id."""
        display = uow.display(TableId(table.id))
        for screen in display.owned_by(person):
            screens.remove(display, screen.address)
        display.set_failing(Private(person), False)
        display.awaiting_start = [each for each in display.awaiting_start if each != person]

    erased, more = erasure.erase_past(TableEditor(uow.tx, remove_screens, uow.edited), person)
    publishing.forget(uow, erased)
    if not more:
        erasures.end(uow.tx, person)
    return not more
