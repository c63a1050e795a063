"""What every possible draw would do for a hand, exactly, in a few microseconds.

A hand is 53 counts, indexed by card. Inside this file its cards are laid out dearest first, and
a group of them is a bit mask. A *packing* is a union of disjoint melds. A card drawn either stays
loose or finishes one *near meld*, so pairing each near meld with each packing answers for all 53
draws at once.

Jokers have the lowest bits. A packing uses them from the bottom and a meld from the top, so the
two masks overlap exactly when together they need more jokers than there are.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rummy.cards import ACE, CARDS
from rummy.games.rummy.players.compiled import Ints, compiled, lowest_bit
from rummy.melds import MAIN_RULES

WILD = 52
POINTS = np.array(MAIN_RULES.points)
HEIGHT = np.array([14 if card.rank == ACE else card.rank for card in CARDS])
NEVER = 999

_DEAREST_FIRST = np.lexsort((-np.arange(53), -HEIGHT, -POINTS))
_BITS = np.array([mask.bit_count() for mask in range(1 << 14)], np.uint8)
_ONE_RANK = 1 | 1 << 13 | 1 << 26 | 1 << 39
_MAX_MELDS = 2048  # twins in one suit give 14 cards the most: under 700 groups, each used 3 ways


class DrawAnalysis(NamedTuple):
    penalty: int
    fewest: int
    """The fewest cards that any arrangement leaves loose."""
    loose: Ints
    """The cards that the lowest penalty leaves loose, dearest first."""
    outs: Ints
    """For each of those, a bit for each draw that melds it and leaves fewer cards loose."""
    penalty_after: Ints
    """By card drawn, after the best discard."""
    fewest_after: Ints


@compiled
def _laid_out(hand: Ints) -> Ints:
    cards, size = np.empty(14, np.int64), 0
    for card in _DEAREST_FIRST:
        for _ in range(hand[card]):
            cards[size] = card
            size += 1
    return cards[:size]


@compiled
def _melds(cards: Ints, jokers: int) -> Ints:
    """Rows of mask, points and outs: the cards that finish a near meld, or 0 for a whole one.

    Melds of three to five are enough, since a longer run can be cut into such pieces.
    """
    found, count = np.empty((2 * _MAX_MELDS, 3), np.int64), 0
    for used in range(2, jokers + 1):
        found[count, 0] = (1 << jokers) - (1 << jokers - used)
        found[count, 1], found[count, 2] = used * POINTS[WILD], (1 << WILD) - 1
        count += 1
    for first in range(jokers, len(cards)):
        suit, top = cards[first] // 13, HEIGHT[cards[first]]
        same_rank = below = 0
        for other in range(jokers, len(cards)):
            height = HEIGHT[cards[other]]
            same_rank |= (other > first and height == top) << other
            drop = top - (1 if height == 14 and top <= 5 else height)
            below |= (cards[other] // 13 == suit and 0 < drop < 5) << other
        for longest in range(4, 6):
            is_run = longest == 5
            partners = chosen = below if is_run else same_rank
            while True:  # over every subset of the partners
                size, points, heights, rest = 1, POINTS[cards[first]], 1 << top, chosen
                while rest:
                    card = cards[lowest_bit(rest)]
                    heights |= 1 << (HEIGHT[card] if HEIGHT[card] <= top else 1)
                    size, points, rest = size + 1, points + POINTS[card], rest & rest - 1
                bottom = lowest_bit(heights)
                if not is_run or _BITS[heights >> 1] == size:  # a run holds no twins
                    shortest = max(3, top - bottom + 1, size)
                    for length in range(shortest, min(longest, size + jokers + 1) + 1):
                        outs = _ONE_RANK << cards[first] % 13
                        if is_run:
                            reach = (1 << min(15, bottom + length)) - (
                                1 << max(1, top - length + 1)
                            )
                            if bottom == 14:  # a lone ace has two ends
                                reach |= (2 << length) - 4
                            reach &= ~heights
                            outs = (reach >> 1 & 0x1FFF | reach >> 14) << 13 * suit
                        for missing in range(2):
                            used = length - size - missing
                            if 0 <= used <= jokers:
                                wild = (1 << jokers) - (1 << jokers - used)
                                found[count, 0] = 1 << first | chosen | wild
                                found[count, 1] = points + used * POINTS[WILD]
                                found[count, 2] = missing * (outs | 1 << WILD)
                                count += 1
                if not chosen:
                    break
                chosen = chosen - 1 & partners
    return found[:count]


@compiled
def _packings(cards: Ints, jokers: int, melds: Ints) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """Each packing's mask, and the points that it leaves loose."""
    masks, left = np.empty(1 << 14, np.int16), np.empty(1 << 14, np.int16)
    known, count, wild = np.zeros(1 << 8, np.int64), 1, (1 << jokers) - 1
    masks[0] = left[0] = 0
    for card in cards:
        left[0] += POINTS[card]
    for meld in range(len(melds)):
        if melds[meld, 2]:
            continue
        mask = melds[meld, 0]
        for old in range(count):
            if not masks[old] & mask:
                both = masks[old] | mask
                both = both & ~wild | (1 << _BITS[both & wild]) - 1
                if not known[both >> 6] >> (both & 63) & 1:
                    known[both >> 6] |= 1 << (both & 63)
                    masks[count], left[count] = both, left[old] - melds[meld, 1]
                    count += 1
    return masks[:count], left[:count]


@compiled
def _dearest_loose(melded: int, worths: int) -> int:
    """Its points, or 0 if all are melded. `worths` has four bits a card, and 15 for a joker."""
    worth = worths >> 4 * lowest_bit(~melded) & 15
    return 20 if worth == 15 else worth


@compiled
def penalties(hand: Ints) -> Ints:
    """The penalty that each discard leaves, by card; `NEVER` for a card not held."""
    cards = _laid_out(hand)
    masks, left = _packings(cards, hand[WILD], _melds(cards, hand[WILD]))
    least = np.empty(53, np.int64)
    for card in range(53):
        least[card] = NEVER
    for place, card in enumerate(cards):
        best = NEVER
        for i in range(len(masks)):
            best = min(best, NEVER if masks[i] >> place & 1 else left[i] - POINTS[card])
        least[card] = min(least[card], best)
    return least


@compiled
def analyse_draws(hand: Ints) -> DrawAnalysis:
    """For a hand of 13."""
    cards = _laid_out(hand)
    melds = _melds(cards, hand[WILD])
    masks, left = _packings(cards, hand[WILD], melds)
    size, sizes = len(cards), np.empty(len(masks), np.int16)
    worths = 0
    for place in range(size):
        worths |= min(15, POINTS[cards[place]]) << 4 * place

    best, most, less_dearest = 0, 0, NEVER
    for i in range(len(masks)):
        if left[i] < left[best]:
            best = i
        sizes[i] = _BITS[masks[i]]
        most = max(most, sizes[i])
        less_dearest = min(less_dearest, left[i] - _dearest_loose(masks[i], worths))
    penalty, fewest = left[best], size - most
    after, fewest_after = np.empty(53, np.int64), np.empty(53, np.int64)
    for card in range(53):
        after[card], fewest_after[card] = min(penalty, less_dearest + POINTS[card]), fewest

    outs_by_place = np.zeros(14, np.int64)
    for meld in range(len(melds)):
        mask, points, outs = melds[meld, 0], melds[meld, 1], melds[meld, 2]
        if not outs:
            continue
        least, most = NEVER, 0
        for i in range(len(masks)):
            clash = NEVER * (masks[i] & mask != 0)  # without a branch, the loop runs on vectors
            least = min(least, left[i] - _dearest_loose(masks[i] | mask, worths) + clash)
            most = max(most, sizes[i] - clash)
        # If all 14 meld, some meld has four or more, and can spare the discard.
        least, still = least - points, max(0, size - most - _BITS[mask] - 1)
        while mask and still < fewest:
            outs_by_place[lowest_bit(mask)] |= outs
            mask &= mask - 1
        while outs and (least < penalty or still < fewest):
            card, outs = lowest_bit(outs), outs & outs - 1
            after[card], fewest_after[card] = (
                min(after[card], least),
                min(fewest_after[card], still),
            )

    count = 0
    for place in range(size):
        if not masks[best] >> place & 1:
            cards[count], outs_by_place[count] = cards[place], outs_by_place[place]
            count += 1
    return DrawAnalysis(penalty, fewest, cards[:count], outs_by_place[:count], after, fewest_after)
