"""A record's bytes as numbered lines, whichever editor saved them last."""

import re
from collections.abc import Iterator
from json import detect_encoding

from rummy.record.writing import printable

MAX_BYTES = 4_000_000
"""Room for a hundred rounds of the greatest length, even in UTF-16."""

_QUOTED = 80


class RecordError(ValueError):
    """The record is damaged or altered. `line` counts from 1, and is None for the whole file."""

    def __init__(self, problem: str, line: int | None = None) -> None:
        self.line = line
        super().__init__(f"Line {line}: {problem}" if line else problem)


class Lines:
    """The lines that say something: no blanks, no comments, and single spaces between words."""

    def __init__(self, data: bytes) -> None:
        if len(data) > MAX_BYTES:
            raise RecordError(f"The file is over {MAX_BYTES:,} bytes, which no record is.")
        self._rest = _meaningful(_split(_decoded(data)))
        self._next = next(self._rest, None)
        self.number = 0
        """Of the line last taken."""

    def peek(self) -> str | None:
        return self._next[1] if self._next else None

    def take(self) -> str:
        if self._next is None:
            raise self.error("")
        (self.number, text), self._next = self._next, next(self._rest, None)
        return text

    def error(self, problem: str) -> RecordError:
        """A fault in the line last taken. If nothing follows it, the file was cut off there."""
        if self._next is None:
            problem = "The record stops here, before its end. It has been cut short."
        return RecordError(problem, self.number)


def quoted(text: str) -> str:
    return f'"{printable(text[:_QUOTED])}{"…" if len(text) > _QUOTED else ""}"'


def _decoded(data: bytes) -> str:
    encoding = detect_encoding(data)  # UTF-8, -16 or -32, by a mark or by where the zeros fall
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(_split(error.object[: error.start].decode(encoding, "replace")))
        problem = "This is not UTF-8 or UTF-16 text. It is damaged, or needs saving as UTF-8."
        raise RecordError(problem, line) from None


def _split(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text)


def _meaningful(lines: list[str]) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(lines, 1):
        text = " ".join(line.replace("\ufeff", "").split())
        if text and not text.startswith("#"):
            yield number, text
