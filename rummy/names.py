"""People's names as other players read them: without ornaments, and each unlike the others."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import count, groupby

from anyascii import anyascii
from persiantools.digits import en_to_fa

from rummy.notation import letters_of

_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_STYLED = re.compile(r"LATIN .*SMALL CAPITAL|(SQUARED|CIRCLED|PARENTHESIZED) LATIN|^REGIONAL")
_ALPHABETS = ("LATIN", "ARABIC", "CYRILLIC", "GREEK")
_ANCIENT = ("EGYPTIAN", "ANATOLIAN", "CUNEIFORM", "LINEAR")
_SHAPES = "シツッ彡亗乂卍〆丶"  # letters that people add for their looks
_PUNCTUATION = "’…،·・‐"
_JOINERS = "\u200c\u200d"


@lru_cache(maxsize=4096)
def plain_letters(text: str) -> str:
    """Styled letters as ordinary ones, without the foreign letters that only adorn them.

    >>> plain_letters("ᴀʟɪシ")
    'ali'
    """
    text = unicodedata.normalize("NFC", "".join(map(_unstyled, _FLAG.sub(" ", text))))
    runs = [(script, "".join(run)) for script, run in groupby(text, _script)]
    beside_word = any(script in _ALPHABETS and len(run) > 1 for script, run in runs)
    kept = (" " if _is_ornament(script, run, beside_word) else run for script, run in runs)
    return " ".join("".join(kept).split())


@lru_cache(maxsize=4096)
def undecorated(name: str) -> str:
    """The name without emoji, frames or strokes. One that holds nothing else is left as it is.

    >>> undecorated("꧁★𝓢𝓪𝓻𝓪♡")
    'Sara'
    """
    kept = " "
    for char in plain_letters(name):
        kind = unicodedata.category(char)[0]
        if kind == "M" or char in _JOINERS:
            kept += char if _belongs_after(kept[-1], char) else ""
        elif kind != "C":
            kept += char if char.isascii() or kind in "LN" or char in _PUNCTUATION else " "
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else name


def first_name(name: str) -> str:
    """What strangers see: one word of letters, which cannot be a handle, a link or a number."""
    words = "".join(
        char if unicodedata.category(char)[0] in "LM" or char == "\u200c" else " "
        for char in undecorated(name)
    ).split()
    words = [word for word in words if any(map(str.isalpha, word))]
    is_spaced_out = all(len(word) == 1 and word.isascii() for word in words)
    return "".join(words) if is_spaced_out else words[0]


def told_apart(people: Iterable[tuple[int | None, str]], nameless: str = "") -> list[str]:
    """The names of these ids and names, with a number after any that would read alike.

    Numbers follow the ids, so two namesakes keep theirs from one list to the next. People with no
    name are numbered too, if there is a word for them in `nameless`.

    >>> told_apart([(9, "Ali"), (5, "Sara"), (7, "ALI")])
    ['Ali 2', 'Sara', 'ALI 1']
    """
    people = list(people)
    names = [undecorated(name) for _, name in people]
    taken = Counter(_key(name or nameless) for name in names)
    for at in sorted(range(len(people)), key=lambda at: people[at][0] or 0):
        if (name := names[at] or nameless) and taken[_key(name)] > 1:
            numbered = (_numbered(name, n) for n in count(1))
            names[at] = next(each for each in numbered if not taken[_key(each)])
            taken[_key(names[at])] = 1
    return names


def names_by_person(names: Mapping[int, str], nameless: str = "") -> dict[int, str]:
    return dict(zip(names, told_apart(names.items(), nameless), strict=True))


def _numbered(name: str, number: int) -> str:
    """The digits are those of the name's script, which the name's font is sure to have."""
    return f"{name} {en_to_fa(str(number)) if 'ARABIC' in map(_script, name) else number}"


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return letters_of(name) or name


def _unstyled(char: str) -> str:
    if _STYLED.search(unicodedata.name(char, "")):
        return anyascii(char).strip("()")
    if char.isalnum() and not unicodedata.decomposition(char).startswith("<compat>"):
        return unicodedata.normalize("NFKC", char).replace("ـ", "")
    return char


def _script(char: str) -> str:
    """The first word of a letter's or a mark's Unicode name. Empty for what scripts share."""
    word = unicodedata.name(char, "").partition(" ")[0]
    is_own = unicodedata.category(char)[0] in "LM" and word not in ("MODIFIER", "COMBINING")
    return word if is_own else ""


def _is_ornament(script: str, run: str, beside_word: bool) -> bool:
    if script in _ANCIENT:
        return True
    if not (beside_word and script) or script in _ALPHABETS:
        return False
    # One Chinese or Korean character can be a whole name.
    return not run.strip(_SHAPES) or (len(set(run)) == 1 and script not in ("CJK", "HANGUL"))


def _belongs_after(before: str, mark: str) -> bool:
    """Whether a mark or a joiner is part of the spelling: an accent, or a sign of the script."""
    if mark in _JOINERS:
        return bool(_script(before))
    is_accent = "\u0300" <= mark <= "\u0331" and before.isalpha()
    return is_accent or _script(before) == _script(mark) != ""
