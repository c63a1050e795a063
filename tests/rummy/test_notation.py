import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummy import JOKER, Card, Suit, UnreadableCard, parse_cards
from rummy.cards import CARDS
from rummy.notation import UnclearCard, parse_rank, resembles_cards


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


@pytest.mark.parametrize("word", ["11H", "12S", "7", "XX", "7HZ", "<B>", "0D"])
def test_an_unreadable_card_is_named(word):
    with pytest.raises(UnreadableCard) as refusal:
        parse_cards(f"2C {word} 3C")
    assert refusal.value.text == word


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("هفت خشت، هشت خشت، نه خشت", "7D 8D 9D"),
        ("۷ دل و ۸ دل و ۹ دل", "7H 8H 9H"),
        ("ده لو خشت، دولوی پیک، سه‌ی دل، شیش خاج", "TD 2S 3H 6C"),
        ("آسِ دل، بی‌بیِ پيك", "AH QS"),
        ("۴ ۵ ۶ پیک، شاه و سرباز دل", "4S 5S 6S KH JH"),
        ("۲ جوکر", "JK JK"),
        ("۷ گیشنیز و دو تا جوکر", "7C JK JK"),
        ("seven of hearts and eight of hearts", "7H 8H"),
        ("a king of clubs, the ten of spades & a joker", "KC TS JK"),
        ("PJ 2 jokers 4h", "JK JK JK 4H"),
        ("4-5-6♠ 789h", "4S 5S 6S 7H 8H 9H"),
        ("♠AKQ ♥ 10 9 JK ♦2", "AS KS QS TH 9H JK 2D"),
        ("پیک ۲ جوکر", "2S JK"),
        ("♠4 5♥", "4S 5H"),
        ("شاه دل و پیک و خشت", "KH KS KD"),
        ("سه تا شاه دل و پیک و خشت", "KH KS KD"),
        ("king of hearts, spades and clubs, 4h", "KH KS KC 4H"),
        ("three sevens of hearts, spades and clubs", "7H 7S 7C"),
        ("K♥♠♦ 7hsd", "KH KS KD 7H 7S 7D"),
        ("دوتا هفت دل", "7H 7H"),
        ("۲ تا شاه پیک و یه جفت آس دل", "KS KS AH AH"),
        ("two kings of hearts, two 7s of clubs", "KH KH 7C 7C"),
        ("2x 7h, 8♠ x2, joker ×2", "7H 7H 8S 8S JK JK"),
        ("a pair of queens of clubs", "QC QC"),
        ("1h 2h 3h", "AH 2H 3H"),
        ("۱ ۲ ۳ دل", "AH 2H 3H"),
        ("123s 10s", "AS 2S 3S TS"),
        ("hearts: 4 5 6", "4H 5H 6H"),
        ("دل: ۴ ۵ پیک: شاه", "4H 5H KS"),
        ("Printed Joker, 2 printed jokers, جوکر قرمز", "JK JK JK JK"),
        ("4 to 7 of hearts, jack through ace of clubs", "4H 5H 6H 7H JC QC KC AC"),
        ("۴ تا ۶ دل، از ۲ تا ۴ پیک", "4H 5H 6H 2S 3S 4S"),
        ("shah del o haft pik, dota dah khesht", "KH 7S TD TD"),
        ("My hand is: six seven eight of clubs", "6C 7C 8C"),
    ],
)
def test_cards_as_people_say_them(text, cards):
    assert [card.code for card in parse_cards(text)] == cards.split()


@pytest.mark.parametrize(
    ("text", "word", "reason"),
    [
        ("۷ دل ۸", "۸", "no-suit"),
        ("4h 5 6h", "5", "no-suit"),
        ("♠4 5 ♥6", "5", "no-suit"),
        ("a 7 of hearts", "a", "no-suit"),
        ("۵ جوکر ۷ پیک", "۵", "no-suit"),
        ("4 5 ♠ Hearts", "Hearts", "no-rank"),
        ("۴-۷ پیک", "۴-۷", "range"),
        ("۲ جوکر ۴ پیک", "۲", "count"),
        ("۲ تا ۷ دل", "۲ تا ۷ دل", "copies"),
        ("دو هفت دل", "دو هفت", "copies"),
        ("سه تا شاه دل و پیک", "سه تا شاه دل و پیک", "copies"),
        ("2x 7 8 of hearts", "2x 7 8 of hearts", "copies"),
        ("three kings", "kings", "no-suit"),
        ("1. 4 of hearts", "1.", "no-suit"),
    ],
)
def test_an_ambiguous_hand_is_refused_with_the_cause(text, word, reason):
    with pytest.raises(UnclearCard) as refusal:
        parse_cards(text)
    assert (refusal.value.text, refusal.value.reason) == (word, reason)


@pytest.mark.parametrize(
    ("text", "word"),
    [("۷ گشنيظ", "گشنيظ"), ("4h ۶x", "۶x"), ("7 of Harts", "Harts"), ("cat", "cat")],
)
def test_the_word_at_fault_is_named_as_it_was_typed(text, word):
    with pytest.raises(UnreadableCard) as refusal:
        parse_cards(text)
    assert refusal.value.text == word


@pytest.mark.parametrize("text", ["Q", "Q♠", "queens", "queen of hearts", "بی‌بی", "بی‌بی دل"])
def test_a_rank_as_people_type_it(text):
    assert parse_rank(text) == 12


def test_talk_does_not_resemble_cards():
    assert not any(
        map(resembles_cards, ["ah", "ash", "docs", "ha ha!", "that cat", "نه", "7", "❤️", "", "..."])
    )
    assert all(map(resembles_cards, ["۷ دل", "as ks", "4h 5h 6x", "۴-۷ پیک"]))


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
