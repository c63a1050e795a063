"""Forgetting a person. Their old matches are erased in batches, so that play does not wait."""

import re

from handlers.i18n.translator import names_in
from handlers.outbox import destinations, displays, messages, outages, prompts
from handlers.outbox.displays import TableId
from handlers.outbox.payloads import Reply
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement import boards, publishing, screens
from handlers.screens.prompts import Prompt
from handlers.storage import live_check
from handlers.telegram.addresses import Private
from rummy.names import first_name, undecorated
from rummy.people import erasure
from rummy.storage import cups, erasures, idempotency, tables
from rummy.storage.transaction import Transaction
from rummy.tables.public import Person
from rummy.tables.repository import TableEditor
from rummy.tables.table import Table


def begin(uow: UnitOfWork, person: int) -> bool:
    """Returns True if nothing is left for `erase_batch` to do. The erasure job calls `end`."""
    tx = uow.tx
    entered, seated = cups.of_person(tx, person), tables.of_person(tx, person)
    boards.redraw_for(uow, person)
    publishing.forget(uow, erasure.erase_present(publishing.editor(uow), person))
    for id in sorted({*seated, *displays.open_tables_that_mention(tx, person)}):
        _take_off_display(uow, id, person)
    for id in entered:
        if row := cups.read(tx, id):
            screens.show_cup(uow, id, row[1])
    erasures.begin(tx, person)
    done = erase_batch(uow, person)
    outages.erase(tx, person)
    live_check.erase(tx, person)
    idempotency.forget(tx, f"used/{person}/")
    _drop_messages_about(tx, uow.profile(person).person)
    uow.erase(person)
    return done


def erase_batch(uow: UnitOfWork, person: int) -> bool:
    """Take the person out of a few old matches. Returns True once none are left."""

    def publish(table: Table, _: object) -> None:
        """Normal publishing would edit the person's old messages, which would store their id."""
        _take_off_display(uow, table.id, person)

    erased, more = erasure.erase_past(TableEditor(uow.tx, publish, uow.edited), person)
    publishing.forget(uow, erased)
    return not more


def end(tx: Transaction, person: int, *, patient: bool) -> bool:
    """Erase the queue that carried the last reply. Returns False to wait for that reply to go."""
    if destinations.read(tx, Private(person)).due_at is not None and patient:
        return False
    destinations.erase_idle(tx, person)
    outages.erase(tx, person)
    erasures.end(tx, person)
    return True


def _take_off_display(uow: UnitOfWork, table_id: int, person: int) -> None:
    display = uow.display(TableId(table_id))
    display.screens = [each for each in display.screens if each.address.owner != person]
    display.prompts = [each for each in display.prompts if each.address.owner != person]
    prompts.delete(uow, display.subject, lambda sent: sent.prompt.person == person)
    display.failing = [each for each in display.failing if each.owner != person]
    display.awaiting_start = [each for each in display.awaiting_start if each != person]
    display.unconfirmed = [each for each in display.unconfirmed if each != person]


def _drop_messages_about(tx: Transaction, person: Person) -> None:
    """Drop the unsent alerts and replies, in any chat, that hold the person's id or name.

    A reply is finished text, so only a name that reads just like theirs is mistaken for it.
    """
    id = re.compile(rf"(?<!\d){person.id}(?!\d)")
    forms = (person.name, undecorated(person.name), first_name(person.name))
    name = re.compile(rf"({'|'.join(map(re.escape, forms))})( \d+)?")  # namesakes are numbered
    for message in messages.holding(tx, Prompt, Reply):
        payload = message.payload()
        names = names_in(payload.text) if isinstance(payload, Reply) else []
        if id.search(message.data) or any(map(name.fullmatch, names)):
            messages.remove(tx, message)
