import pytest

from tests.e2e.world import running


@pytest.fixture
async def world(database_url, caplog):
    """The bot on each database in turn."""
    async with running(database_url, caplog) as world:
        yield world


@pytest.fixture
async def lite(tmp_path, caplog):
    """The bot on SQLite alone, for long tests of things that no database could change."""
    async with running(f"sqlite:///{tmp_path / 'rummy.db'}", caplog) as world:
        yield world
