"""The bot, upgraded from each release.

Each folder is named after a released commit. To make its data, a script ran that commit's bot
against the sandbox and played until every kind of table existed. It then held back the last
deliveries, stopped the bot and wrote everything down. Such a script runs only on its own commit,
so it is not kept. The data is never made again: a new release gets a new folder.

- database.jsonl is every row of the release's database.
- chats.jsonl is its people, groups and messages.
- tables.jsonl, cups.jsonl and profiles.jsonl are what it read in those rows (see observing.py).
- presses.jsonl is buttons and links that it had sent, in order, with what each then did.
- deliveries.jsonl is what it sent, edited and deleted when it was itself started on those rows.
"""

from contextlib import asynccontextmanager

import pytest

from tests.e2e.world import running
from tests.released.restoring import FIRST, SECOND, restore_chats, restore_database


@asynccontextmanager
async def _upgraded_from(release, database_url, caplog):
    await restore_database(database_url, release)
    async with running(database_url, caplog) as world:
        restore_chats(world.tg, release)
        yield world


@pytest.fixture
async def upgraded(database_url, caplog):
    """It has started some minutes after the first release stopped, and has sent nothing yet."""
    async with _upgraded_from(FIRST, database_url, caplog) as world:
        yield world


@pytest.fixture
async def upgraded_from_second(database_url, caplog):
    """It has started some seconds after the second release stopped, and has sent nothing yet."""
    async with _upgraded_from(SECOND, database_url, caplog) as world:
        world.tg.inline_mode = True
        yield world
