"""Classic's players."""

from rummy.cards import Cards
from rummy.games.common.position import Plays, Position
from rummy.players.relatives.casual import levels
from rummy.players.relatives.hard import HardAtTable, fewest_cards
from rummy.players.relatives.laying import next_add, next_melds
from rummy.players.relatives.prospects import Style
from rummy.state import View

STYLE = Style(card=10, points=0.6, out=0.15, overlap=0.1, room=0.5, alone=0.1, stock=5, feeding=8)
NEARLY_OUT = 4


class HardClassic(HardAtTable):
    """Holds its melds until someone is nearly out: no one can add to them, and it may double."""

    def style(self, view: View, hand: Cards) -> Style:
        return STYLE

    def plan(self, view: View, position: Position) -> Plays:
        if fewest_cards(view) > NEARLY_OUT:
            return ()
        return next_melds(position) or next_add(position)


PLAYERS = levels(HardClassic)
