"""Everything random in a match, derived from its seed by HMAC-SHA256 (docs/fairness.md)."""

import hmac
import secrets
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def new_seed() -> str:
    """256 secret bits, as 64 hex digits."""
    return secrets.token_hex(32)


def derive(seed: str, label: str) -> bytes:
    return hmac.digest(seed.encode(), label.encode(), "sha256")


def number(seed: str, label: str) -> int:
    return int.from_bytes(derive(seed, label))


def commitment(seed: str) -> str:
    """The hash that is shown at the start, and proves later that the seed never changed."""
    return derive(seed, "hash").hex()


def shuffled(items: Sequence[T], seed: str, label: str) -> tuple[T, ...]:
    """The items, sorted by the HMAC of `label/position`.

    Unlike `random.shuffle`, this cannot change between Python versions.
    """
    order = sorted(range(len(items)), key=lambda position: derive(seed, f"{label}/{position}"))
    return tuple(items[position] for position in order)
