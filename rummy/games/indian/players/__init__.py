"""Indian's players."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rummy.cards import Cards
from rummy.games.indian import solver
from rummy.games.indian.rules import Indian
from rummy.players.learned.hard import learned_roster
from rummy.players.simple import RulesOfThumb
from rummy.state import View


class WithWilds(RulesOfThumb):
    partner_bonus = 1

    def counter(self, view: View, hand: Cards) -> Callable[[Cards], float]:
        return partial(solver.count, wild=view.wild)


ROSTER = learned_roster(Indian(), Path(__file__).with_name("weights.npz"), WithWilds())
