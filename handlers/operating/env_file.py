"""Reading `.env`. Left to itself, python-dotenv skips a bad line and expands single quotes."""

import os
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import Binding, parse_stream
from dotenv.variables import Variable, parse_variables

from handlers.operating.config import OperatorError

PREFIX = "RUMMY_"
_MALFORMED = "should look like NAME=value, with any quote closed on the same line"


class Variables(NamedTuple):
    values: dict[str, str]
    """By name in upper case. Empty ones are kept."""
    incomplete: set[str]
    """The names whose value was built from a variable that is not set."""

    def settings(self) -> dict[str, str]:
        """The non-empty settings, keyed by lower-case name without the prefix."""
        return {
            name.removeprefix(PREFIX).lower(): value.strip()
            for name, value in self.values.items()
            if value.strip() and name.startswith(PREFIX)
        }


def under_environment(file: Path) -> Variables:
    """The file's variables and the environment's. The environment wins, unless it is empty."""
    found = _read(file)
    for name, value in sorted(os.environ.items()):  # so https_proxy wins over HTTPS_PROXY
        if value.strip() or name.upper() not in found.values:
            found.values[name.upper()] = value
            found.incomplete.discard(name.upper())
    return found


def _read(file: Path) -> Variables:
    try:
        with file.open(encoding="utf-8-sig") as text:
            bindings = list(parse_stream(text))
    except (FileNotFoundError, IsADirectoryError):  # .env may be a virtual environment
        return Variables({}, set())
    except (OSError, UnicodeError):
        raise OperatorError(
            "Cannot read .env. Save it as UTF-8, where this user may read it."
        ) from None
    values: dict[str, str] = {}
    incomplete: set[str] = set()
    for each in bindings:
        if problem := _problem(each):  # the line is not quoted, as it may hold a secret
            raise OperatorError(f"Line {_line_number(each)} of .env {problem}.")
        if each.key and each.value is not None:
            literal = each.original.string.partition("=")[2].lstrip().startswith("'")
            known = {**os.environ, **values}
            incomplete.discard(each.key.upper())
            if not literal and _lacks_a_variable(each.value, known, incomplete):
                incomplete.add(each.key.upper())
            values[each.key] = each.value if literal else _expand(each.value, known)
    return Variables({name.upper(): value for name, value in values.items()}, incomplete)


def _problem(binding: Binding) -> str | None:
    """What is wrong with a line, if anything. Lines that set RUMMY_ names are checked strictly."""
    key, value, written = binding.key or "", binding.value, binding.original.string
    if "\0" in written:  # as when Windows PowerShell's >> adds a line in UTF-16
        return "is not in UTF-8. Save the file as UTF-8, and type that line again"
    if binding.error:
        return _MALFORMED
    if PREFIX not in key.upper():
        return None
    if not (key.isascii() and key.isidentifier()) or value is None or "\n" in written.strip():
        return _MALFORMED
    if any(char < " " and char not in written.strip() for char in value):
        return r"has a backslash that makes an escape, as in C:\rummy. Put it in single quotes"
    return None


def _line_number(binding: Binding) -> int:
    """The binding's own line number. The parser gives that of the blank lines before it."""
    text, first = binding.original
    return first + text.removesuffix(text.lstrip()).count("\n")


def _lacks_a_variable(value: str, known: dict[str, str], incomplete: set[str]) -> bool:
    return any(
        atom.name.upper() in incomplete or (atom.default is None and not known.get(atom.name))
        for atom in parse_variables(value)
        if isinstance(atom, Variable)
    )


def _expand(value: str, known: dict[str, str]) -> str:
    return "".join(atom.resolve(known) for atom in parse_variables(value))
