"""The value network: a hand's features go in, and the points at the round's end come out."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from rummy.players.learned.compiled import Floats, Ints, compiled, lowest_bit
from rummy.players.learned.draw_analysis import (
    BOTH_RUNS,
    NEVER,
    PURE_RUN,
    DrawAnalysis,
    analyse_draws,
    is_wild,
    penalties,
)
from rummy.players.learned.match_equity import BANDS, fullness
from rummy.players.learned.network import Model, forward
from rummy.players.learned.observation import NO_CARD, Observation
from rummy.players.learned.opponent_network import (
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
from rummy.players.learned.variant import WILD, Variant

FEATURES = 168
_DRAWS, _LOOSE_CARDS, _TABLE, _DISCARD, _ENDINGS, _RUNS = 20, 68, 104, 136, 144, 156
"""Where each part of a row of features begins. The hand's own come first, and a network may read
only the first parts."""
_CLOSENESS = np.array([0, 1, 2, 2, 1, 0])
"""Of each of a card's `NEIGHBOURS`."""

DRAW, DROP, PASS, KNOCK = -1, -2, -3, 64
"""A choice is a card to discard, `KNOCK` plus a card, or one of the others."""
DEAD_STOCK = 2
"""In a game with knocking, a plain discard voids the round once the stock is this low."""


class Evaluations(NamedTuple):
    """An entry for each choice."""

    choices: Ints
    features: Floats
    bands: Floats
    values: Floats
    winning: int
    """The place of the first choice that leaves every card melded, or -1."""


@compiled
def _table_features(
    observation: Observation, variant: Variant, beliefs: Beliefs, row: Floats
) -> None:
    """How late it is, and how near the others look to declaring."""
    seats = len(observation.order)
    row[0], row[1], row[2] = seats > 2, seats > 3, min(2, len(observation.turns) / seats / 8)
    row[3], row[4] = observation.totals[observation.order[0]] / variant.target, 1
    for who in range(seats - 1):
        total = observation.totals[observation.order[1 + who]] / variant.target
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
def _hand_features(
    now: DrawAnalysis, wilds: int, variant: Variant, sources: Floats, row: Floats
) -> None:
    """`sources` gives the chance of meeting each card in three ways."""
    penalty, fewest = now.penalty, now.fewest
    row[0], row[1], row[2] = penalty / 40, min(penalty, 20) / 20, min(penalty, 8) / 8
    row[3], row[4] = fewest / 6, (len(now.loose) - fewest) / 2
    row[5 + min(fewest, 8)] = 1
    row[14], row[15], row[16] = wilds > 0, wilds > 1, wilds > 2
    row[17], row[18] = now.penalty_after[WILD] / 30, now.fewest_after[WILD] / 4
    row[19] = now.fewest_after[WILD] == 0
    if not penalty:
        return

    for card in range(53):
        after, left = now.penalty_after[card], now.fewest_after[card]
        if after <= variant.knock_limit < penalty:
            row[_ENDINGS + 9] += 3 * sources[0, card]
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
        row[at] += variant.points[card] / 10
        while outs:
            row[at + 1] += 8 * sources[0, lowest_bit(outs)]
            row[at + 2] += 8 * sources[1, lowest_bit(outs)]
            outs &= outs - 1
        for suit in range(4):
            row[at + 3] += 6 * sources[0, 13 * suit + card % 13]
        for step in range(1, 5):
            near = NEIGHBOURS[variant.ace_high, card, step]
            if near < WILD:
                row[at + 4] += 3 * _CLOSENESS[step] * sources[0, near]
        row[_TABLE - 1] = variant.points[card] / 10
    if variant.knock_limit:
        row[_ENDINGS + 10] = penalty <= variant.knock_limit
        row[_ENDINGS + 11] = max(0, 5 - penalty) / 4


@compiled
def _run_features(now: DrawAnalysis, hand: Ints, wilds: int, sources: Floats, row: Floats) -> None:
    """How near the hand is to its pure run and its second run."""
    row[now.stage], row[4] = 1, min(now.score, 80) / 40
    row[5], row[6] = max(0, now.fewest - 8) / 3, wilds > 3
    for card in range(WILD):
        if now.stage < PURE_RUN <= now.stage_after[card]:
            row[7] += 5 * sources[0, card]
            row[8] += 5 * sources[1, card]
        if now.stage < BOTH_RUNS == now.stage_after[card]:
            row[9] += 4 * sources[0, card]
        if now.stage < PURE_RUN and hand[card]:
            for step in range(1, 5):
                near = NEIGHBOURS[1, card, step]
                if near < WILD and not hand[near]:
                    row[10] += _CLOSENESS[step] * sources[0, near]
    row[11] = sqrt(row[7])


@compiled
def candidates(hand: Ints, variant: Variant, barred: int, most: int) -> Ints:
    """Up to `most` legal discards, the lowest penalty first, and then the knocks among them."""
    left, found, count = penalties(hand, variant), np.empty(2 * most, np.int64), 0
    if barred != NO_CARD:
        left[barred] = NEVER
    knocks = 0
    while count < most:
        best = 0
        for card in range(53):
            if left[card] < left[best]:
                best = card
        if left[best] == NEVER:
            break
        knocks += variant.knock_limit > 0 and left[best] <= variant.knock_limit
        found[count], left[best] = best, NEVER
        count += 1
    for place in range(knocks):
        found[count + place] = KNOCK + found[place]
    return found[: count + knocks]


@compiled
def _features(
    observation: Observation, variant: Variant, beliefs: Beliefs, choices: Ints
) -> Floats:
    hand, seats = observation.hand, len(observation.order)
    sources, unseen, wilds = np.empty((3, 53), np.float32), 0, 0
    for card in range(53):
        unseen += beliefs.unseen[card]
        wilds += hand[card] * is_wild(card, variant.wild_rank)
    for card in range(53):
        sources[0, card] = beliefs.stock[card]
        sources[1, card] = beliefs.outputs[seats - 2, card, THROWS] * (beliefs.unseen[card] > 0)
        sources[2, card] = beliefs.unseen[card] / unseen
    shared = np.zeros(FEATURES, np.float32)
    _table_features(observation, variant, beliefs, shared[_TABLE:])
    shared[_ENDINGS + 3] = max(0, 1 - observation.stock_size / 12)
    shared[_ENDINGS + 4] = observation.stock_size <= DEAD_STOCK + 2
    shared[_ENDINGS + 5] = observation.drop_price / 40
    if not observation.rounds:
        shared[_ENDINGS + 6], shared[_ENDINGS + 7] = 1, shared[_TABLE + 3] - shared[_TABLE + 4]

    features = np.empty((len(choices), FEATURES), np.float32)
    for place, choice in enumerate(choices):
        row = features[place]
        for i in range(FEATURES):
            row[i] = shared[i]
        if choice == DROP:
            row[_ENDINGS] = 1
            continue
        card, thrown = choice % KNOCK if choice >= 0 else 0, choice >= 0
        wild = thrown and is_wild(card, variant.wild_rank)
        hand[card] -= thrown
        now = analyse_draws(hand, variant)
        if choice >= KNOCK and now.penalty:  # the round ends, so the draws do not matter
            row[0], row[_ENDINGS + 1] = now.penalty / 40, 1
            row[_ENDINGS + 2], row[_ENDINGS + 8] = now.penalty / 5, min(now.penalty, 4) / 4
        else:
            _hand_features(now, wilds - wild, variant, sources, row)
            if variant.needs_runs:
                _run_features(now, hand, wilds - wild, sources, row[_RUNS:])
        hand[card] += thrown
        row[_DISCARD] = choice == DRAW
        if 0 <= choice < KNOCK and now.penalty:  # the discard that declares feeds no one
            gift = beliefs.outputs[0, card]
            row[_DISCARD + 1], row[_DISCARD + 2] = 2 * gift[MELDS], 4 * gift[DECLARES]
            row[_DISCARD + 3], row[_DISCARD + 4] = 4 * gift[POINTS_SAVED], 4 * gift[CARDS_SAVED]
            row[_DISCARD + 5], row[_DISCARD + 6] = min(10, variant.points[card]) / 10, wild
            row[_DISCARD + 7] = gift[DECLARES] * row[0] * 8
    return features


@compiled
def evaluate(
    observation: Observation,
    variant: Variant,
    beliefs: Beliefs,
    choices: Ints,
    model: Model,
    equities: Floats,
) -> Evaluations:
    """The chance of winning the match after each choice. What the rules fix is not estimated."""
    features = _features(observation, variant, beliefs, choices)
    bands, values = forward(model.value, features), np.empty(len(choices), np.float32)
    winning = -1
    for place, choice in enumerate(choices):
        wins = choice >= 0 and not features[place, 0]
        voids = variant.knock_limit > 0 and observation.stock_size <= DEAD_STOCK and choice < KNOCK
        concedes = choice == DROP and len(observation.order) == 2
        if wins and winning < 0:
            winning = place
        values[place] = equities[-1]
        for band in range(2 * BANDS):
            own = band < BANDS
            if choice == DROP and own:
                bands[place, band] = fullness(observation.drop_price, band, model.edges)
            elif (own == variant.lowest_wins if wins else voids) or concedes:
                bands[place, band] = 0
            values[place] += equities[band] * bands[place, band]
    return Evaluations(choices, features, bands, values, winning)
