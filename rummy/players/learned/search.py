"""Hard's value for each move: an expectimax over the stock's next card."""

import numpy as np

from rummy.cards import CARDS
from rummy.moves import Declare, Discard, Draw, Drop, Knock, Move, Pass, Take
from rummy.players.learned.compiled import Floats, compiled
from rummy.players.learned.draw_analysis import penalties
from rummy.players.learned.match_equity import band_equities
from rummy.players.learned.network import Model
from rummy.players.learned.observation import NO_CARD, Observation, observe
from rummy.players.learned.opponent_network import infer
from rummy.players.learned.value_network import (
    DRAW,
    DROP,
    KNOCK,
    PASS,
    Evaluations,
    candidates,
    evaluate,
)
from rummy.players.learned.variant import Variant, variant_of
from rummy.state import Phase, View

_HAIR = 1e-6
_EDGE = 0.005


@compiled
def _discards(
    seen: Observation, variant: Variant, barred: int, most: int, model: Model, equities: Floats
) -> Evaluations:
    beliefs = infer(seen, variant, model.opponent)
    choices = candidates(seen.hand, variant, barred, most)
    return evaluate(seen, variant, beliefs, choices, model, equities)


@compiled
def _expected(
    seen: Observation, variant: Variant, stock: Floats, most: int, model: Model, equities: Floats
) -> float:
    """The mean, over the cards that the stock may give, of the best choice with that card."""
    mean = 0.0
    for card in range(53):
        if stock[card]:
            seen.hand[card] += 1
            found = _discards(seen, variant, np.int64(NO_CARD), most, model, equities)  # type: ignore[arg-type]
            seen.hand[card] -= 1
            best = found.values[max(0, found.winning)]
            for value in found.values:
                best = max(best, value) if found.winning < 0 else best
            mean += stock[card] * float(best)
    return mean


class Search:
    def __init__(self, view: View, model: Model, effort: float, caution: float) -> None:
        self.view, self.model, self.caution = view, model, caution
        self.variant = variant_of(view.game, view.seats, view.cut)
        self.seen = seen = observe(view)
        self.equities = band_equities(seen.totals, seen.order, seen.rounds, self.variant, model)
        self.width = round(8 * effort)
        """How many discards are tried after each imagined draw."""

    def values(self) -> dict[Move, float]:
        moves = self.view.game.moves(self.view)
        values = self._endings() if self.view.phase == Phase.DISCARD else self._sources(moves)
        return {move: value for move, value in values.items() if move in moves}

    def _endings(self) -> dict[Move, float]:
        barred = NO_CARD if self.view.barred is None else int(self.view.barred)
        found = _discards(self.seen, self.variant, barred, 14, self.model, self.equities)
        left = penalties(self.seen.hand, self.variant)[found.choices % KNOCK]
        a_point = self.equities[:4].sum() / self.model.edges[4]
        careful = found.values + self.caution * a_point * (left - left[0])
        moves = [
            Knock(CARDS[choice - KNOCK]) if choice >= KNOCK else Discard(CARDS[choice])
            for choice in found.choices.tolist()
        ]
        values: dict[Move, float] = dict(zip(moves, map(_bounded, careful.tolist()), strict=True))
        if found.winning < 0:
            return values
        # Playing on can only lower the others' counts, so nothing is worth more than winning now.
        best, ends = _bounded(float(found.values[found.winning])), self.variant.knock_limit
        for move, row in zip(moves, found.features, strict=True):
            wins = not row[0] and isinstance(move, Knock if ends else Discard)
            values[move] = best if wins else min(values[move], best * (1 - _HAIR))
        return {Declare(): best} | values

    def _sources(self, moves: list[Move]) -> dict[Move, float]:
        seen, variant, model = self.seen, self.variant, self.model
        beliefs = infer(seen, variant, model.opponent)
        choices = np.array([DRAW, DROP, PASS], np.int64)
        draw, drop, stay = evaluate(seen, variant, beliefs, choices, model, self.equities).values
        if self.width >= 3:
            drawn = seen._replace(stock_size=seen.stock_size - 1)
            draw = _expected(drawn, variant, beliefs.stock, self.width, model, self.equities)
        # The first to pass the face-up card is next to draw; the second is not.
        estimates = {Draw(): draw, Pass(): stay if self.view.history else draw, Drop(): drop}
        values: dict[Move, float] = {m: _bounded(float(value)) for m, value in estimates.items()}
        if Take() not in moves:
            return values
        top = int(self.view.discards[-1])
        taken = seen._replace(hand=seen.hand.copy(), pile=seen.pile.copy())
        taken.hand[top] += 1
        taken.pile[top] -= 1
        found = _discards(taken, variant, top, 14, model, self.equities)
        if found.winning < 0:
            return values | {Take(): _bounded(float(found.values.max()))}
        take = _bounded(float(found.values[found.winning]))
        return {m: min(value, take * (1 - _HAIR)) for m, value in values.items()} | {Take(): take}


def _bounded(estimate: float) -> float:
    """An estimate can stray past 0 or 1. This bends it back, and keeps the order of moves."""
    if estimate > 1 - _EDGE:
        return 1 - _EDGE**2 / (2 * _EDGE - (1 - estimate))
    return estimate if estimate > _EDGE else _EDGE**2 / (2 * _EDGE - estimate)
