"""The names and words that a table's pictures are given."""

from dataclasses import replace

import pytest

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import translator_for
from handlers.screens.context import look_for, seat_name
from handlers.storage.profiles import Profile
from render.lettering import drawable
from rummy import Match, Setup
from rummy.games import GAMES
from rummy.tables.public import PublicTable, Seat, TableKind


@pytest.mark.parametrize(
    ("kind", "name"), [(TableKind.STRANGERS, "Ana"), (TableKind.GROUP, "Ana @ana_99")]
)
def test_a_picture_shows_strangers_only_a_first_name(kind, name):
    table = PublicTable(1, kind, GAMES["rummy"], 40, [Seat(7, "Ana @ana_99")])
    assert look_for(Profile(8), table).players == ((name, False),)


@pytest.mark.parametrize("language", LANGUAGES)
def test_computers_at_a_table_differ_and_have_one_name_in_text_and_picture(language):
    for id in range(1, 9):
        table = PublicTable(id, TableKind.SOLO, GAMES["rummy"], 40, [Seat(level="easy")] * 4)
        players = look_for(Profile(8, language=language), table).players
        assert len(set(players)) == 4
        for seat, (name, computer) in enumerate(players):
            assert computer and drawable(name) == name
            assert seat_name(translator_for(language), table, seat) == f"{name} 🤖"


@pytest.mark.parametrize(
    ("language", "rounds", "number", "progress"),
    [
        ("en", None, 2, ("Round 2", "Ends at 100. Lowest score wins")),
        ("en", 3, 2, ("Round 2 of 3", "Ends early at 100. Lowest score wins")),
        ("en", 3, 3, ("Round 3 of 3", "Lowest score wins")),
        ("fa", 3, 2, ("دور ۲ از ۳", "پایان زودتر در ۱۰۰؛ امتیاز کمتر می‌برد")),
    ],
)
def test_a_picture_says_what_ends_the_match(language, rounds, number, progress):
    view = replace(Match.start(Setup(seed="s", rounds=rounds)).view(0), number=number)
    assert look_for(Profile(8, language=language), view=view).progress == progress
