"""What the bot's machine can do to it: set its clock back, and spoil or lose Numba's cache."""

import shutil
import struct
import time
from pathlib import Path


class Host:
    customize = Path(__file__).with_name("settable_clock")

    def __init__(self, folder):
        self._clock, self._behind = folder / "clock", 0
        self._clock.write_bytes(struct.pack("d", 0))
        self.cache = folder / "numba"

    def clock(self):
        return time.time() - self._behind

    def set_clock_back(self, seconds):
        self._behind += seconds
        with self._clock.open("r+b") as file:  # in place, since the bot has it mapped
            file.write(struct.pack("d", self._behind))

    def empty_cache_files(self, rng):
        """An index and a compiled function, as a full disk or a power cut leaves them."""
        for kind in ("*.nbi", "*.nbc"):
            rng.choice(sorted(self.cache.rglob(kind))).write_bytes(b"")

    def delete_cache(self):
        shutil.rmtree(self.cache, ignore_errors=True)
