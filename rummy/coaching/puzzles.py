"""Finding puzzles: decisions with one clearly best move, and a reason that can be counted."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count, islice
from math import log2
from typing import NamedTuple

from rummy import chance, players, record
from rummy.coaching.judging import Decision
from rummy.match import Match, Setup
from rummy.moves import Add, Declare, Lay, Move, Swap, parse_move
from rummy.record import LogEntry
from rummy.state import Phase, View

FIRST_RATING = 1000
RETURNS_AFTER_DAYS = 3
CLEAR_LOSS = 2.0
"""Every wrong move loses at least this, which is twice what makes a move a mistake."""
MOST_RIGHT = 2
"""The best move, and at most one that is nearly as good."""
_NEAR = 100
"""A puzzle whose difficulty is this near to the rating ends the search."""
_CHOICE, _MOST_POSITIONS = 8, 100
"""The search also ends after this many puzzles, or positions."""
_K_FACTOR = 40


@dataclass(frozen=True)
class Puzzle:
    view: View
    right: tuple[Move, ...]
    """The best first."""
    tempting: Move
    """The wrong move that a right answer is compared with."""
    difficulty: int
    """The rating of someone who would solve it half of the time."""
    step: int | None = None
    """Set if a person played the tempting move, at this step of a match."""


class MoveMade(NamedTuple):
    step: int
    view: View
    """What the seat on turn saw."""
    played: Move


@dataclass(frozen=True, kw_only=True)
class Posed:
    """A puzzle that a person has been asked, and where they stand."""

    id: int
    puzzle: Puzzle
    asked: int
    """How many times they have been asked it."""
    is_own: bool
    """It is from one of their matches, in which they played the tempting move."""
    is_open: bool
    """It waits for their first answer."""
    missed: bool
    rating: int
    change: int
    """What their answer did to the rating."""


def puzzle_at(view: View, played: Move | None = None, step: int | None = None) -> Puzzle | None:
    """The position as a puzzle, if it makes one. `played` is a mistake that was made in it."""
    # Laying melds takes several moves whose order hardly matters, and declaring takes no thought.
    moves = view.game.moves(view)
    if len(moves) < 2 or any(isinstance(move, Lay | Add | Swap | Declare) for move in moves):
        return None
    decision = Decision(view)
    right = decision.right
    wrong = [move for move in decision.losses if move not in right]
    if not wrong or len(right) > MOST_RIGHT or (played and played not in wrong):
        return None
    if (margin := decision.losses[wrong[0]]) < CLEAR_LOSS:
        return None
    tempting = played or wrong[0]
    mistake = decision.mistake(tempting)
    if not (mistake and mistake.countable and mistake.better.move == right[0]):
        return None
    if not all(decision.mistake(move) for move in wrong):  # any answer must get its explanation
        return None
    return Puzzle(view, tuple(right), tempting, _difficulty(decision, margin), step)


def _difficulty(decision: Decision, margin: float) -> int:
    """An estimate, which rises with more moves, a closer runner-up, and weaker players' errors.

    It is a rule of thumb, and has not been fitted to people's answers.
    """

    def fools(level: players.Level) -> bool:
        return players.choose(level, decision.view, 0) not in decision.right

    choice = log2(len(decision.losses) / len(decision.right))
    closeness = CLEAR_LOSS / margin
    return round(600 + 100 * choice + 300 * closeness + 200 * fools("easy") + 400 * fools("medium"))


def seeded_play(setup: Setup) -> Iterator[Match]:
    """Every position of one first round after another, as medium plays them."""
    for number in count():
        match = Match.start(replace(setup, seed=f"{setup.seed}/{number}"))
        while (seat := match.turn) is not None:
            yield match
            match = match.apply(seat, players.choose("medium", match.view(seat), match.step))[0]


def seeded_puzzle(setup: Setup, rating: int) -> Puzzle | None:
    """Two in three look for a discard first, since draws make easier and far commoner puzzles."""

    def search(phases: Container[Phase]) -> Puzzle | None:
        views = (each.view(each.turn) for each in seeded_play(setup) if each.round.phase in phases)
        return nearest(map(puzzle_at, islice(views, _MOST_POSITIONS)), rating)

    discard = search([Phase.DISCARD]) if chance.number(setup.seed, "puzzle") % 3 else None
    return discard or search([Phase.DRAW, Phase.OFFER])


def own_puzzle(
    setup: Setup, entries: Iterable[LogEntry], steps: Container[int], rating: int
) -> Puzzle | None:
    """A puzzle from the mistakes that were made at these steps of a match."""
    made = (each for each in moves_made(setup, entries) if each.step in steps)
    return nearest((puzzle_at(view, played, step) for step, view, played in made), rating)


def moves_made(setup: Setup, entries: Iterable[LogEntry]) -> Iterator[MoveMade]:
    for before, entry, after in record.steps(setup, entries):
        if before.turn is not None and after.step > before.step:
            yield MoveMade(before.step, before.view(before.turn), parse_move(entry.what))


def nearest(puzzles: Iterable[Puzzle | None], rating: int) -> Puzzle | None:
    """The first puzzle that suits the rating, or else the nearest of a few."""
    seen = []
    for puzzle in islice(filter(None, puzzles), _CHOICE):
        if abs(puzzle.difficulty - rating) <= _NEAR:
            return puzzle
        seen.append(puzzle)
    return min(seen, key=lambda puzzle: abs(puzzle.difficulty - rating), default=None)


def rating_change(rating: int, difficulty: int, *, solved: bool) -> int:
    """By Elo's rule, and never nothing."""
    expected = 1 / (1 + 10 ** ((difficulty - rating) / 400))
    change = round(_K_FACTOR * (solved - expected))
    return max(change, 1) if solved else min(change, -1)
