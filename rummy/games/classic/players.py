"""Classic's players."""

from rummy.games.common.position import Plays, Position
from rummy.players.heuristic import OpenTablePlayer, fewest_cards
from rummy.players.roster import Roster
from rummy.state import View

NEARLY_OUT = 4


class HardClassic(OpenTablePlayer):
    """Holds its melds until someone is nearly out: no one can add to them, and it may double."""

    def plan(self, view: View, position: Position) -> Plays:
        return () if fewest_cards(view) > NEARLY_OUT else super().plan(view, position)


ROSTER = Roster(HardClassic)
