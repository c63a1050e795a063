"""Match equity: what a round's points are worth, in chances of winning the match.

A score is cut into *bands*: its first 2 points, say, the next 3, and so on. The value network
predicts how full each band will be, for the seat itself and for its opponents on average, and the
totals say what each band is worth. Far from the end every point is worth the same. Near the target,
or in the last round, the band that decides the match is worth nearly everything.
"""

from math import exp, sqrt

import numpy as np

from rummy.players.learned.compiled import Floats, Ints, compiled
from rummy.players.learned.network import Model
from rummy.players.learned.variant import Variant

BANDS = 8
UNLIMITED = 1_000_000
"""The rounds that are left in a match that only the totals end."""

_USUAL = np.array([0, 24, 10, 40])
"""Penalties for the seats that are not in question, at a table of three or four."""


@compiled
def match_equity(totals: Ints, seat: int, rounds: int, variant: Variant, odds: Floats) -> float:
    """The chance of winning from these totals, with at most so many rounds to play.

    A lead counts for more as either end of the match comes near.
    """
    lowest, highest, alive = totals[seat], 0, 0
    for total in totals:
        lowest = min(lowest, total)
        if total < variant.target:
            highest, alive = max(highest, total), alive + 1
    over = not rounds or alive < (2 if variant.eliminates else len(totals))
    sharpness = 50.0
    if not over:
        if totals[seat] >= variant.target:
            return 0.0
        fit, late, all_late = odds[alive - 2], highest / variant.target, lowest / variant.target
        sharpness = max(fit[0] + fit[1] * late**2 + fit[2] * all_late**2, fit[3] / sqrt(rounds))
    whole = 0.0
    for total in totals:
        if over or total < variant.target:
            behind = totals[seat] - total if variant.lowest_wins else total - totals[seat]
            whole += exp(min(50.0, behind * sharpness))
    return 1 / whole


@compiled
def band_equities(totals: Ints, order: Ints, rounds: int, variant: Variant, model: Model) -> Floats:
    """What a full band adds to the chance: the seat's own bands, the others', then the base.

    `order` holds the seats still in the round, this one first; `rounds` may follow this one.
    With two seats one score is always 0, so the two effects simply add. With more, each is
    averaged over usual penalties for the rest of the table, which is an approximation.
    """
    worth, after = np.zeros(2 * BANDS + 1, np.float32), totals.copy()
    cases = 1 if len(order) == 2 else len(_USUAL)
    void = rounds + (variant.knock_limit > 0)  # there, a round with no score is dealt again
    for case in range(cases):
        for theirs in range(2):
            before = 0.0
            for edge in range(BANDS + 1):
                for place, who in enumerate(order):
                    usual = _USUAL[(case + place) % cases]
                    after[who] = totals[who] + (
                        model.edges[edge] if (place > 0) == theirs else usual
                    )
                left = rounds if edge else void
                now = match_equity(after, order[0], left, variant, model.odds) / cases
                if edge:
                    worth[theirs * BANDS + edge - 1] += now - before
                else:
                    worth[-1] += now
                before = now
        for place, who in enumerate(order):
            after[who] = totals[who] + _USUAL[(case + place) % cases]
        worth[-1] -= match_equity(after, order[0], void, variant, model.odds) / cases
    return worth


@compiled
def fullness(points: int, band: int, edges: Ints) -> float:
    return min(1.0, max(0.0, float(points - edges[band]) / float(edges[band + 1] - edges[band])))
