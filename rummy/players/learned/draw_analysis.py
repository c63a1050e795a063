"""What every possible draw would do for a hand, in a few microseconds.

A hand is 53 counts, indexed by card. Inside this file its cards are laid out dearest first, and
a group of them is a bit mask. A *packing* is a union of disjoint melds. A card drawn either stays
loose or finishes one *near meld*, so pairing each near meld with each packing answers for all 53
draws at once.

Wild cards have the lowest bits. A packing uses them from the bottom and a meld from the top, so the
two masks overlap exactly when together they need more wild cards than there are.

Where a declaration needs runs, a packing also has a *stage*: which of them it holds. One that lacks
a run carries a handicap, in loose cards and in points. So in every game a penalty of 0 is a win,
and a lower one is nearer to it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rummy.cards import ACE, CARDS
from rummy.players.learned.compiled import Ints, compiled, lowest_bit
from rummy.players.learned.variant import WILD, Variant

Shorts = NDArray[np.int16]

NEVER = 999
NO_RUN, IMPURE_RUN, PURE_RUN, BOTH_RUNS = range(4)
"""The stages. The first three are also the kinds of meld."""

_RANK = np.array([card.rank for card in CARDS])
_HEIGHT = np.array([_RANK, np.where(_RANK == ACE, 14, _RANK)])
"""With the ace low, and with it high."""
_DEAREST_FIRST = np.array([np.lexsort((-np.arange(52), -height[:52])) for height in _HEIGHT])
_STAGE_WITH = np.array([[0, 1, 2, 3], [1, 1, 3, 3], [2, 3, 3, 3]], np.int16)
"""By the kind of meld added, then the stage before."""
_HANDICAP = np.array([5, 4, 2, 0], np.int16)
"""In loose cards, by stage."""
_A_CARD = 8
"""The points of each of those cards."""
_BITS = np.array([mask.bit_count() for mask in range(1 << 14)], np.uint8)
_MAX_MELDS = 8192  # twins in one suit give 14 cards the most: under 700 groups, each used 10 ways


class DrawAnalysis(NamedTuple):
    penalty: int
    fewest: int
    """The fewest cards that any arrangement leaves loose."""
    stage: int
    """The highest that any arrangement reaches."""
    score: int
    """What the hand counts by the rules, with no handicap and no cap."""
    loose: Ints
    """The cards that the lowest penalty leaves loose, dearest first."""
    outs: Ints
    """For each of those, a bit for each draw that melds it and leaves fewer cards loose."""
    penalty_after: Ints
    """By card drawn, after the best discard."""
    fewest_after: Ints
    stage_after: Ints


@compiled
def is_wild(card: int, wild_rank: int) -> bool:
    return card == WILD or card % 13 + 1 == wild_rank


@compiled
def _laid_out(hand: Ints, variant: Variant) -> tuple[Ints, int]:
    """The cards, and how many of them are wild."""
    cards, size = np.empty(14, np.int64), 0
    for card in range(53):
        if hand[card] and is_wild(card, variant.wild_rank):
            for _ in range(hand[card]):
                cards[size] = card
                size += 1
    wilds = size
    for place in range(52):
        card = _DEAREST_FIRST[variant.ace_high, place]
        if hand[card] and not is_wild(card, variant.wild_rank):
            for _ in range(hand[card]):
                cards[size] = card
                size += 1
    return cards[:size], wilds


@compiled
def _reach(heights: int, top: int, length: int, ace_high: int) -> int:
    """The other heights that a run of this length could hold, beside these."""
    bottom = lowest_bit(heights)
    reach = (1 << min(14 + ace_high, bottom + length)) - (1 << max(1, top - length + 1))
    if bottom == 14:  # a lone ace has two ends
        reach |= (2 << length) - 4
    return reach & ~heights


@compiled
def _in_suit(heights: int, suit: int) -> int:
    return (heights >> 1 & 0x1FFF | heights >> 14) << 13 * suit


@compiled
def _melds(hand: Ints, cards: Ints, wilds: int, variant: Variant) -> Ints:
    """Rows of mask, points, outs and kind. Outs finish a near meld, and are 0 for a whole one.

    Melds of three to five are enough, since a longer run can be cut into such pieces.
    """
    found, count = np.empty((_MAX_MELDS, 4), np.int64), 0
    worth, ace_high, wild_rank = variant.points, variant.ace_high, variant.wild_rank
    for used in range(2, wilds + 1):
        for missing in range(0 if variant.needs_runs and used == 3 else 1, 2):
            found[count, 0] = (1 << wilds) - (1 << wilds - used)
            found[count, 1], found[count, 2] = used * worth[WILD], missing * ((1 << WILD) - 1)
            found[count, 3] = IMPURE_RUN
            count += 1
    for first in range(wilds, len(cards)):
        suit, top = cards[first] // 13, _HEIGHT[ace_high, cards[first]]
        # A wild card in its own place keeps a run pure.
        own = 1 << 13 * suit + wild_rank - 1 if wild_rank and hand[13 * suit + wild_rank - 1] else 0
        same_rank = below = 0
        for other in range(wilds, len(cards)):
            height = _HEIGHT[ace_high, cards[other]]
            same_rank |= (other > first and height == top) << other
            drop = top - (1 if height == 14 and top <= 5 else height)
            below |= (cards[other] // 13 == suit and 0 < drop < 5) << other
        for longest in range(4, 6):
            is_run = longest == 5
            partners = chosen = below if is_run else same_rank
            while True:  # over every subset of the partners
                size, points, heights, rest = 1, worth[cards[first]], 1 << top, chosen
                held, twins = 1 << cards[first], False
                while rest:
                    card = cards[lowest_bit(rest)]
                    height = _HEIGHT[ace_high, card]
                    heights |= 1 << (height if height <= top else 1)
                    held, twins = held | 1 << card, twins or held >> card & 1 == 1
                    size, points, rest = size + 1, points + worth[card], rest & rest - 1
                if not twins or (variant.twins_in_set and not is_run):
                    shortest = max(3, top - lowest_bit(heights) + 1, size)
                    for length in range(shortest, min(longest, size + wilds + 1) + 1):
                        outs = (1 | 1 << 13 | 1 << 26 | 1 << 39) << cards[first] % 13
                        reach = _reach(heights, top, length, ace_high)
                        if is_run:
                            outs = _in_suit(reach, suit)
                        elif not variant.twins_in_set:
                            outs &= ~held
                        for missing in range(2):
                            used = length - size - missing
                            if not 0 <= used <= wilds:
                                continue
                            mask = 1 << first | chosen | (1 << wilds) - (1 << wilds - used)
                            found[count, 0], found[count, 1] = mask, points + used * worth[WILD]
                            found[count, 2], found[count, 3] = missing * (outs | 1 << WILD), is_run
                            count += 1
                            if not (variant.needs_runs and is_run) or used > (outs & own != 0):
                                continue
                            if not missing:
                                found[count - 1, 3] = PURE_RUN
                                continue
                            pure = outs
                            if used:
                                at = wild_rank if reach >> wild_rank & 1 else 14
                                low = heights == 1 << 14 and at < 6
                                both = (2 if low else heights) | 1 << at
                                highest = at if low else max(top, at)
                                pure = _in_suit(_reach(both, highest, length, ace_high), suit)
                            found[count, 0], found[count, 1] = mask, points
                            found[count, 2], found[count, 3] = pure, PURE_RUN
                            count += 1
                if not chosen:
                    break
                chosen = chosen - 1 & partners
    return found[:count]


@compiled
def _packings(
    cards: Ints, wilds: int, melds: Ints, variant: Variant
) -> tuple[Shorts, Shorts, Shorts]:
    """Each packing's mask, the points that it leaves loose, and its stage. The first is empty."""
    found = np.empty((3, 1 << 16), np.int16)
    masks, left, stages = found[0], found[1], found[2]
    known, count, wild = np.zeros(1 << len(cards) - 4, np.int64), 1, (1 << wilds) - 1
    masks[0], left[0], stages[0] = 0, 0, NO_RUN if variant.needs_runs else BOTH_RUNS
    for card in cards:
        left[0] += variant.points[card]
    for meld in range(len(melds)):
        if melds[meld, 2]:
            continue
        mask = melds[meld, 0]
        for old in range(count):
            if not masks[old] & mask:
                both, stage = masks[old] | mask, _STAGE_WITH[melds[meld, 3], stages[old]]
                both = both & ~wild | (1 << _BITS[both & wild]) - 1
                key = both << 2 | stage
                if not known[key >> 6] >> (key & 63) & 1:
                    known[key >> 6] |= 1 << (key & 63)
                    masks[count], left[count] = both, left[old] - melds[meld, 1]
                    stages[count] = stage
                    count += 1
    return masks[:count], left[:count], stages[:count]


@compiled
def _dearest_loose(melded: int, worths: int) -> int:
    """Its points, or 0 if all are melded. `worths` has four bits a card, and 15 for 20."""
    worth = worths >> 4 * lowest_bit(~melded) & 15
    return 20 if worth == 15 else worth


@compiled
def penalties(hand: Ints, variant: Variant) -> Ints:
    """The penalty that each discard leaves, by card; `NEVER` for a card not held.

    A wild card is taken to be one that no pure run needs.
    """
    cards, wilds = _laid_out(hand, variant)
    masks, left, stages = _packings(cards, wilds, _melds(hand, cards, wilds, variant), variant)
    least = np.empty(53, np.int64)
    for card in range(53):
        least[card] = NEVER
    for place, card in enumerate(cards):
        for i in range(len(masks)):
            if not masks[i] >> max(place, wilds - 1) & 1:
                rest = left[i] - variant.points[card] + _A_CARD * _HANDICAP[stages[i]]
                least[card] = min(least[card], rest)
    return least


@compiled
def scores(hand: Ints, variant: Variant) -> Ints:
    """As `penalties`, but what the rules count: with no handicap, and no cap."""
    cards, wilds = _laid_out(hand, variant)
    melds = _melds(hand, cards, wilds, variant)
    masks, left, stages = _packings(cards, wilds, melds, variant)
    least = np.full(53, NEVER, np.int64)
    for place, card in enumerate(cards):
        bit, best = 1 << max(place, wilds - 1), left[0] + 0
        for i in range(len(masks)):
            if stages[i] == BOTH_RUNS and not masks[i] & bit:
                best = min(best, left[i])
        for meld in range(len(melds)):
            if melds[meld, 3] == PURE_RUN and not melds[meld, 2] and not melds[meld, 0] & bit:
                best = min(best, left[0] - melds[meld, 1])
        least[card] = min(least[card], best - variant.points[card])
    return least


@compiled
def analyse_draws(hand: Ints, variant: Variant) -> DrawAnalysis:
    """For a hand that has yet to draw."""
    cards, wilds = _laid_out(hand, variant)
    melds = _melds(hand, cards, wilds, variant)
    masks, left, stages = _packings(cards, wilds, melds, variant)
    size, worths = len(cards), 0
    for place in range(size):
        worths |= min(15, variant.points[cards[place]]) << 4 * place
    kept = 0 if variant.points[WILD] else (1 << wilds) - 1  # no points are shed by throwing these

    best, penalty, fewest, stage, score, less_dearest = 0, NEVER, NEVER, 0, left[0] + 0, NEVER
    for i in range(len(masks)):
        handicap = _HANDICAP[stages[i]]
        rest = left[i] + _A_CARD * handicap
        if rest < penalty:
            best, penalty = i, rest
        fewest, stage = min(fewest, size - _BITS[masks[i]] + handicap), max(stage, stages[i])
        score = score if handicap else min(score, left[i])
        less_dearest = min(less_dearest, rest - _dearest_loose(masks[i] | kept, worths))
    after = np.empty((3, 53), np.int64)
    for card in range(53):
        after[0, card] = min(penalty, less_dearest + variant.points[card])
        after[1, card], after[2, card] = fewest, stage

    outs_by_place = np.zeros(14, np.int64)
    for meld in range(len(melds)):
        mask, points, outs, kind = melds[meld, 0], melds[meld, 1], melds[meld, 2], melds[meld, 3]
        if not outs:
            if kind == PURE_RUN:  # with no second run, it alone is exempt
                score = min(score, left[0] - points)
            continue
        least, most, reached = NEVER, -NEVER, 0
        for i in range(len(masks)):
            if not masks[i] & mask:
                then = _STAGE_WITH[kind, stages[i]]
                shed = _dearest_loose(masks[i] | mask | kept, worths)
                least = min(least, left[i] - shed + _A_CARD * _HANDICAP[then])
                # If every card melds, some meld has four or more, and can spare the discard.
                melded = min(size - 1, _BITS[masks[i] | mask] + 0)
                most, reached = max(most, melded - _HANDICAP[then]), max(reached, then)
        least, still = least - points, size - most - 1
        while mask and still < fewest:
            outs_by_place[lowest_bit(mask)] |= outs
            mask &= mask - 1
        if outs >> WILD and variant.wild_rank:
            outs |= (1 | 1 << 13 | 1 << 26 | 1 << 39) << variant.wild_rank - 1
        while outs and (least < penalty or still < fewest or reached > stage):
            card, outs = lowest_bit(outs), outs & outs - 1
            after[0, card], after[1, card] = min(after[0, card], least), min(after[1, card], still)
            after[2, card] = max(after[2, card], reached)

    count = 0
    for place in range(size):
        if not (masks[best] | kept) >> place & 1:
            cards[count], outs_by_place[count] = cards[place], outs_by_place[place]
            count += 1
    loose, their_outs = cards[:count], outs_by_place[:count]
    return DrawAnalysis(
        penalty, fewest, stage, score, loose, their_outs, after[0], after[1], after[2]
    )
