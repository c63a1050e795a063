"""Databases that already hold many tables: open, in mid-round, each with its player and its log."""

import time
from functools import partial

from sqlalchemy import insert, select

from handlers import profiles
from handlers import schema as bot_schema
from handlers.outbox import publishing
from handlers.profiles import Profile
from rummy.storage import schema
from rummy.storage.database import open_database
from rummy.storage.transaction import Transaction
from rummy.tables import creation, play
from rummy.tables.config import NO_CLOCK, TableConfig
from rummy.tables.table import Actor

_FIRST_PERSON = 1_000_000_000
_BATCH = 2000


async def fill(url: str, tables: int) -> None:
    async with open_database(url) as db:
        if tables:
            await db.run(_template)
            for first in range(2, tables + 1, _BATCH):
                await db.run(partial(_copies, range(first, min(first + _BATCH, tables + 1))))


def _template(tx: Transaction) -> None:
    person = Profile(_FIRST_PERSON + 1, "Stored", reachable=True)
    profiles.save(tx, person)
    table = creation.solo(publishing.editor(tx), person.person, TableConfig(pace=NO_CLOCK))
    with publishing.editor(tx).editing(table.id) as table:
        while table.turn is not None and (table.running.step < 10 or table.turn != 0):
            move = table.game.on_timeout(table.running.view(table.turn))
            play.apply(table, table.turn, Actor.PERSON, [move])
    forget_unsent(tx)


def forget_unsent(tx: Transaction) -> None:
    tx(bot_schema.screens.update().values(stale=False))
    tx(bot_schema.destinations.update().values(due_at=None, leased_until=time.time()))
    tx(bot_schema.outbox_messages.delete())


def _copies(ids: range, tx: Transaction) -> None:
    """Table 1 again under each id. Their deadlines are spread over the coming month."""
    for table, key in (
        (schema.tables, "id"),
        (schema.seats, "table_id"),
        (schema.log, "table_id"),
        (bot_schema.screens, "table_id"),
        (bot_schema.profiles, "id"),
        (bot_schema.destinations, "chat"),
    ):
        first = _FIRST_PERSON + 1 if table in (bot_schema.profiles, bot_schema.destinations) else 1
        rows = tx(select(table).where(table.c[key] == first)).mappings().all()
        copies = [_renumbered(dict(row), key, first - 1 + id, id) for id in ids for row in rows]
        tx.connection.execute(insert(table), copies)


def _renumbered(row: dict, key: str, value: int, id: int) -> dict:
    old, new = _FIRST_PERSON + 1, _FIRST_PERSON + id
    for name, was in row.items():
        if was == old:
            row[name] = new
        elif name in ("state", "data"):
            row[name] = was.replace(str(old), str(new)).replace(',"id":1,', f',"id":{id},')
        elif name == "deadline":
            row[name] = was - id * 7919 % (29 * 86_400)
    return row | {key: value}
