"""A puzzle's pages. They are built in the analysis process."""

from handlers.i18n.translator import Translator, lines, translator_for
from handlers.screens.coaching import Message
from handlers.screens.exercise import Attempt, Exercise, exercise_message, next_row
from handlers.screens.page import Page, button, deep_link
from handlers.storage.profiles import Profile
from handlers.telegram.outgoing import Button
from rummy.coaching.puzzles import RETURNS_AFTER_DAYS, Posed


def puzzle_message(posed: Posed, attempt: Attempt, reader: Profile) -> Message:
    t, puzzle = translator_for(reader.language), posed.puzzle
    origin = t("puzzle-own") if posed.is_own else None
    rating = t("puzzle-rating", rating=posed.rating)
    if posed.change:
        rating = t("puzzle-rating-change", rating=posed.rating, change=t.signed(posed.change))
    returns = t("puzzle-returns", days=RETURNS_AFTER_DAYS) if posed.missed else None
    onward = button(t.plain("button-next-puzzle"), "next-puzzle", style="primary")
    exercise = Exercise(
        view=puzzle.view,
        right=puzzle.right,
        wrong=puzzle.tempting,
        was_played=posed.is_own,
        heading=lines(
            t("puzzle", game=t(f"game-{puzzle.view.game.name}")),
            t("puzzle-again") if posed.asked > 1 else origin,
        ),
        status=lines(rating, returns),
        action=("answer", posed.id, posed.asked),
        onward=[next_row(t, puzzle.view.game, onward)],
    )
    return exercise_message(exercise, attempt, reader)


def invitation(t: Translator, bot: str) -> Page:
    """For a group, whose budget of messages belongs to its tables."""
    link = Button(t.plain("button-puzzles"), url=deep_link(bot, "puzzle"))
    return Page(t.text(t("puzzle-in-private")), [[link]])
