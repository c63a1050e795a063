"""What a seat can work out about the cards that it does not see."""

from collections.abc import Sequence
from functools import cache

from rummy.cards import CARDS, JOKER, Card
from rummy.games.common import turn
from rummy.games.common.plays import all_melds
from rummy.melds import MeldRules
from rummy.state import EventKind, View

_DECLINED = EventKind.DISCARDED, EventKind.DREW


@cache
def partners(rules: MeldRules) -> tuple[tuple[tuple[Card, Card], ...], ...]:
    """For each card, the pairs of real cards with which it makes a meld of three."""
    threes = [m.cards for m in all_melds(CARDS[:52], rules) if len(m.cards) == 3]
    pairs: list[list[tuple[Card, Card]]] = [[] for _ in CARDS]
    for a, b, c in threes:
        pairs[a].append((b, c))
        pairs[b].append((a, c))
        pairs[c].append((a, b))
    return tuple(map(tuple, pairs))


class OpponentModel:
    """The next player's hand, guessed from what they took, passed up and threw away."""

    def __init__(self, view: View, live: Sequence[int]) -> None:
        seat = turn.next_seat(view.turn, view.seats, view.out)
        self._partners = partners(view.game.rules)
        known = view.taken_by(seat)
        share = (view.hand_sizes[seat] - len(known)) / max(1, sum(live))
        self._holds = [min(1.0, share * count) for count in live]
        self._unwanted: set[Card] = set()
        offered = None
        for event in view.history:
            if event.kind == EventKind.DISCARDED:
                offered = event.cards[0]
            if event.seat == seat and offered and event.kind in _DECLINED:
                self._unwanted.add(offered)
        for card in known:
            for near in {each for pair in self._partners[card] for each in pair}:
                self._holds[near] = min(0.9, 2 * self._holds[near])
        for card in known:
            self._holds[card] = 1.0

    def wants(self, card: Card) -> float:
        """Roughly the chance that this card makes them a meld."""
        if card == JOKER:
            return 1.0
        chance = 0.0
        for a, b in self._partners[card]:
            if both := self._holds[a] * self._holds[b]:
                refused = any(
                    b in pair and pair[pair[0] == b] in self._unwanted for pair in self._partners[a]
                )
                chance += both * (0.15 if refused else 1.0)
        return min(1.0, chance)
