"""Reading the table: what the others hold and want, from what they took, passed up and threw.

One network answers for one card and one opponent at a time. It is shown what has become of that
card and of the cards that could meld with it, so whatever it learns about a six of hearts holds
for a nine of clubs too.
"""

from math import exp
from typing import NamedTuple

import numpy as np

from rummy.games.rummy.players.compiled import Floats, Ints, compiled
from rummy.games.rummy.players.network import Network, forward
from rummy.games.rummy.players.outlook import POINTS, WILD
from rummy.games.rummy.players.position import Position

CLUES = 72
SIGNS = 8
# The network's outputs, each from 0 to 1. The first two are chances: that a given unseen copy of
# the card is in the opponent's hand, and that it is their next discard. The next four say what the
# card would do for them, and the last two describe their hand as it is.
HOLDS, THROWS, MELDS, DECLARES, POINTS_SAVED, CARDS_SAVED, PENALTY, LOOSE = range(SIGNS)

_FATES = 5
_UNSEEN, _HELD, _THROWN, _LATELY, _PASSED = range(_FATES)
_HABITS = 8
_NOWHERE = 53


def _along(card: int, step: int) -> int:
    suit, place = divmod(card, 13)
    place += step + (13 if place == 0 and step < 0 else 0)
    return suit * 13 + place % 13 if card != WILD and 0 <= place <= 13 else _NOWHERE


NEIGHBOURS = np.array(
    [[_along(card, step) for step in (-3, -2, -1, 1, 2, 3)] for card in range(53)]
)


class Reading(NamedTuple):
    unseen: Ints
    stock: Floats
    """The chance of drawing each card from the stock."""
    signs: Floats
    """By opponent in order of play, then card, then sign."""
    habits: Floats
    """By opponent: how many turns it had, what it took, how dear its last discards were."""
    clues: Floats
    """What the network was shown: 53 rows an opponent."""


@compiled
def _follow(position: Position) -> tuple[Floats, Floats, Ints]:
    """Each opponent's dealings with each card, its habits, and the count of each unseen card."""
    seats = len(position.totals)
    fates = np.zeros((seats - 1, 54, _FATES), np.float32)
    habits = np.zeros((seats - 1, _HABITS), np.float32)
    for turn in range(len(position.turns)):
        who = (position.turns[turn, 0] - position.seat) % seats - 1
        if who < 0:
            continue
        top, took, thrown = (
            position.turns[turn, 1],
            position.turns[turn, 2],
            position.turns[turn, 3],
        )
        fate, habit, cheap = fates[who], habits[who], 1 - min(10, POINTS[thrown]) / 10
        if top >= 0:
            fate[top, _HELD if took else _PASSED] += 1
        for card in range(53):
            fate[card, _LATELY] *= 0.6
        fate[thrown, _HELD] = max(0, fate[thrown, _HELD] - 1)
        fate[thrown, _THROWN] = fate[thrown, _LATELY] = 1
        habit[0] += (1 - habit[0]) / 8
        habit[1] += (1 - habit[1]) / 3 * took
        habit[2] = habit[2] / 2 + took
        habit[3], habit[4] = cheap, habit[3]
        habit[5] = max(habit[5], cheap)
        habit[6] = habit[6] * 0.7 + cheap / 2
        habit[7] = cheap if took else habit[7]
    unseen = np.empty(53, np.int64)
    for card in range(53):
        copies = (1 if seats == 2 else 2) * (2 if card == WILD else 1)
        unseen[card] = copies - position.hand[card] - position.pile[card]
        for who in range(seats - 1):
            unseen[card] -= int(fates[who, card, _HELD])
        for who in range(seats - 1):
            fates[who, card, _UNSEEN] = unseen[card] / (1 if seats == 2 else 2)
    return fates, habits, unseen


@compiled
def _show(fate: Floats, habit: Floats, who: int, seats: int, clues: Floats) -> None:
    """Fill in the clues to one opponent, a row for each card."""
    free, ranks = np.zeros(54, np.float32), np.zeros((13, _FATES), np.float32)
    unseen = held = all_runs = all_sets = 0.0
    for card in range(WILD):
        free[card] = fate[card, _UNSEEN] + fate[card, _HELD]
        unseen, held = unseen + fate[card, _UNSEEN], held + fate[card, _HELD]
        for kind in range(_FATES):
            ranks[card % 13, kind] += fate[card, kind]
    for card in range(WILD):
        row = clues[card]
        for kind in range(_FATES):
            row[kind] = fate[card, kind]
            row[_FATES + kind] = (ranks[card % 13, kind] - fate[card, kind]) / 2
            for step in range(6):
                row[(2 + step) * _FATES + kind] = fate[NEIGHBOURS[card, step], kind]
        far_below, below = free[NEIGHBOURS[card, 1]], free[NEIGHBOURS[card, 2]]
        above, far_above = free[NEIGHBOURS[card, 3]], free[NEIGHBOURS[card, 4]]
        runs = far_below * below + above * far_above + below * above * (card % 13 > 0)
        mates = 2 * (row[_FATES + _UNSEEN] + row[_FATES + _HELD])
        sets = max(0, mates * (mates - 1) / 2)
        row[40], row[41], row[42], row[43] = runs / 2, sets / 2, card % 13 == 0, card % 13 / 12
        for side in range(2):  # a neighbour that is in a set is not in a run
            rank = (card + 2 * side - 1) % 13
            row[44 + side], row[46 + side] = ranks[rank, _UNSEEN] / 4, ranks[rank, _HELD]
        all_runs, all_sets = all_runs + free[card] * runs, all_sets + free[card] * sets
    clues[WILD, _UNSEEN], clues[WILD, _HELD] = fate[WILD, _UNSEEN], fate[WILD, _HELD]
    for card in range(53):
        row, cheap = clues[card], 1 - min(10, POINTS[card]) / 10
        row[48], row[49] = cheap, card == WILD
        row[50], row[51] = max(0, habit[3] - cheap), max(0, habit[5] - cheap)
        row[52], row[53] = cheap < habit[3] - 0.05, cheap < habit[5] - 0.05
        row[54], row[55], row[56], row[57] = (
            unseen / 20 - 1.5,
            held / 3,
            all_runs / 50,
            all_sets / 50,
        )
        row[58], row[59] = fate[WILD, _UNSEEN] / 2, fate[WILD, _HELD]
        for kind in range(_HABITS):
            row[60 + kind] = habit[kind]
        row[68], row[69], row[70] = seats > 2, seats > 3, who > 0
        row[71] = who < seats - 2


@compiled
def read(position: Position, reader: Network) -> Reading:
    seats = len(position.totals)
    fates, habits, unseen = _follow(position)
    clues = np.zeros(((seats - 1) * 53, CLUES), np.float32)
    for who in range(seats - 1):
        _show(fates[who], habits[who], who, seats, clues[53 * who : 53 * who + 53])
    raw = forward(reader, clues)
    signs = np.empty((seats - 1, 53, SIGNS), np.float32)
    stock, total = np.empty(53, np.float32), 0.0
    for card in range(53):
        in_stock = 1.0
        for who in range(seats - 1):
            for sign in range(SIGNS):
                signs[who, card, sign] = 1 / (1 + exp(-raw[53 * who + card, sign]))
            in_stock -= signs[who, card, HOLDS]
        stock[card] = unseen[card] * max(0.01, in_stock)
        total += stock[card]
    for card in range(53):
        stock[card] /= total
    return Reading(unseen, stock, signs, habits, clues)
