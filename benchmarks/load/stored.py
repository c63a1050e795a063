"""Databases that already hold many tables: open, in mid-round, each with its player and its log."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from sqlalchemy import insert, select

from handlers.outbox import destinations
from handlers.outbox.destinations import Destination
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement import publishing
from handlers.storage import profiles
from handlers.storage import schema as bot_schema
from handlers.storage.profiles import Profile
from rummy import players
from rummy.storage import schema
from rummy.storage.database import open_database
from rummy.storage.transaction import Transaction
from rummy.tables import creation, play
from rummy.tables.config import NO_CLOCK, TableConfig
from rummy.tables.repository import TableEditor
from rummy.tables.table import Actor, Table

_FIRST_PERSON = 1_000_000_000
_BATCH = 2000


async def fill(url: str, tables: int) -> None:
    async with open_database(url) as db:
        if tables:
            await db.run(_template)
            for first in range(2, tables + 1, _BATCH):
                await db.run(partial(_copies, range(first, min(first + _BATCH, tables + 1))))


def _template(tx: Transaction, *, to_the_end: bool = False) -> None:
    person = Profile(_FIRST_PERSON + 1, "Stored", reachable=True)
    profiles.save(tx, person)
    with editor_without_sending(tx) as editor:
        table = creation.solo(editor, person.person, TableConfig(pace=NO_CLOCK))
        with editor.editing(table.id) as table:
            while table.turn is not None and (table.running.step < 10 or table.turn != 0):
                move = table.game.on_timeout(table.running.view(table.turn))
                play.apply(table, table.turn, Actor.PERSON, [move])
            while to_the_end and not table.closed:
                _play_on(table)


def _play_on(table: Table) -> None:
    """Deal, or make the medium computer's move for the seat on turn."""
    match = table.running
    if table.turn is None:
        play.next_round(table, Actor.PERSON)
    else:
        move = players.choose("medium", match.view(table.turn), match.step, effort=0)
        play.apply(table, table.turn, Actor.PERSON, [move])


@contextmanager
def editor_without_sending(tx: Transaction) -> Iterator[TableEditor]:
    """What the changes would send is dropped, as if it had been sent long ago."""
    yield publishing.editor(uow := UnitOfWork(tx))
    idle = [Destination(address, leased_until=tx.now) for address in uow.flush()]
    destinations.save(tx, idle)
    tx(bot_schema.outbox_messages.delete())


def _copies(ids: range, tx: Transaction) -> None:
    """Table 1 again under each id. Their deadlines are spread over the coming month."""
    person = _FIRST_PERSON + 1
    for table, key, value in (
        (schema.tables, "id", 1),
        (schema.seats, "table_id", 1),
        (schema.log, "table_id", 1),
        (schema.reviews, "table_id", 1),
        (bot_schema.displays, "subject", "table 1"),
        (bot_schema.profiles, "id", person),
        (bot_schema.destinations, "owner", person),
    ):
        rows = tx(select(table).where(table.c[key] == value)).mappings().all()
        if copies := [_renumbered(dict(row), id) for id in ids for row in rows]:
            tx.connection.execute(insert(table), copies)


async def queue_reviews(url: str, count: int) -> None:
    """Fill an empty database with finished matches that all wait for their review."""
    async with open_database(url) as db:
        await db.run(partial(_template, to_the_end=True))
        await db.run(partial(_copies, range(2, count + 1)))


def _renumbered(row: dict, id: int) -> dict:
    old, new = _FIRST_PERSON + 1, _FIRST_PERSON + id
    for name, was in row.items():
        if was == old:
            row[name] = new
        elif name in ("id", "table_id"):
            row[name] = id
        elif name in ("state", "data", "subject", "address"):
            text = was.replace(str(old), str(new)).replace(',"id":1,', f',"id":{id},', 1)
            row[name] = text.replace("table 1", f"table {id}")
        elif name == "deadline" and was:
            row[name] = was - id * 7919 % (29 * 86_400)
    return row
