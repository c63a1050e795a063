"""A position to try: it asks for a move, and then compares that with the better one.

A review's lessons and the puzzles are both this screen. It is built in the analysis process.
"""

from dataclasses import dataclass, replace
from hashlib import blake2s

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines, translator_for
from handlers.screens import captions
from handlers.screens.buttons import rules_button
from handlers.screens.coaching import Message, drawn, move_text, reason_text
from handlers.screens.context import look_for
from handlers.screens.games.controls import card_buttons, narrowed
from handlers.screens.page import Page, button, rows
from handlers.storage.profiles import Profile
from handlers.telegram.outgoing import Button, Keyboard
from render import Look, Nameplate, decision_picture, hand_picture, shown_arrangement
from rummy.coaching.judging import Decision
from rummy.games import Game, OpenTable
from rummy.games.common.turn import next_seat
from rummy.moves import Add, Discard, Draw, Drop, Knock, Lay, Move, Swap, Take, Undo
from rummy.players.heuristic import fewest_cards
from rummy.state import Phase, View
from rummy.tables.public import PublicTable

_MOST_ACTIONS = 6
"""The most moves besides discards that are offered."""
_PILE = 60
"""The most discards that are listed."""
_NO_CARD = Button("")


def move_key(move: Move) -> str:
    """A name for the move that is short enough for any button."""
    return blake2s(str(move).encode(), digest_size=4).hexdigest()


@dataclass(frozen=True)
class Attempt:
    """What a button of this screen carries."""

    key: str = ""
    """The `move_key` of the latest answer, if there has been one."""
    gives_up: bool = False

    def move_in(self, view: View) -> Move | None:
        return next((move for move in view.game.moves(view) if move_key(move) == self.key), None)


@dataclass(frozen=True, kw_only=True)
class Exercise:
    view: View
    right: tuple[Move, ...]
    wrong: Move
    """The move that the better one is compared with."""
    was_played: bool
    """The reader played `wrong` in a match."""
    is_lesson: bool = False
    """It is about `wrong` alone, so it names that move and compares no other."""
    heading: Markup
    status: Markup | None = None
    action: tuple[str, *tuple[object, ...]]
    """The press that an answer makes, with its first arguments. An `Attempt` follows them."""
    onward: Keyboard
    """The buttons under the comparison."""
    table: PublicTable | None = None


def exercise_message(exercise: Exercise, attempt: Attempt, reader: Profile) -> Message:
    view = exercise.view
    t, tried = translator_for(reader.language), attempt.move_in(view)
    look = look_for(reader, exercise.table, view)
    if exercise.table is None:
        look = replace(look, players=(Nameplate(t("exercise-opponent")),) * view.seats)
    heading = lines(exercise.heading, _position(t, view) if reader.text_only else None)
    # Of two moves, one that is known to be wrong gives the answer away.
    is_either_or = len(set(view.game.moves(view)) - {Undo()}) == 2
    if attempt.gives_up or tried in exercise.right or (tried and is_either_or):
        return _comparison(t, exercise, tried, heading, reader, look)
    names_it = exercise.is_lesson and not is_either_or
    played = t("exercise-played", move=move_text(t, view, exercise.wrong))
    text = t.text(
        lines(heading, exercise.status),
        _pile(t, view),
        lines(played if names_it else None, _question(t, view, tried)),
    )
    page = Page(text, _keyboard(t, exercise, attempt, reader))
    return Message(page, drawn(reader, lambda: hand_picture(view, look)))


def _question(t: Translator, view: View, tried: Move | None) -> Markup:
    if tried:
        return t("exercise-wrong", move=move_text(t, view, tried))
    return t("exercise-ask-drawn", card=t.cards(view.drawn)) if view.drawn else t("exercise-ask")


def _comparison(
    t: Translator,
    exercise: Exercise,
    tried: Move | None,
    heading: Markup,
    reader: Profile,
    look: Look,
) -> Message:
    view, wrong = exercise.view, exercise.wrong
    label = "exercise-played" if exercise.was_played else "exercise-tempting"
    if tried and tried not in exercise.right and not exercise.is_lesson:
        wrong, label = tried, "exercise-tried"
    # A stored puzzle keeps its answer, even if a later release's hard no longer explains it.
    mistake = Decision(view).mistake(wrong)
    better = mistake.better.move if mistake else exercise.right[0]
    praise = None
    if tried == better:
        praise = t("exercise-right")
    elif tried and tried in exercise.right:
        praise = t("exercise-as-good", move=move_text(t, view, tried))
    chance = mistake.chance if mistake and exercise.is_lesson else None
    text = t.text(
        lines(heading, praise),
        lines(
            t(label, move=move_text(t, view, wrong)),
            t("mistake-better", move=move_text(t, view, better)),
            reason_text(t, view, mistake.better) if mistake else None,
            t("mistake-cost", n=round(100 * chance)) if chance else None,
        ),
        exercise.status,
    )
    picture = drawn(reader, lambda: decision_picture(view, wrong, better, look))
    return Message(Page(text, exercise.onward), picture)


def _position(t: Translator, view: View) -> Markup:
    """What the picture would show."""
    taken = view.taken_by(next_seat(view.turn, view.seats, view.out))
    return lines(
        t("exercise-hand", cards=t.cards(*view.hand)),
        captions.face_up(t, view),
        t("exercise-taken", cards=t.cards(*taken)) if taken else None,
        t("exercise-fewest", n=fewest_cards(view)) if isinstance(view.game, OpenTable) else None,
    )


def _pile(t: Translator, view: View) -> Markup | None:
    """The cards that are gone, without which no one could count those that are unseen."""
    cards = t.cards(*view.discards[-_PILE:])
    shown = f"… {cards}" if view.discards[_PILE:] else cards
    return t("exercise-pile", cards=shown) if view.discards[1:] else None


def _keyboard(t: Translator, exercise: Exercise, attempt: Attempt, reader: Profile) -> Keyboard:
    view = exercise.view
    legal = view.game.moves(view)

    def answer(text: str, move: Move, style: str | None) -> Button:
        if move in legal:
            return button(text, *exercise.action, move_key(move), 0, style=style)
        why = "draw-first" if view.phase != Phase.DISCARD else "not-now"
        barred = isinstance(move, Discard) and move.card == view.barred
        return button(text, "not-allowed", "just-taken" if barred else why, style=style)

    slots = card_buttons(view, shown_arrangement(view), reader, answer, _NO_CARD)
    cards, left_over = narrowed([[each for each in row if each != _NO_CARD] for row in slots])
    actions = [answer(_label(t, view, move), move, "primary") for move in _actions(exercise, legal)]
    show = button(t.plain("button-show-me"), *exercise.action, attempt.key, 1)
    width = 1 if any(isinstance(move, Lay | Add | Swap) for move in legal) else 2
    keyboard = [*rows(actions, width), *cards, left_over, [show, rules_button(t, view.game.name)]]
    return [row for row in keyboard if row]


def next_row(t: Translator, game: Game, onward: Button) -> list[Button]:
    """Rules changes sides, so that a double tap on the next position does not give it up."""
    return [rules_button(t, game.name), onward]


def _actions(exercise: Exercise, legal: list[Move]) -> list[Move]:
    """The moves that are not discards. Of too many, a few are offered, in no telling order."""
    moves = [move for move in legal if not isinstance(move, Discard | Undo)]
    needed = (exercise.right[0], exercise.wrong)
    offered = sorted(moves, key=lambda move: (move not in needed, move_key(move)))[:_MOST_ACTIONS]
    return [move for move in moves if move in offered]


def _label(t: Translator, view: View, move: Move) -> str:
    match move:
        case Draw():
            return t.plain("button-stock", n=view.stock_size)
        case Take() if view.top:
            return t.plain("button-take", card=t.cards(view.top))
        case Drop():
            return t.plain("button-drop", points=view.game.drop_price(view, view.turn) or 0)
        case Knock(card):
            return t.plain("button-knock", card=t.cards(card))
    return t.plain("exercise-move", move=move_text(t, view, move))
