"""Hard's move, and why."""

from dataclasses import dataclass

from rummy import players
from rummy.coaching.claims import Reason
from rummy.coaching.reasons import explain
from rummy.moves import Move
from rummy.state import View

# A constant, so that advice can carry no trace of the match's seed, and asking again tells nothing.
_SEED = 0


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: Reason


def values(view: View) -> dict[Move, float]:
    return players.values(view, _SEED)


def advise(view: View) -> Advice:
    """For the seat on turn."""
    move = players.choose("hard", view, _SEED)
    return Advice(move, explain(view, move))
