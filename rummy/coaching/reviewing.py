"""A player's accuracy in a match, and their costliest decisions."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import exp
from typing import NamedTuple

from rummy.coaching.judging import Decision, Mistake
from rummy.match import Setup
from rummy.moves import Move, TimeOut, Undo, parse_move
from rummy.record import LogEntry, steps
from rummy.state import Phase, View

MOST_JUDGED = 500
MOST_SHOWN = 3
FEWEST_FOR_ACCURACY = 6
_STEEPNESS = 2.0


@dataclass(frozen=True)
class Review:
    decisions: int
    judged: int
    """Fewer than `decisions` in a very long match, whose last ones are judged."""
    sound: int
    lessons: Mapping[int, Mistake]
    """By the step of the match at which each was made, the costliest first."""
    accuracy: int | None
    """100 for hard's own moves, and about 14 for random ones. None with too few decisions."""

    @property
    def steps_shown(self) -> list[int]:
        return list(self.lessons)[:MOST_SHOWN]

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """The lessons that a player is shown."""
        return tuple(self.lessons[step] for step in self.steps_shown)


class _Choice(NamedTuple):
    step: int
    view: View
    played: Move
    won: bool = False
    """Its turn won the round."""


def review(setup: Setup, entries: Iterable[LogEntry], seat: int) -> Review:
    return next(filter(None, review_in_pieces(setup, entries, seat)))


def review_in_pieces(
    setup: Setup, entries: Iterable[LogEntry], seat: int
) -> Iterator[Review | None]:
    """Yields None wherever the work can pause, and at last the review."""
    last: deque[_Choice] = deque(maxlen=MOST_JUDGED)
    decisions = 0
    for choice in _choices(setup, entries, seat):
        last.append(choice)
        decisions += 1
        yield None
    judged, mistakes = [], {}
    for step, view, played, won in last:
        if not won:
            judged.append((decision := Decision(view), played))
            if mistake := decision.mistake(played):
                mistakes[step] = mistake
        yield None
    yield Review(
        decisions=decisions,
        judged=len(last),
        sound=len(last) - sum(played not in decision.right for decision, played in judged),
        lessons=_lessons(mistakes),
        accuracy=_accuracy(judged) if len(last) >= FEWEST_FOR_ACCURACY else None,
    )


def _lessons(mistakes: Mapping[int, Mistake]) -> dict[int, Mistake]:
    """A card that should have gone stays wrong turn after turn, and makes only one lesson."""
    costliest: dict[tuple[int, Move], int] = {}
    for step, mistake in sorted(mistakes.items(), key=lambda each: -each[1].loss):
        costliest.setdefault((mistake.view.number, mistake.better.move), step)
    return {step: mistakes[step] for step in costliest.values()}


def _accuracy(judged: list[tuple[Decision, Move]]) -> int:
    """Falls with the loss, as a share of what random moves would lose in the same positions.

    A share has no unit, so it means the same in a short match as in a long one.
    """
    lost = sum(decision.losses[played] for decision, played in judged)
    at_stake = sum(decision.stake for decision, _ in judged)
    return round(100 * exp(-_STEEPNESS * lost / at_stake)) if lost else 100


def _choices(setup: Setup, entries: Iterable[LogEntry], seat: int) -> Iterator[_Choice]:
    """The person's own choices. A play that was undone, or that a time-out dropped, is not one."""
    turn: list[_Choice] = []
    for before, (mover, actor, what), after in steps(setup, entries):
        if mover != seat or before.turn != seat or after.step == before.step:
            continue
        move = parse_move(what)
        if isinstance(move, Undo | TimeOut):
            drafted = len(after.round.draft)
            turn = [c for c in turn if c.view.phase != Phase.DISCARD or len(c.view.draft) < drafted]
        elif actor == "person":
            view = before.view(seat)
            if len(set(view.game.moves(view)) - {Undo()}) > 1:
                turn.append(_Choice(before.step, view, move))
        if after.turn != seat:
            yield from (choice._replace(won=after.round.winner == seat) for choice in turn)
            turn = []
    yield from (choice for choice in turn if choice.view.phase != Phase.DISCARD)
