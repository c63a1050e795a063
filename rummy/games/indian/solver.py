"""The arrangement of an Indian hand that counts least.

The search picks the pure run, then the second run, and leaves the rest to the main solver, to
which every wild card looks like a joker. Runs of three to five are enough: a longer one can be
cut in two. `wild` is the wild rank, or None if only the printed jokers are wild.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import StrEnum
from functools import cache

from rummy import solver
from rummy.cards import CARDS, JOKER, Card, Cards, as_jokers, point_table, without
from rummy.melds import Arrangement, Meld, MeldRules, as_run

MOST_POINTS = 80
INDIAN_RULES = MeldRules(point_table(ace=10, joker=0), twins_in_set=False)


class Lack(StrEnum):
    """The first thing that a hand still needs before it can declare."""

    PURE_RUN = "pure-run"
    SECOND_RUN = "second-run"
    MELDS = "melds"


def is_wild(card: Card, wild: int | None) -> bool:
    return card == JOKER or card.rank == wild


@cache
def rules_for(wild: int | None) -> MeldRules:
    points = tuple(0 if is_wild(card, wild) else INDIAN_RULES.points[card] for card in CARDS)
    return replace(INDIAN_RULES, points=points)


def as_wild(
    make: Callable[[Cards, MeldRules], Meld | None], cards: Cards, wild: int | None
) -> Meld | None:
    """The meld that `as_run` or `as_set` makes of cards that may be wild."""
    plain = as_jokers(cards, wild)
    if set(plain) == {JOKER}:  # one of them must stand as itself
        plain = (min(cards), *plain[1:])
    meld = make(plain, INDIAN_RULES)
    spare = without(sorted(cards), *(card for card in plain if card != JOKER))
    return _with_wilds(meld, list(spare)) if meld else None


def count(hand: Cards, wild: int | None) -> int:
    """The smallest count, before it is capped at `MOST_POINTS`."""
    return _search(hand, wild)[0]


def arrange(hand: Cards, wild: int | None) -> Arrangement:
    """`melds` holds only the melds that are exempt, the pure run first and the second run next."""
    least, pure, second = _search(hand, wild)
    rest = without(sorted(hand), *pure, *second)
    others = solver.arrange(as_jokers(rest, wild), INDIAN_RULES)
    wilds = [card for card in rest if is_wild(card, wild)]
    melds = tuple(_with_wilds(meld, wilds) for meld in others.melds)
    runs = [as_run(pure, INDIAN_RULES)] if pure else []
    if second:
        runs.append(as_wild(as_run, (*second, *wilds), wild))
    exempt = tuple(run for run in runs if run)
    if not second:
        lacks = Lack.SECOND_RUN if pure else Lack.PURE_RUN
        if pure and _has_both_runs(hand, wild):
            lacks = Lack.MELDS
        return Arrangement(exempt, rest, min(least, MOST_POINTS), lacks=lacks.value, pending=melds)
    loose = tuple(card for card in others.unmelded if card != JOKER)
    return Arrangement(exempt + melds, loose, least, lacks=Lack.MELDS.value if loose else None)


def _has_both_runs(hand: Cards, wild: int | None) -> bool:
    """In any arrangement. The one that counts least may prefer one long run to two short ones."""
    pure = solver.short_runs([card for card in hand if card != JOKER], INDIAN_RULES)
    return any(any(_second_runs(without(hand, *run), wild)) for run in pure)


def best_discard(hand: Cards, barred: Card | None, wild: int | None) -> tuple[Card, int]:
    """The discard that leaves the lowest penalty, and that penalty. A wild card goes last."""
    points = rules_for(wild).points
    left = {card: count(without(hand, card), wild) for card in set(hand) - {barred}}

    def cost(card: Card) -> tuple[int, ...]:
        return min(left[card], MOST_POINTS), -points[card], left[card], card == JOKER, -card

    card = min(left, key=cost)
    return card, min(left[card], MOST_POINTS)


def _search(hand: Cards, wild: int | None) -> tuple[int, Cards, Cards]:
    """The smallest count, with the pure run and the second run that reach it, if any."""
    rules = rules_for(wild)
    total = rules.count(hand)
    best: tuple[int, Cards, Cards] = (total, (), ())
    for pure in solver.short_runs([card for card in hand if card != JOKER], rules):
        if (alone := total - rules.count(pure)) < best[0] or not best[1]:
            best = (alone, pure, ())
        rest = without(hand, *pure)
        floor = solver.penalty(as_jokers(rest, wild), rules)
        for second in _second_runs(rest, wild):
            if (floor, False) >= (best[0], not best[2]):
                break
            left = solver.penalty(as_jokers(without(rest, *second), wild), rules)
            if (left, False) < (best[0], not best[2]):  # on a tie, two runs beat one
                best = (left, pure, second)
    return best


def _second_runs(hand: Cards, wild: int | None) -> Iterator[Cards]:
    # Printed jokers come last, so that a run made of wild cards has one that stands as itself.
    wilds = tuple(sorted(card for card in hand if is_wild(card, wild)))
    for run in solver.short_runs(as_jokers(hand, wild), INDIAN_RULES):
        real = tuple(card for card in run if card != JOKER)
        yield real + wilds[: len(run) - len(real)]
    if len(wilds) >= 2:
        yield from ((card, *wilds[:2]) for card in sorted(set(hand) - set(wilds)))
    if len(wilds) >= 3 and wilds[0] != JOKER:
        yield wilds[:3]


def _with_wilds(meld: Meld, wilds: list[Card]) -> Meld:
    """The meld with real wild cards, taken from `wilds`, where it has jokers."""
    cards, suit = list(meld.cards), min(meld.cards).suit
    places = [i for i, card in enumerate(cards) if card == JOKER]
    for i in places[:] if meld.kind == "run" else ():
        if (own := Card.of(meld.rank + i, suit)) in wilds:
            wilds.remove(own)
            places.remove(i)
            cards[i] = own
    for i in places:
        cards[i] = wilds.pop()
    return replace(meld, cards=tuple(cards))
