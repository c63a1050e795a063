from dataclasses import replace
from statistics import fmean

import pytest

from handlers.i18n.translator import plain, translator_for
from handlers.screens.coaching import reason_text
from rummy import Setup
from rummy.coaching import compare
from rummy.coaching.puzzles import rating_change, seeded_puzzle
from rummy.games import GAMES
from rummy.moves import parse_move
from tests.rummy.coaching.puzzle_audit import check, picked


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_passes_the_audit_and_one_with_a_wrong_answer_does_not(game):
    match, puzzle = picked(game, 0)
    assert check(match, puzzle)
    with pytest.raises(AssertionError, match="accepted"):
        check(match, replace(puzzle, right=(puzzle.tempting,)))


def test_a_lesson_names_the_card_that_it_takes_out_of_a_meld():
    match, puzzle = picked("rummy", 75)
    lesson = compare(puzzle.view, parse_move("discard 4H"))
    said = plain(reason_text(translator_for("en"), puzzle.view, lesson.better))
    assert said.endswith("It is worth taking J♣ out of its meld.")
    assert check(match, puzzle)


def test_a_higher_rating_gets_harder_puzzles():
    setups = [Setup(seed=str(seed), game="classic") for seed in range(4)]
    low, high = (fmean(seeded_puzzle(each, r).difficulty for each in setups) for r in (700, 1600))
    assert high > low + 100


@pytest.mark.parametrize(
    ("difficulty", "won", "lost"), [(1000, 20, -20), (1400, 36, -4), (600, 4, -36), (0, 1, -40)]
)
def test_the_rating_moves_most_on_a_surprise(difficulty, won, lost):
    assert rating_change(1000, difficulty, solved=True) == won
    assert rating_change(1000, difficulty, solved=False) == lost
