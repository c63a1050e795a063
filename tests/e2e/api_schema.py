"""Checks calls against the Bot API's own methods, parameters and types."""

import json
from functools import cache

from tests.shared import FOLDER, shared_text

FILE = FOLDER / "bot-api.json"
_PLAIN = {"Integer": int, "String": str, "Boolean": bool, "Float": float}


@cache
def _api():
    return json.loads(shared_text(FILE.name))


def invalid(calls):
    """The calls that the Bot API does not define. Skips the test if the reference is absent."""
    methods = _api()["methods"]
    return [
        call
        for call in calls
        if call.method not in methods
        or not _has_fields(call.params, methods[call.method]["params"])
    ]


def _has_fields(value, fields):
    required = {name for name, field in fields.items() if field["required"]}
    return required <= value.keys() <= fields.keys() and all(
        any(_fits(each, kind) for kind in fields[name]["types"]) for name, each in value.items()
    )


def _fits(value, kind):
    if isinstance(value, bytes):  # an upload, which a String field names by attach://
        return kind in ("InputFile", "String")
    if kind in _PLAIN:
        return type(value) is _PLAIN[kind]
    if kind.startswith("Array of "):
        return isinstance(value, list) and all(_fits(each, kind[9:]) for each in value)
    described = _api()["types"].get(kind)
    return isinstance(value, dict) and bool(described) and _has_fields(value, described["fields"])
