"""The main game's players. NumPy and Numba are imported only when one first needs them."""

from rummy.games.rummy.players.baselines import Lookahead, RandomPlayer
from rummy.games.rummy.players.hard import Hard, warm
from rummy.games.rummy.players.rules_of_thumb import LooseCards
from rummy.players.roster import Roster

ROSTER = Roster(
    Hard,
    LooseCards(),
    baselines={"random": RandomPlayer, "lookahead": Lookahead},
    values_are_chances=True,
    warm=warm,
)
