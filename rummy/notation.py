"""Reading cards as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from rummy.cards import JOKER, RANK_CODES, SUIT_CODES, SUIT_SIGNS, Card, Cards

MAX_TYPED = 500
"""The most characters that a typed hand may have."""

UNCLEAR = {
    "no-suit": "It is not clear which suit {text!r} has. Give each card its own, like 7♥ 8♥.",
    "no-rank": "{text!r} has a suit with no rank. Write cards like 7♥ 8♥.",
    "range": "{text!r} could be two cards or a whole run. Name every card.",
    "count": "{text!r} could be a card or a number of jokers. Add its suit, or repeat 'joker'.",
    "copies": "It is not clear how many of which card {text!r} means. Name every card.",
}


class UnreadableCard(ValueError):
    """Some of the text is not a card. `text` is that part, as it was typed."""

    def __init__(self, text: str, message: str | None = None) -> None:
        self.text = text
        super().__init__(message or f"{text!r} is not a card. Write cards like 10♥, TH or joker.")


class UnreadableRank(UnreadableCard):
    def __init__(self, text: str) -> None:
        super().__init__(text[:20], f"{text[:20]!r} is not a rank. Use A, 2–10, J, Q or K.")


class UnclearCard(UnreadableCard):
    """Every word is known, but they do not say which cards are meant."""

    def __init__(self, text: str, reason: str) -> None:
        self.reason = reason
        super().__init__(text, UNCLEAR[reason].format(text=text))


class TooLong(UnreadableCard):
    def __init__(self, text: str) -> None:
        super().__init__(text[:20], f"A hand has at most {MAX_TYPED} characters.")


_RANK_NAMES = (
    "ace one آس اس تک یک",
    "two deuce دو",
    "three سه",
    "four چهار چار",
    "five پنج",
    "six شش شیش",
    "seven هفت",
    "eight هشت",
    "nine نه",
    "ten ده",
    "jack سرباز",
    "queen بیبی ملکه",
    "king شاه",
)
_SPELLED = {name: rank for rank, names in enumerate(_RANK_NAMES, 1) for name in names.split()}
_PLURALS = {
    name + ("es" if name == "six" else "s" if name.isascii() else "ها"): rank
    for name, rank in _SPELLED.items()
}
_FINGLISH_NAMES = (
    "aas,tak,yek do se chahar,char panj shesh,shish haft hasht noh dah sarbaz bibi shah"
)
_FINGLISH = {
    name: rank for rank, names in enumerate(_FINGLISH_NAMES.split(), 1) for name in names.split(",")
}
_RANKS = {
    **{code.lower(): rank for rank, code in enumerate(RANK_CODES, 1)},
    **_SPELLED,
    **_PLURALS,
    **_FINGLISH,
    "1": 1,
    "10": 10,
    "بی بی": 12,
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
        ("pik", "del", "khesht", "geshniz"),
    )
    for suit, name in enumerate(names)
} | {"❤": 1, "قلب": 1, "خاج": 3, "خاچ": 3, "گیشنیز": 3, "گشنیس": 3, "khaj": 3, "gishniz": 3}
_COUNTS = {
    name: n
    for n, names in enumerate(
        ("1 one یک yek", "2 two دو do", "3 three سه se", "4 four چهار چار"), 1
    )
    for name in names.split()
}


def any_of(names: Iterable[str]) -> str:
    """A pattern for the longest of these names that fits."""
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))


# PJ is Indian rummy's "printed joker".
_JOKER = (
    r"(?:(?:printed|paper|red|black) ?)?joker(?:s\b)?|jkr?|pj|🃏"
    r"|[جژ]وکر(?: ?(?:چاپی|قرمز|سیاه|مشکی|رنگی))?"
)
_SUIT, _COUNT = any_of(_SUITS), any_of(_COUNTS)
# The group is atomic so that "kings" is never a king of spades. 11 is not two aces.
_RANK = (
    rf"(?>(?:{any_of(_FINGLISH)})(?=ta |[^a-z]|$)"
    rf"|{any_of(_RANKS.keys() - {'1', *_FINGLISH})}|(?<!\d)1(?=23|\D|$))"
)
# Persian may add «لو» to a number, and joins a rank to its suit with «ی» after a vowel.
_RANK_ENDING = r"(?: ?لو| lo\b)?ی?"
_CARD = re.compile(rf"({_JOKER})|({_RANK}){_RANK_ENDING} *(?:of )?({_SUIT})|({_SUIT}) ?({_RANK})")
_TIMES = r"تا|ta(?= )|عدد|[x×*]"
_TOKEN = re.compile(
    rf"(?:(?:(?P<pair>(?:a )?pair of|جفت) ?|(?P<count>{_COUNT}) ?(?P<times>{_TIMES})? ?)?"
    rf"(?P<joker>{_JOKER})|(?!{_RANK}(?<=[a-z][a-z]))(?P<of>of )?(?P<suit>{_SUIT}))"
    rf"(?: ?[x×*] ?(?P<copies>[1-4])(?!\w|{_SUIT}))?"
    rf"|(?:(?P<two>(?:a )?pair of|جفت) ?|(?P<start>از |from )?(?P<first>{_RANK}) ?"
    rf"(?:(?P<link>{_TIMES}|to|through|thru|الی) ?|(?= (?:{any_of(_PLURALS)}|\d+'?s of)) ))?"
    rf"(?P<rank>{_RANK})(?:['’]?s(?= of))?{_RANK_ENDING}"
)
_GAP = re.compile(
    r"(?:\b(?:and|the|please|i have|(?:my )?(?:hand|cards)(?: is| are)?|va|o|ro"
    r"|یه|را|رو|با|لطفا|دارم|دستم|دست من)\b|(?<=\w)رو\b"
    r"""|[ ,،٬;؛:|/+&•"'“”‘’«»()\[\].!?؟و–—-]"""
    rf"|\ban? (?=(?:printed )?joker|{any_of(_SPELLED)}))*"
)
_WHOLE_CARD = re.compile(rf"(?<!\w)(?:{_CARD.pattern})(?!\w)")
_RANK_ALONE = re.compile(rf"({_RANK}){_RANK_ENDING}(?:'?e?s| ?ها)?")
_WORD = re.compile(r"[^ ,،;؛|]+")
# Arabic keyboards give other code points for some Persian letters; the last only stretches a word.
_FOLD = str.maketrans({"ي": "ی", "ى": "ی", "ك": "ک", "ۀ": "ه", "ـ": None})

Token = re.Match[str]


class TypedText:
    """A text as `typed`, and `plain`: in lower case, with ASCII digits and spaces, and without
    direction marks, vowel signs or emoji selectors."""

    def __init__(self, typed: str) -> None:
        if len(typed) > MAX_TYPED:
            raise TooLong(typed)
        pieces = [_plain(char) for char in typed]
        self.typed, self.plain = typed, "".join(pieces)
        self._origins = [at for at, piece in enumerate(pieces) for _ in piece] + [len(typed)]

    def original(self, start: int, end: int) -> str:
        """What was typed for this span of `plain`."""
        return self.typed[self._origins[start] : self._origins[end]]

    def without(self, pattern: re.Pattern[str]) -> "TypedText":
        if not (found := pattern.search(self.plain)):
            return self
        start, end = (self._origins[at] for at in found.span())
        return TypedText(f"{self.typed[:start]} {self.typed[end:]}")

    def word_at(self, at: int) -> str:
        word = next(word for word in _WORD.finditer(self.plain) if word.end() > at)
        return self.original(*word.span())[:20]


def _plain(char: str) -> str:
    return "".join(
        " " if each.isspace() else str(unicodedata.decimal(each, each))
        for each in unicodedata.normalize("NFKC", char).translate(_FOLD).lower()
        if unicodedata.category(each) not in ("Cf", "Mn", "Me")
    )


def letters_of(text: str) -> str:
    """The plain letters and digits alone, by which two spellings of a name are compared."""
    return "".join(filter(str.isalnum, TypedText(text[:MAX_TYPED]).plain))


def parse_cards(text: str) -> Cards:
    """The cards in `text`, in the order typed.

    >>> parse_cards("10♥, TH 10h ♥10 ۱۰♥ joker جوکر")
    (10♥, 10♥, 10♥, 10♥, 10♥, 🃏, 🃏)
    >>> parse_cards("four, five and six of spades, 2 jokers")
    (4♠, 5♠, 6♠, 🃏, 🃏)
    """
    typed = TypedText(text)
    try:
        return tuple(map(_card, _scan(typed, _CARD)))
    except UnreadableCard:
        return tuple(_with_shared_suits(typed, list(_scan(typed, _TOKEN))))


def resembles_cards(text: str) -> bool:
    """Whether the text seems meant as a hand, even if some of it cannot be read."""
    could_be_words = re.fullmatch(r"[A-Za-z ,.!?]*", text)  # "ah" and "ha ha" are cards too
    try:
        cards = parse_cards(text)
    except UnreadableCard as error:
        typed = TypedText(text[:MAX_TYPED])
        if isinstance(error, UnclearCard) and not could_be_words:
            return {"rank", "suit"} <= {token.lastgroup for token in _scan(typed, _TOKEN)}
        return len(set(map(_card, _WHOLE_CARD.finditer(typed.plain)))) > 1
    return len(set(cards)) > 1 or bool(cards and not could_be_words)


def parse_rank(text: str) -> int:
    """A rank typed alone, such as `10`, `T`, `queens` or `شاه`, or any card of that rank."""
    plain = TypedText(text[:MAX_TYPED]).plain.strip()
    if found := _RANK_ALONE.fullmatch(plain):
        return _RANKS[found[1]]
    if (found := _CARD.fullmatch(plain)) and _card(found) != JOKER:
        return _card(found).rank
    raise UnreadableRank(text)


def _scan(typed: TypedText, pattern: re.Pattern[str]) -> Iterator[Token]:
    plain, at = typed.plain, 0
    while (gap := _GAP.match(plain, at)) and gap.end() < len(plain):
        if not (found := pattern.match(plain, gap.end())):
            raise UnreadableCard(typed.word_at(gap.end()))
        yield found
        at = found.end()


def _card(found: Token) -> Card:
    rank, suit = found[2] or found[5], found[3] or found[4]
    return JOKER if found[1] else Card.of(_RANKS[rank], _SUITS[suit])


@dataclass
class _Group:
    """Ranks and the suits that they share, in the order typed."""

    ranks: list[Token]
    suits: list[Token]


def _with_shared_suits(typed: TypedText, tokens: list[Token]) -> list[Card]:
    """Several ranks to a suit, or suits to a rank. Suits follow or lead, as the first one does."""
    suits_lead = next((bool(each["suit"]) for each in tokens if not each["joker"]), False)
    step = -1 if suits_lead else 1
    parts: list[_Group | Token] = []
    ranks: list[Token] = []
    for token in tokens[::step]:
        last = parts[-1] if parts else None
        if token["rank"]:
            ranks.append(token)
        elif token["joker"]:
            if ranks:
                break
            parts.append(token)
        elif not (ranks or suits_lead) and isinstance(last, _Group) and _extends(last, token):
            last.suits.append(token)
        else:
            _check_sharing(typed, ranks[::step], token)
            parts.append(_Group(ranks[::step], [token]))
            ranks = []
    if ranks:
        raise UnclearCard(typed.word_at(ranks[0].start("rank")), "no-suit")
    cards: list[Card] = []
    for part in parts[::step]:
        if isinstance(part, _Group):
            cards += _group_cards(typed, part)
        else:
            cards += [JOKER] * _count_jokers(typed, part, tokens, suits_lead)
    return cards


def _extends(group: _Group, suit: Token) -> bool:
    """Whether this is one more suit of the group's one rank, as in "king of hearts and spades"."""
    names = [each["suit"] for each in (*group.suits, suit)]
    is_word = group.ranks[0]["rank"].isalpha() and any(len(n) == 1 and n.isascii() for n in names)
    leads_ranks = re.match(r":|\d|[akqjt]", suit.string[suit.end() :])
    is_new = len({_SUITS[name] for name in names}) == len(names)
    return len(group.ranks) == 1 and is_new and not (is_word or leads_ranks)


def _group_cards(typed: TypedText, group: _Group) -> list[Card]:
    tokens = (*group.ranks, *group.suits)
    span = typed.original(min(each.start() for each in tokens), max(each.end() for each in tokens))
    unclear = UnclearCard(span, "copies")
    meant = [_ranks_meant(each, len(group.suits)) for each in group.ranks]
    # In "2x 7 8♥" the count may be meant for the eight too.
    if [] in meant or any(len(set(a)) < len(a) and len(b) == 1 for a, b in pairwise(meant)):
        raise unclear
    ranks = [rank for each in meant for rank in each]
    if len(ranks) > 1 and any(suit["copies"] for suit in group.suits):
        raise unclear
    if len(group.suits) > 1 and len(ranks) > 1:  # "three kings of hearts, spades and clubs"
        if ranks != ranks[:1] * len(group.suits):
            raise unclear
        ranks = ranks[:1]
    return [
        Card.of(rank, _SUITS[suit["suit"]])
        for suit in group.suits
        for rank in ranks * int(suit["copies"] or 1)
    ]


def _ranks_meant(token: Token, suits: int) -> list[int]:
    """One rank, its copies or a run. Empty if it could be either: «تا» is both "times" and "to"."""
    rank, first, link = _RANKS[token["rank"]], token["first"], token["link"]
    if not first:
        return [rank] * (2 if token["two"] else 1)
    run = [(each - 1) % 13 + 1 for each in range(_RANKS[first], (14 if rank == 1 else rank) + 1)]
    if token["start"] or link in ("to", "through", "thru", "الی"):
        return run
    copies = [rank] * _COUNTS.get(first, 0)
    if link not in ("تا", "ta") or len(run) < 3 or suits > 1:
        return copies or (run if link in ("تا", "ta") else [])
    if len(copies) in (1, 2):
        return [] if first.isdigit() and token["rank"].isdigit() else copies
    # No game has three copies of a card, but «سه تا شاه دل» is no way to name a run either.
    return [] if copies and not 1 < rank <= 10 else run


def _check_sharing(typed: TypedText, ranks: list[Token], suit: Token) -> None:
    if not ranks:
        raise UnclearCard(typed.word_at(suit.start()), "no-rank")
    gaps = [typed.plain[a.end() : b.start()] for a, b in pairwise(ranks)]
    if "" in gaps and suit[0].isascii() and all(each[0].isalpha() for each in ranks):
        raise UnreadableCard(typed.word_at(ranks[0].start()))  # a word, such as "cat"
    for (a, b), gap in zip(pairwise(ranks), gaps, strict=True):
        apart = (_RANKS[b["rank"]] - _RANKS[a["rank"]]) % 13 not in (0, 1, 12)
        if apart and re.search(r"[–—-]|\.\.", gap):
            raise UnclearCard(typed.original(a.start(), b.end()), "range")
    if len(ranks) == 2:
        first, second = ranks
        is_count = first[0] in _COUNTS and first[0].isalpha() and gaps == [" "]
        if is_count and _RANKS[second["rank"]] != _COUNTS[first[0]] + 1:  # «دو هفت دل»
            raise UnclearCard(typed.original(first.start(), second.end()), "copies")
        if first[0].isdigit() and gaps[0] in (". ", ") "):  # the number of a line in a list
            raise UnclearCard(typed.word_at(first.start()), "no-suit")
        # In "7 3♣" the seven has more likely lost its suit. "A 7 of clubs" may be one card.
        if second.end() == suit.start() or (first[0] == "a" and suit["of"] and second[0].isdigit()):
            raise UnclearCard(typed.word_at(first.start()), "no-suit")
        if suit.end() == first.start() and gaps[0]:
            raise UnclearCard(typed.word_at(second.start()), "no-suit")


def _count_jokers(typed: TypedText, joker: Token, tokens: list[Token], suits_lead: bool) -> int:
    count = _COUNTS.get(joker["count"], 2 if joker["pair"] else 1)
    if joker["count"] and not joker["times"] and not joker["joker"].endswith("jokers"):
        # In "2 joker 4♠" the joker may be the three of a run.
        in_run = any(
            each.start() == joker.end() + 1 and _RANKS.get(each["rank"]) == count + 2
            for each in tokens
        )
        if in_run or suits_lead:
            raise UnclearCard(typed.word_at(joker.start()), "count")
    return count * int(joker["copies"] or 1)
