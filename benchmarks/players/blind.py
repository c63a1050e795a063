"""Hard, but not told how many rounds the match has.

This measures what hard gains by playing the last round differently:

    rummy-bot arena --rounds 1 --matches 1000 --seed 9101 hard benchmarks/players/blind.py:Blind

The two players mostly make the same moves, and each deal is played from both seats, so most deals
are split evenly. The last column counts the other deals, and says more than the share does.

    Game     Rounds  Matches  Hard won (95% interval)  Deals won twice, and lost twice
    Rummy    1       1,000    53.8% (51 to 57)         84 and 46
    Gin      1       2,000    57.6% (55 to 60)         248 and 97
    Indian   1       1,000    55.0% (52 to 58)         87 and 37
    Classic  3       1,000    58.0% (55 to 61)         92 and 12
    Iranian  3       1,000    50.8% (48 to 54)         9 and 1
"""

from dataclasses import replace
from random import Random

from rummy.moves import Move
from rummy.players import choose
from rummy.state import View


class Blind:
    def move(self, view: View, rng: Random) -> Move:
        return choose("hard", replace(view, rounds=None), 0)
