"""Gin's players."""

from pathlib import Path

from rummy.games.gin.rules import Gin
from rummy.players.learned.hard import learned_roster
from rummy.players.simple import RulesOfThumb

ROSTER = learned_roster(Gin(), Path(__file__).with_name("weights.npz"), RulesOfThumb())
