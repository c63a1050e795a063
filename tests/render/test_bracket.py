from dataclasses import replace
from math import ceil
from random import Random

import pytest

from render import Bracket, BracketEntry, Look, bracket_picture
from render.bracket import bracket_canvas
from render.canvas import WIDTH
from render.theme import FELT, FELT_LIGHT, GOLD, NIGHT, PLATE
from tests.render.reading import assert_sendable, assert_tidy, level_with, places, shown

PERSIAN = Look(digits="۰۱۲۳۴۵۶۷۸۹", rtl=True)
NAMES = (
    *("Sara", "محمدرضا آقاجانی", "Дмитрий", "W" * 16, "Alexandra Newton", "پریچهر", "Bo", "علی‌رضا"),
    *("Gregory", "مامان‌بزرگ", "Zoë", "نرگس", "Jorge", "کیخسرو", "Maggie", "Uncle Jim"),
)


def cup(names: tuple[str, ...]) -> Bracket:
    """A cup in which the lower number always wins."""
    people, stages, lot = list(range(1, len(names) + 1)), [], Random(1)
    while len(people) > 1:
        lot.shuffle(people)
        count = ceil(len(people) / 4)
        stage = tuple(
            tuple(
                BracketEntry(
                    n, names[n - 1], 9 + 19 * n, place < (2 if count > 1 and len(table) > 2 else 1)
                )
                for place, n in enumerate(table)
            )
            for table in (sorted(people[first::count]) for first in range(count))
        )
        stages.append(stage)
        people = [entry.number for table in stage for entry in table if entry.through]
    headings = (*("Stage 1", "Semi-finals")[: len(stages) - 1], "Final")
    champion = stages[-1][0][0]
    return Bracket("Friends cup", "25 Dec 2026", headings, tuple(stages), champion, "Champion")


@pytest.mark.parametrize("look", [Look(), PERSIAN], ids=["en", "fa"])
@pytest.mark.parametrize("size", [5, 9, 16])
def test_everyone_stands_under_each_of_their_stages_beside_their_total(size, look):
    bracket = cup(NAMES[:size])
    canvas = bracket_canvas(bracket, look)
    assert_tidy(canvas)
    assert_sendable(bracket_picture(bracket, look))
    tops = [places(canvas, heading)[0].y for heading in bracket.headings]
    assert {"Friends cup", "25 Dec 2026", "trophy", "Champion", "Sara"} <= set(
        shown(canvas, 0, tops[-1])
    )
    for stage, top, end in zip(bracket.stages, tops, [canvas.height, *tops], strict=False):
        entries = [entry for table in stage for entry in table]
        assert set(shown(canvas, top, end)) & set(NAMES) == {entry.name for entry in entries}
        for entry in entries:
            (box,) = (box for box in places(canvas, entry.name) if top < box.y < end)
            assert look.number(entry.total) in level_with(canvas, box)


def test_the_champion_is_gold_throughout_and_others_are_lit_where_they_went_on():
    canvas = bracket_canvas(cup(NAMES), Look())

    def colours(name):
        return [under for sprite, _, under in canvas.placements if sprite.shows == name]

    assert colours("Sara") == [GOLD] * 4
    assert colours(NAMES[1]) == [PLATE, FELT, FELT]
    assert colours(NAMES[-1]) == [PLATE]


def test_only_those_who_went_on_join_the_stem():
    bracket = cup(NAMES)
    canvas = bracket_canvas(bracket, Look())
    image = canvas.paint()
    for entry in (entry for table in bracket.stages[0] for entry in table):
        box = places(canvas, entry.name)[-1]
        beside_stem = WIDTH // 2 + (8 if box.x > WIDTH // 2 else -8)
        expected = GOLD if entry.number == 1 else FELT_LIGHT if entry.through else NIGHT
        assert image.getpixel((beside_stem, box.middle)) == expected


def test_right_to_left_mirrors_the_bracket():
    bracket = cup(NAMES[:9])
    english, persian = (bracket_canvas(bracket, look) for look in (Look(), PERSIAN))
    for words in ("Friends cup", "25 Dec 2026", "Bo", "Gregory"):
        mirrored = [WIDTH - box.right for box in places(persian, words)]
        assert mirrored == [box.x for box in places(english, words)]


def test_a_name_that_cannot_be_drawn_gives_way_to_the_entrants_number():
    canvas = bracket_canvas(cup(("李明", "", "🌸", "🌸 Zoë", "Bo")), PERSIAN)
    assert_tidy(canvas)
    assert {"#۱", "#۲", "#۳", "Zoë"} <= set(shown(canvas))
    assert len(places(canvas, "#۱")) == 3


@pytest.mark.parametrize("title", ["W" * 64, "", "杯"])
def test_a_walkover_has_one_stage_and_crosses_for_those_who_left(title):
    champion = BracketEntry(1, "W" * 64, 0, True)
    gone = [BracketEntry(number, NAMES[number], None, False) for number in range(2, 6)]
    stage = (tuple(gone[:3]), (champion, gone[3]))
    bracket = replace(cup(NAMES[:5]), title=title, champion=champion)
    canvas = bracket_canvas(replace(bracket, headings=("Stage 1",), stages=(stage,)), Look())
    assert_tidy(canvas)
    assert len(places(canvas, "out")) == 4
    assert "0" in level_with(canvas, places(canvas, champion.name)[-1])


def test_a_date_of_persian_figures_alone_is_drawn():
    assert "۱۴۰۵/۱۰/۴" in shown(bracket_canvas(replace(cup(NAMES[:5]), date="۱۴۰۵/۱۰/۴"), PERSIAN))


def test_the_dots_under_a_persian_name_are_not_cut_off():
    canvas = bracket_canvas(cup(("پریچهر", *NAMES[:4])), PERSIAN)
    images = [sprite.image for sprite, _, _ in canvas.placements if sprite.shows == "پریچهر"]
    assert len(images) == 3
    for image in images:
        _, top, _, bottom = image.getbbox()
        assert 0 < top < bottom < image.height
