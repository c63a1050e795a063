"""The tutorial's prepared hand, and the moves that it teaches."""

from rummy.cards import BY_CODE
from rummy.moves import Declare, Discard, Draw, Move, Take
from rummy.notation import parse_cards
from rummy.state import View

DEAL = parse_cards(
    "7S 7H  4D 5D  9C 10C JC QC  2S 3S  KH QD 9H"  # the learner
    " AH 2H 3H  5S 5H 5C  8D 9D 10D  KS 6C 4H 2C"  # the computer
    " 7C"  # face up
    " KD 6D JH joker"  # the stock
)

LESSONS: tuple[Move, ...] = (
    Take(),
    Discard(BY_CODE["KH"]),
    Draw(),
    Discard(BY_CODE["QD"]),
    Draw(),
    Declare(),
)


def lesson(view: View) -> int:
    """The index in `LESSONS` of the learner's next move."""
    return sum(event.seat == view.seat for event in view.history)


def partner_move(view: View) -> Move:
    """The computer throws back whatever it draws, so that the lesson's cards arrive."""
    return Discard(view.drawn) if view.drawn else Draw()
