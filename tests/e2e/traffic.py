"""Checks on the calls that the bot made."""

import json
from functools import cache

from tests.shared import FOLDER

_PLAIN = {"Integer": int, "String": str, "Boolean": bool, "Float": float}


@cache
def _api():
    file = FOLDER / "bot-api.json"
    return json.loads(file.read_text()) if file.exists() else None


def check_against_the_api(calls):
    """Every method, parameter and type is Telegram's. Needs the reference file."""
    if _api():
        for call in calls:
            assert _has_fields(call.params, _api()["methods"][call.method]["params"]), call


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


def failures(calls):
    failed = [call for call in calls if call.status != 200 and "not modified" not in call.description]
    return [(call.method, call.status, call.description) for call in failed]
