"""The two arrangements of a knock: the knocker's, and the defender's with its lay-offs."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from rummy.cards import ACE, KING, Card, Cards, without
from rummy.games.common.plays import all_melds, missing_suits
from rummy.melds import ACE_LOW_RULES, Arrangement, LayOff, Meld
from rummy.solver import arrange, penalty
from rummy.solver.packing import Packing, Piece, tally


def arrange_knock(hand: Cards) -> Arrangement:
    """Of the best arrangements, the one to which the fewest outside cards could be added."""
    every = all_melds(hand, ACE_LOW_RULES)
    packing = Packing(
        Piece(tally(meld.cards), ACE_LOW_RULES.count(meld.cards), index)
        for index, meld in enumerate(every)
    )
    ways = ([every[i] for i in way] for way in sorted(map(sorted, packing.all_best(tally(hand)))))
    melds = min(ways, key=lambda way: (len(addable(way, hand)), len(way)))
    loose = without(sorted(hand), *(card for meld in melds for card in meld.cards))
    ordered = tuple(sorted(melds, key=lambda meld: meld.cards))
    return Arrangement(ordered, loose, ACE_LOW_RULES.count(loose))


def addable(melds: Sequence[Meld], hand: Cards) -> set[Card]:
    """The cards outside the hand that could be laid off on its melds, chains included."""
    ends = (end for meld in melds for end in _ends(meld))
    return {card for end in ends for card in _until(end, stop=set(hand))}


def arrange_defence(hand: Cards, against: Sequence[Meld]) -> Arrangement:
    """The melds and lay-offs that together leave the lowest count.

    Each end of the knocker's melds takes some first part of its chain. All combinations are
    tried, because a lay-off can be worth breaking a meld for.
    """
    options = []
    for index, meld in enumerate(against):
        for end in _ends(meld):
            chain = [LayOff(card, index) for card in _until(end, stop=set(end) - set(hand))]
            options.append([chain[:size] for size in range(len(chain) + 1)])
    ways = ([each for part in parts for each in part] for parts in product(*options))
    rests = {
        tuple(way): without(hand, *cards)
        for way in ways
        if len(cards := {each.card for each in way}) == len(way)
    }
    best = min(rests, key=lambda way: (penalty(rests[way], ACE_LOW_RULES), len(way)))
    return replace(arrange(rests[best], ACE_LOW_RULES), laid_off=best)


def _ends(meld: Meld) -> list[list[Card]]:
    """For each open end of the meld, the cards that could go on it one after another."""
    if meld.kind == "set":
        return [list(missing_suits(meld))]
    below, above = range(meld.rank - 1, ACE - 1, -1), range(meld.rank + len(meld.cards), KING + 1)
    return [[Card.of(rank, meld.cards[0].suit) for rank in ranks] for ranks in (below, above)]


def _until(chain: list[Card], stop: set[Card]) -> list[Card]:
    return chain[: next((i for i, card in enumerate(chain) if card in stop), len(chain))]
