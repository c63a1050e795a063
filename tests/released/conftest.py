"""The bot, upgraded from the release of commit 3267a20.

make_fixtures.py wrote the data files with that commit's code:

- database.jsonl is every row of its database.
- chats.jsonl is its people, groups and messages.
- tables.jsonl and profiles.jsonl are what it read in those rows.
- presses.jsonl is buttons and links that it had sent, in order, with what each then did.
"""

import pytest

from tests.e2e.world import running
from tests.released.restoring import restore_chats, restore_database

collect_ignore = ["make_fixtures.py"]


@pytest.fixture
async def upgraded(database_url, caplog):
    """It has just started, some minutes after the release stopped, and has sent nothing yet."""
    await restore_database(database_url)
    async with running(database_url, caplog) as world:
        restore_chats(world.tg)
        yield world
