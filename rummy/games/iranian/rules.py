"""Iranian 14-card rummy: open with enough points, then lay, add and win jokers."""

from dataclasses import dataclass, replace
from types import MappingProxyType

from rummy.cards import Card, Cards, deck, point_table
from rummy.games.common.open_table import OpenTable, all_at_once
from rummy.games.common.position import Position, TableRules
from rummy.games.game import Points, Turns, option
from rummy.games.iranian import solver
from rummy.melds import Arrangement, MeldRules
from rummy.moves import Rule
from rummy.state import Result, Round

GOING_OUT, UNOPENED = -30, 100


class IranianRule(Rule):
    OPENING_TOO_SMALL = (
        "opening-too-small",
        "The new melds must reach the opening points in one turn.",
    )
    CANNOT_OPEN_WITH_IT = (
        "cannot-open-with-it",
        "A player who has not opened may take a discard only to open in that turn.",
    )
    MUST_USE_TAKEN = (
        "must-use-taken",
        "A card taken from the discards must go on the table that turn.",
    )
    KEEP_A_DISCARD = "keep-a-discard", "Every turn ends with a discard, so one card must stay."


@dataclass(frozen=True)
class Iranian(OpenTable):
    name = "iranian"
    aliases = ("iranian 14-card", "چهارده برگی", "14 برگی", "ایرانی", "irani")
    rules = MeldRules(point_table(ace=11, joker=15), twins_in_set=False)
    turns = MappingProxyType({2: Turns(20, 64, 107), 3: Turns(20, 62, 106), 4: Turns(20, 59, 105)})
    table = TableRules(rules, keep=1, holds_taken_from=None)
    target = None
    rounds = 5
    threshold: int = option("opening", 51, 30)

    def deck(self, seats: int) -> Cards:
        return deck(2, jokers=4)

    def hand_size(self, seats: int) -> int:
        return 14

    def refusal(self, stuck: Position) -> Rule:
        if not stuck.hand:
            return IranianRule.KEEP_A_DISCARD
        if stuck.opening and not stuck.opening.begun and not stuck.can_open():
            return IranianRule.CANNOT_OPEN_WITH_IT
        if stuck.owed and stuck.can_open():
            return IranianRule.MUST_USE_TAKEN
        return IranianRule.OPENING_TOO_SMALL

    def arrange(self, hand: Cards, cut: Card | None = None) -> Arrangement:
        return solver.arrange(hand, self.rules)

    def best_discard(self, hand: Cards, barred: Card | None, cut: Card | None = None) -> Card:
        return solver.best_discard(hand, barred, self.rules)

    def score(self, round: Round) -> tuple[tuple[Arrangement, ...], Points]:
        hands, opened = tuple(map(self.left_in, round.hands)), round.opened
        points = [hand.penalty if seat in opened else UNOPENED for seat, hand in enumerate(hands)]
        if round.winner is not None:
            points[round.winner] = GOING_OUT
        times = 2 if all_at_once(round) else 1
        return hands, tuple(each * times for each in points)

    def explain(self, round: Round, result: Result) -> Result:
        unopened = tuple(sorted(set(range(round.seats)) - round.opened))
        return replace(result, doubled=all_at_once(round), unopened=unopened)
