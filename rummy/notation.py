"""Reading cards as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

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
_GAMES = {
    name: game
    for game, names in {
        "indian": ("indian", "indian 13-card", "رایج", "13 برگی رایج", "هندی"),
        "iranian": ("iranian", "iranian 14-card", "چهارده برگی", "14 برگی", "ایرانی"),
        "classic": ("classic", "کلاسیک"),
        "gin": ("gin", "جین"),
    }.items()
    for name in names
}


def _any_of(names: Iterable[str]) -> str:
    return "|".join(sorted(names, key=len, reverse=True))


_RANK, _SUIT = _any_of(_RANKS), _any_of(_SUITS)
_CARD = re.compile(rf"({_any_of(_JOKERS)})|({_RANK}) *(?:of )?({_SUIT})|({_SUIT}) ?({_RANK})")
_GAME = re.compile(rf"\b(?:{_any_of(_GAMES)})\b:?")
_RUMMY = re.compile(r"\b(?:rummy|رامی)\b:?")
_WILD = re.compile(r"(?:\bwild\b *[=:]?|(?:joker|جوکر) *=) *([^ ,،;؛|:]*):?")
_GAP = re.compile(r"""[ ,،;؛|/+"'“”‘’«»()\[\].-]*""")
_WORD = re.compile(r"[^ ,،;؛|]+")
# Arabic keyboards give other code points for two Persian letters.
_FOLD = str.maketrans({"ي": "ی", "ك": "ک", "\ufe0e": None, "\ufe0f": None})


def _plain(text: str) -> str:
    """The text with ASCII digits and spaces, and without direction marks or emoji selectors."""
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
    if len(text) > MAX_TYPED:
        raise TooLong(text)
    plain, cards, at = _plain(text), [], 0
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
        return _RANKS[_plain(text[:MAX_TYPED]).strip()]
    except KeyError:
        raise UnreadableRank(text) from None


class Question(NamedTuple):
    """A typed hand, and the game by whose rules it is to be solved."""

    cards: Cards
    game: str
    wild: int | None


def parse_question(text: str) -> Question:
    """Cards, with a game's name and a wild rank anywhere among them. A wild rank implies Indian.

    >>> parse_question("Gin rummy: AS 2S 3S")
    Question(cards=(A♠, 2♠, 3♠), game='gin', wild=None)
    >>> parse_question("7H 8H wild K")
    Question(cards=(7♥, 8♥), game='indian', wild=13)
    """
    if len(text) > MAX_TYPED:
        raise TooLong(text)
    plain = _plain(text)
    game, wild = _GAME.search(plain), _WILD.search(plain)
    rank = parse_rank(wild[1]) if wild else None
    name = _GAMES[game[0].rstrip(":")] if game else "indian" if wild else "rummy"
    for pattern in (_WILD, _GAME, _RUMMY):
        plain = pattern.sub(" ", plain, count=1)
    return Question(parse_cards(plain), name, rank)
