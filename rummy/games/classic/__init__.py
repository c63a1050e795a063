"""Classic rummy."""

from rummy.games.classic.players import ROSTER
from rummy.games.classic.rules import Classic

ENTRY = Classic(), ROSTER
