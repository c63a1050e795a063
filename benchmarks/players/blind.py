"""Hard, but not told how many rounds the match has.

rummy-bot arena --rounds 3 hard benchmarks/players/blind.py:Blind
"""

from dataclasses import replace
from random import Random

from rummy.moves import Move
from rummy.players import choose
from rummy.state import View


class Blind:
    def move(self, view: View, rng: Random) -> Move:
        return choose("hard", replace(view, rounds=None), 0)
