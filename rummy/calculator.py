"""The hand calculator: a typed hand of any game in, its best arrangement out."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from rummy.cards import ACE, JOKER, KING, Card, Cards, without
from rummy.games import GAMES, MAIN_GAME
from rummy.melds import Arrangement
from rummy.notation import MAX_TYPED, TypedText, any_of, parse_cards, parse_rank, resembles_cards

REASONS = {
    "unknown-game": "There is no game {game!r}. Choose from: {games}.",
    "empty": "There are no cards to arrange.",
    "too-many-cards": "That is {count} cards. A hand in {game} holds {most} at most after a draw.",
    "too-many-copies": "{card} appears {count} times, but the decks of {game} hold only {most}.",
    "too-many-jokers": "That is {count} jokers, but the decks of {game} hold only {most}.",
    "no-jokers": "There are no jokers in {game}.",
    "no-wild-rank": "There is no wild rank in {game}.",
    "not-a-rank": "The wild rank must be from 1 (ace) to 13 (king).",
}

_NAMED = {name: game for game in GAMES.values() for name in (game.name, *game.aliases)}
_GAME = re.compile(rf"\b({any_of(name for name in _NAMED if _NAMED[name] != MAIN_GAME)})\b:?")
# The main game's name is part of the others' too, as in "gin rummy".
_MAIN = re.compile(rf"\b(?:{any_of((MAIN_GAME.name, *MAIN_GAME.aliases))})\b:?")
_WILD = re.compile(
    r"\b(\w+) (?:is|are) wild\b(?! ?(?:joker|card))"
    r"|(?:\b(?:wild(?: ?(?:joker|card|rank))?|cut (?:joker|card))\b(?: is\b)? *[=:]?"
    r"|(?:joker|جوکر) *=|\bjoker is\b|جوکر (?:بازی|دور|این دور) *[=:]?) *"
    # The rank's suit is taken with it where that suit cannot belong to the cards that follow.
    r"((?:بی بی|[^ ,،;؛|:]*)(?: of \w+| (?:پیک|دل|خشت|گشنیز)(?= *(?:[,،;؛|]|$)))?):?"
)


class HandQuery(NamedTuple):
    """A typed hand, and the game by whose rules it is to be solved."""

    cards: Cards
    game: str
    wild: int | None


def parse_query(text: str) -> HandQuery:
    """Cards, with a game's name and a wild rank anywhere among them.

    A wild rank with no name implies the first game that has one.

    >>> parse_query("Gin rummy: AS 2S 3S")
    HandQuery(cards=(A♠, 2♠, 3♠), game='gin', wild=None)
    >>> parse_query("7H 8H wild K")
    HandQuery(cards=(7♥, 8♥), game='indian', wild=13)
    """
    typed = TypedText(text)
    named, wild = _GAME.search(typed.plain), _WILD.search(typed.plain)
    rank = parse_rank(typed.original(*wild.span(1 if wild[1] else 2))) if wild else None
    implied = next((game for game in GAMES.values() if wild and game.cuts_wild), MAIN_GAME)
    cards = parse_cards(_cards_part(typed))
    return HandQuery(cards, (_NAMED[named[1]] if named else implied).name, rank)


def resembles_query(text: str) -> bool:
    """Whether the text seems meant for `parse_query`, even if some of it cannot be read."""
    return resembles_cards(_cards_part(TypedText(text[:MAX_TYPED])))


def _cards_part(typed: TypedText) -> str:
    return typed.without(_WILD).without(_GAME).without(_MAIN).typed


class ImpossibleHand(ValueError):
    """No game could deal this. `reason` is a key of `REASONS`; the other attributes fill it in."""

    def __init__(
        self, reason: str, game: str, count: int = 0, most: int = 0, card: Card | None = None
    ) -> None:
        self.reason, self.game, self.count, self.most, self.card = reason, game, count, most, card
        super().__init__(REASONS[reason].format(**vars(self), games=", ".join(GAMES)))


@dataclass(frozen=True, slots=True)
class Solution:
    arrangement: Arrangement
    discard: Card | None = None
    """The best discard of a hand with one card over. The arrangement is of the rest."""


def solve(cards: Iterable[Card], game: str = MAIN_GAME.name, wild: int | None = None) -> Solution:
    """Arrange a full hand or less. With one card over, make the best discard first.

    >>> from rummy import parse_cards
    >>> best = solve(parse_cards("AS 2S 3S 7H 7D 7C 9C TC JC 4D KH"), "gin")
    >>> best.discard, best.arrangement.penalty
    (K♥, 4)
    """
    if (rules := GAMES.get(game)) is None:
        raise ImpossibleHand("unknown-game", game)
    if wild is not None and not rules.cuts_wild:
        raise ImpossibleHand("no-wild-rank", game)
    if wild is not None and not ACE <= wild <= KING:
        raise ImpossibleHand("not-a-rank", game)
    hand = tuple(sorted(cards))
    full = max(map(rules.hand_size, rules.seats))
    if not hand:
        raise ImpossibleHand("empty", game)
    if len(hand) > full + 1:
        raise ImpossibleHand("too-many-cards", game, len(hand), full + 1)
    deck = Counter(rules.deck(max(rules.seats)))
    for card, count in Counter(hand).items():
        if count > (most := deck[card]):
            jokers = "too-many-jokers" if most else "no-jokers"
            reason = jokers if card == JOKER else "too-many-copies"
            raise ImpossibleHand(reason, game, count, most, card)
    cut = Card.of(wild, 0) if wild else None
    if len(hand) <= full:
        return Solution(rules.arrange(hand, cut))
    discard = rules.best_discard(hand, None, cut)
    return Solution(rules.arrange(without(hand, discard), cut), discard)
