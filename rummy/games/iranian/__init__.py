"""Iranian 14-card rummy."""

from rummy.games.iranian.players import ROSTER
from rummy.games.iranian.rules import Iranian

ENTRY = Iranian(), ROSTER
