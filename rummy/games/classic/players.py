"""Classic's players."""

from rummy.games.common.position import Plays, Position
from rummy.players.heuristic import OpenTablePlayer, fewest_cards, last_round_lead
from rummy.players.roster import Roster
from rummy.state import View

NEARLY_OUT = 4


class HardClassic(OpenTablePlayer):
    """Holds its melds until someone is nearly out: no one can add to them, and it may double."""

    def plan(self, view: View, position: Position) -> Plays:
        # Ahead in the last round, it need only keep the others' score small.
        protects_lead = (last_round_lead(view) or 0) > 0
        waits = fewest_cards(view) > NEARLY_OUT and not protects_lead
        return () if waits else super().plan(view, position)


ROSTER = Roster(HardClassic)
