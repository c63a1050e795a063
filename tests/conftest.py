import gc
import os

import pytest

from rummy import players
from tests.postgres import Postgres

pytest.register_assert_rewrite("tests.e2e.world", "tests.e2e.playing", "tests.e2e.traffic")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests of real processes spend much time waiting."""
    return min(8, (os.cpu_count() or 1) + 1)


def pytest_testnodeready():
    """Fill Numba's cache while the workers collect, or each, and every bot, would compile."""
    players.warm()


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("faults", "process"):
            item.add_marker("slow")
    # The fault trials mostly wait, so they go first and the rest is done meanwhile.
    items.sort(key=lambda item: item.path.parent.name != "faults")


def pytest_collection_finish():
    """As in the real bot, so that no full collection walks the libraries."""
    gc.set_threshold(20_000)
    gc.freeze()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.again_on_postgres)])
def database_url(request, tmp_path):
    """A new database of each kind, with no schema."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'rummy.db'}"
    return request.getfixturevalue("postgres").new_database()
