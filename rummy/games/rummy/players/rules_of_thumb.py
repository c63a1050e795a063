"""What easy, medium and greedy do differently in the main game."""

from collections.abc import Iterator
from random import Random

from rummy.cards import ACE, JOKER, Card, without
from rummy.melds import MAIN_RULES
from rummy.moves import Declare
from rummy.players.simple import Candidate, RulesOfThumb
from rummy.solver import arrange, penalty
from rummy.state import View

POINTS = MAIN_RULES.points


class LooseCards(RulesOfThumb):
    """Set the melds aside, and choose among the loose cards by their points."""

    partner_bonus = 4.5
    tie_order = -1

    def ending(self, view: View) -> Declare | None:
        now = penalty(view.hand)  # no discard saves more than its points, so few need solving
        spares = (card for card in set(view.hand) - {view.barred} if POINTS[card] >= now)
        return Declare() if any(not penalty(without(view.hand, c)) for c in spares) else None

    def melds_at_once(self, view: View, top: Card) -> bool:
        return penalty((*view.hand, top)) < penalty(view.hand) + POINTS[top]

    def candidates(self, view: View) -> Iterator[Candidate]:
        loose, spare = arrange(view.hand).unmelded, spare_cards(view)
        for card in [card for card in spare if card in loose] or spare:
            paired = card in loose and any(_near(card, other) for other in without(loose, card))
            yield Candidate(card, -POINTS[card], paired)

    def easy_bonus(self, candidate: Candidate) -> float:
        return 2.5 * candidate.partners + 5.5 * (POINTS[candidate.card] == 10)

    def easy_takes(self, useful: bool, rng: Random) -> bool:
        return useful and rng.random() >= 1 / 3


def spare_cards(view: View) -> list[Card]:
    """The legal discards, less the joker unless there is no other."""
    legal = [card for card in dict.fromkeys(view.hand) if card != view.barred]
    return [card for card in legal if card != JOKER] or legal


def _near(one: Card, other: Card) -> bool:
    """Whether one more card would make a meld of these two."""
    if one.rank == other.rank:
        return True
    gap = abs(one.rank - other.rank)
    return one.suit == other.suit and (gap <= 2 or (gap >= 11 and ACE in (one.rank, other.rank)))
