"""Whole rounds in compiled code, to learn from: the engine is too slow for that.

Learners choose from an `Observation`, as at a real table. The hidden hands only label the samples,
and tell what each possible knock would have scored.

Gin is simplified: the first turn is an ordinary one, big gin counts as gin, and a defender lays off
only what its best arrangement leaves loose.
"""

from typing import NamedTuple

import numpy as np

from rummy.games.gin.rules import BONUS
from rummy.games.indian.rules import FIRST_DROP, LATER_DROP
from rummy.games.indian.solver import MOST_POINTS
from rummy.players.learned.compiled import Floats, Ints, compiled
from rummy.players.learned.draw_analysis import NEVER, analyse_draws, is_wild, scores
from rummy.players.learned.match_equity import BANDS, band_equities, fullness
from rummy.players.learned.network import Model
from rummy.players.learned.observation import NO_CARD, Observation
from rummy.players.learned.opponent_network import INPUTS, OUTPUTS, THROWS, Beliefs, infer
from rummy.players.learned.value_network import (
    DEAD_STOCK,
    DRAW,
    DROP,
    FEATURES,
    KNOCK,
    Evaluations,
    candidates,
    evaluate,
)
from rummy.players.learned.variant import WILD, Variant
from rummy.state import Ending

LEARNER, GREEDY, LOOKAHEAD = range(3)
TRACE = 0.6
"""The λ of TD(λ): how far a target leans on what happened, and not on the next estimate."""
MAX_TURNS = 80
CARDS_A_TURN = 6
PLAY_ON = 0.3
"""How often a learner that would drop plays on instead, or it would never learn poor hands."""
GIN_BONUS, UNDERCUT_BONUS = BONUS[Ending.GIN], BONUS[Ending.UNDERCUT]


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


@compiled
def baseline_takes(hand: Ints, variant: Variant, top: int) -> bool:
    now, lowers, melds = analyse_draws(hand, variant).score, False, False
    hand[top] += 1
    left = scores(hand, variant)
    hand[top] -= 1
    left[top] = NEVER
    for card in range(53):
        lowers |= left[card] < now
        melds |= left[card] + variant.points[card] < now + variant.points[top]
    return is_wild(top, variant.wild_rank) or (lowers and melds)


@compiled
def baseline_discard(kind: int, hand: Ints, variant: Variant, barred: int, unseen: Ints) -> int:
    left, best, least = scores(hand, variant), NO_CARD, 1e9
    for card in range(WILD, -1, -1):
        if hand[card] and card != barred:
            if not left[card]:
                return card
            cost = float(left[card])
            if kind == LOOKAHEAD and card != WILD:
                hand[card] -= 1
                after, cost = analyse_draws(hand, variant).penalty_after, 0.0
                hand[card] += 1
                for drawn in range(WILD):
                    cost += unseen[drawn] * (after[drawn] or -15)
            cost -= variant.points[card] / 100
            if not is_wild(card, variant.wild_rank) and cost < least:
                best, least = card, cost
    return best + KNOCK * (left[best] <= variant.knock_limit)


@compiled
def knock_margin(knocker: Ints, defender: Ints, variant: Variant) -> int:
    """What the knocker scores; or, below 0, what the defender does."""
    mine, theirs = analyse_draws(knocker, variant), analyse_draws(defender, variant)
    if not mine.penalty:
        return theirs.penalty + GIN_BONUS
    table, left = knocker.copy(), theirs.penalty
    for card in mine.loose:
        table[card] = 0
    for step in range(2 * len(theirs.loose)):  # down a chain, and then up one
        card = theirs.loose[min(step, 2 * len(theirs.loose) - 1 - step)]
        rank = card % 13
        fits = table[rank] + table[rank + 13] + table[rank + 26] + table[rank + 39] == 3
        fits |= rank > 2 and table[card - 1] + table[card - 2] + table[card - 3] == 3
        fits |= rank < 10 and table[card + 1] + table[card + 2] + table[card + 3] == 3
        if fits and not table[card]:
            table[card], left = 1, left - variant.points[card]
    return left - mine.penalty - UNDERCUT_BONUS * (left <= mine.penalty)


@compiled
def _best(evaluations: Evaluations) -> int:
    if evaluations.winning >= 0:
        return evaluations.winning
    best = 0
    for place, value in enumerate(evaluations.values):
        if value > evaluations.values[best]:
            best = place
    return best


@compiled
def _label_beliefs(
    beliefs: Beliefs,
    order: Ints,
    variant: Variant,
    hands: Ints,
    known: Ints,
    buffer: ReplayBuffer,
    waiting: Ints,
) -> None:
    """Record the truth about a few cards and one opponent. Its next discard is filled in later."""
    who = np.random.randint(0, len(order) - 1)
    other = order[1 + who]
    truth = analyse_draws(hands[other], variant)
    for _ in range(CARDS_A_TURN):
        card, at = np.random.randint(0, 53), buffer.written[1] % len(buffer.inputs)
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
            1.0 * (truth.penalty_after[card] <= variant.knock_limit),
            min(1.0, (truth.penalty - truth.penalty_after[card]) / 40),
            min(1.0, saved / 4),
            min(1.0, truth.penalty / 100),
            min(1.0, truth.fewest / 13),
        )
        for i in range(OUTPUTS):
            buffer.outputs[at, i] = outputs[i]


@compiled
def _new_sample(features: Floats, buffer: ReplayBuffer) -> Floats:
    """Store the features, and return the row for their target."""
    at = buffer.written[0] % len(buffer.features)
    buffer.written[0] += 1
    for i in range(FEATURES):
        buffer.features[at, i] = features[i]
    return buffer.bands[at]


@compiled
def _label_knock(
    found: Evaluations, hand: Ints, other: Ints, variant: Variant, edges: Ints, buffer: ReplayBuffer
) -> None:
    """The hidden hand tells what a knock would score, so none need be tried to learn of it."""
    for place, choice in enumerate(found.choices):
        if choice >= KNOCK:
            hand[choice - KNOCK] -= 1
            margin = knock_margin(hand, other, variant)
            hand[choice - KNOCK] += 1
            target = _new_sample(found.features[place], buffer)
            for band in range(BANDS):
                target[band] = fullness(margin, band, edges)
                target[BANDS + band] = fullness(-margin, band, edges)


@compiled
def _label_values(
    trail: list[tuple[int, Evaluations, int, int]],
    points: Ints,
    playing: Ints,
    edges: Ints,
    buffer: ReplayBuffer,
) -> None:
    """Walk back through the round. Each step is a seat, its choices, the one made and the best."""
    seats = len(points)
    # A seat's own bands, and then the sum of those of the others who are still in.
    targets = np.zeros((seats, 2 * BANDS), np.float32)
    others = -1
    for seat in range(seats):
        others += playing[seat]
        for band in range(BANDS):
            full = fullness(points[seat], band, edges)
            targets[seat, band] = full
            for other in range(seats):
                targets[other, BANDS + band] += (other != seat) * playing[seat] * full
    for step in range(len(trail) - 1, -1, -1):
        seat, evaluations, choice, best = trail[step]
        if evaluations.choices[choice] == DROP:
            others += 1
            for other in range(seats):
                for band in range(BANDS):
                    targets[other, BANDS + band] += (other != seat) * targets[seat, band]
        target = _new_sample(evaluations.features[choice], buffer)
        trace = TRACE if choice == best else 0.0
        for i in range(2 * BANDS):
            count = 1 if i < BANDS else others
            target[i] = targets[seat, i] / count
            targets[seat, i] = count * (
                trace * target[i] + (1 - trace) * evaluations.bands[best, i]
            )


@compiled
def _shuffled(counts: Ints, stock: Ints) -> int:
    """Fill the stock with these cards, and return its size."""
    size = 0
    for card in range(53):
        for _ in range(counts[card]):
            at = np.random.randint(0, size + 1)
            stock[size] = stock[at]
            stock[at], size = card, size + 1
    return size


@compiled
def _order(playing: Ints, seat: int) -> Ints:
    order, count = np.empty(len(playing), np.int64), 0
    for place in range(len(playing)):
        order[count] = (seat + place) % len(playing)
        count += playing[order[count]]
    return order[:count]


@compiled
def play_round(
    kinds: Ints,
    totals: Ints,
    rounds: int,
    seat: int,
    seed: int,
    variant: Variant,
    model: Model,
    epsilon: float,
    buffer: ReplayBuffer,
) -> Ints:
    """Each seat's points. `seat` starts. A round that drags on is scored as it stands."""
    np.random.seed(seed)
    seats, stock, totals = len(kinds), np.zeros(108, np.int64), totals.copy()
    size = _shuffled(variant.deck, stock)
    hands, known = np.zeros((seats, 53), np.int64), np.zeros((seats, 53), np.int64)
    pile, turns = np.zeros(53, np.int64), np.zeros((MAX_TURNS, 4), np.int64)
    waiting = np.zeros((seats, 4 * CARDS_A_TURN), np.int64)
    points, playing, prices = np.zeros(seats, np.int64), totals.copy(), totals.copy()
    for each in range(seats):
        playing[each], prices[each] = totals[each] < variant.target, FIRST_DROP * variant.eliminates
        for _ in range(variant.hand_size * playing[each]):
            size -= 1
            hands[each, stock[size]] += 1
    size -= 1
    top, trail, turn = stock[size], [], 0
    pile[top] = 1
    sources = np.empty(2, np.int64)
    sources[0], sources[1] = DRAW, DROP
    worth, stale = np.zeros((seats, 2 * BANDS + 1), np.float32), playing.copy()

    order = _order(playing, seat)
    while turn < MAX_TURNS:
        order = _order(playing, seat)
        if len(order) == 1:
            break
        if not size:
            pile[top] -= 1
            size, pile = _shuffled(pile, stock), np.zeros(53, np.int64)
            pile[top] = 1
        seat, hand, learns = order[0], hands[order[0]], kinds[order[0]] == LEARNER
        seen = Observation(order, totals, rounds, hand, pile, turns[:turn], size, prices[seat])
        width = 14 if np.random.random() < 0.2 else 7
        may_take = not (turn and variant.wild_rank and is_wild(top, variant.wild_rank))
        if learns:
            if stale[seat]:
                for i, equity in enumerate(band_equities(totals, order, rounds, variant, model)):
                    worth[seat, i], stale[seat] = equity, 0
            beliefs = infer(seen, variant, model.opponent)
            _label_beliefs(beliefs, order, variant, hands, known, buffer, waiting)
            choices = sources[: 2 if prices[seat] else 1]
            blind = evaluate(seen, variant, beliefs, choices, model, worth[seat])
            best, took = _best(blind), False
            if may_take:
                hand[top] += 1
                choices = candidates(hand, variant, top, width)
                found = evaluate(seen, variant, beliefs, choices, model, worth[seat])
                hand[top] -= 1
                took = found.values[_best(found)] > blind.values[best]
                took = took != (np.random.random() < epsilon / 2) or found.winning >= 0
            if not took:
                strays = np.random.random() < (PLAY_ON if best else epsilon / 4)
                choice = 1 - best if strays and prices[seat] else best
                trail.append((seat, blind, choice, best))
                if choice:
                    points[seat], playing[seat] = prices[seat], 0
                    totals[seat] += prices[seat]
                    stale = playing.copy()
                    continue
        else:
            took = may_take and baseline_takes(hand, variant, top)
        if took:
            hand[top] += 1
            known[seat, top] += 1
            pile[top] -= 1
        else:
            size -= 1
            hand[stock[size]] += 1

        barred = top if took else NO_CARD
        if learns:
            if not took:
                seen = Observation(
                    order, totals, rounds, hand, pile, turns[:turn], size, prices[seat]
                )
                beliefs = infer(seen, variant, model.opponent)
                choices = candidates(hand, variant, barred, width)
                found = evaluate(seen, variant, beliefs, choices, model, worth[seat])
            _label_knock(found, hand, hands[order[1]], variant, model.edges, buffer)
            choice = best = _best(found)
            if found.winning < 0 and np.random.random() < epsilon * (4 if width == 14 else 1):
                choice = np.random.randint(0, len(found.choices))
            elif found.choices[best] >= KNOCK and np.random.random() < 4 * epsilon:
                choice = 0  # to learn what playing on brings
            trail.append((seat, found, choice, best))
            move = found.choices[choice]
        else:
            unseen = variant.deck.copy()
            for card in range(53):
                unseen[card] -= hand[card] + pile[card]
                for other in range(seats):
                    unseen[card] -= known[other, card] * (other != seat)
            move = baseline_discard(kinds[seat], hand, variant, barred, unseen)
        card = move % KNOCK
        hand[card] -= 1
        known[seat, card] = max(0, known[seat, card] - 1)
        pile[card] += 1
        turns[turn, 0], turns[turn, 1], turns[turn, 2], turns[turn, 3] = seat, top, took, card
        if move >= KNOCK or not analyse_draws(hand, variant).penalty:
            if variant.knock_limit:
                margin = knock_margin(hand, hands[order[1]], variant)
                points[order[0 if margin > 0 else 1]] = abs(margin)
            break
        if variant.knock_limit and size <= DEAD_STOCK:
            break
        for sample in waiting[seat, 1 : waiting[seat, 0] + 1]:
            buffer.outputs[sample // 53, THROWS] = sample % 53 == card
        prices[seat] = LATER_DROP * variant.eliminates
        waiting[seat, 0], top, seat, turn = 0, card, order[1], turn + 1

    if variant.lowest_wins and len(order) > 1:
        for each in order:
            score = analyse_draws(hands[each], variant).score
            points[each] = min(score, MOST_POINTS) if variant.needs_runs else score
    _label_values(trail, points, playing, model.edges, buffer)
    return points
