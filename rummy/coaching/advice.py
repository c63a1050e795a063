"""Hard's move, and why."""

from dataclasses import dataclass

from rummy import players
from rummy.coaching.claims import Reason, Why
from rummy.coaching.reasons import SEED, explain
from rummy.moves import Discard, Move
from rummy.state import View

LEAST_CHANCE, LEAST_POINTS = 0.01, 3.0
"""A loss of 1, in each kind of value. A smaller one is a matter of taste, or hard's own error."""


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: Reason


def values(view: View) -> dict[Move, float]:
    return players.values(view, SEED)


def least_loss(view: View) -> float:
    return LEAST_CHANCE if players.ROSTERS[view.game.name].values_are_chances else LEAST_POINTS


def advise(view: View) -> Advice:
    """For the seat on turn."""
    move = players.choose("hard", view, SEED)
    reason = explain(view, move)
    if reason.why == Why.JUDGED and isinstance(move, Discard):
        worth = values(view)
        second = max(
            (other for other in worth if other != move), key=worth.__getitem__, default=None
        )
        if isinstance(second, Discard) and worth[move] - worth[second] < least_loss(view):
            reason = Reason(Why.CLOSE, (second.card,), note=reason.note)
    return Advice(move, reason)
