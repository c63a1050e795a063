"""The main game's penalty by plain exhaustive search: the solver's oracle and its baseline.

It shares no code with the solver or with `rummy.melds`.
"""

from functools import cache


def is_meld(cards):
    real = [card for card in cards if card.rank]
    if len(cards) < 3 or not real:
        return False
    if len(cards) <= 4 and len({card.rank for card in real}) == 1:
        return True
    if len({card.suit for card in real}) > 1 or len(set(real)) < len(real):
        return False
    low = [card.rank for card in real]
    high = [14 if rank == 1 else rank for rank in low]
    return any(max(ranks) - min(ranks) < len(cards) for ranks in (low, high))


def points(card):
    return {0: 20, 1: 10}.get(card.rank, min(card.rank, 10))


def exhaustive_penalty(hand):
    """Try every subset of the hand as a meld, and every way to combine those that are."""
    subsets = range(1 << len(hand))
    melds = [s for s in subsets if is_meld([card for i, card in enumerate(hand) if s >> i & 1])]

    @cache
    def least(left):
        if not left:
            return 0
        first = left & -left
        loose = points(hand[first.bit_length() - 1]) + least(left ^ first)
        return min([loose, *(least(left ^ m) for m in melds if m & first and m & left == m)])

    return least(subsets[-1])
