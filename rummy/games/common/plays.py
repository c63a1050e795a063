"""What can go on an open table, where a meld holds one joker at most and a set's suits differ."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations

from rummy.cards import ACE, JOKER, KING, Card, Cards, without
from rummy.melds import Meld, MeldRules, as_meld
from rummy.moves import IllegalMove, Rule
from rummy.solver.packing import Packing, Piece, tally


class LayingRule(Rule):
    NOT_A_MELD = "not-a-meld", "The cards make neither a set nor a run."
    ONE_JOKER = "one-joker", "A meld holds one joker at most."
    NO_SUCH_MELD = "no-such-meld", "The table has no meld of that number."
    DOES_NOT_FIT = "does-not-fit", "The card does not fit that meld."
    NOT_THE_JOKERS_CARD = "not-the-jokers-card", "That card does not win a joker from that meld."
    NOT_OPEN = "not-open", "Only a player who has opened may add to melds or win jokers."
    NOTHING_TO_UNDO = "nothing-to-undo", "Nothing has been laid this turn."


def all_melds(hand: Iterable[Card], rules: MeldRules) -> list[Meld]:
    """Every meld in the hand, once for each place that a joker could take in it."""
    held = set(hand)
    joker = JOKER in held
    ranks: dict[int, list[Card]] = {}
    suits: dict[int, dict[int, Card]] = {}
    for card in sorted(held - {JOKER}):
        ranks.setdefault(card.rank, []).append(card)
        suits.setdefault(card.suit, {})[card.rank] = card
    melds = [
        Meld("set", cards, rank)
        for rank, alike in ranks.items()
        if len(alike) + joker >= 3
        for size in (3, 4)
        for cards in combinations(alike + [JOKER] * joker, size)
    ]
    for places in suits.values():
        if len(places) + joker >= 3:
            melds += _runs(places, joker, 14 if rules.ace_high else KING)
    return melds


def _runs(places: dict[int, Card], joker: bool, top: int) -> Iterator[Meld]:
    for low in range(ACE, top - 1):
        growing: list[Cards] = [()]
        for place in range(low, min(low + 12, top) + 1):
            card = places.get(ACE if place == 14 else place)
            wild = [(*run, JOKER) for run in growing if joker and JOKER not in run]
            growing = [(*run, card) for run in growing if card] + wild
            if not growing:
                break
            if place - low >= 2:
                yield from (Meld("run", run, low) for run in growing)


def melds_by_points(hand: Cards, rules: MeldRules) -> Packing[Meld]:
    """The hand's melds for an open table, each worth what its cards would count in hand."""
    melds = all_melds(hand, rules)
    return Packing(Piece(tally(meld.cards), rules.count(meld.cards), meld) for meld in melds)


def laid(cards: Cards, rules: MeldRules) -> Meld:
    """The meld that these cards make. Their order matters only in placing a joker."""
    if cards.count(JOKER) > 1:
        raise IllegalMove(LayingRule.ONE_JOKER)
    if (meld := as_meld(cards, rules)) is None:
        raise IllegalMove(LayingRule.NOT_A_MELD)
    if meld.kind == "set" or meld.cards == cards:
        return meld
    first = cards[0] == JOKER
    low, suit = cards[first].rank - first, cards[first].suit
    in_order = all(card in (JOKER, Card.of(low + i, suit)) for i, card in enumerate(cards))
    if in_order and low >= ACE and low + len(cards) - 1 <= (14 if rules.ace_high else KING):
        return Meld("run", cards, low)
    if first and meld.cards[-1] == JOKER and meld.rank > ACE:
        return Meld("run", (JOKER, *meld.cards[:-1]), meld.rank - 1)
    return meld


@lru_cache(maxsize=2048)
def additions(meld: Meld, ace_high: bool) -> Mapping[tuple[Card, bool], Meld]:
    """What the meld becomes, by each card that fits and whether it is a joker put low."""
    cards, rank = meld.cards, meld.rank
    jokers = () if JOKER in cards else (JOKER,)
    if meld.kind == "set":
        fitting = (*missing_suits(meld), *jokers) if len(cards) < 4 else ()
        return {(card, False): Meld("set", tuple(sorted((*cards, card))), rank) for card in fitting}
    grown = {}
    suit, above = min(cards).suit, rank + len(cards)
    if len(cards) < 13 and rank > ACE:
        for card in (Card.of(rank - 1, suit), *jokers):
            grown[card, card == JOKER] = Meld("run", (card, *cards), rank - 1)
    if len(cards) < 13 and above <= (14 if ace_high else KING):
        for card in (Card.of(above, suit), *jokers):
            grown[card, False] = Meld("run", (*cards, card), rank)
    return grown


def joker_price(meld: Meld) -> Cards:
    """The cards that win this meld's joker: one, or the two suits that a short set lacks."""
    if JOKER not in meld.cards:
        return ()
    if meld.kind == "set":
        return missing_suits(meld)
    return (Card.of(meld.rank + meld.cards.index(JOKER), min(meld.cards).suit),)


def swapped(meld: Meld, card: Card) -> Meld:
    """The meld with this card in its joker's place."""
    if joker_price(meld) != (card,):
        raise IllegalMove(LayingRule.NOT_THE_JOKERS_CARD)
    if meld.kind == "set":
        return Meld("set", tuple(sorted((*without(meld.cards, JOKER), card))), meld.rank)
    return Meld("run", tuple(card if each == JOKER else each for each in meld.cards), meld.rank)


_PLACE_POINTS = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11)


def opening_points(meld: Meld) -> int:
    """Faces count 10, an ace 11 or 1 below a two, and a joker as the card it stands for."""
    if meld.kind == "set":
        return len(meld.cards) * _PLACE_POINTS[14 if meld.rank == ACE else meld.rank]
    return sum(_PLACE_POINTS[meld.rank : meld.rank + len(meld.cards)])


def missing_suits(meld: Meld) -> Cards:
    """The cards of a set's rank that it does not hold."""
    return tuple(card for suit in range(4) if (card := Card.of(meld.rank, suit)) not in meld.cards)
