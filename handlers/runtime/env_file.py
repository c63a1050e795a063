"""Reading `.env`. Left to itself, python-dotenv skips a bad line and expands single quotes."""

import os
from pathlib import Path

from dotenv.parser import Binding, parse_stream
from dotenv.variables import parse_variables

from handlers.runtime.config import StartupError

PREFIX = "RUMMY_"


def read(file: Path) -> dict[str, str]:
    """The settings that it gives a value, by their names in lower case and without the prefix."""
    try:
        with file.open(encoding="utf-8-sig") as text:
            bindings = list(parse_stream(text))
    except (FileNotFoundError, IsADirectoryError):  # some call their virtual environment .env
        return {}
    except (OSError, UnicodeError):
        raise StartupError(
            "Cannot read .env. Save it as UTF-8, where this user may read it."
        ) from None
    values: dict[str, str] = {}
    for each in bindings:
        if _is_malformed(each):
            raise StartupError(  # the line itself may hold a secret
                f"Line {_line_number(each)} of .env should look like NAME=value, "
                "with any quote closed on the same line."
            )
        if each.key and each.value is not None:
            literal = each.original.string.partition("=")[2].lstrip().startswith("'")
            values[each.key] = each.value if literal else _expand(each.value, values)
    return {
        name[len(PREFIX) :].lower(): value
        for name, value in values.items()
        if value and name.upper().startswith(PREFIX)
    }


def _is_malformed(binding: Binding) -> bool:
    """Other programs' lines need only be parsed. Ours must be one name and a one-line value."""
    key, value = binding.key or "", binding.value
    if binding.error or PREFIX not in key.upper():
        return binding.error
    return not (key.isascii() and key.isidentifier()) or value is None or "\n" in value


def _line_number(binding: Binding) -> int:
    """The parser counts from the blank lines before it."""
    text, first = binding.original
    return first + text.removesuffix(text.lstrip()).count("\n")


def _expand(value: str, earlier: dict[str, str]) -> str:
    known = {**os.environ, **earlier}
    return "".join(atom.resolve(known) for atom in parse_variables(value))
