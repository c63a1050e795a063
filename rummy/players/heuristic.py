"""A hard player for any game: count the cards, evaluate the hand, and starve the next player.

A game tunes it by overriding `weights`, `others` or `plan`. The weights were chosen by simulation,
mostly against greedy at two seats, so they are best there. Plays to the table follow rules of
thumb, so their values are coarser than those of draws and discards.
"""

from collections.abc import Sequence
from random import Random

from rummy.cards import Card, Cards, without
from rummy.games.common.open_table import OpenTable
from rummy.games.common.position import Play, Plays, Position
from rummy.moves import Add, Discard, Draw, Lay, Move, Pass, Swap, Take
from rummy.players.dominance import corrected
from rummy.players.evaluation import HandEvaluator, Weights, groups, lay_offs
from rummy.players.laying import next_add, next_melds, way_out, wins_by_taking
from rummy.players.opponent_model import OpponentModel
from rummy.state import Phase, View

WINNING = 50.0
"""How far a move that wins the round stands above the best that does not."""
_EARLY = 4.0
"""The cost of giving up the doubled win by a first play that could have waited."""
WEIGHTS = Weights(
    card=10, points=0.6, out=0.15, overlap=0.1, room=0.5, alone=0.1, stock=5, feeding=8
)


class HeuristicPlayer:
    """Values are in points, and only their differences within one position mean anything."""

    def __init__(self, effort: float = 1.0) -> None:
        """It thinks so little that less effort would save nothing."""

    def weights(self, view: View, hand: Cards) -> Weights:
        return WEIGHTS

    def move(self, view: View, rng: Random) -> Move:
        values = self.values(view, rng)
        return max(values, key=values.__getitem__)

    def values(self, view: View, rng: Random) -> dict[Move, float]:
        moves = view.game.moves(view)
        if view.phase == Phase.DISCARD:
            values = self.discards(view)
        else:
            values = self.draws(view, may_take=Take() in moves)
        values |= self.others(view, [move for move in moves if move not in values], values)
        return corrected(view, {move: values[move] for move in moves})

    def others(self, view: View, moves: list[Move], known: dict[Move, float]) -> dict[Move, float]:
        """Values for the game's own moves, given those for drawing or discarding."""
        gain = WINNING if view.phase == Phase.DISCARD else -WINNING  # declare, but never drop
        return dict.fromkeys(moves, max(known.values()) + gain)

    def evaluator(self, view: View, hand: Cards, live: Sequence[int]) -> HandEvaluator:
        weights = self.weights(view, hand)
        found = groups(view.game.rules, hand, live, weights)
        return HandEvaluator(view.game.rules, hand, live, weights).add(found)

    def draws(self, view: View, may_take: bool) -> dict[Move, float]:
        hand = (*view.hand, view.top) if may_take and view.top else view.hand
        evaluator = self.evaluator(view, hand, view.game.unseen(view))
        unknown = Pass() if view.phase == Phase.OFFER else Draw()
        values: dict[Move, float] = {unknown: evaluator.value(view.hand) + evaluator.weights.stock}
        if may_take:
            kept = (without(hand, card) for card in set(view.hand) if card != view.top)
            values[Take()] = max(map(evaluator.value, kept), default=0.0)
            if view.top and wins_by_taking(view, view.top):
                values[Take()] = max(values.values()) + WINNING
        return values

    def discards(self, view: View) -> dict[Move, float]:
        live = view.game.unseen(view)
        evaluator, opponent = self.evaluator(view, view.hand, live), OpponentModel(view, live)

        def value(card: Card) -> float:
            fed = evaluator.weights.feeding * opponent.wants(card)
            return evaluator.value(without(view.hand, card)) - fed

        free = (card for card in view.hand if card != view.barred)
        return corrected(view, {Discard(card): value(card) for card in free})


class OpenTablePlayer(HeuristicPlayer):
    """Rules of thumb say what to lay. The evaluation then chooses the discard."""

    def plan(self, view: View, position: Position) -> Plays:
        """The next plays when there is no way out. None at all, to discard."""
        return next_melds(position) or next_add(position)

    def move(self, view: View, rng: Random) -> Move:
        if view.phase != Phase.DISCARD:
            if Take() not in view.game.moves(view):
                return Draw()
            values = corrected(view, self.draws(view, may_take=True))
        elif play := self._next_play(view):
            return play
        else:
            values = self.discards(view)
        return max(values, key=values.__getitem__)

    def values(self, view: View, rng: Random) -> dict[Move, float]:
        """A play is worth what it leaves of the hand's value, and never more than the plan."""
        if view.phase != Phase.DISCARD:
            return super().values(view, rng)
        position, chosen = _position(view), self.move(view, rng)
        evaluator = self.evaluator(view, view.hand, view.game.unseen(view))
        values = self.discards(view)
        best = max(values.values(), default=0.0)
        can_win = way_out(position) is not None
        if not isinstance(chosen, Lay | Add | Swap):
            may_double = not view.draft and view.turn not in view.opened
            best -= _EARLY if may_double else 0.0
        elif can_win:
            best += WINNING
        else:  # points kept in hand cost more as another hand shrinks
            shed = view.game.rules.count(view.hand) - view.game.rules.count(
                position.after(chosen).hand
            )
            best += 1 + max(0, shed) / (1 + fewest_cards(view))
        moves = view.game.moves(view)
        for move in moves:
            if isinstance(move, Lay | Add | Swap):
                after = position.after(move)
                if can_win:
                    values[move] = best - (WINNING if after.hand and way_out(after) is None else 0)
                elif isinstance(move, Swap):
                    values[move] = best
                else:
                    lost = evaluator.value(view.hand) - evaluator.value(after.hand)
                    values[move] = best - max(0.0, lost)
        values.setdefault(chosen, best)
        values[chosen] = max(values.values())
        return {move: values.get(move, min(values.values())) for move in (chosen, *moves)}

    def evaluator(self, view: View, hand: Cards, live: Sequence[int]) -> HandEvaluator:
        evaluator = super().evaluator(view, hand, live)
        return evaluator.add(
            lay_offs(view.game.rules, hand, view.melds, live, evaluator.weights.out)
        )

    def _next_play(self, view: View) -> Play | None:
        position = _position(view)
        if (plays := way_out(position)) is None:
            plays = self.plan(view, position) or position.shortest_finish()
        return plays[0] if plays else None


def _position(view: View) -> Position:
    game = view.game
    assert isinstance(game, OpenTable)
    return game.position(view)


def fewest_cards(view: View) -> int:
    """The size of the smallest hand among the others."""
    return min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)


def last_round_lead(view: View) -> int | None:
    """In a match's last round, how far this seat is ahead of the best of the others."""
    if view.number != view.rounds:
        return None
    sign = -1 if view.game.lowest_wins else 1
    others = (sign * total for seat, total in enumerate(view.totals) if seat != view.turn)
    return sign * view.totals[view.turn] - max(others)
