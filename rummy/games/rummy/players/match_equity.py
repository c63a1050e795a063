"""Match equity: what a round's penalties are worth, in chances of winning the match.

A penalty is cut into *bands*: its first 2 points, the next 3, and so on. The value network
predicts how full each band will be, for the seat itself and for its opponents on average, and the
totals say what each band costs. Far from the target every point costs the same; near it, the band
that crosses the line costs nearly everything.
"""

from math import exp

import numpy as np

from rummy.games.rummy.players.compiled import Floats, Ints, compiled
from rummy.games.rummy.rules import Rummy

TARGET = Rummy.target or 0
EDGES = np.array([0, 2, 5, 9, 14, 20, 30, 45, 70])
BANDS = len(EDGES) - 1

_USUAL = np.array([0, 24, 10, 40])
"""Penalties for the seats that are not in question, at a table of three or four."""


@compiled
def match_equity(totals: Ints, seat: int, odds: Floats) -> float:
    """The chance of winning the match from these totals. A lead counts for more near the end."""
    lowest = highest = totals[0]
    for total in totals:
        lowest, highest = min(lowest, total), max(highest, total)
    fit, late, all_late = odds[len(totals) - 2], highest / TARGET, lowest / TARGET
    sharpness = fit[0] + fit[1] * late**2 + fit[2] * all_late**2
    if highest >= TARGET:
        sharpness = 50.0
    whole = 0.0
    for total in totals:
        whole += exp((lowest - total) * sharpness)
    return exp((lowest - totals[seat]) * sharpness) / whole


@compiled
def band_equities(totals: Ints, seat: int, odds: Floats) -> Floats:
    """What a full band adds to the chance: the seat's own bands, the others', then the base.

    With two seats one penalty is always 0, so the two effects simply add. With more, each is
    averaged over usual penalties for the rest of the table, which is an approximation.
    """
    seats = len(totals)
    worth, after = np.zeros(2 * BANDS + 1, np.float32), np.empty(seats, np.int64)
    cases = 1 if seats == 2 else len(_USUAL)
    for case in range(cases):
        for theirs in range(2):
            before = 0.0
            for edge in range(BANDS + 1):
                for place in range(seats):
                    usual = _USUAL[(case + place) % cases]
                    who = (seat + place) % seats
                    after[who] = totals[who] + (EDGES[edge] if (place > 0) == theirs else usual)
                now = match_equity(after, seat, odds) / cases
                if edge:
                    worth[theirs * BANDS + edge - 1] += now - before
                else:
                    worth[-1] += now
                before = now
        for place in range(seats):
            who = (seat + place) % seats
            after[who] = totals[who] + _USUAL[(case + place) % cases]
        worth[-1] -= match_equity(after, seat, odds) / cases
    return worth
