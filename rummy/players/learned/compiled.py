"""Numba, with a cache that survives upgrades and read-only installs."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
F = TypeVar("F", bound=Callable[..., Any])

lowest_bit = cast(Callable[[int], int], trailing_zeros)
"""The place of the lowest set bit. Only compiled code can call it."""

_SOURCES = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
_RELEASE = sha256(b"".join(text for text in _SOURCES if b"@compiled" in text)).hexdigest()[:8]


def compiled(function: F) -> F:
    """Compile on first use, and keep the result beside the source or in the user's cache."""
    # Numba notices a change only in the function's own file, not in the files that it calls.
    function.__qualname__ += f"_{_RELEASE}"
    jit = cast(Callable[..., F], numba.jit)
    options = {"error_model": "numpy", "fastmath": {"contract"}, "no_cfunc_wrapper": True}
    try:
        return jit(function, cache=True, **options)
    except RuntimeError:  # nowhere to write, so each process compiles for itself
        return jit(function, **options)
