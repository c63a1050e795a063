"""Gin rummy."""

from rummy.games.gin.players import ROSTER
from rummy.games.gin.rules import Gin

ENTRY = Gin(), ROSTER
