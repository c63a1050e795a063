"""Whatever happens to Numba's cache, compiled code still runs."""

import errno
import os

import numba
import pytest

from rummy.players.learned.compiled import compiled


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    return tmp_path


def comes_from_cache():
    """Calls a new copy of one function, as a new process would."""

    @compiled
    def double(number):
        return 2 * number

    assert double(21) == 42
    return bool(double.stats.cache_hits)


@pytest.mark.parametrize(
    ("files", "damage"),
    [
        ("*.nbi", lambda data: b""),
        ("*.nbc", lambda data: b""),
        ("*.nbc", lambda data: data[:200] + bytes(512) + data[712:]),
    ],
)
def test_a_damaged_file_is_compiled_again_and_mended(cache, files, damage):
    assert not comes_from_cache()
    (file,) = cache.rglob(files)
    file.write_bytes(damage(file.read_bytes()))
    assert not comes_from_cache()
    assert comes_from_cache()


def test_a_full_disk_costs_only_the_cache(cache, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "replace", fail)
    assert not comes_from_cache()
    assert not list(cache.rglob("*.nb*"))
