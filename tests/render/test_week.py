"""The picture of a league's week."""

from itertools import combinations

import pytest

from render import Look, Week, WeekEntry
from render.canvas import WIDTH
from render.week import week_canvas


@pytest.mark.parametrize("rtl", [False, True])
def test_long_names_and_large_scores_stay_apart_and_inside_the_picture(rtl):
    names = ["W" * 16, "محمدرضا شجریانی", "🙂", *"ABCDEFG"]
    entries = tuple(WeekEntry(1, name, ("49.5",) * 7, (True,) * 7, "247.5") for name in names)
    week = Week("W" * 40, "2027-01-22", "Champions", ("We",) * 7, "Points", "Best five", entries)
    canvas = week_canvas(week, Look(rtl=rtl))
    boxes = [each.box for each in canvas.placements]
    assert all(box.x >= 0 and box.right <= WIDTH and box.bottom <= canvas.height for box in boxes)
    last_row = [box for box in boxes[-11:-1] if box.middle == boxes[-2].middle]
    assert len(last_row) == 10
    assert all(a.right <= b.x or b.right <= a.x for a, b in combinations(last_row, 2))
