"""The main game's players. NumPy and Numba are imported only when one first needs them."""

from pathlib import Path

from rummy.games.rummy.players.baselines import Lookahead, RandomPlayer
from rummy.games.rummy.players.rules_of_thumb import LooseCards
from rummy.games.rummy.rules import Rummy
from rummy.players.learned.hard import learned_roster

WEIGHTS = Path(__file__).with_name("weights.npz")
ROSTER = learned_roster(
    Rummy(),
    WEIGHTS,
    LooseCards(),
    # The network often finds a lone king and a lone two nearly equal; this sheds the points.
    caution=0.06,
    baselines={"random": RandomPlayer, "lookahead": Lookahead},
)
