"""What lets several workers share a database."""

import asyncio
from functools import partial

import pytest

from handlers.outbox import destinations, outages
from handlers.outbox.displays import TableId
from handlers.outbox.unit_of_work import unit_of_work
from handlers.telegram.addresses import Private
from rummy.storage import idempotency, key_values, tables
from rummy.storage.database import open_database
from rummy.storage.transaction import Conflict


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
async def db(database_url):
    async with open_database(database_url, Clock()) as db:
        yield db


async def test_writing_a_table_with_a_stale_version_is_a_conflict(db):
    id = await db.run(tables.reserve)

    def twice(tx):
        tables.write(tx, id, 0, state="first")
        with pytest.raises(Conflict):
            tables.write(tx, id, 0, state="second")
        return tables.read(tx, id).state

    assert await db.run(twice) == "first"


async def test_an_error_rolls_the_whole_transaction_back(db):
    def half(tx):
        key_values.write(tx, "name", "value")
        raise LookupError

    with pytest.raises(LookupError):
        await db.run(half)
    assert await db.run(partial(key_values.read, name="name")) is None


async def test_each_destination_is_claimed_once_until_its_lease_ends(db):
    due = [Private(2**51 + n) for n in range(20)]

    def queue(tx):
        with unit_of_work(tx) as uow:
            for address in due:
                uow.redraw(TableId(1), address)

    await db.run(queue)
    claim = partial(destinations.claim, most=6, until=1030)
    shares = await asyncio.gather(*(db.run(claim) for _ in range(5)))
    assert sorted((each for share in shares for each in share), key=str) == due
    assert await db.run(claim) == []
    db.clock.wall.now = 1030
    assert len(await db.run(claim)) == 6


async def test_only_one_of_many_concurrent_uses_of_an_idempotency_key_succeeds(db):
    firsts = await asyncio.gather(
        *(db.run(partial(idempotency.first_time, key="k")) for _ in range(8))
    )
    assert sum(firsts) == 1


async def test_overlapping_outages_count_once_and_only_for_their_destination(db):
    def lost(tx):
        outages.record(tx, None, 890, 920)
        outages.record(tx, Private(7), 910, 930)
        outages.record(tx, Private(7), 990, 1050)
        return outages.lost(tx, 900, Private(7)), outages.lost(tx, 900, Private(8))

    assert await db.run(lost) == (40, 20)
