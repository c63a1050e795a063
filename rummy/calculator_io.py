"""What `rummy-bot solve` reads and prints."""

import io
import sys
from collections.abc import Iterator

from rummy.calculator import Solution
from rummy.notation import MAX_TYPED

_LONGEST_LINE = 1_000_000


class EndlessLine(Exception):
    """Whatever this is, it is no list of hands, and the line's end may never come."""


def typed_lines() -> Iterator[str]:
    if sys.stdin is None:  # it was closed
        return
    stream = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    utf16 = stream.peek(2)[:2] in (b"\xff\xfe", b"\xfe\xff")  # as Windows' Notepad can save
    text = io.TextIOWrapper(stream, "utf-16" if utf16 else "utf-8", "replace")
    for number, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE), ""), 1):
        if len(line) == _LONGEST_LINE:
            raise EndlessLine(f"line {number} is far longer than a hand's {MAX_TYPED} characters.")
        yield line.removesuffix("\n")


def as_json(solution: Solution) -> dict[str, object]:
    best = solution.arrangement
    return {
        "penalty": best.penalty,
        "melds": [[card.code for card in meld.cards] for meld in best.melds],
        "unmelded": [card.code for card in best.unmelded],
        **({"discard": solution.discard.code} if solution.discard else {}),
    }


def as_text(solution: Solution) -> str:
    best = solution.arrangement
    rows = [("Discard", (solution.discard,))] if solution.discard else []
    groups = [*rows, *((m.kind.title(), m.cards) for m in best.melds), ("Unmelded", best.unmelded)]
    listed = [f"{name:10}{' '.join(map(str, cards))}\n" for name, cards in groups if cards]
    return f"{''.join(listed)}{'Penalty':10}{best.penalty}"
