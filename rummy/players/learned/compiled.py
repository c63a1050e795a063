"""Numba, with a cache that survives upgrades, read-only installs, damage and a full disk."""

# Numba's cache classes have no annotations.
# mypy: allow-untyped-calls

import logging
import pickle
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
F = TypeVar("F", bound=Callable[..., Any])

lowest_bit = cast(Callable[[int], int], trailing_zeros)
"""The place of the lowest set bit. Only compiled code can call it."""

_SOURCES = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
_RELEASE = sha256(b"".join(text for text in _SOURCES if b"@compiled" in text)).hexdigest()[:8]

_log = logging.getLogger("rummy")


class _CheckedFiles(IndexDataCacheFile):
    """Each file ends in a checksum, since damaged machine code would load, and then crash."""

    def _dump(self, obj: object) -> bytes:
        data: bytes = super()._dump(obj)
        return data + sha256(data).digest()

    def _load_data(self, name: str) -> object:
        data = Path(self._data_path(name)).read_bytes()
        if sha256(data[:-32]).digest() != data[-32:]:
            raise pickle.UnpicklingError("wrong checksum")
        return pickle.loads(data)


class _ForgivingCache(FunctionCache):
    """Numba's own fails the call if it cannot read or write a file, and does so for ever."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, stamp)

    def load_overload(self, sig: object, target_context: object) -> object:
        try:
            return super().load_overload(sig, target_context)
        except Exception as error:  # a damaged pickle can raise anything
            _log.warning("Numba's cache is damaged (%s). Compiling again.", type(error).__name__)
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: object, data: object) -> None:
        with suppress(Exception):  # the next process then compiles for itself
            super().save_overload(sig, data)


def compiled(function: F) -> F:
    """Compile on first use, and keep the result beside the source or in the user's cache."""
    # Numba notices a change only in the function's own file, not in the files that it calls.
    function.__qualname__ += f"_{_RELEASE}"
    jit = cast(Callable[..., Any], numba.jit)
    dispatcher = jit(function, error_model="numpy", fastmath={"contract"}, no_cfunc_wrapper=True)
    with suppress(RuntimeError):  # nowhere to write, so each process compiles for itself
        dispatcher._cache = _ForgivingCache(function)  # as `cache=True` sets Numba's own
    return cast(F, dispatcher)
