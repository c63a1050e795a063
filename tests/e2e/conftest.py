"""Each kind of database is migrated once. A test gets a copy of it, or gets it emptied."""

import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from rummy.storage import schema
from rummy.storage.database import open_database
from tests.e2e.world import running


def _migrate(url):
    async def open_and_close():
        async with open_database(url):
            pass

    with ThreadPoolExecutor(1) as thread:  # this thread's loop is the test's
        thread.submit(asyncio.run, open_and_close()).result()


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("migrated") / "rummy.db"
    _migrate(f"sqlite:///{file}")
    return file


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    _migrate(url := postgres.new_database())
    return url


@pytest.fixture
def sqlite_url(migrated_file, tmp_path):
    return f"sqlite:///{shutil.copy(migrated_file, tmp_path)}"


@pytest.fixture
def postgres_url(postgres, migrated_postgres):
    postgres.truncate(migrated_postgres, schema.metadata.tables)
    return migrated_postgres


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.again_on_postgres)])
def migrated_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def world(migrated_url, caplog):
    """The bot on each database in turn."""
    async with running(migrated_url, caplog) as world:
        yield world


@pytest.fixture
async def lite(sqlite_url, caplog):
    """The bot on SQLite alone, for long tests of things that no database could change."""
    async with running(sqlite_url, caplog) as world:
        yield world
