"""A person's puzzles: which comes next, and what an answer does to their rating."""

from collections import defaultdict
from dataclasses import dataclass
from random import Random

from rummy import chance
from rummy.coaching.puzzles import (
    FIRST_RATING,
    RETURNS_AFTER_DAYS,
    Posed,
    Puzzle,
    own_puzzle,
    rating_change,
    seeded_puzzle,
)
from rummy.match import Setup
from rummy.record import LogEntry
from rummy.storage import puzzles, reviews, tables
from rummy.storage.puzzles import PuzzleRating, PuzzleRow
from rummy.storage.transaction import DAY, Transaction
from rummy.tables import repository
from rummy.tables.config import TableConfig
from rummy.tables.errors import Refusal, Refused
from rummy.tables.formats import PUZZLE
from rummy.tables.view import view_table

_LATEST_MISTAKES = 200


@dataclass(frozen=True)
class _OwnMatch:
    table_id: int
    setup: Setup
    log: list[LogEntry]
    mistakes: list[int]
    """The steps of those that have not been puzzles."""


@dataclass(frozen=True)
class Search:
    """All that finding a person's next puzzle needs, so that another process can do it."""

    rating: int
    fresh: Setup
    own: _OwnMatch | None

    def run(self) -> tuple[Puzzle | None, int | None]:
        """The puzzle, and the table that it is from, if any."""
        own = self.own
        if own and (found := own_puzzle(own.setup, own.log, own.mistakes, self.rating)):
            return found, own.table_id
        return seeded_puzzle(self.fresh, self.rating), None


def waiting(tx: Transaction, person: int) -> Posed | None:
    """The puzzle that they have not answered, or else a missed one whose day has come."""
    puzzles.lock(tx, person)
    if not puzzles.open_for(tx, person) and (due := puzzles.due_for(tx, person)):
        puzzles.ask_again(tx, due)
    row = puzzles.open_for(tx, person)
    return _posed(tx, person, row) if row else None


def search_for(tx: Transaction, person: int, config: TableConfig) -> Search:
    """Every other puzzle is looked for in their own matches. Others are of their usual game."""
    own, game = _rating(tx, person), config.game
    fresh = Setup(game=game.name, seats=config.seats, options=game.options)
    rng = Random(chance.number(fresh.seed, "match"))
    return Search(own.rating, fresh, None if own.tried % 2 else _own_match(tx, person, rng))


def _own_match(tx: Transaction, person: int, rng: Random) -> _OwnMatch | None:
    used, unused = puzzles.used_mistakes(tx, person), defaultdict(list)
    for mistake in reviews.mistakes_of(tx, person, _LATEST_MISTAKES):
        if (mistake.table_id, mistake.step) not in used:
            unused[mistake.table_id].append(mistake.step)
    for table in repository.load_all(tx, rng.sample(list(unused), len(unused))):
        seen = view_table(table, person, tx.wall).match
        if table.match and seen and seen.seed:  # it has ended, and is no sealed daily deal
            log = tables.entries(tx, table.id)
            return _OwnMatch(table.id, table.match.setup, log, unused[table.id])
    return None


def pose(tx: Transaction, person: int, puzzle: Puzzle, table_id: int | None) -> Posed:
    """Ask this puzzle, unless a second press has found one meanwhile."""
    if not waiting(tx, person):
        puzzles.add(tx, person, PUZZLE.dumps(puzzle), table_id, puzzle.step)
    posed = waiting(tx, person)
    assert posed
    return posed


def recall(tx: Transaction, person: int, id: int, asked: int) -> Posed:
    """The puzzle that a button names. One from an earlier asking of it is refused."""
    puzzles.lock(tx, person)
    row = puzzles.read(tx, person, id)
    if row is None or row.asked != asked:
        raise Refused(Refusal.STALE)
    return _posed(tx, person, row)


def answer(tx: Transaction, person: int, posed: Posed, *, solved: bool) -> Posed:
    """Only the first answer counts. A puzzle that has come back no longer moves the rating."""
    if posed.is_open:
        own, is_new = _rating(tx, person), posed.asked == 1
        change = rating_change(own.rating, posed.puzzle.difficulty, solved=solved) if is_new else 0
        after = PuzzleRating(own.rating + change, own.solved + solved, own.tried + is_new)
        puzzles.set_rating(tx, person, after)
        puzzles.close(tx, posed.id, change, None if solved else tx.now + RETURNS_AFTER_DAYS * DAY)
    return recall(tx, person, posed.id, posed.asked)


def _rating(tx: Transaction, person: int) -> PuzzleRating:
    return puzzles.rating_of(tx, person) or PuzzleRating(FIRST_RATING, solved=0, tried=0)


def _posed(tx: Transaction, person: int, row: PuzzleRow) -> Posed:
    return Posed(
        id=row.id,
        puzzle=PUZZLE.loads(row.state),
        asked=row.asked,
        is_own=row.table_id is not None,
        is_open=row.open,
        missed=row.due is not None,
        rating=_rating(tx, person).rating,
        change=row.change,
    )
