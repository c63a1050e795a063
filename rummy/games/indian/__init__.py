"""Indian 13-card rummy."""

from rummy.games.indian.players import ROSTER
from rummy.games.indian.rules import Indian

ENTRY = Indian(), ROSTER
