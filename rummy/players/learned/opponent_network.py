"""The opponent model: what the others hold and want, from what they took, passed up and threw.

One network answers for one card and one opponent at a time. It is shown what has become of that
card and of the cards that could meld with it, so whatever it learns about a six of hearts holds
for a nine of clubs too.
"""

from math import exp
from typing import NamedTuple

import numpy as np

from rummy.players.learned.compiled import Floats, Ints, compiled
from rummy.players.learned.draw_analysis import is_wild
from rummy.players.learned.network import Network, forward
from rummy.players.learned.observation import Observation
from rummy.players.learned.variant import WILD, Variant

INPUTS = 72
OUTPUTS = 8
# The network's outputs, each from 0 to 1. The first two are chances: that a given unseen copy of
# the card is in the opponent's hand, and that it is their next discard. The next four say what the
# card would do for them, and the last two describe their hand as it is.
HOLDS, THROWS, MELDS, DECLARES, POINTS_SAVED, CARDS_SAVED, PENALTY, LOOSE = range(OUTPUTS)

_STATES = 5
_UNSEEN, _HELD, _THROWN, _LATELY, _PASSED = range(_STATES)
_TENDENCIES = 8
_NOWHERE = 53


def _along(card: int, step: int, ace_high: int) -> int:
    suit, place = divmod(card, 13)
    place += step + (13 if ace_high and place == 0 and step < 0 else 0)
    return suit * 13 + place % 13 if card != WILD and 0 <= place < 13 + ace_high else _NOWHERE


NEIGHBOURS = np.array(
    [
        [[_along(card, step, ace_high) for step in (-3, -2, -1, 1, 2, 3)] for card in range(53)]
        for ace_high in (0, 1)
    ]
)


class Beliefs(NamedTuple):
    unseen: Ints
    stock: Floats
    """The chance of drawing each card from the stock."""
    outputs: Floats
    """By opponent in order of play, then card, then output."""
    tendencies: Floats
    """By opponent: how many turns it had, what it took, how dear its last discards were."""
    inputs: Floats
    """What the network was shown: 53 rows an opponent."""


@compiled
def _track(observation: Observation, variant: Variant) -> tuple[Floats, Floats, Ints]:
    """Each opponent's dealings with each card, its tendencies, and the unseen cards' counts."""
    seats = len(observation.order)
    states = np.zeros((seats - 1, 54, _STATES), np.float32)
    tendencies = np.zeros((seats - 1, _TENDENCIES), np.float32)
    for turn in range(len(observation.turns)):
        who = seats - 2
        while who >= 0 and observation.order[who + 1] != observation.turns[turn, 0]:
            who -= 1
        if who < 0:
            continue
        top, took, thrown = (
            observation.turns[turn, 1],
            observation.turns[turn, 2],
            observation.turns[turn, 3],
        )
        state, tendency, cheap = (
            states[who],
            tendencies[who],
            1 - min(10, variant.points[thrown]) / 10,
        )
        if top >= 0:
            state[top, _HELD if took else _PASSED] += 1
        for card in range(53):
            state[card, _LATELY] *= 0.6
        state[thrown, _HELD] = max(0, state[thrown, _HELD] - 1)
        state[thrown, _THROWN] = state[thrown, _LATELY] = 1
        tendency[0] += (1 - tendency[0]) / 8
        tendency[1] += (1 - tendency[1]) / 3 * took
        tendency[2] = tendency[2] / 2 + took
        tendency[3], tendency[4] = cheap, tendency[3]
        tendency[5] = max(tendency[5], cheap)
        tendency[6] = tendency[6] * 0.7 + cheap / 2
        tendency[7] = cheap if took else tendency[7]
    unseen = np.empty(53, np.int64)
    for card in range(53):
        unseen[card] = variant.deck[card] - observation.hand[card] - observation.pile[card]
        for who in range(seats - 1):
            unseen[card] -= int(states[who, card, _HELD])
        for who in range(seats - 1):
            states[who, card, _UNSEEN] = unseen[card] / variant.packs
    return states, tendencies, unseen


@compiled
def _encode(
    state: Floats, tendency: Floats, who: int, seats: int, variant: Variant, inputs: Floats
) -> None:
    """Fill in the inputs for one opponent, a row for each card."""
    free, ranks = np.zeros(54, np.float32), np.zeros((13, _STATES), np.float32)
    neighbours = NEIGHBOURS[variant.ace_high]
    unseen = held = all_runs = all_sets = 0.0
    for card in range(WILD):
        free[card] = state[card, _UNSEEN] + state[card, _HELD]
        unseen, held = unseen + state[card, _UNSEEN], held + state[card, _HELD]
        for kind in range(_STATES):
            ranks[card % 13, kind] += state[card, kind]
    for card in range(WILD):
        row = inputs[card]
        for kind in range(_STATES):
            row[kind] = state[card, kind]
            row[_STATES + kind] = (ranks[card % 13, kind] - state[card, kind]) / 2
            for step in range(6):
                row[(2 + step) * _STATES + kind] = state[neighbours[card, step], kind]
        far_below, below = free[neighbours[card, 1]], free[neighbours[card, 2]]
        above, far_above = free[neighbours[card, 3]], free[neighbours[card, 4]]
        runs = far_below * below + above * far_above + below * above * (card % 13 > 0)
        mates = 2 * (row[_STATES + _UNSEEN] + row[_STATES + _HELD])
        sets = max(0, mates * (mates - 1) / 2)
        row[40], row[41], row[42], row[43] = runs / 2, sets / 2, card % 13 == 0, card % 13 / 12
        for side in range(2):  # a neighbour that is in a set is not in a run
            rank = (card + 2 * side - 1) % 13
            row[44 + side], row[46 + side] = ranks[rank, _UNSEEN] / 4, ranks[rank, _HELD]
        all_runs, all_sets = all_runs + free[card] * runs, all_sets + free[card] * sets
    inputs[WILD, _UNSEEN], inputs[WILD, _HELD] = state[WILD, _UNSEEN], state[WILD, _HELD]
    for card in range(53):
        row, cheap = inputs[card], 1 - min(10, variant.points[card]) / 10
        row[48], row[49] = cheap, is_wild(card, variant.wild_rank)
        row[50], row[51] = max(0, tendency[3] - cheap), max(0, tendency[5] - cheap)
        row[52], row[53] = cheap < tendency[3] - 0.05, cheap < tendency[5] - 0.05
        row[54], row[55], row[56], row[57] = (
            unseen / 20 - 1.5,
            held / 3,
            all_runs / 50,
            all_sets / 50,
        )
        row[58], row[59] = state[WILD, _UNSEEN] / 2, state[WILD, _HELD]
        for kind in range(_TENDENCIES):
            row[60 + kind] = tendency[kind]
        row[68], row[69], row[70] = seats > 2, seats > 3, who > 0
        row[71] = who < seats - 2


@compiled
def infer(observation: Observation, variant: Variant, network: Network) -> Beliefs:
    seats = len(observation.order)
    states, tendencies, unseen = _track(observation, variant)
    inputs = np.zeros(((seats - 1) * 53, INPUTS), np.float32)
    for who in range(seats - 1):
        _encode(states[who], tendencies[who], who, seats, variant, inputs[53 * who : 53 * who + 53])
    raw = forward(network, inputs)
    outputs = np.empty((seats - 1, 53, OUTPUTS), np.float32)
    stock, total = np.empty(53, np.float32), 0.0
    for card in range(53):
        in_stock = 1.0
        for who in range(seats - 1):
            for output in range(OUTPUTS):
                outputs[who, card, output] = 1 / (1 + exp(-raw[53 * who + card, output]))
            in_stock -= outputs[who, card, HOLDS]
        stock[card] = unseen[card] * max(0.01, in_stock)
        total += stock[card]
    for card in range(53):
        stock[card] /= total
    return Beliefs(unseen, stock, outputs, tendencies, inputs)
