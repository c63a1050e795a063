"""Cards and decks."""

from collections.abc import Iterable
from enum import IntEnum

ACE, QUEEN, KING = 1, 12, 13
RANK_CODES = "A23456789TJQK"
SUIT_CODES = "SHDC"
SUIT_SIGNS = "♠♥♦♣"


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3


class Card(int):
    """One of the 52 cards, or the joker. Twins from two decks are equal.

    Cards sort as a hand is shown: by suit, then rank, with jokers last.

    >>> ten = Card.of(10, Suit.HEARTS)
    >>> ten.code, str(ten), ten < JOKER
    ('TH', '10♥', True)
    """

    rank: int
    """1 (ace) to 13 (king); 0 for the joker."""
    suit: int
    """A `Suit`; 4 for the joker."""

    def __init__(self, index: int) -> None:
        self.suit, place = divmod(index, 13)
        self.rank = place + 1 if index < 52 else 0

    @staticmethod
    def of(rank: int, suit: int) -> "Card":
        """The card of this rank and suit. Rank 14 is the ace again, above the king."""
        return CARDS[suit * 13 + (rank - 1) % 13]

    @property
    def code(self) -> str:
        """Two ASCII characters, for storage: `TH`, `JK`."""
        return RANK_CODES[self.rank - 1] + SUIT_CODES[self.suit] if self.rank else "JK"

    def __bool__(self) -> bool:
        return True  # or the ace of spades, whose index is 0, would be false

    def __repr__(self) -> str:
        return rank_name(self.rank) + SUIT_SIGNS[self.suit] if self.rank else "🃏"


Cards = tuple[Card, ...]

CARDS: Cards = tuple(Card(index) for index in range(53))
JOKER = CARDS[52]
BY_CODE = {card.code: card for card in CARDS}


def rank_name(rank: int) -> str:
    return "10" if rank == 10 else RANK_CODES[rank - 1]


def deck(packs: int, jokers: int) -> Cards:
    return CARDS[:52] * packs + (JOKER,) * jokers


def without(cards: Iterable[Card], *gone: Card) -> Cards:
    """`cards` less one copy of each of `gone`; a twin stays."""
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)


def as_jokers(cards: Iterable[Card], wild: int | None) -> Cards:
    """The cards, with a joker in place of each one of the wild rank."""
    return tuple(JOKER if card.rank == wild else card for card in cards)


def point_table(*, ace: int, joker: int) -> tuple[int, ...]:
    """What each card counts, indexed by the card. Faces count 10."""
    return tuple({0: joker, ACE: ace}.get(card.rank, min(card.rank, 10)) for card in CARDS)
