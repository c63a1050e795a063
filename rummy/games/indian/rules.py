"""Indian 13-card rummy: a wild rank, a pure run, and the right to drop out."""

from dataclasses import dataclass, replace
from types import MappingProxyType

from rummy import solver
from rummy.cards import ACE, Card, Cards, as_jokers, deck
from rummy.games.common import turn
from rummy.games.game import Game, Points, Turns
from rummy.games.indian import solver as indian_solver
from rummy.games.indian.solver import Lack
from rummy.melds import Arrangement
from rummy.moves import Declare, Discard, Draw, Drop, IllegalMove, Move, Rule, Take, TurnRule
from rummy.state import Ending, EventKind, Phase, Public, Result, Round, View

OUT_AT = 101
FIRST_DROP, LATER_DROP = 20, 40


class IndianRule(Rule):
    WILD_DISCARD = "wild-discard", "A discarded joker or wild card cannot be taken."
    NO_PURE_RUN = "no-pure-run", "Declaring needs a pure run."
    NO_SECOND_RUN = "no-second-run", "Declaring needs a second run."


_REFUSALS: dict[str | None, Rule] = {
    Lack.PURE_RUN: IndianRule.NO_PURE_RUN,
    Lack.SECOND_RUN: IndianRule.NO_SECOND_RUN,
}


@dataclass(frozen=True)
class Indian(Game):
    name = "indian"
    aliases = ("indian 13-card", "رایج", "13 برگی رایج", "هندی", "hendi")
    rules = indian_solver.INDIAN_RULES
    turns = MappingProxyType({2: Turns(13, 38, 94), 3: Turns(15, 50, 95), 4: Turns(21, 52, 113)})
    target = OUT_AT
    cuts_wild = True
    needs_pure_run = True

    def deck(self, seats: int) -> Cards:
        return deck(2, jokers=2)

    def hand_size(self, seats: int) -> int:
        return 13

    def begin(self, round: Round) -> Round:
        return replace(round, cut=round.stock[-1], stock=round.stock[:-1])

    def wild_rank(self, cut: Card | None) -> int | None:
        return None if cut is None else cut.rank or ACE

    def drop_price(self, round: Public, seat: int) -> int:
        draws = (EventKind.DREW, EventKind.TOOK)
        drew = any(event.seat == seat and event.kind in draws for event in round.history)
        return LATER_DROP if drew else FIRST_DROP

    def moves(self, view: View) -> list[Move]:
        if view.phase == Phase.DRAW:
            return [Draw(), Take(), Drop()] if self._may_take(view) else [Draw(), Drop()]
        discards: list[Move] = [Discard(c) for c in dict.fromkeys(view.hand) if c != view.barred]
        return [Declare(), *discards] if self._spare(view.hand, view) else discards

    def play(self, round: Round, move: Move) -> Round:
        match move:
            case Draw():
                return turn.draw(round)
            case Take():
                turn.require_not_drawn(round)
                if not self._may_take(round):
                    raise IllegalMove(IndianRule.WILD_DISCARD)
                return turn.take(round)
            case Drop():
                return _drop(round)
            case Discard(card):
                round = turn.discard(round, card)
                left = indian_solver.count(round.hand, self.wild_rank(round.cut))
                return turn.pass_turn(round) if left else turn.declare(round)
            case Declare():
                turn.require_drawn(round)
                if spare := self._spare(round.hand, round):
                    return self.play(round, Discard(spare))
                lacks = self.arrange(round.hand, round.cut).lacks
                raise IllegalMove(_REFUSALS.get(lacks, TurnRule.NOT_ALL_MELDED))
        raise IllegalMove(TurnRule.NOT_IN_THIS_GAME)

    def spare(self, view: View) -> Card | None:
        return self._spare(view.hand, view)

    def arrange(self, hand: Cards, cut: Card | None = None) -> Arrangement:
        return indian_solver.arrange(hand, self.wild_rank(cut))

    def best_discard(self, hand: Cards, barred: Card | None, cut: Card | None = None) -> Card:
        return indian_solver.best_discard(hand, barred, self.wild_rank(cut))[0]

    def score(self, round: Round) -> tuple[tuple[Arrangement, ...], Points]:
        hands = [self.arrange(hand, round.cut) for hand in round.hands]
        points = [0 if seat == round.winner else hand.penalty for seat, hand in enumerate(hands)]
        for seat in round.out:
            points[seat] = self.drop_price(round, seat) if round.hands[seat] else 0
        return tuple(hands), tuple(points)

    def explain(self, round: Round, result: Result) -> Result:
        return replace(result, dropped=tuple(seat for seat in round.out if round.hands[seat]))

    def sitting_out(self, totals: Points) -> tuple[int, ...]:
        return tuple(seat for seat, total in enumerate(totals) if total >= self.target)

    def is_over(self, totals: Points, rounds: int) -> bool:
        return len(self.sitting_out(totals)) >= len(totals) - 1

    def _may_take(self, round: Public) -> bool:
        if round.top and self.is_wild(round.top, round.cut):
            return not any(event.kind == EventKind.DISCARDED for event in round.history)
        return True

    def _spare(self, hand: Cards, round: Public) -> Card | None:
        """The card whose discard leaves a declaration, if there is one."""
        wild = self.wild_rank(round.cut)
        if solver.penalty(as_jokers(hand, wild), self.rules) > 10:
            return None  # more is loose than any one card counts
        card, left = indian_solver.best_discard(hand, round.barred, wild)
        return None if left else card


def _drop(round: Round) -> Round:
    turn.require_not_drawn(round)
    out = tuple(sorted((*round.out, round.turn)))
    round = turn.pass_turn(replace(round, out=out, history=turn.noted(round, EventKind.DROPPED)))
    return turn.end(round, Ending.DROPPED, round.turn) if len(out) == round.seats - 1 else round
