"""A player's accuracy in a match, and their costliest decisions."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import exp

from rummy.coaching.claims import MistakeKind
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
    mistakes: tuple[Mistake, ...]
    """The costliest lessons, the costliest first."""
    accuracy: int | None
    """100 for hard's own moves, and about 14 for random ones. None with too few decisions."""
    costs: Mapping[MistakeKind, float]
    """The loss in all the lessons of each kind, shown or not."""


def review(setup: Setup, entries: Iterable[LogEntry], seat: int) -> Review:
    last = deque(enumerate(_decisions(setup, entries, seat), 1), maxlen=MOST_JUDGED)
    judged = [(Decision(view), played) for _, (view, played, won) in last if not won]
    mistakes = [mistake for decision, played in judged if (mistake := decision.mistake(played))]
    costs: dict[MistakeKind, float] = defaultdict(float)
    # A card that should have gone stays wrong turn after turn, and is one lesson.
    lessons: dict[tuple[int, Move], Mistake] = {}
    for mistake in sorted(mistakes, key=lambda each: -each.loss):
        costs[mistake.kind] += mistake.loss
        lessons.setdefault((mistake.view.number, mistake.better.move), mistake)
    return Review(
        decisions=last[-1][0] if last else 0,
        judged=len(last),
        sound=len(last) - sum(played not in decision.right for decision, played in judged),
        mistakes=tuple(lessons.values())[:MOST_SHOWN],
        accuracy=_accuracy(judged) if len(last) >= FEWEST_FOR_ACCURACY else None,
        costs=dict(costs),
    )


def _accuracy(judged: list[tuple[Decision, Move]]) -> int:
    """Falls with the loss, as a share of what random moves would lose in the same positions.

    A share has no unit, so it means the same in a short match as in a long one.
    """
    lost = sum(decision.losses[played] for decision, played in judged)
    at_stake = sum(decision.stake for decision, _ in judged)
    return round(100 * exp(-_STEEPNESS * lost / at_stake)) if lost else 100


def _decisions(
    setup: Setup, entries: Iterable[LogEntry], seat: int
) -> Iterator[tuple[View, Move, bool]]:
    """The person's own choices, and whether each one's turn won the round.

    A play that was undone, or that a time-out dropped, is no choice that they made.
    """
    turn: list[tuple[View, Move]] = []
    for before, (mover, actor, what), after in steps(setup, entries):
        if mover != seat or before.turn != seat or after.step == before.step:
            continue
        move = parse_move(what)
        if isinstance(move, Undo | TimeOut):
            drafted = len(after.round.draft)
            turn = [(v, m) for v, m in turn if v.phase != Phase.DISCARD or len(v.draft) < drafted]
        elif actor == "person":
            view = before.view(seat)
            if len(set(view.game.moves(view)) - {Undo()}) > 1:
                turn.append((view, move))
        if after.turn != seat:
            yield from ((view, move, after.round.winner == seat) for view, move in turn)
            turn = []
    yield from ((view, move, False) for view, move in turn if view.phase != Phase.DISCARD)
