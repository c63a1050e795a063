"""A review that is worked out a piece at a time, so that other thinking can come in between."""

import time
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from rummy.coaching.judging import Decision, Mistake
from rummy.coaching.puzzles import moves_made
from rummy.coaching.reviewing import FEWEST_FOR_ACCURACY, MOST_JUDGED, _accuracy, _decisions
from rummy.match import Setup
from rummy.moves import Move
from rummy.record import LogEntry
from rummy.state import View
from rummy.storage.reviews import ReviewKey, StoredMistake

_PIECE_SECONDS = 0.01


class Findings(NamedTuple):
    accuracy: int | None
    mistakes: list[StoredMistake]


_under_way: dict[ReviewKey, Iterator[Findings | None]] = {}
"""This process's one review. It stays here between pieces, as sending it back would cost more."""


def begin(key: ReviewKey, setup: Setup, entries: list[LogEntry], seat: int) -> None:
    _under_way.clear()
    _under_way[key] = _work(key, setup, entries, seat)


def resume(key: ReviewKey) -> Findings | None:
    """Do one more piece. Returns None if that was not the last."""
    work, until = _under_way[key], time.monotonic() + _PIECE_SECONDS
    while not (findings := next(work)) and time.monotonic() < until:
        pass
    return findings


def _work(
    key: ReviewKey, setup: Setup, entries: list[LogEntry], seat: int
) -> Iterator[Findings | None]:
    """Yields None wherever it can pause, and at last the findings."""
    step_at: dict[View, int] = {}
    for step, view, _ in moves_made(setup, entries):
        step_at[view] = step
        yield None
    choices: deque[tuple[View, Move, bool]] = deque(maxlen=MOST_JUDGED)
    for choice in _decisions(setup, entries, seat):
        choices.append(choice)
        yield None
    judged, lessons = [], dict[tuple[int, Move], Mistake]()
    for view, played, won in choices:
        if not won:
            judged.append((decision := Decision(view), played))
            if mistake := decision.mistake(played):
                # A card that should have gone stays wrong turn after turn, and is one lesson.
                lesson = view.number, mistake.better.move
                lessons[lesson] = max(lessons.get(lesson, mistake), mistake, key=lambda m: m.loss)
        yield None
    yield Findings(
        _accuracy(judged) if len(choices) >= FEWEST_FOR_ACCURACY else None,
        [StoredMistake(*key, step_at[m.view], m.kind, m.loss) for m in lessons.values()],
    )
