"""A seat's view as arrays, which is all that the compiled code is ever given."""

from typing import NamedTuple

import numpy as np

from rummy.players.learned.compiled import Ints
from rummy.players.learned.match_equity import UNLIMITED
from rummy.state import EventKind, View

NO_CARD = -1


class Observation(NamedTuple):
    order: Ints
    """The seats still in the round, in order of play from this one."""
    totals: Ints
    """By seat, with the price of any drop in this round."""
    rounds: int
    """The most that can follow this one."""
    hand: Ints
    """Counts, by card."""
    pile: Ints
    """Counts, by card, with those that a seat took and then dropped out with."""
    turns: Ints
    """A row for each finished turn: seat, top discard, whether it was taken, card discarded."""
    stock_size: int
    drop_price: int
    """Or 0."""


def observe(view: View) -> Observation:
    turns: list[tuple[int, int, bool, int]] = []
    top, took = view.discards[0] if view.discards and not view.reshuffles else NO_CARD, False
    totals, pile = list(view.totals), list(view.discards)
    for event in view.history:
        if event.kind == EventKind.TOOK:
            top, took = event.cards[0], True
        elif event.kind == EventKind.DISCARDED:
            turns.append((event.seat, top, took, event.cards[0]))
            top, took = event.cards[0], False
        elif event.kind == EventKind.DROPPED:
            totals[event.seat] += view.game.drop_price(view, event.seat) or 0
            pile += view.taken_by(event.seat)
    seats = ((view.turn + place) % view.seats for place in range(view.seats))
    return Observation(
        np.array([seat for seat in seats if seat not in view.out], np.int64),
        np.array(totals, np.int64),
        UNLIMITED if view.rounds is None else view.rounds - view.number,
        np.bincount(np.array(view.hand, np.int64), minlength=53),
        np.bincount(np.array(pile, np.int64), minlength=53),
        np.array(turns, np.int64).reshape(-1, 4),
        view.stock_size,
        view.game.drop_price(view, view.turn) or 0,
    )
