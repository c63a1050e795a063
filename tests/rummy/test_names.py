import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummy.names import first_name, told_apart, undecorated


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("𓆃꧁★𝓢𝓪𝓻𝓪♡", "Sara"),
        ("ᴀʟɪ", "ali"),
        ("Aliシ", "Ali"),
        ("彡Ali™彡 🇮🇷", "Ali"),
        ("🅰🅻🅸", "ALI"),
        ("A̶l̶i̶", "Ali"),
        ("ღعـــلـــیღ ❤️", "علی"),
        ("🤖Lark", "Lark"),
    ],
)
def test_a_decorated_name_gives_its_letters(name, letters):
    assert undecorated(name) == first_name(name) == letters


@pytest.mark.parametrize(
    "name",
    ["علی‌رضا", "مُحَمَّد", "Дмитрий", "李明", "Li 明", "さくら", "प्रिया", "น้ำ", "Ẹ́mi", "O’Neil", "🌸"],
)
def test_a_name_in_a_real_script_stays_as_it_is(name):
    assert undecorated(name) == name


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Ali", "Sara", "ᴀʟɪ★"], ["Ali 1", "Sara", "ali 2"]),
        (["علی", "علي"], ["علی ۱", "علي ۲"]),
        (["Ali", "Ali", "Ali 1"], ["Ali 2", "Ali 3", "Ali 1"]),
        (["", "Ali", ""], ["Player 1", "Ali", "Player 2"]),
    ],
)
def test_namesakes_are_numbered_alike_in_any_order(names, shown):
    people = list(enumerate(names, 1))
    assert told_apart(people, "Player") == shown == told_apart(people[::-1], "Player")[::-1]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.text(max_size=4) | st.text("Aa 12۱★", max_size=3), max_size=6))
def test_no_two_names_in_a_list_are_the_same(names):
    assert len(set(told_apart(enumerate(names), "Player"))) == len(names)
