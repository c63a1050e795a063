"""The rules of melding, written out plainly from docs/rules.md. This imports nothing of ours.

A card is its text, such as `10♥`. A hand is a sorted tuple.
"""

from functools import cache
from itertools import combinations, product

JOKER, SUITS = "🃏", "♠♥♦♣"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


def less(hand, cards):
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def plus(hand, *cards):
    return tuple(sorted((*hand, *cards)))


def holds(hand, cards):
    return all(cards.count(card) <= hand.count(card) for card in cards)


class Rules:
    def __init__(self, game, wild_rank=None):
        self.game, self.wild_rank = game, wild_rank
        self.open_table = game in ("classic", "iranian")
        self.ladder = RANKS if game in ("classic", "gin") else (*RANKS, "A")
        for name in ("is_meld", "is_run", "melds_with", "best", "covered", "runs", "penalty"):
            setattr(self, name, cache(getattr(self, name)))

    def wild(self, card):
        return card == JOKER or card[:-1] == self.wild_rank

    def points(self, card):
        if self.wild(card):
            return {"rummy": 20, "iranian": 15, "indian": 0}[self.game]
        if card[0] == "A":
            return {"classic": 1, "gin": 1, "iranian": 11}.get(self.game, 10)
        return min(10, RANKS.index(card[:-1]) + 1)

    def placings(self, cards):
        """Each row of real cards that these could stand for as a run."""
        for suit in {card[-1] for card in cards} - {JOKER}:
            for low in range(len(self.ladder) - len(cards) + 1):
                row = [rank + suit for rank in self.ladder[low : low + len(cards)]]
                fixed = [card for card in cards if not self.wild(card)]
                if len(cards) <= 13 and holds(row, fixed) and set(row) & set(cards):
                    yield low, row

    def is_run(self, cards):
        return len(cards) >= 3 and any(self.placings(cards))

    def is_set(self, cards):
        fixed = [card for card in cards if not self.wild(card)] or sorted(cards)[:1]
        twins = len(set(fixed)) < len(fixed) and self.game != "rummy"
        one_rank = len({card[:-1] for card in fixed}) == 1 and fixed != [JOKER]
        return 3 <= len(cards) <= 4 and one_rank and not twins

    def is_pure(self, cards):
        return len(cards) >= 3 and any(sorted(r) == sorted(cards) for _, r in self.placings(cards))

    def is_meld(self, cards):
        if self.open_table and cards.count(JOKER) > 1:
            return False
        return self.is_set(cards) or self.is_run(cards)

    def melds_with(self, card, rest):
        """Every meld of up to five that holds the card. A longer run is several of those."""
        found = set()
        for anchor in {card} if not self.wild(card) else {card, *rest} - {JOKER}:
            for alike in (lambda c, a=anchor: c[:-1] == a[:-1], lambda c, a=anchor: c[-1] == a[-1]):
                pool = [c for c in rest if self.wild(c) or alike(c)]
                for size in (2, 3, 4):
                    found |= {o for o in combinations(pool, size) if self.is_meld(plus(o, card))}
        return found

    def best(self, hand, by_points):
        """The most cards, or points, that disjoint melds can hold."""
        if len(hand) < 3:
            return 0
        return self.best_with(
            min(hand, key=self.wild), less(hand, [min(hand, key=self.wild)]), by_points
        )

    def best_with(self, card, rest, by_points=False):
        def worth(cards):
            return sum(map(self.points, cards)) if by_points else len(cards)

        using = (
            worth((card, *others)) + self.best(less(rest, others), by_points)
            for others in self.melds_with(card, self.near(card, rest))
        )
        return max([self.best(rest, by_points), *using])

    def near(self, card, rest):
        if self.wild(card):
            return rest
        return tuple(c for c in rest if self.wild(c) or c[:-1] == card[:-1] or c[-1] == card[-1])

    def melded(self, hand):
        return self.best(hand, False)

    def all_runs(self, hand):
        return {
            plus(others, card)
            for card in set(hand) - {JOKER}
            for others in self.melds_with(card, self.near(card, less(hand, [card])))
            if self.is_run(plus(others, card))
        }

    def pure_runs(self, hand):
        rows = (
            tuple(sorted(rank + suit for rank in self.ladder[low : low + size]))
            for suit in SUITS
            for size in (3, 4, 5)
            for low in range(len(self.ladder) - size + 1)
            if self.ladder[low] + suit in hand
        )
        return [row for row in rows if all(card in hand for card in row)]

    def runs(self, hand):
        """Of the pure run and the second run that a declaration needs, how many the hand has."""
        pure = self.pure_runs(hand)
        return 2 if any(self.all_runs(less(hand, run)) for run in pure) else min(1, len(pure))

    def penalty(self, hand):
        total = sum(map(self.points, hand))
        if self.game != "indian":
            return total - self.best(hand, True)
        exempt = [0]
        for pure in self.pure_runs(hand):
            rest, first = less(hand, pure), sum(map(self.points, pure))
            exempt.append(first)
            for run in self.all_runs(rest):
                exempt.append(first + sum(map(self.points, run)) + self.best(less(rest, run), True))
        return min(80, total - max(exempt))

    def least(self, hand, barred=None):
        return min(self.penalty(less(hand, [card])) for card in set(hand) - {barred})

    # The open table. A meld there is its cards in order, and the cards that it stands for.

    def opening_worth(self, cards):
        """The most that these cards can count towards opening, as one meld."""
        place = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11)
        worths = [sum(place[low : low + len(cards)]) for low, _ in self.placings(cards)]
        return max(worths + [len(cards) * self.points(min(cards))] * self.is_set(cards))

    def covered(self, hand):
        """The most opening points with which all the cards can be laid. None if they cannot."""
        if not hand:
            return 0
        card, rest = hand[0], hand[1:]
        ways = (
            (plus(others, card), self.covered(less(rest, others)))
            for others in self.melds_with(card, self.near(card, rest))
        )
        return max((self.opening_worth(m) + n for m, n in ways if n is not None), default=None)

    def stands_for(self, meld):
        """The lowest place of a run on the table, and its suit. None for a set."""
        real = [card for card in meld if card != JOKER]
        if real[0][:-1] == real[1][:-1]:
            return None
        at = next(i for i, card in enumerate(meld) if card != JOKER and card[0] != "A")
        return RANKS.index(meld[at][:-1]) - at, real[0][-1]

    def steps(self, meld):
        """Each card that can go on this meld now, with what the meld becomes."""
        spare = () if JOKER in meld else (JOKER,)
        if (run := self.stands_for(meld)) is None:
            missing = [min(meld)[:-1] + suit for suit in SUITS if min(meld)[:-1] + suit not in meld]
            if len(meld) < 4:
                yield from ((card, (*meld, card)) for card in (*missing, *spare))
            elif not spare:
                yield missing[0], (*less(meld, [JOKER]), missing[0])
            return
        low, suit = run
        if low and len(meld) < 13:
            yield from ((card, (card, *meld)) for card in (self.ladder[low - 1] + suit, *spare))
        if (high := low + len(meld)) < len(self.ladder) and len(meld) < 13:
            yield from ((card, (*meld, card)) for card in (self.ladder[high] + suit, *spare))
        if not spare:
            own = self.ladder[low + meld.index(JOKER)] + suit
            yield own, tuple(own if card == JOKER else card for card in meld)

    def growths(self, meld, hand):
        """Every group of the hand's cards that can go on the meld, and whether it wins a joker."""
        found, growing = {((), False)}, [(meld, (), False)]
        for now, used, won in growing:
            for card, grown in self.steps(now):
                state = plus(used, card), won or len(grown) == len(now)
                if card in less(hand, used) and (grown, *state) not in growing:
                    found.add(state)
                    growing.append((grown, *state))
        return found

    def can_go_out(self, hand, table, taken, to_open):
        """Finds every way but those that win a joker while opening, or add a joker just won."""
        for growth in product(*(self.growths(meld, hand) for meld in table)):
            used, won = [c for cards, _ in growth for c in cards], sum(w for _, w in growth)
            if not holds(hand, used) or (won and to_open):
                continue
            rest = plus(less(hand, used), *[JOKER] * won)
            free = {c for c in rest if c != taken or hand.count(c) > 1 or (won and c == JOKER)}
            for laid in [less(rest, [card]) for card in free] + [rest] * (self.game == "classic"):
                if (points := self.covered(laid)) is not None and points >= to_open:
                    return True
        return False
