"""Whole rounds in compiled code, to learn from: the engine is too slow for that.

Learners choose from an `Observation`, as at a real table. The hidden hands only label the samples.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from rummy.games.rummy.players.compiled import Floats, Ints
from rummy.games.rummy.players.draw_analysis import NEVER, POINTS, WILD, analyse_draws, penalties
from rummy.games.rummy.players.match_equity import BANDS, EDGES, band_equities
from rummy.games.rummy.players.network import Model
from rummy.games.rummy.players.observation import NO_CARD, Observation
from rummy.games.rummy.players.opponent_network import INPUTS, OUTPUTS, THROWS, Beliefs, infer
from rummy.games.rummy.players.value_network import FEATURES, Evaluations, candidates, evaluate

LEARNER, GREEDY, LOOKAHEAD = range(3)
TRACE = 0.6
"""The λ of TD(λ): how far a target leans on what happened, and not on the next estimate."""
MAX_TURNS = 80
CARDS_A_TURN = 6


class ReplayBuffer(NamedTuple):
    """Two ring buffers of inputs and targets. `written` counts the rows ever put in each."""

    features: Floats
    bands: Floats
    inputs: Floats
    outputs: Floats
    written: Ints


def empty_buffer(size: int) -> ReplayBuffer:
    widths = FEATURES, 2 * BANDS, INPUTS, OUTPUTS
    features, bands, inputs, outputs = (np.zeros((size, width), np.float32) for width in widths)
    return ReplayBuffer(features, bands, inputs, outputs, np.zeros(2, np.int64))


@njit
def baseline_takes(hand: Ints, top: int) -> bool:
    now = analyse_draws(hand).penalty
    hand[top] += 1
    left = penalties(hand)
    hand[top] -= 1
    left[top] = NEVER
    return top == WILD or (left.min() < now and (left + POINTS).min() < now + POINTS[top])


@njit
def baseline_discard(kind: int, hand: Ints, barred: int, unseen: Ints) -> int:
    left, best, least = penalties(hand), NO_CARD, 1e9
    for card in range(WILD, -1, -1):
        if hand[card] and card != barred:
            if not left[card]:
                return card
            cost = float(left[card])
            if kind == LOOKAHEAD and card != WILD:
                hand[card] -= 1
                after, cost = analyse_draws(hand).penalty_after, 0.0
                hand[card] += 1
                for drawn in range(WILD):
                    cost += unseen[drawn] * (after[drawn] or -15)
            cost -= POINTS[card] / 100
            if card != WILD and cost < least:
                best, least = card, cost
    return best


@njit
def _pick(evaluations: Evaluations, epsilon: float) -> tuple[int, bool]:
    """The choice, and whether it departs from the best in order to learn about the others."""
    if not evaluations.features[0, 0]:
        return 0, False
    best = evaluations.values.argmax()
    choice = np.random.randint(len(evaluations.values)) if np.random.random() < epsilon else best
    return choice, choice != best


@njit
def _label_beliefs(
    beliefs: Beliefs, seat: int, hands: Ints, known: Ints, buffer: ReplayBuffer, waiting: Ints
) -> None:
    """Record the truth about a few cards and one opponent. Its next discard is filled in later."""
    who = np.random.randint(len(hands) - 1)
    other = (seat + 1 + who) % len(hands)
    truth = analyse_draws(hands[other])
    for _ in range(CARDS_A_TURN):
        card, at = np.random.randint(53), buffer.written[1] % len(buffer.inputs)
        buffer.written[1] += 1
        waiting[other, 0] += 1
        waiting[other, waiting[other, 0]] = at * 53 + card
        for i in range(INPUTS):
            buffer.inputs[at, i] = beliefs.inputs[53 * who + card, i]
        saved = truth.fewest - truth.fewest_after[card]
        outputs = (
            (hands[other, card] - known[other, card]) / max(1, beliefs.unseen[card]),
            0.0,
            1.0 * (saved > 0),
            1.0 * (truth.penalty_after[card] == 0),
            min(1.0, (truth.penalty - truth.penalty_after[card]) / 40),
            min(1.0, saved / 4),
            min(1.0, truth.penalty / 100),
            truth.fewest / 13,
        )
        for i in range(OUTPUTS):
            buffer.outputs[at, i] = outputs[i]


@njit
def _label_values(
    trail: list[tuple[int, Evaluations, int, bool]], points: Ints, buffer: ReplayBuffer
) -> None:
    seats = len(points)
    targets = np.zeros((seats, 2 * BANDS), np.float32)
    for band in range(BANDS):
        for seat in range(seats):
            full = max(0, (points[seat] - EDGES[band]) / (EDGES[band + 1] - EDGES[band]))
            full = min(full, 1.0)
            targets[seat, band] = full
            for other in range(seats):
                targets[other, BANDS + band] += (other != seat) * full / (seats - 1)
    for step in range(len(trail) - 1, -1, -1):
        seat, evaluations, choice, explored = trail[step]
        at = buffer.written[0] % len(buffer.features)
        buffer.written[0] += 1
        for i in range(FEATURES):
            buffer.features[at, i] = evaluations.features[choice, i]
        best = evaluations.values.argmax() if explored else choice
        trace = 0.0 if explored else TRACE
        for i in range(2 * BANDS):
            buffer.bands[at, i] = targets[seat, i]
            targets[seat, i] = trace * targets[seat, i] + (1 - trace) * evaluations.bands[best, i]


@njit
def play_round(
    kinds: Ints,
    totals: Ints,
    seat: int,
    seed: int,
    model: Model,
    epsilon: float,
    buffer: ReplayBuffer,
) -> Ints:
    """Each seat's penalty. `seat` starts. A round that drags on is scored as it stands."""
    np.random.seed(seed)
    seats = len(kinds)
    size = 54 if seats == 2 else 108
    stock = np.empty(size, np.int64)
    for i in range(size):
        stock[i] = min(WILD, i % 54)
    np.random.shuffle(stock)
    hands, known = np.zeros((seats, 53), np.int64), np.zeros((seats, 53), np.int64)
    pile, turns = np.zeros(53, np.int64), np.zeros((MAX_TURNS, 4), np.int64)
    waiting = np.zeros((seats, 4 * CARDS_A_TURN), np.int64)
    for i in range(13 * seats + 1):
        size -= 1
        (hands[i // 13] if i < 13 * seats else pile)[stock[size]] += 1
    top, trail = stock[size], []
    worth = [band_equities(totals, each, model.odds) for each in range(seats)]

    for turn in range(MAX_TURNS):
        if not size:
            for card in range(53):
                while pile[card] > (card == top):
                    stock[size], size = card, size + 1
                    pile[card] -= 1
            np.random.shuffle(stock[:size])
        hand = hands[seat]
        observation = Observation(seat, totals, hand, pile, turns[:turn])
        width = 14 if np.random.random() < 0.1 else 7
        if kinds[seat] == LEARNER:
            beliefs = infer(observation, model.opponent)
            _label_beliefs(beliefs, seat, hands, known, buffer, waiting)
            drawing = evaluate(observation, beliefs, np.full(1, NO_CARD), model.value, worth[seat])
            hand[top] += 1
            evaluations = evaluate(
                observation, beliefs, candidates(hand, top, width), model.value, worth[seat]
            )
            hand[top] -= 1
            took = evaluations.values.max() > drawing.values[0]
            took = took != (np.random.random() < epsilon / 2) or not evaluations.features[0, 0]
            if not took:
                trail.append((seat, drawing, 0, False))
        else:
            took = baseline_takes(hand, top)
        if took:
            hand[top] += 1
            known[seat, top] += 1
            pile[top] -= 1
        else:
            size -= 1
            hand[stock[size]] += 1

        if kinds[seat] == LEARNER:
            if not took:
                beliefs = infer(observation, model.opponent)
                discards = candidates(hand, np.int64(NO_CARD), width)
                evaluations = evaluate(observation, beliefs, discards, model.value, worth[seat])
            choice, explored = _pick(evaluations, epsilon * (4 if width == 14 else 0.6))
            trail.append((seat, evaluations, choice, explored))
            card = evaluations.discards[choice]
        else:
            unseen = np.empty(53, np.int64)
            for card in range(53):
                unseen[card] = (1 if seats == 2 else 2) - hand[card] - pile[card]
                for other in range(seats):
                    unseen[card] -= known[other, card] * (other != seat)
            card = baseline_discard(kinds[seat], hand, top if took else NO_CARD, unseen)
        hand[card] -= 1
        known[seat, card] = max(0, known[seat, card] - 1)
        pile[card] += 1
        turns[turn, 0], turns[turn, 1], turns[turn, 2], turns[turn, 3] = seat, top, took, card
        if not analyse_draws(hand).penalty:
            break
        for sample in waiting[seat, 1 : waiting[seat, 0] + 1]:
            buffer.outputs[sample // 53, THROWS] = sample % 53 == card
        waiting[seat, 0], top, seat = 0, card, (seat + 1) % seats

    points = np.empty(seats, np.int64)
    for each in range(seats):
        points[each] = analyse_draws(hands[each]).penalty
    _label_values(trail, points, buffer)
    return points
