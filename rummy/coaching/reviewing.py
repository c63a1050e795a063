"""A player's costliest decisions in a match."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rummy.coaching.advice import Advice, values
from rummy.coaching.reasons import explain
from rummy.match import Setup
from rummy.moves import Move, TimeOut, Undo, parse_move
from rummy.players import ROSTERS
from rummy.record import LogEntry, steps
from rummy.state import Phase, View

MOST_JUDGED = 500
MOST_SHOWN = 3
LEAST_CHANCE, LEAST_POINTS = 0.01, 3.0
"""A smaller loss is a matter of taste, or within hard's own error."""


@dataclass(frozen=True)
class Mistake:
    view: View
    played: Move
    better: Advice
    chance: float | None
    """The chance of winning the match that it cost, where hard can estimate one."""


@dataclass(frozen=True)
class Review:
    decisions: int
    judged: int
    """Fewer than `decisions` in a very long match, whose last ones are judged."""
    sound: int
    mistakes: tuple[Mistake, ...]
    """The costliest first."""


def review(setup: Setup, entries: Iterable[LogEntry], seat: int) -> Review:
    last = deque(enumerate(_decisions(setup, entries, seat), 1), maxlen=MOST_JUDGED)
    in_chances = ROSTERS[setup.game].values_are_chances
    losses = []
    for _, (view, played, won) in last:
        if not won:
            worth = values(view)
            best = max(worth, key=worth.__getitem__)
            loss = worth[best] - worth[played]
            if loss >= (LEAST_CHANCE if in_chances else LEAST_POINTS):
                losses.append((loss, view, played, best))
    # A card that should have gone stays wrong turn after turn, and is one lesson.
    lessons: dict[tuple[int, Move], Mistake] = {}
    for loss, view, played, best in sorted(losses, key=lambda each: -each[0]):
        if len(lessons) < MOST_SHOWN and (view.number, best) not in lessons:
            chance = loss if in_chances else None
            advice = Advice(best, explain(view, best))
            lessons[view.number, best] = Mistake(view, played, advice, chance)
    decisions = last[-1][0] if last else 0
    return Review(decisions, len(last), len(last) - len(losses), tuple(lessons.values()))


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
