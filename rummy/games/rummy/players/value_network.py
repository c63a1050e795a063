"""The value network: a hand's features go in, and the penalties at the round's end come out."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from rummy.games.rummy.players.compiled import Floats, Ints, compiled, lowest_bit
from rummy.games.rummy.players.draw_analysis import NEVER, POINTS, WILD, analyse_draws, penalties
from rummy.games.rummy.players.match_equity import BANDS, TARGET
from rummy.games.rummy.players.network import Network, forward
from rummy.games.rummy.players.observation import NO_CARD, Observation
from rummy.games.rummy.players.opponent_network import (
    CARDS_SAVED,
    DECLARES,
    LOOSE,
    MELDS,
    NEIGHBOURS,
    PENALTY,
    POINTS_SAVED,
    THROWS,
    Beliefs,
)

FEATURES = 144
_DRAWS, _LOOSE_CARDS, _TABLE, _DISCARD = 20, 68, 104, 136
"""Where each part of a row of features begins. The hand's own come first."""


class Evaluations(NamedTuple):
    """An entry for each choice."""

    discards: Ints
    features: Floats
    bands: Floats
    values: Floats


@compiled
def _table_features(observation: Observation, beliefs: Beliefs, row: Floats) -> None:
    """How late it is, and how near the others look to declaring."""
    seats = len(observation.totals)
    row[0], row[1], row[2] = seats > 2, seats > 3, min(2, len(observation.turns) / seats / 8)
    row[3], row[4] = observation.totals[observation.seat] / TARGET, 1
    for who in range(seats - 1):
        total = observation.totals[(observation.seat + 1 + who) % seats] / TARGET
        row[4], row[5] = min(row[4], total), max(row[5], total)
        at = 8 + 6 * who
        for card in range(53):
            chance, outputs = beliefs.stock[card], beliefs.outputs[who, card]
            row[at] += 5 * chance * outputs[DECLARES]
            row[at + 1] += 4 * chance * outputs[PENALTY]
            row[at + 2] += 2 * chance * outputs[LOOSE]
            row[at + 3] += 2 * chance * outputs[MELDS]
        row[at + 4], row[at + 5] = beliefs.tendencies[who, 1], beliefs.tendencies[who, 5]
        row[6] += row[at] / 2
    row[7] = beliefs.unseen[WILD] / 2
    for kind in range(4):
        row[26 + kind] = beliefs.tendencies[seats - 2, 2 * kind]
    row[30], row[31] = beliefs.tendencies[seats - 2, 3], 10 * beliefs.stock[WILD]


@compiled
def _hand_features(hand: Ints, beliefs: Beliefs, sources: Floats, row: Floats) -> None:
    """`sources` gives the chance of meeting each card in three ways."""
    now = analyse_draws(hand)
    penalty, fewest = now.penalty, now.fewest
    row[0], row[1], row[2] = penalty / 40, min(penalty, 20) / 20, min(penalty, 8) / 8
    row[3], row[4] = fewest / 6, (len(now.loose) - fewest) / 2
    row[5 + min(fewest, 8)] = 1
    row[14], row[15], row[16] = hand[WILD] > 0, hand[WILD] > 1, hand[WILD] > 2
    row[17], row[18] = now.penalty_after[WILD] / 30, now.fewest_after[WILD] / 4
    row[19] = now.fewest_after[WILD] == 0
    if not penalty:
        return

    for card in range(53):
        after, left = now.penalty_after[card], now.fewest_after[card]
        for source in range(3):
            at, chance = _DRAWS + 16 * source, sources[source, card]
            if not chance or (after == penalty and left == fewest):
                continue
            row[at] += chance * (penalty - after) / 6
            row[at + 1] += chance * (min(penalty, 20) - min(after, 20)) / 4
            row[at + 2] += chance * (min(penalty, 8) - min(after, 8)) / 2
            if left < fewest:
                row[at + 3] += chance * (penalty - after) / 6
                row[at + 4] += chance * (fewest - left) * 1.5
                row[at + 4 + min(3, fewest - left)] += chance * 4
                row[at + 8 + min(left, 6)] += chance * 4
    for source in range(3):
        row[_DRAWS + 16 * source + 15] = sqrt(row[_DRAWS + 16 * source + 8])

    for place in range(len(now.loose)):
        card, outs = now.loose[place], now.outs[place] & (1 << WILD) - 1
        at = _LOOSE_CARDS + 5 * min(place, 6)  # the cheapest of a ragged hand share one place
        row[at] += POINTS[card] / 10
        while outs:
            row[at + 1] += 8 * sources[0, lowest_bit(outs)]
            row[at + 2] += 8 * sources[1, lowest_bit(outs)]
            outs &= outs - 1
        for suit in range(4):
            row[at + 3] += 6 * sources[0, 13 * suit + card % 13]
        for step in range(1, 5):
            if NEIGHBOURS[card, step] < WILD:
                row[at + 4] += (6 if 1 < step < 4 else 3) * sources[0, NEIGHBOURS[card, step]]
    row[_TABLE - 1] = POINTS[now.loose[-1]] / 10


@compiled
def candidates(hand: Ints, barred: int, most: int) -> Ints:
    """Up to `most` legal discards, those that leave the lowest penalty first."""
    left, found, count = penalties(hand), np.empty(most, np.int64), 0
    if barred != NO_CARD:
        left[barred] = NEVER
    while count < most:
        best = 0
        for card in range(53):
            if left[card] < left[best]:
                best = card
        if left[best] == NEVER:
            break
        found[count], left[best] = best, NEVER
        count += 1
    return found[:count]


@compiled
def evaluate(
    observation: Observation, beliefs: Beliefs, discards: Ints, network: Network, equities: Floats
) -> Evaluations:
    """The chance of winning the match after each discard.

    `NO_CARD` in place of a discard stands for a hand of 13 that is about to draw from the stock.
    """
    hand, seats = observation.hand, len(observation.totals)
    sources, unseen = np.empty((3, 53), np.float32), 0
    for card in range(53):
        unseen += beliefs.unseen[card]
    for card in range(53):
        sources[0, card] = beliefs.stock[card]
        sources[1, card] = beliefs.outputs[seats - 2, card, THROWS] * (beliefs.unseen[card] > 0)
        sources[2, card] = beliefs.unseen[card] / unseen
    table = np.zeros(_DISCARD - _TABLE, np.float32)
    _table_features(observation, beliefs, table)

    features = np.zeros((len(discards), FEATURES), np.float32)
    for choice, card in enumerate(discards):
        row = features[choice]
        for i in range(len(table)):
            row[_TABLE + i] = table[i]
        if card == NO_CARD:
            _hand_features(hand, beliefs, sources, row)
            row[_DISCARD] = 1
            continue
        hand[card] -= 1
        _hand_features(hand, beliefs, sources, row)
        hand[card] += 1
        if row[0]:  # the discard that declares feeds no one
            gift = beliefs.outputs[0, card]
            row[_DISCARD + 1], row[_DISCARD + 2] = 2 * gift[MELDS], 4 * gift[DECLARES]
            row[_DISCARD + 3], row[_DISCARD + 4] = 4 * gift[POINTS_SAVED], 4 * gift[CARDS_SAVED]
            row[_DISCARD + 5], row[_DISCARD + 6] = min(10, POINTS[card]) / 10, card == WILD
            row[_DISCARD + 7] = gift[DECLARES] * row[0] * 8

    bands, values = forward(network, features), np.empty(len(discards), np.float32)
    for choice in range(len(discards)):
        values[choice] = equities[-1]
        for band in range(2 * BANDS):
            if band < BANDS and not features[choice, 0] and discards[choice] != NO_CARD:
                bands[choice, band] = 0
            values[choice] += equities[band] * bands[choice, band]
    return Evaluations(discards, features, bands, values)
