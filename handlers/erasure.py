"""Forgetting a person. A long past is erased in the background, so that play does not wait."""

import asyncio

from handlers import profiles
from handlers.jobs import JobPoller
from handlers.outbox import (
    cup_screens,
    destinations,
    messages,
    outages,
    publishing,
    screens,
)
from rummy.storage import cups, erasures
from rummy.storage.database import Database
from rummy.storage.transaction import Transaction
from rummy.tables import cup_repository, erasure
from rummy.tables.repository import TableEditor
from rummy.tables.table import Table

_POLL = 60


def begin(tx: Transaction, person: int) -> bool:
    """True if that was all of it."""
    entered = cups.of_person(tx, person)
    publishing.forget(tx, erasure.erase_present(publishing.editor(tx), person))
    for cup in (cup_repository.load(tx, id) for id in entered):
        cup_screens.refresh(tx, cup.id, cup.group)
    erasures.begin(tx, person)
    done = _go_on(tx, person)
    for store in (messages, destinations, outages, profiles):
        store.erase(tx, person)
    return done


def _go_on(tx: Transaction, person: int) -> bool:
    def drop_screens(table: Table, _: object) -> None:
        """Publishing would edit each of their old messages, and store their id to do it."""
        for screen in screens.of_audience(tx, table.id, person):
            screens.remove(tx, table_id=table.id, **screen.destination._asdict())

    erased, more = erasure.erase_past(TableEditor(tx, drop_screens), person)
    publishing.forget(tx, erased)
    if not more:
        erasures.end(tx, person)
    return not more


def poller(db: Database) -> JobPoller[int]:
    def claim(tx: Transaction, _: int) -> tuple[list[int], None]:
        person = erasures.first(tx)
        return [] if person is None else [person], None

    async def finish(person: int) -> None:
        try:
            while not await db.run(lambda tx: _go_on(tx, person), durable=False):
                pass
        except Exception:
            await asyncio.sleep(_POLL)  # or it would be claimed again at once
            raise

    return JobPoller(db, erasures.ERASING, claim, finish, capacity=1, interval=_POLL)
