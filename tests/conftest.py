import os

import pytest

from tests.postgres import Postgres

pytest.register_assert_rewrite("tests.e2e.world", "tests.e2e.playing", "tests.e2e.traffic")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests of real processes spend much time waiting."""
    return min(8, (os.cpu_count() or 1) + 1)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'rummy.db'}"
    return request.getfixturevalue("postgres").new_database()
