"""Every kind of stored document: the steps from version 0, and what is refused."""

import json
from functools import cache
from pathlib import Path

import pytest

from handlers.outbox import payloads
from handlers.outbox.destinations import DESTINATION, Destination, Digest
from handlers.outbox.displays import DISPLAY, Display, Screen, SentMessage, SentPrompt, TableId
from handlers.screens.prompts import Prompt
from handlers.storage.profiles import PROFILE
from handlers.telegram.addresses import Private
from rummy import Match, Setup
from rummy.coaching.puzzles import Puzzle
from rummy.moves import Draw, Take
from rummy.storage.documents import UnreadableDocument
from rummy.tables.cup import Cup, CupSeat, CupTable, Entrant
from rummy.tables.events import SeatVacated
from rummy.tables.formats import CUP, PUZZLE, TABLE
from rummy.tables.public import Room
from tests.released.restoring import read

HERE = Path(__file__).parent
FORMATS = {
    "tables": TABLE,
    "profiles": PROFILE,
    **{name: each for name, each in payloads.FORMATS.items() if name != "vacated"},
}


@cache
def released():
    """The release's documents, by the name of their format."""
    found = {name: [] for name in FORMATS}
    for line in read("database"):
        if isinstance(line, dict):
            table, columns = line["table"], line["columns"]
        elif table in (*FORMATS, "notes"):
            row = dict(zip(columns, line, strict=True))
            found[row.get("kind", table)].append(row.get("state") or row["data"])
    return found


def upgraded(name):
    return [FORMATS[name].dumps(FORMATS[name].loads(text)) for text in released()[name]]


def paths(data, prefix=""):
    if isinstance(data, list):
        return {path for each in data for path in paths(each, prefix)}
    if not isinstance(data, dict):
        return set()
    return {
        p for key, each in data.items() for p in (prefix + key, *paths(each, f"{prefix}{key}."))
    }


def keys_of(name):
    keys = sorted(paths([json.loads(text) for text in upgraded(name)]))
    return f"{name} {FORMATS[name].version}: {' '.join(keys)}"


@pytest.mark.parametrize("name", FORMATS)
def test_an_upgraded_document_reads_back_the_same(name):
    assert released()[name]
    for old, new in zip(released()[name], upgraded(name), strict=True):
        assert FORMATS[name].loads(new) == FORMATS[name].loads(old)


@pytest.mark.parametrize("name", FORMATS)
def test_the_keys_of_a_version_never_change(name):
    """If this fails, add an upgrade, and a line for the new version to keys.txt."""
    assert keys_of(name) in (HERE / "keys.txt").read_text().splitlines()


def test_defaults_of_the_release_are_written_out():
    tables = [json.loads(text) for text in upgraded("tables")]
    setups = [table["match"]["setup"] for table in tables if table["match"]]
    assert {each["rules_version"] for each in setups} == {1}
    assert {each["options"]["opening"] for each in setups if each["game"] == "iranian"} == {30, 51}


@pytest.mark.parametrize("documents", [lambda: released()["tables"], lambda: upgraded("tables")])
@pytest.mark.parametrize(
    ("was", "now"),
    [
        ('"barred":', '"forbidden":'),
        ('"match":', '"contest":'),
        ('"did":"drew"', '"did":"pulled"'),
        ('"opening":30', '"opening":31'),
        ('"gin"', '"oklahoma"'),
    ],
)
def test_a_table_that_is_not_understood_is_an_error(documents, was, now):
    text = next(text for text in documents() if was in text)
    with pytest.raises(UnreadableDocument):
        TABLE.loads(text.replace(was, now))


@pytest.mark.parametrize("name", FORMATS)
def test_a_missing_key_an_extra_key_or_a_later_version_is_an_error(name):
    data = json.loads(upgraded(name)[0])
    short = [{k: v for k, v in data.items() if k != key} for key in data.keys() - {"version"}]
    for broken in (*short, data | {"extra": 1}, data | {"version": FORMATS[name].version + 1}):
        with pytest.raises(UnreadableDocument):
            FORMATS[name].loads(json.dumps(broken))


_AT = Private(1)
_STAGES = [[CupTable(1, [CupSeat(0)])]]
SAMPLES = {
    "cups": (CUP, Cup(1, Room("topic", 1), 40, entrants=[Entrant(1, "Ana")], stages=_STAGES)),
    "displays": (
        DISPLAY,
        Display(TableId(1), [Screen(_AT, SentMessage(1))], [SentPrompt(_AT, 2, Prompt("turn", 1))]),
    ),
    "puzzles": (PUZZLE, Puzzle(Match.start(Setup()).view(0), (Draw(),), Take(), 1000)),
    "vacated": (payloads.FORMATS["vacated"], SeatVacated(0, "away")),
    "destinations": (DESTINATION, Destination(_AT, digests={TableId(1): Digest(1, 2, 3)})),
}
"""The documents that the first release did not have."""


def keys_of_sample(name):
    format, sample = SAMPLES[name]
    return f"{name} {format.version}: {' '.join(sorted(paths(json.loads(format.dumps(sample)))))}"


@pytest.mark.parametrize("name", SAMPLES)
def test_the_keys_of_a_later_document_never_change(name):
    assert keys_of_sample(name) in (HERE / "keys.txt").read_text().splitlines()
