"""Rummy, the main game."""

from rummy.games.rummy.players import ROSTER
from rummy.games.rummy.rules import Rummy

ENTRY = Rummy(), ROSTER
