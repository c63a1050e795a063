"""Hard's value for each move: an expectimax over the stock's next card."""

import numpy as np

from rummy.cards import CARDS
from rummy.games.rummy.players.draw_analysis import penalties
from rummy.games.rummy.players.match_equity import EDGES, band_equities
from rummy.games.rummy.players.network import Model
from rummy.games.rummy.players.observation import NO_CARD, Observation, observe
from rummy.games.rummy.players.opponent_network import infer
from rummy.games.rummy.players.value_network import Evaluations, candidates, evaluate
from rummy.moves import Declare, Discard, Draw, Move, Take
from rummy.state import Phase, View

_CAUTION = 0.06
"""The share of a point kept in hand that counts as lost already. The network often finds a lone
king and a lone two nearly equal; this settles such ties by shedding points."""
_HAIR = 1e-6
_EDGE = 0.005


class Search:
    def __init__(self, view: View, model: Model, effort: float) -> None:
        self.view, self.model = view, model
        self.observation = observe(view)
        self.equities = band_equities(self.observation.totals, self.observation.seat, model.odds)
        self.width = round(8 * effort)
        """How many discards are tried after each imagined draw."""

    def values(self) -> dict[Move, float]:
        return self._sources() if self.view.phase == Phase.DRAW else self._discards()

    def _discards(self) -> dict[Move, float]:
        barred = NO_CARD if self.view.barred is None else int(self.view.barred)
        evaluations = self._evaluate(self.observation, barred, 14)
        left = penalties(self.observation.hand)[evaluations.discards]
        a_point = self.equities[:4].sum() / EDGES[4]
        careful = evaluations.values + _CAUTION * a_point * (left - left[0])
        chances = dict(zip(evaluations.discards.tolist(), careful.tolist(), strict=True))
        values: dict[Move, float] = {Discard(CARDS[c]): _bounded(v) for c, v in chances.items()}
        if not _declares(evaluations):
            return values
        # Playing on can only lower the others' penalties, so nothing is worth more than declaring.
        best = _bounded(float(evaluations.values[0]))
        return {Declare(): best} | {
            move: min(value, best * (1 - _HAIR)) if row[0] else best
            for (move, value), row in zip(values.items(), evaluations.features, strict=True)
        }

    def _sources(self) -> dict[Move, float]:
        top = int(self.view.discards[-1])
        taken = self._holding(top)
        taken.pile[top] -= 1
        evaluations = self._evaluate(taken, top, 14)
        take, draw = _bounded(_best(evaluations)), _bounded(self._draw())
        return {
            Draw(): min(draw, take * (1 - _HAIR)) if _declares(evaluations) else draw,
            Take(): take,
        }

    def _draw(self) -> float:
        beliefs = infer(self.observation, self.model.opponent)
        if self.width < 3:
            blind = np.full(1, NO_CARD)
            found = evaluate(self.observation, beliefs, blind, self.model.value, self.equities)
            return float(found.values[0])
        return sum(
            chance * _best(self._evaluate(self._holding(card), NO_CARD, self.width))
            for card, chance in enumerate(beliefs.stock.tolist())
            if chance
        )

    def _holding(self, card: int) -> Observation:
        hand = self.observation.hand.copy()
        hand[card] += 1
        return self.observation._replace(hand=hand, pile=self.observation.pile.copy())

    def _evaluate(self, observation: Observation, barred: int, most: int) -> Evaluations:
        beliefs = infer(observation, self.model.opponent)
        discards = candidates(observation.hand, barred, most)
        return evaluate(observation, beliefs, discards, self.model.value, self.equities)


def _declares(evaluations: Evaluations) -> bool:
    return not evaluations.features[0, 0]


def _best(evaluations: Evaluations) -> float:
    return float(evaluations.values[0] if _declares(evaluations) else evaluations.values.max())


def _bounded(estimate: float) -> float:
    """An estimate can stray past 0 or 1. This bends it back, and keeps the order of moves."""
    if estimate > 1 - _EDGE:
        return 1 - _EDGE**2 / (2 * _EDGE - (1 - estimate))
    return estimate if estimate > _EDGE else _EDGE**2 / (2 * _EDGE - estimate)
