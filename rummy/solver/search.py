"""The arrangement of a hand that leaves the smallest penalty.

The search looks only at *cores*: two or more real cards, with the fewest jokers that make them a
meld of three to five. Nothing is lost by that. A longer run can be cut into pieces of that size,
and the jokers that the cores leave over have an obvious best use: each pair melds the dearest
loose card, and the rest join any meld with room.

A group of real cards is a bit mask over the hand, dearest card first.
"""

from collections.abc import Iterable
from itertools import combinations

from rummy.cards import ACE, CARDS, JOKER, Card, Cards, without
from rummy.melds import MAIN_RULES, Arrangement, Meld, MeldRules, as_meld, as_run

_Core = tuple[int, int, int, int]
"""Points melded, mask, jokers needed, room for more jokers."""

_ANY = 9  # a run has room for every joker that a hand can hold
_HEIGHT = [14 if card.rank == ACE else card.rank for card in CARDS]


def penalty(hand: Iterable[Card], rules: MeldRules = MAIN_RULES) -> int:
    """The smallest penalty, without the cost of naming the melds."""
    return _search(*_split(hand), rules)[0]


def arrange(hand: Iterable[Card], rules: MeldRules = MAIN_RULES) -> Arrangement:
    """The melds that leave the smallest penalty.

    >>> from rummy import parse_cards
    >>> best = arrange(parse_cards("4♠ 5♠ 6♠ 7♠ 7♥ 🃏 K♣"))
    >>> [meld.cards for meld in best.melds], best.unmelded, best.penalty
    ([(4♠, 5♠, 6♠), (7♠, 7♥, 🃏)], (K♣,), 10)
    """
    real, jokers = _split(hand)
    least, cores = _search(real, jokers, rules)
    groups, free = [], (1 << len(real)) - 1
    for _, mask, need, _ in cores:
        groups.append(_group(real, mask, need))
        free, jokers = free ^ mask, jokers - need
    loose = _group(real, free, jokers)
    while loose.count(JOKER) >= 2 and loose[0] != JOKER:
        groups.append([loose.pop(0), loose.pop(), loose.pop()])
    for group in groups:
        while JOKER in loose and as_meld([*group, JOKER], rules):
            group.append(loose.pop())
    melds = [meld for group in groups if (meld := _named(tuple(group), rules))]
    return Arrangement(_joined(melds, rules), tuple(sorted(loose)), least)


def best_discard(
    hand: Cards, barred: Card | None = None, rules: MeldRules = MAIN_RULES
) -> tuple[Card, int]:
    """The discard that leaves the lowest penalty, and that penalty.

    On a tie a joker goes last, and the dearer card first. `barred` and its twins stay.
    """
    left = {card: penalty(without(hand, card), rules) for card in set(hand) if card != barred}
    card = min(left, key=lambda card: (left[card], card == JOKER, -rules.points[card], -card))
    return card, left[card]


def short_runs(hand: Iterable[Card], rules: MeldRules) -> list[Cards]:
    """The hand's runs of three to five with two real cards or more, the dearest first."""
    real, jokers = _split(hand)
    cores = sorted(_cores(real, jokers, rules), reverse=True)
    runs = (_group(real, mask, need) for _, mask, need, room in cores if room == _ANY)
    return list(dict.fromkeys(map(tuple, runs)))


def _group(real: list[Card], mask: int, jokers: int) -> list[Card]:
    cards = []
    while mask:
        cards.append(real[(mask & -mask).bit_length() - 1])
        mask &= mask - 1
    return cards + [JOKER] * jokers


def _split(hand: Iterable[Card]) -> tuple[list[Card], int]:
    """The real cards from ace and king down, and the number of jokers."""
    cards = sorted(hand, key=_HEIGHT.__getitem__, reverse=True)
    jokers = cards.count(JOKER)
    return cards[: len(cards) - jokers], jokers


def _cores(real: list[Card], jokers: int, rules: MeldRules) -> list[_Core]:
    """Every core, found by growing each earlier part of a set or a run by the next card."""
    cores: list[_Core] = []
    runs: list[list[tuple[int, int, int, int, int]]] = [[], [], [], []]
    sets: list[tuple[int, int, int, int]] = []
    points, twins, rank = rules.points, rules.twins_in_set, 0
    places = [(card, _HEIGHT[card], 1 << i) for i, card in enumerate(real)]
    places += [(card, ACE, bit) for card, height, bit in places if height == 14]

    for card, height, bit in places:
        worth = points[card]
        if height != rank:
            rank, sets = height, []
        if height != ACE:  # the aces made their sets when they came as high cards
            suit = 0 if twins else 1 << card.suit
            for total, mask, size, suits in sets[:]:
                if size < 4 and not suits & suit:
                    sets.append((total + worth, mask | bit, size + 1, suits | suit))
                    if size > 1 or jokers:
                        cores.append((total + worth, mask | bit, size == 1, size < 3))
            sets.append((worth, bit, 1, suit))
        if height == 14 and not rules.ace_high:
            continue
        parts = [(worth, bit, height, height, 0)]
        for part in runs[card.suit]:
            total, mask, top, bottom, gaps = part
            gaps += bottom - height - 1
            if gaps <= jokers and top - height < 5:
                parts.append(part)
                if bottom > height:  # not a twin
                    parts.append((total + worth, mask | bit, top, height, gaps))
                    need = 1 if top - height == 1 else gaps
                    if need <= jokers:
                        cores.append((total + worth, mask | bit, need, _ANY))
        runs[card.suit] = parts
    return cores


def _search(real: list[Card], jokers: int, rules: MeldRules) -> tuple[int, tuple[_Core, ...]]:
    """The smallest penalty, and the disjoint cores that reach it."""
    worth = [rules.points[card] for card in real]
    joker_worth = rules.points[JOKER]
    least = 10_000
    best: tuple[_Core, ...] = ()

    def visit(cores: list[_Core], chosen: tuple[_Core, ...], left: int, spare: int) -> None:
        nonlocal least, best
        cost = left
        if spare:
            loose, room, stuck = (1 << len(real)) - 1, 0, spare
            for core in chosen:
                loose ^= core[1]
                room += core[3]
            while stuck > 1 and loose:
                cost -= worth[(loose & -loose).bit_length() - 1]  # the lowest bit is the dearest
                loose, room, stuck = loose & loose - 1, _ANY, stuck - 2
            if stuck > room:
                cost += (stuck - room) * joker_worth
        if cost < least:
            least, best = cost, chosen
        while cores and least:
            core = cores.pop()
            points, mask, need, _ = core
            rest = spare - need
            fitting, hope = [], points
            for other in cores:
                if not other[1] & mask and other[2] <= rest:
                    fitting.append(other)
                    hope += other[0]
            # Without a pair of jokers to spare, only the cores that still fit can meld more.
            if rest > 1 or left - hope < least:
                visit(fitting, (*chosen, core), left - points, rest)

    visit(sorted(_cores(real, jokers, rules)), (), sum(worth), jokers)
    return least, best


def _named(group: Cards, rules: MeldRules) -> Meld | None:
    """`as_meld` for a group whose real cards come first, without trying a run as a set."""
    return (
        as_run(group, rules) if group[1].rank not in (0, group[0].rank) else as_meld(group, rules)
    )


def _joined(melds: list[Meld], rules: MeldRules) -> tuple[Meld, ...]:
    """The melds in the hand's order, with runs that touch made one."""
    melds.sort(key=lambda meld: sorted(meld.cards))
    runs = [meld for meld in melds if meld.kind == "run" or meld.cards[1] == JOKER]
    for one, other in combinations(runs, 2):
        alike = min(one.cards).suit == min(other.cards).suit
        if alike and (whole := as_run(one.cards + other.cards, rules)):
            melds.remove(one)
            melds.remove(other)
            return _joined([*melds, whole], rules)
    return tuple(melds)
