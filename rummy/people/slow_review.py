"""A review that is worked out a piece at a time, so that other thinking can come in between."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from rummy.coaching.reviewing import Review, review_in_pieces
from rummy.match import Setup
from rummy.record import LogEntry
from rummy.storage.reviews import ReviewKey, StoredMistake

_PIECE_SECONDS = 0.01


class Findings(NamedTuple):
    accuracy: int | None
    mistakes: list[StoredMistake]


_under_way: dict[ReviewKey, Iterator[Review | None]] = {}
"""This process's one review. It stays here between pieces, as sending it back would cost more."""


def begin(key: ReviewKey, setup: Setup, entries: list[LogEntry], seat: int) -> None:
    _under_way.clear()
    _under_way[key] = review_in_pieces(setup, entries, seat)


def resume(key: ReviewKey) -> Findings | None:
    """Do one more piece. Returns None if that was not the last."""
    work, until = _under_way[key], time.monotonic() + _PIECE_SECONDS
    while not (review := next(work)):
        if time.monotonic() >= until:
            return None
    mistakes = [StoredMistake(*key, step, m.kind, m.loss) for step, m in review.lessons.items()]
    return Findings(review.accuracy, mistakes)
