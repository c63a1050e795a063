"""A reader who checks a hint's English sentence against the cards, and uses none of our solvers.

It is shown the real match, hidden cards too. The engine is asked only as a referee: which moves
are legal, and who has won after them.
"""

import re
from collections import Counter
from itertools import combinations

from rummy.moves import Add, Discard, Knock, Lay, Swap, Take, Undo
from tests.rummy.coaching.brute_force import JOKER, RANKS, SUITS, Rules, holds, less, plus

NO_REASON = "The hard computer rates it highest, though no simple count shows why."
_PARTS = {
    "#": r"(\d+)",
    "CARDS": r"((?:(?:\w+[♠♥♦♣]|🃏) ?)+)",
    "CARD": r"(\w+[♠♥♦♣]|🃏)",
    "AIM": "(make the pure run that you need|make the second run that you need|give you gin"
    "|meld more of your hand or fit the table|meld more of your hand)",
}
SENTENCES = {}


def reads(*sentences):
    def register(check):
        for sentence in sentences:
            pattern = sentence.replace(".", r"\.")
            SENTENCES[re.sub("|".join(_PARTS), lambda m: _PARTS[m[0]], pattern)] = check
        return check

    return register


def named(cards):
    return tuple(map(str, cards))


class Reader:
    def __init__(self, match, move):
        round, seat = match.round, match.turn
        self.match, self.move, self.round, self.seat = match, move, round, seat
        cut = round.cut and str(round.cut)
        self.rules = Rules(match.game.name, cut and ("A" if cut == JOKER else cut[:-1]))
        self.after = match.apply(seat, move)[0]
        self.hand, self.kept = plus(named(round.hand)), plus(named(self.after.round.hands[seat]))
        self.top, self.barred = str(round.top), round.barred and str(round.barred)
        self.card = str(getattr(move, "card", ""))
        self.table = [named(meld.cards) for meld in round.melds]
        self.others = [s for s in range(round.seats) if s != seat and s not in round.out]
        self.next = min(self.others, key=lambda other: (other - seat) % round.seats)
        self.legal = match.game.moves(match.view(seat))
        self.unseen = Counter(named(round.stock))
        for other in set(range(round.seats)) - {seat}:
            self.unseen += Counter(named(round.hands[other])) - Counter(self.known(other))

    def check(self, sentence):
        """The name of the sentence's check, and whether the sentence is true."""
        for pattern, check in SENTENCES.items():
            if found := re.fullmatch(pattern, sentence):
                values = [int(part) if part.isdigit() else part for part in found.groups()]
                return check.__name__, bool(check(self, *values))
        raise AssertionError(f"No check reads {sentence!r}")

    def did(self, seat, *kinds):
        return [e for e in self.round.history if e.seat == seat and e.kind in kinds]

    def known(self, seat):
        held = Counter()
        for event in self.did(seat, "took", "discarded", "laid", "added", "won_joker"):
            cards = Counter(named(event.cards))
            held = held + cards if event.kind == "took" else held - cards
        return list(held.elements())

    @property
    def to_open(self):
        if self.did(self.seat, "laid", "added"):
            return 0
        drafted = sum(each.event.kind == "laid" for each in self.round.draft)
        new = self.table[len(self.table) - drafted :]
        return max(0, self.match.game.threshold - sum(map(self.worth, new)))

    def worth(self, meld):
        if (run := self.rules.stands_for(meld)) is None:
            return len(meld) * self.rules.points(min(meld))
        return sum(11 if i == 13 else min(10, i + 1) for i in range(run[0], run[0] + len(meld)))

    def fits(self, card):
        return any(card == each for meld in self.table for each, _ in self.rules.steps(meld))

    def serves(self, hand, aim, card):
        rules = self.rules
        if "run" in aim:
            has = 0 if "pure" in aim else 1
            assert rules.runs(hand) == has, "the hand does not need that run"
            return rules.runs(plus(hand, card)) > has
        if "gin" in aim:
            return not rules.least(plus(hand, card))
        return rules.best_with(card, hand) > rules.melded(hand) or (
            "table" in aim and self.fits(card)
        )

    def outs(self, hand, aim):
        return sum(n for card, n in self.unseen.items() if self.serves(hand, aim, card))

    def counts(self, hand, aim, n, of):
        return (n, of) == (self.outs(hand, aim), self.unseen.total())

    def can_win(self):
        """Whether a sure win is there in this turn."""
        hand, barred = self.hand, self.barred
        if self.round.phase != "discard":
            if Take() not in self.legal:
                return False
            hand, barred = plus(hand, self.top), self.top
        if self.rules.open_table:
            return self.rules.can_go_out(hand, self.table, barred, self.to_open)
        return self.rules.melded(hand) >= len(hand) - 1 and not self.rules.least(hand, barred)

    def playable(self):
        """Whether some legal plays put the top discard on the table."""
        taken = self.match.apply(self.seat, Take())[0]
        return any(each.round.barred is None for each in self.plays_from(taken, set()))

    def plays_from(self, match, seen):
        yield match
        moves = [] if match.result else match.game.moves(match.view(self.seat))
        for move in sorted(moves, key=lambda move: self.round.top.code not in str(move)):
            if isinstance(move, Lay | Add | Swap):
                after = match.apply(self.seat, move)[0]
                if (key := (after.round.hand, frozenset(after.round.melds))) not in seen:
                    seen.add(key)
                    yield from self.plays_from(after, seen)

    def partners(self, one, two, thirds):
        return any(self.rules.is_meld(plus((one, two, third))) for third in thirds)

    def could_play(self):
        plays = any(isinstance(move, Lay | Add | Swap) for move in self.legal)
        return plays and isinstance(self.move, Discard)

    def may_double(self):
        return not self.did(self.seat, "laid", "added") and Undo() not in self.legal

    @reads(NO_REASON)
    def no_reason(self):
        return True

    @reads("That wins the round.")
    def wins(self):
        return self.after.round.winner == self.seat

    @reads("You can then win the round in this very turn.")
    def way_out(self):
        if Reader(self.after, self.after.game.moves(self.after.view(self.seat))[0]).can_win():
            return True
        ends = self.plays_from(self.after, set()) if self.rules.open_table else ()
        return any(len(e.round.hand) <= 1 and not e.round.barred for e in ends)

    @reads("That leaves # unmelded, and gives your opponent no more time to improve.")
    def knock(self, n):
        return self.after.result and self.rules.penalty(self.kept) == n

    @reads("Dropping costs #, and this hand counts # as it stands.")
    def drop(self, price, count):
        drew = self.did(self.seat, "drew", "took")
        return (price, count) == (40 if drew else 20, self.rules.penalty(self.hand))

    @reads("It can stand for any card.")
    def wild(self):
        return self.rules.wild(self.top)

    @reads("It would AIM.")
    def top_serves(self, aim):
        return self.serves(self.hand, aim, self.top)

    @reads("It melds in CARDS.")
    def melds(self, cards):
        meld = plus(cards.split())
        gains = self.rules.melded(self.kept) > self.rules.melded(self.hand)
        return self.top in meld and holds(self.kept, meld) and self.rules.is_meld(meld) and gains

    @reads("It fits CARDS on the table.")
    def fits_meld(self, cards):
        meld = tuple(cards.split())
        return meld in self.table and any(self.top == card for card, _ in self.rules.steps(meld))

    @reads("It wins the joker from CARDS.")
    def wins_joker(self, cards):
        swap = Swap(self.round.top, self.table.index(tuple(cards.split())))
        return swap in self.after.game.moves(self.after.view(self.seat))

    @reads("It can go on the table now, in an opening of # or more.")
    def lets_open(self, points):
        return points == self.to_open > 0 and self.playable()

    @reads("It can go on the table in this turn.")
    def goes_down(self):
        return self.playable()

    @reads(
        "With the right discard, it lowers your penalty from # to #.",
        "With the right discard, it lowers your unmelded points from # to #.",
    )
    def lowers(self, now, then):
        return now == self.rules.penalty(self.hand) > then == self.rules.least(self.kept, self.top)

    @reads("With it and the right discard, # of the unseen cards would AIM, up from #.")
    def promising(self, then, aim, now):
        hands = [less(self.kept, [card]) for card in set(self.kept) - {self.top}]
        hands.sort(key=self.rules.penalty)
        alike = (h for h in hands if "run" not in aim or self.rules.runs(h) == ("second" in aim))
        return then > now == self.outs(self.hand, aim) and then in (
            self.outs(h, aim) for h in alike
        )

    @reads("The top discard cannot be taken now.")
    def no_choice(self):
        return Take() not in self.legal

    @reads(
        "Taking CARD would make you open now. Opening in the turn that you go out doubles the "
        "round."
    )
    def forces_open(self, card):
        return card == self.top and self.to_open and not self.can_win()

    @reads("CARD would not AIM.", "CARD would not AIM. # of the # unseen cards would.")
    def useless(self, card, aim, n=0, of=None):
        idle = not self.serves(self.hand, aim, card) and not (self.table and self.playable())
        return (
            card == self.top and idle and self.counts(self.hand, aim, n, of or self.unseen.total())
        )

    @reads("CARD is of use, but # of the # unseen cards would AIM, and a drawn card stays secret.")
    def stock(self, card, n, of, aim):
        useful = self.serves(self.hand, aim, card) or (self.rules.open_table and self.playable())
        return card == self.top and useful and self.counts(self.hand, aim, n, of)

    @reads("You could knock, but playing on looks better: # of the # unseen cards would AIM.")
    def plays_on(self, n, of, aim):
        return self.rules.least(self.hand, self.barred) <= 10 and self.counts(self.kept, aim, n, of)

    @reads(
        "You could knock with #, but you would be undercut if your opponent is left with no more "
        "than that."
    )
    def undercut(self, n):
        knocks = any(isinstance(move, Knock) for move in self.legal)
        return knocks and 0 < n == self.rules.least(self.hand, self.barred)

    @reads(
        "Hold your melds for now: laying everything in one turn doubles the round, and no one "
        "else has fewer than # cards."
    )
    def hold(self, n):
        return self.may_double() and self.has_melds() and self.withhold(n)

    @reads(
        "Hold your melds: you are # behind in the last round, and laying everything in one turn "
        "doubles it."
    )
    def gamble(self, n):
        totals, mine = self.round.totals, self.round.totals[self.seat]
        behind = max(totals) - mine if self.rules.game == "classic" else mine - min(totals)
        last = self.round.number == (self.match.setup.rounds or 5 * (self.rules.game == "iranian"))
        return self.could_play() and self.may_double() and self.has_melds() and last and n == behind

    def has_melds(self):
        return self.rules.melded(self.kept) > 0

    @reads(
        "Put nothing down yet: no one else has fewer than # cards, and they cannot add to what "
        "stays in your hand."
    )
    def withhold(self, n):
        return self.could_play() and n == min(len(self.round.hands[s]) for s in self.others)

    @reads("That leaves a penalty of #: if someone declares now, you stay below #.")
    def survives(self, n, limit):
        total = self.round.totals[self.seat] + n
        true_limit = {"rummy": 100, "indian": 101}[self.rules.game]
        return n == self.rules.penalty(self.kept) and total < limit == true_limit

    @reads(
        "CARD looks the natural discard, but it could meld with CARD, which the next player took."
    )
    def starves(self, card, taken):
        left = self.rules.penalty(less(self.hand, [card]))
        natural = card != self.card and left == self.rules.least(self.hand, self.barred)
        thirds = [*self.unseen, *less(self.known(self.next), [taken])]
        return natural and self.partners(card, taken, thirds)

    @reads("Then # of the unseen cards would AIM. If you threw CARD instead, # would.")
    def keeps(self, n, aim, other, fewer):
        instead = self.outs(less(self.hand, [other]), aim)
        return other != self.barred and self.outs(self.kept, aim) == n > fewer == instead

    @reads(
        "It is in no meld and counts #, and no single unseen card would put it in one.",
        "It is in no meld and counts #, and only # of the unseen cards would put it in one.",
    )
    def loose(self, points, n=0):
        def melds(hand):
            return any(self.rules.is_meld(plus(two, self.card)) for two in combinations(hand, 2))

        near = self.rules.near(self.card, self.kept)
        outs = sum(copies for card, copies in self.unseen.items() if melds(plus(near, card)))
        alone = not melds(near) and not self.fits(self.card)
        return alone and (points, n) == (self.rules.points(self.card), outs)

    @reads("You hold two of them, and one melds as much of your hand as both.")
    def twin(self):
        same = self.rules.melded(self.kept) == self.rules.melded(self.hand)
        return self.hand.count(self.card) == 2 and same

    @reads("CARDS is a meld without it.")
    def spare(self, cards):
        meld = plus(cards.split())
        both = self.rules.is_meld(meld) and self.rules.is_meld(plus(meld, self.card))
        return holds(self.kept, meld) and both

    @reads(
        "That leaves # unmelded, and no other discard leaves less.",
        "That leaves a penalty of #, and no other discard leaves less.",
    )
    def least(self, n):
        return n == self.rules.penalty(self.kept) == self.rules.least(self.hand, self.barred)

    @reads("With it or without it, # of the unseen cards would AIM.")
    def needless(self, n, aim):
        return self.outs(self.hand, aim) == self.outs(self.kept, aim) == n > 0

    @reads("It looks safe: the next player threw CARD, which could have melded with it.")
    def safe(self, card):
        threw = any(card in named(e.cards) for e in self.did(self.next, "discarded"))
        return threw and self.partners(card, self.card, [r + s for r in RANKS for s in SUITS])

    @reads("You need # more to open, and it is worth #.")
    def opens(self, need, worth):
        return (need, worth) == (self.to_open, self.worth(named(self.after.round.melds[-1].cards)))

    @reads("The card that you took must go on the table this turn.")
    def owed(self):
        must = self.rules.game == "iranian" or len(self.hand) <= 2
        return must and self.kept.count(self.barred) < self.hand.count(self.barred)

    @reads("A joker can stand for any card that you lack.")
    def joker(self):
        return self.kept.count(JOKER) == self.hand.count(JOKER) + 1

    @reads("That takes # points out of your hand before anyone goes out.")
    def sheds(self, n):
        return n == sum(map(self.rules.points, less(self.hand, self.kept)))
