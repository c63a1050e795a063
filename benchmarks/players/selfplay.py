"""Whole rounds in compiled code, to learn from: the engine is too slow for that.

Learners choose from a `Position`, as at a real table. The hidden hands only label the lessons.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from rummy.games.rummy.players.compiled import Floats, Ints
from rummy.games.rummy.players.judging import FEATURES, Verdicts, candidates, judge
from rummy.games.rummy.players.network import Brain
from rummy.games.rummy.players.outlook import NEVER, POINTS, WILD, outlook, penalties
from rummy.games.rummy.players.position import NO_CARD, Position
from rummy.games.rummy.players.reading import CLUES, SIGNS, THROWS, Reading, read
from rummy.games.rummy.players.stakes import BANDS, EDGES, stakes

LEARNER, GREEDY, LOOKAHEAD = range(3)
TRACE = 0.6
"""The λ of TD(λ): how far a target leans on what happened, and not on the next estimate."""
MAX_TURNS = 80
CARDS_A_LESSON = 6


class Lessons(NamedTuple):
    """Two ring buffers of inputs and targets. `written` counts the rows ever put in each."""

    features: Floats
    bands: Floats
    clues: Floats
    signs: Floats
    written: Ints


def blank_lessons(size: int) -> Lessons:
    widths = FEATURES, 2 * BANDS, CLUES, SIGNS
    features, bands, clues, signs = (np.zeros((size, width), np.float32) for width in widths)
    return Lessons(features, bands, clues, signs, np.zeros(2, np.int64))


@njit
def baseline_takes(hand: Ints, top: int) -> bool:
    now = outlook(hand).penalty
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
                after, cost = outlook(hand).penalty_after, 0.0
                hand[card] += 1
                for drawn in range(WILD):
                    cost += unseen[drawn] * (after[drawn] or -15)
            cost -= POINTS[card] / 100
            if card != WILD and cost < least:
                best, least = card, cost
    return best


@njit
def _pick(verdicts: Verdicts, stray: float) -> tuple[int, bool]:
    """The choice, and whether it strays from the best in order to learn about the others."""
    if not verdicts.features[0, 0]:
        return 0, False
    best = verdicts.values.argmax()
    choice = np.random.randint(len(verdicts.values)) if np.random.random() < stray else best
    return choice, choice != best


@njit
def _label_reading(
    reading: Reading, seat: int, hands: Ints, known: Ints, lessons: Lessons, waiting: Ints
) -> None:
    """Record the truth about a few cards and one opponent. Its next discard is filled in later."""
    who = np.random.randint(len(hands) - 1)
    other = (seat + 1 + who) % len(hands)
    truth = outlook(hands[other])
    for _ in range(CARDS_A_LESSON):
        card, at = np.random.randint(53), lessons.written[1] % len(lessons.clues)
        lessons.written[1] += 1
        waiting[other, 0] += 1
        waiting[other, waiting[other, 0]] = at * 53 + card
        for i in range(CLUES):
            lessons.clues[at, i] = reading.clues[53 * who + card, i]
        saved = truth.fewest - truth.fewest_after[card]
        signs = (
            (hands[other, card] - known[other, card]) / max(1, reading.unseen[card]),
            0.0,
            1.0 * (saved > 0),
            1.0 * (truth.penalty_after[card] == 0),
            min(1.0, (truth.penalty - truth.penalty_after[card]) / 40),
            min(1.0, saved / 4),
            min(1.0, truth.penalty / 100),
            truth.fewest / 13,
        )
        for i in range(SIGNS):
            lessons.signs[at, i] = signs[i]


@njit
def _label_judgements(
    trail: list[tuple[int, Verdicts, int, bool]], points: Ints, lessons: Lessons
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
        seat, verdicts, choice, strayed = trail[step]
        at = lessons.written[0] % len(lessons.features)
        lessons.written[0] += 1
        for i in range(FEATURES):
            lessons.features[at, i] = verdicts.features[choice, i]
        best = verdicts.values.argmax() if strayed else choice
        trace = 0.0 if strayed else TRACE
        for i in range(2 * BANDS):
            lessons.bands[at, i] = targets[seat, i]
            targets[seat, i] = trace * targets[seat, i] + (1 - trace) * verdicts.bands[best, i]


@njit
def play_round(
    kinds: Ints, totals: Ints, seat: int, seed: int, brain: Brain, stray: float, lessons: Lessons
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
    waiting = np.zeros((seats, 4 * CARDS_A_LESSON), np.int64)
    for i in range(13 * seats + 1):
        size -= 1
        (hands[i // 13] if i < 13 * seats else pile)[stock[size]] += 1
    top, trail = stock[size], []
    worth = [stakes(totals, each, brain.odds) for each in range(seats)]

    for turn in range(MAX_TURNS):
        if not size:
            for card in range(53):
                while pile[card] > (card == top):
                    stock[size], size = card, size + 1
                    pile[card] -= 1
            np.random.shuffle(stock[:size])
        hand = hands[seat]
        position = Position(seat, totals, hand, pile, turns[:turn])
        width = 14 if np.random.random() < 0.1 else 7
        if kinds[seat] == LEARNER:
            reading = read(position, brain.reader)
            _label_reading(reading, seat, hands, known, lessons, waiting)
            drawing = judge(position, reading, np.full(1, NO_CARD), brain.judge, worth[seat])
            hand[top] += 1
            verdicts = judge(
                position, reading, candidates(hand, top, width), brain.judge, worth[seat]
            )
            hand[top] -= 1
            took = verdicts.values.max() > drawing.values[0]
            took = took != (np.random.random() < stray / 2) or not verdicts.features[0, 0]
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
                reading = read(position, brain.reader)
                discards = candidates(hand, np.int64(NO_CARD), width)
                verdicts = judge(position, reading, discards, brain.judge, worth[seat])
            choice, strayed = _pick(verdicts, stray * (4 if width == 14 else 0.6))
            trail.append((seat, verdicts, choice, strayed))
            card = verdicts.discards[choice]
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
        if not outlook(hand).penalty:
            break
        for lesson in waiting[seat, 1 : waiting[seat, 0] + 1]:
            lessons.signs[lesson // 53, THROWS] = lesson % 53 == card
        waiting[seat, 0], top, seat = 0, card, (seat + 1) % seats

    points = np.empty(seats, np.int64)
    for each in range(seats):
        points[each] = outlook(hands[each]).penalty
    _label_judgements(trail, points, lessons)
    return points
