"""Check puzzles picked at random against the reader, whose counts are by brute force.

python -m tests.rummy.coaching.puzzle_audit [PUZZLES]
"""

import re
import sys
from collections import Counter
from itertools import cycle, islice
from random import Random

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import length, plain, translator_for
from handlers.screens.captions import MAX_CAPTION
from handlers.screens.coaching import reason_text
from handlers.screens.exercise import Attempt, move_key
from handlers.screens.puzzle import puzzle_message
from handlers.storage.profiles import Profile
from rummy import Setup, players
from rummy.coaching import compare
from rummy.coaching.advice import LEAST_CHANCE, LEAST_POINTS, values
from rummy.coaching.puzzles import Posed, own_puzzle, seeded_play, seeded_puzzle
from rummy.games import GAMES
from rummy.record import steps
from rummy.tables.formats import PUZZLE
from tests.rummy.coaching.audit import read_lesson
from tests.rummy.coaching.reader import Reader
from tests.rummy.logs import played


def picked(game, number):
    """A puzzle and its match, for a random rating. One in three is from a weak player's match."""
    rng = Random(number)
    seats, rating = rng.choice(GAMES[game].seats), rng.randrange(700, 1800)
    if number % 3 == 2:
        table = played(game, seats, rounds=2, seed=f"puzzle {number}", level="easy")
        setup, log = table.match.setup, table.unsaved
        own = {before.step: before for before, _, _ in steps(setup, log) if before.turn == 0}
        if puzzle := own_puzzle(setup, log, own, rating):
            return own[puzzle.step], puzzle
    options = {name: rng.choice(each) for name, each in GAMES[game].allowed_options.items()}
    setup = Setup(seed=f"puzzle {number}", game=game, seats=seats, options=options)
    puzzle = seeded_puzzle(setup, rating)
    return next(m for m in seeded_play(setup) if m.view(m.turn) == puzzle.view), puzzle


def check(match, puzzle):
    """The claims of the puzzle's explanations. Fails unless it is fair, and each is true."""
    view, worth = puzzle.view, values(puzzle.view)
    assert PUZZLE.loads(PUZZLE.dumps(puzzle)) == puzzle
    unit = LEAST_CHANCE if players.ROSTERS[view.game.name].values_are_chances else LEAST_POINTS
    legal = [move for move in view.game.moves(view) if str(move) != "undo"]
    losses = {move: (max(map(worth.get, legal)) - worth[move]) / unit for move in legal}
    assert set(puzzle.right) == {move for move in legal if losses[move] < 1}, "accepted"
    wrong = [move for move in legal if move not in puzzle.right]
    assert not losses[puzzle.right[0]] and min(map(losses.get, wrong)) >= 2, "not clear"
    assert compare(view, puzzle.tempting).countable, "not countable"
    assert not any(Reader(match, move).is_plainly_beaten() for move in puzzle.right), "beaten"
    mistakes = [compare(view, move) for move in wrong]
    for language in LANGUAGES:
        _check_pages(puzzle, legal, mistakes, language)
    return [read_lesson(match, mistake) for mistake in mistakes]


def _check_pages(puzzle, legal, mistakes, language):
    """Each discard and draw has a button, and each wrong answer gets its own explanation."""
    standing = {"is_own": False, "is_open": False, "missed": True, "rating": 990, "change": -10}
    posed = Posed(id=10**9, puzzle=puzzle, asked=1, **standing)
    reader, t = Profile(1, language=language, text_only=True), translator_for(language)
    question = puzzle_message(posed, Attempt(), reader).page
    data = [each.data for row in question.keyboard for each in row]
    offered = {move for move in legal if any(move_key(move) in each for each in data)}
    assert {puzzle.right[0], puzzle.tempting} <= offered
    assert all(str(move).startswith("knock") for move in set(legal) - offered)
    assert length(plain(question.text)) <= MAX_CAPTION
    for mistake in mistakes:
        page = puzzle_message(posed, Attempt(move_key(mistake.played), True), reader).page
        # A page puts a direction mark at the start of each line.
        text = re.sub("\n[\u200e\u200f]", "\n", page.text)
        assert reason_text(t, puzzle.view, mistake.better) in text


def audit(size):
    """How many puzzles there were of each game and kind, and how often each claim was made."""
    kinds, claims = Counter(), Counter()
    for number, game in enumerate(islice(cycle(GAMES), size)):
        match, puzzle = picked(game, number)
        claims.update(check(match, puzzle))
        source = "seeded" if puzzle.step is None else "own"
        kinds.update([game, source, type(puzzle.right[0]).__name__])
    return kinds, claims


if __name__ == "__main__":
    kinds, claims = audit(int(sys.argv[1]) if sys.argv[1:] else 200)
    print(f"Puzzles: {dict(kinds)}\n{claims.total()} explanations, none false: {dict(claims)}")
