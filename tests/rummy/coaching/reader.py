"""A reader who checks the coach's English sentence against the cards, and uses none of our solvers.

It is shown the real match, hidden cards too. The engine is asked only as a referee: which moves
are legal, and who has won after them.
"""

import re
from collections import Counter
from itertools import combinations

from rummy.moves import Add, Declare, Discard, Draw, Drop, Knock, Lay, Pass, Swap, Take, Undo
from tests.rummy.coaching.brute_force import JOKER, RANKS, SUITS, Rules, holds, less, plus

NO_REASON = "This is a matter of judgement, and the hard computer rates it highest."
_PARTS = {
    "#": r"(\d+)",
    "CARDS": r"((?:(?:\w+[♠♥♦♣]|🃏) ?)+)",
    "CARD": r"(\w+[♠♥♦♣]|🃏)",
    "AIM": "(make the pure run that you need|make the second run that you need|give you gin"
    "|meld more of your hand or fit the table|meld more of your hand)",
}
SENTENCES = {}
PLAY, LEAVE = Lay | Add | Swap, Draw | Pass


def reads(*sentences, about=object):
    """Registers a check. Its sentences are false of any move but the sort they are about."""

    def register(check):
        for sentence in sentences:
            pattern = sentence.replace(".", r"\.")
            SENTENCES[re.sub("|".join(_PARTS), lambda m: _PARTS[m[0]], pattern)] = check, about
        return check

    return register


def named(cards):
    return tuple(map(str, cards))


class Reader:
    def __init__(self, match, move, instead=None):
        """`instead` is the move that a lesson compares this one with."""
        round, seat = match.round, match.turn
        self.match, self.move, self.round, self.seat = match, move, round, seat
        cut = round.cut and str(round.cut)
        self.rules = Rules(match.game.name, cut and ("A" if cut == JOKER else cut[:-1]))
        self.after = match.apply(seat, move)[0]
        self.hand, self.kept = plus(named(round.hand)), plus(named(self.after.round.hands[seat]))
        self.top, self.barred = str(round.top), round.barred and str(round.barred)
        self.card = str(getattr(move, "card", ""))
        self.instead, self.thrown = instead, str(getattr(instead, "card", ""))
        self.table = [named(meld.cards) for meld in round.melds]
        self.others = [s for s in range(round.seats) if s != seat and s not in round.out]
        self.next = min(self.others, key=lambda other: (other - seat) % round.seats)
        self.legal = match.game.moves(match.view(seat))
        self.unseen = Counter(named(round.stock))
        for other in set(range(round.seats)) - {seat}:
            self.unseen += Counter(named(round.hands[other])) - Counter(self.known(other))

    def check(self, sentence):
        """The name of the sentence's check, and whether the sentence is true."""
        for pattern, (check, about) in SENTENCES.items():
            if found := re.fullmatch(pattern, sentence):
                values = [int(part) if part.isdigit() else part for part in found.groups()]
                return check.__name__, isinstance(self.move, about) and bool(check(self, *values))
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

    def reaches_table(self, card, hand):
        """Whether the card can be added to the table, with the help of one of these at most."""
        return self.fits(card) or any(
            card == second
            for meld in self.table
            for first, grown in self.rules.steps(meld)
            if first in hand
            for second, _ in self.rules.steps(grown)
        )

    def serves(self, hand, aim, card):
        rules = self.rules
        if "run" in aim:
            has = 0 if "pure" in aim else 1
            assert rules.runs(hand) == has, "the hand does not need that run"
            return rules.runs(plus(hand, card)) > has
        if "gin" in aim:
            return not rules.least(plus(hand, card))
        melded, more = rules.best_with(card, hand), plus(hand, card)
        if rules.game == "iranian" and melded == len(more):  # one must stay for the discard
            melded = max(rules.melded(less(more, [each])) for each in more)
        assert "table" not in aim or not self.to_open, "nothing can be added before opening"
        return melded > rules.melded(hand) or ("table" in aim and self.reaches_table(card, hand))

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

    def joker_winners(self):
        steps = ((meld, *step) for meld in self.table for step in self.rules.steps(meld))
        return {card for meld, card, grown in steps if len(grown) == len(meld)}

    def left_by(self, card):
        return self.rules.penalty(less(self.hand, [card]))

    def shown_loose(self):
        """The cards that the screen shows outside the melds."""
        shown = self.match.game.arrange(self.round.hand, self.round.cut).melds
        return set(less(self.hand, [card for meld in shown for card in named(meld.cards)]))

    def rivals(self):
        others = self.shown_loose() - {self.card, self.barred}
        return [card for card in others if not self.rules.wild(card)]

    def discarding(self, card):
        return Reader(self.match, Discard(self.round.hand[named(self.round.hand).index(card)]))

    @reads("It is worth taking CARD out of its meld.", about=Discard)
    def unmelds(self, card):
        return card == self.card and card not in self.shown_loose()

    @reads("It is a close call: discarding CARD is about as good.", about=Discard)
    def close_call(self, card):
        return card in set(self.hand) - {self.card, self.barred}

    @reads("By that count, CARD would do as well.", about=Discard)
    def alike(self, card):
        """The audit then reads the sentence before this one as if that card were thrown."""
        return card in self.rivals()

    def is_plainly_beaten(self):
        """Whether arithmetic alone shows that another move is better."""
        rules, card = self.rules, self.card
        if isinstance(self.move, Knock):
            return Declare() in self.legal or self.left_by(card) > rules.least(
                self.hand, self.barred
            )
        precious = {*filter(rules.wild, self.hand), *self.joker_winners()}
        if isinstance(self.move, Discard) and card in precious:
            plain = set(self.hand) - precious - {self.barred}
            return any(self.left_by(each) <= self.left_by(card) for each in plain)
        if self.move == Draw() and Take() in self.legal:
            free = rules.game == "rummy" and self.top == JOKER
            return free or (not self.to_open and self.top in self.joker_winners())
        if isinstance(self.move, Drop):
            total = self.round.totals[self.seat] + self.drop_price
            lost = self.after.over and total > min(self.after.totals)
            return lost or total >= 101 or rules.penalty(self.hand) <= self.drop_price
        return False

    @property
    def drop_price(self):
        return 40 if self.did(self.seat, "drew", "took") else 20

    @property
    def fewest(self):
        return min(len(self.round.hands[seat]) for seat in self.others)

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

    @reads("You can then win the round in this very turn.", about=Take | PLAY)
    def way_out(self):
        if self.after.result:
            return False
        if Reader(self.after, self.after.game.moves(self.after.view(self.seat))[0]).can_win():
            return True
        ends = self.plays_from(self.after, set()) if self.rules.open_table else ()
        return any(len(e.round.hand) <= 1 and not e.round.barred for e in ends)

    @reads(
        "That leaves # points? unmelded, and gives your opponent no more time to improve.",
        about=Knock,
    )
    def knock(self, n):
        return self.after.result and self.rules.penalty(self.kept) == n

    @reads(
        "Dropping costs #, and losing the round could cost more: only # of the unseen cards would "
        "AIM.",
        "Dropping costs #, and losing the round could cost more: (none) of the unseen cards would "
        "AIM.",
        about=Drop,
    )
    def drop(self, price, n, aim):
        offered = Take() in self.legal and self.serves(self.hand, aim, self.top)
        counted = n == (self.outs(self.hand, aim) or "none")
        cheaper = price == self.drop_price < self.rules.penalty(self.hand)
        return counted and cheaper and not offered and self.round.number != self.match.setup.rounds

    @reads(
        "Dropping gives up this last round. It only limits your loss in it to # points.", about=Drop
    )
    def gives_up(self, price):
        return price == self.drop_price and self.round.number == self.match.setup.rounds

    @reads("You can then knock at once, with # points? unmelded.", about=Take)
    def lets_knock(self, n):
        return self.rules.game == "gin" and n == self.rules.least(self.kept, self.top) <= 10

    @reads("It can stand for any card.", about=Take)
    def wild(self):
        return self.rules.wild(self.top)

    @reads("It would AIM.", about=Take)
    def top_serves(self, aim):
        return self.serves(self.hand, aim, self.top)

    @reads("It melds in CARDS.", about=Take)
    def melds(self, cards):
        meld = plus(cards.split())
        gains = self.rules.melded(self.kept) > self.rules.melded(self.hand)
        return self.top in meld and holds(self.kept, meld) and self.rules.is_meld(meld) and gains

    @reads("It fits CARDS on the table.", about=Take)
    def fits_meld(self, cards):
        meld = tuple(cards.split())
        return meld in self.table and any(self.top == card for card, _ in self.rules.steps(meld))

    @reads("It wins the joker from CARDS.", about=Take)
    def wins_joker(self, cards):
        swap = Swap(self.round.top, self.table.index(tuple(cards.split())))
        return swap in self.after.game.moves(self.after.view(self.seat))

    @reads("It can go on the table now, in an opening of # or more.", about=Take)
    def lets_open(self, points):
        return points == self.to_open > 0 and self.playable()

    @reads("It can go on the table in this turn.", about=Take)
    def goes_down(self):
        return self.playable()

    @reads(
        "Then discard CARD, and you lower your penalty from # to #.",
        "Then discard CARD, and you lower your unmelded points from # to #.",
        about=Take,
    )
    def lowers(self, card, now, then):
        penalty = self.rules.penalty
        return now == penalty(self.hand) > then == penalty(less(self.kept, [card]))

    @reads("Then discard CARD, and # of the unseen cards would AIM, up from #.", about=Take)
    def promising(self, card, then, aim, now):
        return self.outs(less(self.kept, [card]), aim) == then > now == self.outs(self.hand, aim)

    def may_not_take(self, card):
        return card == self.top and Take() not in self.legal

    @reads("You both passed CARD, so it may not be taken now.", about=LEAVE)
    def no_choice(self, card):
        return self.may_not_take(card) and all(self.did(seat, "passed") for seat in (0, 1))

    @reads(
        "You may take CARD only to lay it at once, and you have no opening that lets you.",
        about=Draw,
    )
    def cannot_open(self, card):
        return self.may_not_take(card) and self.to_open

    def has_place(self, card):
        return self.reaches_table(card, self.hand) or self.rules.melds_with(card, self.hand)

    @reads("You may take CARD only to lay it at once, and it cannot go on the table.", about=Draw)
    def cannot_lay(self, card):
        barred = self.may_not_take(card) and not self.to_open
        return barred and self.rules.game == "iranian" and not self.has_place(card)

    @reads(
        "With one card left, you may take CARD only to lay it at once, and it cannot go on the "
        "table.",
        about=Draw,
    )
    def last_card(self, card):
        return self.may_not_take(card) and len(self.hand) == 1 and not self.has_place(card)

    @reads(
        "You may not take CARD: you would have to lay it, and that would leave you nothing to "
        "discard.",
        about=Draw,
    )
    def no_discard(self, card):
        by_joker = self.joker_winners() & set(self.hand)
        barred = self.may_not_take(card) and self.rules.game == "iranian"
        return barred and (self.has_place(card) or by_joker)

    @reads("CARD is wild, and a wild card that was thrown may not be taken.", about=Draw)
    def thrown_wild(self, card):
        return card == self.top and Take() not in self.legal and self.rules.wild(card)

    @reads(
        "Taking CARD would make you open now. If you wait, and open and go out in one turn, the "
        "others' penalties double.",
        about=LEAVE,
    )
    def forces_open(self, card):
        return card == self.top and self.to_open and not self.can_win()

    @reads("CARD would not AIM.", "CARD would not AIM. # of the # unseen cards would.", about=LEAVE)
    def useless(self, card, aim, n=0, of=None):
        idle = not self.serves(self.hand, aim, card) and not (self.table and self.playable())
        if "run" not in aim:
            idle &= self.rules.penalty(plus(self.hand, card)) >= self.rules.penalty(self.hand)
        return (
            card == self.top and idle and self.counts(self.hand, aim, n, of or self.unseen.total())
        )

    @reads(
        "Taking CARD adds just one card to a meld. The stock may give more: # of the # unseen "
        "cards would add two or more.",
        about=LEAVE,
    )
    def lengthens(self, card, n, of):
        def gain(new):
            return self.rules.best_with(new, self.hand) - self.rules.melded(self.hand)

        more = sum(copies for new, copies in self.unseen.items() if gain(new) >= 2)
        follows = any(self.reaches_table(c, [card]) and not self.fits(c) for c in self.hand)
        one = max(gain(card), self.reaches_table(card, self.hand)) == 1 and not follows
        return card == self.top and one and (n, of) == (more, self.unseen.total()) and n > 0

    @reads(
        "Taking CARD leaves # points? unmelded at best. # of the unseen cards would leave less, "
        "and a drawn card stays secret.",
        "Taking CARD leaves a penalty of # points? at best. # of the unseen cards would leave "
        "less, and a drawn card stays secret.",
        about=LEAVE,
    )
    def gains_little(self, card, left, n):
        least = self.rules.least
        more = sum(k for new, k in self.unseen.items() if least(plus(self.hand, new)) < left)
        return card == self.top and left == least(plus(self.hand, card), card) and n == more > 0

    @reads(
        "You could knock, but playing on looks better: # of the # unseen cards would AIM.",
        about=Discard,
    )
    def plays_on(self, n, of, aim):
        return self.rules.least(self.hand, self.barred) <= 10 and self.counts(self.kept, aim, n, of)

    @reads(
        "You could knock with # points?, but you would be undercut if your opponent is left "
        "with no more than that.",
        about=Discard,
    )
    def undercut(self, n):
        knocks = any(isinstance(move, Knock) for move in self.legal)
        return knocks and 0 < n == self.rules.least(self.hand, self.barred)

    @reads(
        "Hold your melds for now: going out in one turn doubles the score, and no one "
        "else has fewer than # cards."
    )
    def hold(self, n):
        return self.may_double() and self.has_melds() and self.could_play() and n == self.fewest

    @reads(
        "Hold your melds: you are # points? behind in the last round, and going out in one turn "
        "doubles its score."
    )
    def gamble(self, n):
        totals, mine = self.round.totals, self.round.totals[self.seat]
        behind = max(totals) - mine if self.rules.game == "classic" else mine - min(totals)
        last = self.round.number == (self.match.setup.rounds or 5 * (self.rules.game == "iranian"))
        return self.could_play() and self.may_double() and self.has_melds() and last and n == behind

    def has_melds(self):
        return self.rules.melded(self.kept) > 0

    @reads(
        "Put nothing down yet: it could help the others get rid of cards. None of them has "
        "fewer than #, so you have time."
    )
    def withhold(self, n):
        return self.could_play() and self.may_double() and n == self.fewest

    @reads(
        "Put nothing more down for now: it could help the others get rid of cards. None of them "
        "has fewer than #, so you have time."
    )
    def withhold_rest(self, n):
        return self.could_play() and not self.may_double() and n == self.fewest

    @reads("That leaves a penalty of #: if someone declares now, you stay below #.", about=Discard)
    def survives(self, n, limit):
        total = self.round.totals[self.seat] + n
        true_limit = {"rummy": 100, "indian": 101}[self.rules.game]
        return n == self.rules.penalty(self.kept) and total < limit == true_limit

    @reads(
        "CARD looks the natural discard, but it could meld with CARD, which the next player took.",
        about=Discard,
    )
    def starves(self, card, taken):
        left = self.rules.penalty(less(self.hand, [card]))
        natural = card != self.card and left == self.rules.least(self.hand, self.barred)
        thirds = [*self.unseen, *less(self.known(self.next), [taken])]
        return natural and self.partners(card, taken, thirds)

    @reads(
        "Then # of the unseen cards would AIM. If you threw CARD instead, # would.", about=Discard
    )
    def keeps(self, n, aim, other, fewer):
        hands = (less(self.hand, [rival]) for rival in self.rivals())
        alike = (h for h in hands if "run" not in aim or self.rules.runs(h) == ("second" in aim))
        most = all(self.outs(hand, aim) <= n for hand in alike)
        loose = {self.card, other} <= self.shown_loose()
        return self.keeps_more(n, aim, other, fewer) and loose and most

    def keeps_more(self, n, aim, other, fewer):
        instead = self.outs(less(self.hand, [other]), aim)
        return other != self.barred and self.outs(self.kept, aim) == n > fewer == instead

    @reads(
        "It is in no meld and counts #, and no single unseen card would put it in one.",
        "It is in no meld and counts #, and only # of the unseen cards would put it in one.",
        about=Discard,
    )
    def loose(self, points, n=0):
        """Outs that would only take a card from another meld hide why this one goes."""
        outs = self.own_outs()
        counted = (points, n) == (self.rules.points(self.card), sum(map(self.unseen.get, outs)))
        gains = not outs or any(map(self.gains_by, outs))
        return self.alone() and counted and gains and not self.is_outdone(points, n)

    def points_and_outs(self):
        return self.rules.points(self.card), sum(map(self.unseen.get, self.own_outs()))

    def is_outdone(self, points, n):
        """Whether the same sentence would speak better for another loose card."""
        for rival in map(self.discarding, self.rivals()):
            theirs = rival.points_and_outs()
            if rival.alone() and theirs != (points, n) and theirs[0] >= points and theirs[1] <= n:
                return True
        return False

    @reads(
        "It is in no meld and counts #. It could go with CARD, but you need that for CARDS.",
        about=Discard,
    )
    def tied(self, points, partner, cards):
        rules, meld = self.rules, plus(cards.split())
        held = holds(self.kept, meld) and rules.is_meld(meld) and partner in meld
        needed = held and not rules.is_meld(less(meld, [partner]))
        idle = self.alone() and not any(map(self.gains_by, self.own_outs()))
        goes = self.partners(self.card, partner, self.unseen)
        return (
            needed
            and idle
            and goes
            and points == rules.points(self.card)
            and not rules.wild(partner)
        )

    def melds_among(self, cards):
        near = self.rules.near(self.card, cards)
        return any(self.rules.is_meld(plus(two, self.card)) for two in combinations(near, 2))

    def alone(self):
        return not self.melds_among(self.kept) and not self.reaches_table(self.card, self.kept)

    def own_outs(self):
        """The unseen cards that would meld the discard, in the hand or on the table."""

        def places(new):
            return self.melds_among((*self.kept, new)) or self.reaches_table(self.card, [new])

        wins_joker = self.joker_winners()
        return [new for new in self.unseen if places(new) or (new in wins_joker and places(JOKER))]

    def gains_by(self, new):
        more = self.rules.best_with(new, self.hand) > self.rules.best_with(new, self.kept)
        return more or self.reaches_table(self.card, [new])

    @reads("You hold two of them, and the second is spare.", about=Discard)
    def twin(self):
        same = self.rules.melded(self.kept) == self.rules.melded(self.hand)
        return (
            self.hand.count(self.card) == 2
            and same
            and not any(map(self.gains_by, self.own_outs()))
        )

    @reads("CARDS is a meld without it.", about=Discard)
    def spare(self, cards):
        meld = plus(cards.split())
        both = self.rules.is_meld(meld) and self.rules.is_meld(plus(meld, self.card))
        return holds(self.kept, meld) and both

    @reads(
        "That leaves # points? unmelded, and no other discard leaves less.",
        "That leaves a penalty of # points?, and no other discard leaves less.",
        about=Discard,
    )
    def least(self, n):
        return n == self.rules.penalty(self.kept) == self.rules.least(self.hand, self.barred)

    @reads("You can spare it: # of the unseen cards would still AIM.", about=Discard)
    def needless(self, n, aim):
        return self.outs(self.hand, aim) == self.outs(self.kept, aim) == n > 0

    @reads(
        "It looks safe: the next player threw CARD, which could have melded with it.", about=Discard
    )
    def safe(self, card):
        threw = any(card in named(e.cards) for e in self.did(self.next, "discarded"))
        return threw and self.partners(card, self.card, [r + s for r in RANKS for s in SUITS])

    @reads("You need # more to open, and it is worth #.", about=PLAY)
    def opens(self, need, worth):
        return worth >= need and self.counts_to_open(need, worth)

    @reads(
        "It is worth # of the # that you need to open. Lay your other melds next, to make up the "
        "rest.",
        about=PLAY,
    )
    def opens_part(self, worth, need):
        return worth < need and self.counts_to_open(need, worth) and self.has_melds()

    def counts_to_open(self, need, worth):
        return (need, worth) == (self.to_open, self.worth(named(self.after.round.melds[-1].cards)))

    @reads("The card that you took must go on the table this turn.", about=PLAY)
    def owed(self):
        must = self.rules.game == "iranian" or len(self.hand) <= 2
        return must and self.kept.count(self.barred) < self.hand.count(self.barred)

    @reads("A joker can stand for any card that you lack.", about=PLAY)
    def joker(self):
        return self.kept.count(JOKER) == self.hand.count(JOKER) + 1

    @reads("That takes # points out of your hand before anyone goes out.", about=PLAY)
    def sheds(self, n):
        return n == sum(map(self.rules.points, less(self.hand, self.kept)))

    # Lessons. The two discards that a sentence names must be the two that it compares.

    def compares(self, card, thrown):
        return type(self.move) is type(self.instead) and (card, thrown) == (self.card, self.thrown)

    @reads("CARD is wild, so it can stand for any card that you lack. CARD cannot.")
    def threw_wild(self, thrown, card):
        return self.compares(card, thrown) and self.rules.wild(thrown) and not self.rules.wild(card)

    @reads("Throwing CARD broke up the (pure|second) run that you need. Throwing CARD keeps it.")
    def broke_run(self, thrown, run, card):
        if not self.compares(card, thrown):
            return False
        left = self.rules.runs(less(self.hand, [thrown]))
        return self.rules.runs(self.kept) > left == (run == "second")

    @reads(
        "Throwing CARD keeps # of your cards in melds. Throwing CARD kept none.",
        "Throwing CARD keeps # of your cards in melds. Throwing CARD kept only #.",
    )
    def broke_meld(self, card, n, thrown, fewer=0):
        melded = self.rules.melded
        return self.compares(card, thrown) and (
            melded(self.kept) == n > fewer == melded(less(self.hand, [thrown]))
        )

    @reads(
        "Add CARD to CARDS on the table, now or later, rather than throw it away. CARD fits "
        "nothing there."
    )
    def threw_fit(self, thrown, cards, card):
        meld = tuple(cards.split())
        fits = meld in self.table and any(thrown == each for each, _ in self.rules.steps(meld))
        return self.compares(card, thrown) and fits and not (self.fits(card) or self.to_open)

    @reads(
        "The next player took CARD, and CARD could meld with it. CARD goes with nothing that you "
        "know they hold."
    )
    def fed(self, taken, thrown, card):
        known = self.known(self.next)

        def goes(one, held):
            return self.partners(one, held, [*self.unseen, *less(known, [held])])

        safe = not any(goes(card, held) for held in known if not self.rules.wild(held))
        return self.compares(card, thrown) and taken in known and goes(thrown, taken) and safe

    @reads(
        "After throwing CARD, # of the unseen cards would AIM. After CARD, none would.",
        "After throwing CARD, # of the unseen cards would AIM. After CARD, only # would.",
    )
    def more_outs(self, card, n, aim, thrown, fewer=0):
        return self.compares(card, thrown) and self.keeps_more(n, aim, thrown, fewer)

    @reads(
        "Throwing CARD leaves # points? unmelded. Throwing CARD left #.",
        "Throwing CARD leaves a penalty of # points?. Throwing CARD left #.",
    )
    def leaves_less(self, card, n, thrown, more):
        return self.compares(card, thrown) and self.left_by(card) == n < more == self.left_by(
            thrown
        )

    @reads("Dropping cost #, and your hand counted no more than that: #.", about=LEAVE | Take)
    def cheaper(self, price, n):
        counted = self.rules.penalty(self.hand) == n <= price == self.drop_price
        return self.instead == Drop() and counted

    @reads(
        "Dropping cost # for certain, while # of the unseen cards would AIM.", about=LEAVE | Take
    )
    def stays(self, price, n, aim):
        return self.instead == Drop() and (price, n) == (self.drop_price, self.outs(self.hand, aim))

    @reads(
        "Your play split a better meld, and left # points? unmelded. This one leaves #.", about=PLAY
    )
    def splits(self, more, n):
        left = self.rules.penalty(Reader(self.match, self.instead).kept)
        return self.rules.penalty(self.kept) == n <= self.rules.penalty(self.hand) < more == left

    @reads(
        "You could have opened, and another player was down to # cards?. A hand that has not "
        "opened pays the full penalty.",
        about=Lay,
    )
    def unopened(self, n):
        return isinstance(self.instead, Discard) and self.to_open and n == self.fewest

    @reads(
        "That takes # points? out of your hand before you discard, and another player was down "
        "to # cards?.",
        about=PLAY,
    )
    def held_on(self, points, n):
        return isinstance(self.instead, Discard) and self.sheds(points) and n == self.fewest
