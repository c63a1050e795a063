"""Classic rummy: melds go on the table, and whoever goes out scores the other hands."""

from dataclasses import dataclass, replace
from types import MappingProxyType

from rummy.cards import Cards, deck
from rummy.games.common.open_table import OpenTable, all_at_once
from rummy.games.common.position import Position, TableRules
from rummy.games.game import Points, Turns
from rummy.melds import ACE_LOW_RULES, Arrangement
from rummy.moves import Rule
from rummy.state import Result, Round


class ClassicRule(Rule):
    ONLY_TAKEN_LEFT = "only-taken-left", "A turn cannot end with only the card just taken in hand."


@dataclass(frozen=True)
class Classic(OpenTable):
    name = "classic"
    aliases = ("کلاسیک", "kelasik")
    rules = ACE_LOW_RULES
    turns = MappingProxyType(
        {2: Turns(22, 65, 3855), 3: Turns(30, 89, 2729), 4: Turns(39, 115, 2310)}
    )
    default_rounds = 3
    # From a hand of two, the discard would leave the taken card alone.
    table = TableRules(rules, keep=0, holds_taken_from=3)
    target = 500
    lowest_wins = False

    def deck(self, seats: int) -> Cards:
        return deck(1, jokers=0)

    def hand_size(self, seats: int) -> int:
        return 10 if seats == 2 else 7

    def refusal(self, stuck: Position) -> Rule:
        return ClassicRule.ONLY_TAKEN_LEFT

    def score(self, round: Round) -> tuple[tuple[Arrangement, ...], Points]:
        hands = tuple(map(self.left_in, round.hands))
        won = sum(hand.penalty for hand in hands) * (2 if all_at_once(round) else 1)
        return hands, tuple(won if seat == round.winner else 0 for seat in range(round.seats))

    def explain(self, round: Round, result: Result) -> Result:
        return replace(result, doubled=all_at_once(round))
