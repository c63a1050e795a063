"""Gin: two players, ten cards, and a knock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType

from rummy.cards import Cards, deck, without
from rummy.games.common import turn
from rummy.games.game import Bonus, Game, Points, Turns
from rummy.games.gin.solver import arrange_defence, arrange_knock
from rummy.melds import ACE_LOW_RULES, Arrangement
from rummy.moves import Declare, Discard, Draw, IllegalMove, Knock, Move, Pass, Rule, Take, TurnRule
from rummy.solver import penalty
from rummy.state import Ending, EventKind, Phase, Public, Result, Round, View

DEAD_STOCK = 2
BONUS = {Ending.KNOCKED: 0, Ending.UNDERCUT: 25, Ending.GIN: 25, Ending.BIG_GIN: 31}
MATCH_BONUS, ROUND_BONUS = 100, 25


class GinRule(Rule):
    TAKE_OR_PASS = "take-or-pass", "The first face-up card must be taken or passed."
    NOTHING_OFFERED = "nothing-offered", "Only the first face-up card can be passed."
    OFFER_PASSED = (
        "offer-passed",
        "Both passed the face-up card, so the starter draws from the stock.",
    )


@dataclass(frozen=True)
class Gin(Game):
    name = "gin"
    aliases = ("جین", "jin")
    rules = ACE_LOW_RULES
    turns = MappingProxyType({2: Turns(11, 36, 105)})
    seats = (2,)
    lowest_wins = False
    knock_limit = 10

    def deck(self, seats: int) -> Cards:
        return deck(1, jokers=0)

    def hand_size(self, seats: int) -> int:
        return 10

    def begin(self, round: Round) -> Round:
        return replace(round, phase=Phase.OFFER)

    def moves(self, view: View) -> list[Move]:
        if view.phase == Phase.OFFER:
            return [Pass(), Take()]
        if view.phase == Phase.DRAW:
            return [Draw()] if _both_passed(view) else [Draw(), Take()]
        free = [card for card in view.hand if card != view.barred]
        big_gin = [] if penalty(view.hand, self.rules) else [Declare()]
        knocks = [Knock(card) for card in free if self._may_knock(without(view.hand, card))]
        return [*big_gin, *knocks, *map(Discard, free)]

    def play(self, round: Round, move: Move) -> Round:
        match move:
            case Pass():
                return _pass(round)
            case Draw() | Discard() | Knock() | Declare() if round.phase == Phase.OFFER:
                raise IllegalMove(GinRule.TAKE_OR_PASS)
            case Draw():
                return turn.draw(round)
            case Take():
                if _both_passed(round):
                    raise IllegalMove(GinRule.OFFER_PASSED)
                return turn.take(round)
            case Discard(card):
                round = turn.pass_turn(turn.discard(round, card))
                return round if len(round.stock) > DEAD_STOCK else turn.end(round, Ending.VOID)
            case Knock(card):
                return self._knock(turn.discard(round, card))
            case Declare():
                turn.require_drawn(round)
                if penalty(round.hand, self.rules):
                    raise IllegalMove(TurnRule.NOT_ALL_MELDED)
                return turn.win(round, EventKind.DECLARED, Ending.BIG_GIN)
        raise IllegalMove(TurnRule.NOT_IN_THIS_GAME)

    def on_timeout(self, view: View) -> Move:
        return Pass() if view.phase == Phase.OFFER else super().on_timeout(view)

    def score(self, round: Round) -> tuple[tuple[Arrangement, ...], Points]:
        if round.winner is None or round.ending is None:
            return tuple(map(self.arrange, round.hands)), (0, 0)
        hands = self._showdown(round)
        won = abs(hands[0].penalty - hands[1].penalty) + BONUS[round.ending]
        return hands, (0, won) if round.winner else (won, 0)

    def explain(self, round: Round, result: Result) -> Result:
        if result.winner is None:
            return result
        return replace(result, knocker=round.turn, bonus=BONUS[result.ending])

    def bonuses(self, totals: Points, sheet: Sequence[Points]) -> list[Bonus]:
        boxes = [ROUND_BONUS * sum(points[seat] > 0 for points in sheet) for seat in (0, 1)]
        found = [Bonus(seat, "rounds-won", points) for seat, points in enumerate(boxes) if points]
        if totals[0] != totals[1]:  # a short match can end level
            winner = totals.index(max(totals))
            found.append(Bonus(winner, "match-won", MATCH_BONUS))
            if not boxes[1 - winner]:
                found.append(Bonus(winner, "shutout", totals[winner] + boxes[winner] + MATCH_BONUS))
        return found

    def _may_knock(self, hand: Cards) -> bool:
        return penalty(hand, self.rules) <= self.knock_limit

    def _knock(self, round: Round) -> Round:
        if not self._may_knock(round.hand):
            raise IllegalMove(TurnRule.TOO_MUCH_TO_KNOCK, limit=self.knock_limit)
        hands = self._showdown(round)
        knocker, defender = hands[round.turn].penalty, hands[1 - round.turn].penalty
        round = turn.win(round, EventKind.KNOCKED, Ending.KNOCKED if knocker else Ending.GIN)
        if knocker and defender <= knocker:
            return turn.end(round, Ending.UNDERCUT, 1 - round.turn)
        return round

    def _showdown(self, round: Round) -> tuple[Arrangement, ...]:
        knock = arrange_knock(round.hand)
        defence = arrange_defence(round.hands[1 - round.turn], knock.melds if knock.penalty else ())
        return (defence, knock) if round.turn else (knock, defence)


def _both_passed(round: Public) -> bool:
    return round.phase == Phase.DRAW and not round.turns


def _pass(round: Round) -> Round:
    if round.phase != Phase.OFFER:
        raise IllegalMove(GinRule.NOTHING_OFFERED)
    second = any(event.kind == EventKind.PASSED for event in round.history)
    return replace(
        round,
        phase=Phase.DRAW if second else Phase.OFFER,
        turn=1 - round.turn,
        history=turn.noted(round, EventKind.PASSED),
    )
