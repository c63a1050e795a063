"""A seat's view as arrays, which is all that the compiled code is ever given."""

from typing import NamedTuple

import numpy as np

from rummy.games.rummy.players.compiled import Ints
from rummy.state import EventKind, View

NO_CARD = -1


class Observation(NamedTuple):
    seat: int
    totals: Ints
    hand: Ints
    """Counts, by card."""
    pile: Ints
    """Counts, by card."""
    turns: Ints
    """A row for each finished turn: seat, top discard, whether it was taken, card discarded."""


def observe(view: View) -> Observation:
    turns: list[tuple[int, int, bool, int]] = []
    top, took = view.discards[0] if view.discards and not view.reshuffles else NO_CARD, False
    for event in view.history:
        if event.kind == EventKind.TOOK:
            top, took = event.cards[0], True
        elif event.kind == EventKind.DISCARDED:
            turns.append((event.seat, top, took, event.cards[0]))
            top, took = event.cards[0], False
    return Observation(
        view.turn,
        np.array(view.totals, np.int64),
        np.bincount(np.array(view.hand, np.int64), minlength=53),
        np.bincount(np.array(view.discards, np.int64), minlength=53),
        np.array(turns, np.int64).reshape(-1, 4),
    )
