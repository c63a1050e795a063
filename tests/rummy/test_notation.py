import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummy import JOKER, Card, Suit, UnreadableCard, parse_cards
from rummy.cards import CARDS


@pytest.mark.parametrize(
    "text",
    ["10♥", "TH", "10h", "♥10", "h10", "۱۰♥", "١٠♥️", "10 ❤️", "\u200f10♡\u200e", "۱۰ دل", "１０Ｈ"],
)
def test_the_ten_of_hearts_as_people_type_it(text):
    assert parse_cards(text) == (Card.of(10, Suit.HEARTS),)


@pytest.mark.parametrize("text", ["joker", "JOKER", "JK", "🃏", "جوکر", "جوكر"])
def test_a_joker_as_people_type_it(text):
    assert parse_cards(text) == (JOKER,)


@pytest.mark.parametrize(
    "text",
    [
        "AS,QD;2C",
        "\ufeffA♠Q♦2♣\r\n",
        "♠A ♦Q ♣2",
        '["AS", "QD", "2C"]',
        "آس پیک، بی‌بی خشت، ۲ گشنیز",
        "ace of spades, queen of diamonds, 2 clubs",
    ],
)
def test_a_hand_as_people_type_it(text):
    assert [card.code for card in parse_cards(text)] == ["AS", "QD", "2C"]


@pytest.mark.parametrize("word", ["11H", "1S", "7", "XX", "7HZ", "<B>", "0D"])
def test_an_unreadable_card_is_named(word):
    with pytest.raises(UnreadableCard) as refusal:
        parse_cards(f"2C {word} 3C")
    assert refusal.value.text == word


def test_every_card_reads_back_from_both_of_its_names():
    assert parse_cards(" ".join(map(str, CARDS))) == CARDS
    assert parse_cards(" ".join(card.code for card in CARDS)) == CARDS


def test_a_long_text_is_refused():
    with pytest.raises(UnreadableCard, match="at most 500"):
        parse_cards("2C " * 200)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.text() | st.text("AKQJT1023۱۰shdc♠♥🃏 ,،.\u200c\ufe0f"))
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(UnreadableCard):
        cards = parse_cards(text)
        assert parse_cards(" ".join(map(str, cards))) == cards
