"""The main game: thirteen cards, closed hands, jokers."""

from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType

from rummy.cards import Card, Cards, deck, without
from rummy.games.common import turn
from rummy.games.game import Game, Points, Turns
from rummy.melds import MAIN_RULES, Arrangement
from rummy.moves import Declare, Discard, Draw, IllegalMove, Move, Take, TurnRule
from rummy.solver import best_discard, penalty
from rummy.state import Phase, Round, View


@dataclass(frozen=True)
class Rummy(Game):
    name = "rummy"
    aliases = ("رامی", "rami")
    rules = MAIN_RULES
    turns = MappingProxyType({2: Turns(12, 38, 132), 3: Turns(16, 49, 84), 4: Turns(15, 43, 56)})

    def deck(self, seats: int) -> Cards:
        return deck(1, jokers=2) if seats == 2 else deck(2, jokers=4)

    def hand_size(self, seats: int) -> int:
        return 13

    def moves(self, view: View) -> list[Move]:
        if view.phase == Phase.DRAW:
            return [Draw(), Take()]
        discards: list[Move] = [Discard(c) for c in dict.fromkeys(view.hand) if c != view.barred]
        return [Declare(), *discards] if _spare(view.hand, view.barred) else discards

    def play(self, round: Round, move: Move) -> Round:
        match move:
            case Draw():
                return turn.draw(round)
            case Take():
                return turn.take(round)
            case Discard(card):
                round = turn.discard(round, card)
                return turn.pass_turn(round) if penalty(round.hand) else turn.declare(round)
            case Declare():
                turn.require_drawn(round)
                if (spare := _spare(round.hand, round.barred)) is None:
                    raise IllegalMove(TurnRule.NOT_ALL_MELDED)
                return self.play(round, Discard(spare))
        raise IllegalMove(TurnRule.NOT_IN_THIS_GAME)

    def spare(self, view: View) -> Card | None:
        return _spare(view.hand, view.barred)

    def score(self, round: Round) -> tuple[tuple[Arrangement, ...], Points]:
        hands = tuple(self.arrange(hand) for hand in round.hands)
        return hands, tuple(hand.penalty for hand in hands)


@lru_cache(maxsize=256)  # the buttons, the picture and the next press all ask
def _spare(hand: Cards, barred: Card | None) -> Card | None:
    """The card whose discard leaves the rest fully melded, if there is one."""
    loose = penalty(hand)
    dear_enough = (card for card in set(hand) - {barred} if MAIN_RULES.points[card] >= loose)
    if all(penalty(without(hand, card)) for card in dear_enough):  # none sheds more than it counts
        return None
    card, left = best_discard(hand, barred)
    return None if left else card
