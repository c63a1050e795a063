"""Indian's players."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from rummy import solver
from rummy.cards import CARDS, JOKER, Card, Cards, without
from rummy.games.common.plays import all_melds
from rummy.games.indian import solver as indian_solver
from rummy.games.indian.rules import LATER_DROP, OUT_AT
from rummy.games.indian.solver import INDIAN_RULES, MOST_POINTS, as_jokers
from rummy.moves import Discard, Drop, Move, Take
from rummy.players.evaluation import HandEvaluator, Weights, groups
from rummy.players.heuristic import WINNING, HeuristicPlayer
from rummy.players.roster import Roster
from rummy.players.simple import RulesOfThumb, wild
from rummy.state import EventKind, View

_EITHER = partial(Weights, sets=0.3, wild_outs=2, overlap=0.13, alone=0.02)
WITHOUT_PURE = _EITHER(card=10, points=0, out=0.065, joker=6, stock=15, feeding=7)
WITH_PURE = _EITHER(card=7, points=0.8, out=0.045, joker=8, stock=9, feeding=5)
PURE_RUN, SECOND_RUN = 105, 34
DECLARING = 120
"""The worth of being sure to declare with the next card."""

_BY_THE_CARD = replace(INDIAN_RULES, points=(1,) * len(CARDS))


class IndianEvaluator(HandEvaluator):
    """Sees each wild card as a joker, and pays once for a pure run and once for a second run."""

    def __init__(self, view: View, hand: Cards, live: Sequence[int], weights: Weights) -> None:
        self._wild, self._live = view.game.wild_rank(view.cut), live
        plain = as_jokers(hand, self._wild)
        super().__init__(INDIAN_RULES, plain, live, weights)
        found = list(groups(INDIAN_RULES, plain, live, weights))
        self.add(found)
        for group in found:
            if group.run:
                self.offer(
                    group.cards,
                    self.worth(group) + SECOND_RUN * group.chance,
                    token=0,
                )
        for group in groups(
            INDIAN_RULES, tuple(card for card in hand if card != JOKER), live, weights
        ):
            if group.run and group.chance == 1:
                pure = group._replace(cards=as_jokers(group.cards, self._wild))
                self.offer(pure.cards, self.worth(pure) + PURE_RUN, token=1)

    def value(self, hand: Cards) -> float:
        return super().value(as_jokers(hand, self._wild)) + self._hope(set(hand))

    def _hope(self, held: set[Card]) -> float:
        """What a hand with no pure run gets for all the cards that would give it one."""
        if _has_pure_run(held):
            return 0.0
        outs = {card for run in _pure_runs() if len(short := run - held) == 1 for card in short}
        return 0.8 * PURE_RUN * (1 - 0.945 ** sum(self._live[card] for card in outs))


class HardIndian(HeuristicPlayer):
    def weights(self, view: View, hand: Cards) -> Weights:
        weights = WITH_PURE if _has_pure_run(set(hand)) else WITHOUT_PURE
        laps = view.turns / (view.seats - len(view.out))
        return replace(weights, out=weights.out * max(0.3, 1 - 0.08 * laps))

    def evaluator(self, view: View, hand: Cards, live: Sequence[int]) -> HandEvaluator:
        weights = self.weights(view, hand if view.drawn else view.hand)
        return IndianEvaluator(view, hand, live, weights)

    def draws(self, view: View, may_take: bool) -> dict[Move, float]:
        values = super().draws(view, may_take)
        if may_take and view.top and (wild(view, view.top) or _declares(view, view.hand, view.top)):
            values[Take()] = max(values.values()) + 5
        return values

    def discards(self, view: View) -> dict[Move, float]:
        """The few best discards are told apart by their chance to declare next turn."""
        values, live = super().discards(view), view.game.unseen(view)
        cards = {move: move.card for move in values if isinstance(move, Discard)}
        for move, card in cards.items():
            values[move] -= WINNING * wild(view, card)
        best = max(values.values())
        close = [move for move in cards if values[move] > best - 8]
        if self.effort >= 0.5 and len(close) > 1 and _has_pure_run(set(view.hand)):
            for move in sorted(close, key=values.__getitem__, reverse=True)[:3]:
                outs = _outs(view, without(view.hand, cards[move]), live)
                values[move] += DECLARING * outs / max(1, sum(live))
        return values

    def others(self, view: View, moves: list[Move], known: dict[Move, float]) -> dict[Move, float]:
        best = max(known.values())
        if Drop() in moves:
            return {Drop(): best + _gain_by_dropping(view, best)}
        count = WithWilds().counter(view, view.hand)
        discards = [move for move in known if isinstance(move, Discard)] if moves else []
        declaring = [move for move in discards if not count(without(view.hand, move.card))]
        return super().others(view, [*moves, *declaring], known)


@cache
def _pure_runs() -> list[frozenset[Card]]:
    melds = all_melds(CARDS[:52], INDIAN_RULES)
    return [frozenset(meld.cards) for meld in melds if meld.pure and len(meld.cards) == 3]


def _has_pure_run(held: set[Card]) -> bool:
    return any(run <= held for run in _pure_runs())


def _loose(view: View, hand: Cards) -> int:
    return solver.penalty(as_jokers(hand, view.game.wild_rank(view.cut)), _BY_THE_CARD)


def _outs(view: View, hand: Cards, live: Sequence[int]) -> int:
    """How many unseen cards would leave one loose card at most, if the hand is that close."""
    if _loose(view, hand) > 4:
        return 0
    counts: Counter[Card] = Counter()
    for card, count in zip(as_jokers(CARDS, view.game.wild_rank(view.cut)), live, strict=True):
        counts[card] += count
    return sum(count for card, count in counts.items() if count and _loose(view, (*hand, card)) < 2)


def _declares(view: View, hand: Cards, card: Card) -> bool:
    """Whether this card makes the hand a declaration, bar the rare one that must break a meld."""
    more = (*hand, card)
    return _loose(view, more) <= 1 and len(view.game.arrange(more, view.cut).unmelded) <= 1


def _gain_by_dropping(view: View, value: float) -> float:
    price, total = view.game.drop_price(view, view.turn) or 0, view.totals[view.turn]
    if total + price >= OUT_AT or _has_pure_run({*view.hand, view.top or JOKER}):
        return -WINNING
    others = [seat for seat in range(view.seats) if seat != view.turn and seat not in view.out]
    takers = [event.seat for event in view.history if event.kind == EventKind.TOOK]
    wilds = sum(wild(view, card) for card in view.hand)
    # Points won less points lost by playing on, as a straight line through simulated rounds.
    expected = -15.3 + 0.236 * value + 8 * wilds - 17.4 * max(map(takers.count, others))
    expected -= 1.9 * view.turns / (len(others) + 1) + 6 * (len(others) - 1)
    # Caution pays when a full count would end the match, and when the others are near the end.
    at_risk = total + LATER_DROP < OUT_AT <= total + MOST_POINTS
    caution = 8 * at_risk + min(view.totals[s] for s in others) / 10
    return caution - 1.1 * price - expected


class WithWilds(RulesOfThumb):
    partner_bonus = 1

    def counter(self, view: View, hand: Cards) -> Callable[[Cards], float]:
        return partial(indian_solver.count, wild=view.game.wild_rank(view.cut))


ROSTER = Roster(HardIndian, WithWilds())
