"""Reference files that live beside the checkout. Tests that read them skip without them.

They hold other solvers' answers and the Bot API's schema, and are not part of the project.
"""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[2] / "shared"


def shared_text(name):
    if not (FOLDER / name).exists():
        pytest.skip(f"the reference file {name} is not beside this checkout")
    return (FOLDER / name).read_text(encoding="utf-8")


def cases(name):
    return [json.loads(line) for line in shared_text(f"cases/{name}.jsonl").splitlines()]
