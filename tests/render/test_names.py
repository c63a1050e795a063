from dataclasses import replace

import pytest

from render import SEAT_MARKS, Nameplate
from render.chart import chart_canvas
from render.hand import hand_canvas
from render.lettering import drawable, fitted, text_width
from render.result import result_canvas
from render.table import table_canvas
from rummy.cards import CARDS
from rummy.games import GAMES
from rummy.state import Event, EventKind
from tests.render.playouts import playout
from tests.render.reading import assert_tidy, level_with, places, reader, shown

PERSIAN = replace(
    reader("fa"),
    players=(
        Nameplate("W" * 16),
        Nameplate("محمدرضا آقاجانی"),
        Nameplate("سیمرغ", computer=True),
        Nameplate("李明"),
    ),
    progress=("دور ۱۲ از ۱۵", "یا تا ۱۰۱"),
)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Ana", "Ana"),
        ("Дмитрий", "Дмитрий"),
        ("پریچهر Gh", "پریچهر Gh"),
        ("علی‌رضا", "علی‌رضا"),
        ("🌸 Zoë ❤️", "Zoë"),
        ("Zoe\u0308", "Zoë"),
        ("𓆃꧁★𝓢𝓪𝓻𝓪♡", "Sara"),
        ("ᴀʟɪ", "ali"),
        ("Aliシ", "Ali"),
        ("مُحَمَّد", "محمد"),
        ("۱۳۷۵", "۱۳۷۵"),
        ("Ali ۷", "Ali ۷"),
        ("Дима ۷", "Дима"),
        ("Ana ७", "Ana"),
        ("७", ""),
        ("李明", ""),
        ("Li 明", ""),
        ("🌸🌸", ""),
        ("", ""),
    ],
)
def test_a_name_is_drawn_with_all_of_its_letters_or_not_at_all(name, drawn):
    assert drawable(name) == drawn


def test_persian_is_joined_and_runs_right_to_left_around_its_numbers():
    assert fitted("علی ۱۲", 16, 200) == "۱۲ \ufbfd\ufee0\ufecb"


def test_a_name_that_is_cut_short_keeps_the_number_that_tells_it_apart():
    assert fitted("Mohammadreza 2", 16, 90).endswith("… 2")
    assert fitted("محمدرضا آقاجانی ۲", 16, 90).startswith("۲ …")


def test_a_long_persian_name_loses_its_end_which_is_on_the_left():
    short = fitted("محمدرضا آقاجانی", 16, 90)
    assert (short[0], short[-1]) == ("…", "\ufee3")
    assert text_width(short, 16) <= 90


@pytest.mark.parametrize("game", sorted(GAMES))
def test_every_picture_of_a_table_names_its_seats_in_the_readers_digits(game):
    seats = max(GAMES[game].seats)
    states = playout(game, seats)
    took = tuple(Event(1, EventKind.TOOK, (card,)) for card in CARDS[:9])
    hand, table = (
        replace(states[0].view(seat), totals=(-1260,) * seats, history=took) for seat in (0, None)
    )
    playing = [hand_canvas(hand, PERSIAN), table_canvas(table, PERSIAN)]
    ended = [
        result_canvas(states[-1].result, GAMES[game], PERSIAN),
        chart_canvas([(1260,) * seats], GAMES[game], range(seats), PERSIAN),
    ]
    names = [{"W" * 16}, {"محمدرضا آقاجانی"}, {"سیمرغ", "computer"}, set()]
    for canvas in playing + ended:
        assert_tidy(canvas)
        for mark, expected in zip(SEAT_MARKS[:seats], names, strict=False):
            row = set(level_with(canvas, min(places(canvas, mark))))
            if canvas is playing[0] and mark == SEAT_MARKS[0]:
                assert "شما" in row
                continue
            assert row & {"李明"}.union(*names) == expected
        words = [each for each in shown(canvas) if isinstance(each, str)]
        assert not [each for each in words if set(each) & set("0123456789") and each[:2] != "هر"]
    for canvas in playing:
        round_, target = (places(canvas, words)[0] for words in PERSIAN.progress)
        assert target.x < round_.x
        assert "−۱۲۶۰" in shown(canvas)
