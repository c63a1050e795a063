"""Iranian's players."""

from collections.abc import Callable
from dataclasses import replace

from rummy.cards import Cards
from rummy.games.common.plays import melds_by_points
from rummy.games.common.position import Plays, Position
from rummy.players.evaluation import Weights
from rummy.players.heuristic import OpenTablePlayer, fewest_cards, last_round_lead
from rummy.players.laying import next_add, next_melds
from rummy.players.roster import Roster
from rummy.players.simple import RulesOfThumb
from rummy.solver.packing import tally
from rummy.state import View

CLOSED = Weights(card=13, points=0.3, out=0.07, overlap=0.15, room=0.3, joker=15, stock=4.5)
OPEN = replace(CLOSED, points=0.5)
WAITS_ABOVE, NEARLY_OUT = 5, 3
BEHIND = 20


class HardIranian(OpenTablePlayer):
    """Opens late, which starves the table and may double the round."""

    def weights(self, view: View, hand: Cards) -> Weights:
        return OPEN if view.draft or view.turn in view.opened else CLOSED

    def plan(self, view: View, position: Position) -> Plays:
        last_cards = view.reshuffles == 2 and view.stock_size < 2 * view.seats
        fewest = 0 if last_cards else fewest_cards(view)
        # Behind in the last round, it plays for the doubled win that can still catch up.
        must_double = (last_round_lead(view) or 0) < -BEHIND
        if position.opening and position.settled and (fewest > WAITS_ABOVE or must_double):
            return ()
        return next_melds(position) or (next_add(position) if fewest <= NEARLY_OUT else ())


class ByPoints(RulesOfThumb):
    def counter(self, view: View, hand: Cards) -> Callable[[Cards], float]:
        melds = melds_by_points(hand, view.game.rules)
        return lambda part: view.game.rules.count(part) - melds.most(tally(part))


ROSTER = Roster(HardIranian, ByPoints())
