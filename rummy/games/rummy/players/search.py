"""Hard's value for each move: the judge's, after trying every card that the stock may give."""

import numpy as np

from rummy.cards import CARDS
from rummy.games.rummy.players.judging import Verdicts, candidates, judge
from rummy.games.rummy.players.network import Brain
from rummy.games.rummy.players.outlook import penalties
from rummy.games.rummy.players.position import NO_CARD, Position, position
from rummy.games.rummy.players.reading import read
from rummy.games.rummy.players.stakes import EDGES, stakes
from rummy.moves import Declare, Discard, Draw, Move, Take
from rummy.state import Phase, View

_CAUTION = 0.06
"""The share of a point kept in hand that counts as lost already. The judge often finds a lone king
and a lone two nearly equal; this settles such ties by shedding points."""
_HAIR = 1e-6
_EDGE = 0.005


class Search:
    def __init__(self, view: View, brain: Brain, effort: float) -> None:
        self.view, self.brain = view, brain
        self.position = position(view)
        self.stakes = stakes(self.position.totals, self.position.seat, brain.odds)
        self.width = round(8 * effort)
        """How many discards are tried after each imagined draw."""

    def values(self) -> dict[Move, float]:
        return self._sources() if self.view.phase == Phase.DRAW else self._discards()

    def _discards(self) -> dict[Move, float]:
        barred = NO_CARD if self.view.barred is None else int(self.view.barred)
        verdicts = self._judge(self.position, barred, 14)
        left = penalties(self.position.hand)[verdicts.discards]
        a_point = self.stakes[:4].sum() / EDGES[4]
        careful = verdicts.values + _CAUTION * a_point * (left - left[0])
        chances = dict(zip(verdicts.discards.tolist(), careful.tolist(), strict=True))
        values: dict[Move, float] = {Discard(CARDS[c]): _bounded(v) for c, v in chances.items()}
        if not _declares(verdicts):
            return values
        # Playing on can only lower the others' penalties, so nothing is worth more than declaring.
        best = _bounded(float(verdicts.values[0]))
        return {Declare(): best} | {
            move: min(value, best * (1 - _HAIR)) if row[0] else best
            for (move, value), row in zip(values.items(), verdicts.features, strict=True)
        }

    def _sources(self) -> dict[Move, float]:
        top = int(self.view.discards[-1])
        taken = self._holding(top)
        taken.pile[top] -= 1
        verdicts = self._judge(taken, top, 14)
        take, draw = _bounded(_best(verdicts)), _bounded(self._draw())
        return {
            Draw(): min(draw, take * (1 - _HAIR)) if _declares(verdicts) else draw,
            Take(): take,
        }

    def _draw(self) -> float:
        reading = read(self.position, self.brain.reader)
        if self.width < 3:
            blind = np.full(1, NO_CARD)
            return float(
                judge(self.position, reading, blind, self.brain.judge, self.stakes).values[0]
            )
        return sum(
            chance * _best(self._judge(self._holding(card), NO_CARD, self.width))
            for card, chance in enumerate(reading.stock.tolist())
            if chance
        )

    def _holding(self, card: int) -> Position:
        hand = self.position.hand.copy()
        hand[card] += 1
        return self.position._replace(hand=hand, pile=self.position.pile.copy())

    def _judge(self, position: Position, barred: int, most: int) -> Verdicts:
        reading, discards = (
            read(position, self.brain.reader),
            candidates(position.hand, barred, most),
        )
        return judge(position, reading, discards, self.brain.judge, self.stakes)


def _declares(verdicts: Verdicts) -> bool:
    return not verdicts.features[0, 0]


def _best(verdicts: Verdicts) -> float:
    return float(verdicts.values[0] if _declares(verdicts) else verdicts.values.max())


def _bounded(estimate: float) -> float:
    """An estimate can stray past 0 or 1. This bends it back, and keeps the order of moves."""
    if estimate > 1 - _EDGE:
        return 1 - _EDGE**2 / (2 * _EDGE - (1 - estimate))
    return estimate if estimate > _EDGE else _EDGE**2 / (2 * _EDGE - estimate)
