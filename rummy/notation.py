"""Reading cards as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from rummy.cards import JOKER, RANK_CODES, SUIT_CODES, SUIT_SIGNS, Card, Cards

MAX_TYPED = 500
"""The most characters that a typed hand may have."""


class UnreadableCard(ValueError):
    """Some of the text is not a card. `text` is that part."""

    def __init__(self, text: str, message: str | None = None) -> None:
        self.text = text
        super().__init__(message or f"{text!r} is not a card. Write cards like 10♥, TH or joker.")


class UnreadableRank(UnreadableCard):
    def __init__(self, text: str) -> None:
        super().__init__(text[:20], f"{text[:20]!r} is not a rank. Use A, 2–10, J, Q or K.")


class TooLong(UnreadableCard):
    def __init__(self, text: str) -> None:
        super().__init__(text[:20], f"A hand has at most {MAX_TYPED} characters.")


_RANKS = {
    **{code.lower(): rank for rank, code in enumerate(RANK_CODES, 1)},
    "10": 10,
    "ace": 1,
    "jack": 11,
    "queen": 12,
    "king": 13,
    "آس": 1,
    "اس": 1,
    "تک": 1,
    "سرباز": 11,
    "بیبی": 12,
    "بی بی": 12,
    "شاه": 13,
}
_SUITS = {
    name: suit
    for names in (
        SUIT_CODES.lower(),
        SUIT_SIGNS,
        "♤♡♢♧",
        ("spades", "hearts", "diamonds", "clubs"),
        ("spade", "heart", "diamond", "club"),
        ("پیک", "دل", "خشت", "گشنیز"),
    )
    for suit, name in enumerate(names)
} | {"❤": 1, "خاج": 3}
_JOKERS = ("joker", "jk", "🃏", "جوکر", "ژوکر")


def any_of(names: Iterable[str]) -> str:
    """A pattern for the longest of these names that fits."""
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))


_RANK, _SUIT = any_of(_RANKS), any_of(_SUITS)
_CARD = re.compile(rf"({any_of(_JOKERS)})|({_RANK}) *(?:of )?({_SUIT})|({_SUIT}) ?({_RANK})")
_GAP = re.compile(r"""[ ,،;؛|/+"'“”‘’«»()\[\].-]*""")
_WORD = re.compile(r"[^ ,،;؛|]+")
# Arabic keyboards give other code points for two Persian letters.
_FOLD = str.maketrans({"ي": "ی", "ك": "ک", "\ufe0e": None, "\ufe0f": None})


def normalized(text: str) -> str:
    """The text with ASCII digits and spaces, and without direction marks or emoji selectors."""
    if len(text) > MAX_TYPED:
        raise TooLong(text)
    letters = unicodedata.normalize("NFKC", text).translate(_FOLD)
    return "".join(
        " " if char.isspace() else str(unicodedata.decimal(char, char))
        for char in letters
        if unicodedata.category(char) != "Cf"
    ).lower()


def parse_cards(text: str) -> Cards:
    """The cards in `text`, in the order typed.

    >>> parse_cards("10♥, TH 10h ♥10 ۱۰♥ joker جوکر")
    (10♥, 10♥, 10♥, 10♥, 10♥, 🃏, 🃏)
    """
    plain, cards, at = normalized(text), [], 0
    while (gap := _GAP.match(plain, at)) and gap.end() < len(plain):
        found = _CARD.match(plain, gap.end())
        if not found:
            word = next(word for word in _WORD.finditer(plain) if word.end() > gap.end())
            raise UnreadableCard(word[0].upper()[:20])
        rank, suit = found[2] or found[5], found[3] or found[4]
        cards.append(JOKER if found[1] else Card.of(_RANKS[rank], _SUITS[suit]))
        at = found.end()
    return tuple(cards)


def parse_rank(text: str) -> int:
    """A rank typed alone, such as `10`, `T` or `شاه`."""
    try:
        return _RANKS[normalized(text[:MAX_TYPED]).strip()]
    except KeyError:
        raise UnreadableRank(text) from None
