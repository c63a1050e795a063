import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummy import UnreadableCard, parse_cards
from rummy.calculator import ImpossibleHand, parse_query, solve
from rummy.games import GAMES


@pytest.mark.parametrize(
    ("game", "wild", "hand", "penalty", "discard"),
    [
        ("rummy", None, "7H 7H 7S KC", 10, None),
        ("rummy", None, "4S 5S 6S 7S 2H 2D 2C 9D TD JD KC 7H JK 5C", 5, "KC"),
        ("gin", None, "QS KS AS", 21, None),
        ("classic", None, "AS 2S 3S 7H 7D 7C 9C TC JC 4D KH", 4, "KH"),
        ("indian", 5, "TH 9C KD 6C 8C 8H 9H 5D 8S 8D JH 5S 3H", 13, None),
        ("indian", None, "2S 3S 4S 5H 6H JK 9D TD JD KS KH KC 7C KD", 0, "7C"),
        ("iranian", None, "AH JK JK", 41, None),
        ("iranian", None, "2S 3S 4S 5S 6S 7S 8S JK JK JK 9H 9D 9C KD AC", 10, "AC"),
    ],
)
def test_a_hand_is_arranged_and_one_card_over_is_discarded(game, wild, hand, penalty, discard):
    best = solve(parse_cards(hand), game, wild)
    assert (best.arrangement.penalty, best.discard and best.discard.code) == (penalty, discard)


@pytest.mark.parametrize(
    ("game", "wild", "hand", "reason", "says"),
    [
        ("poker", None, "AS", "unknown-game", "'poker'"),
        ("rummy", None, "", "empty", "no cards"),
        ("gin", None, "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS", "too-many-cards", "12 cards"),
        ("gin", None, "AS AS", "too-many-copies", "A♠ appears 2 times"),
        ("rummy", None, "AS AS AS", "too-many-copies", "only 2"),
        ("indian", 2, "JK JK JK", "too-many-jokers", "only 2"),
        ("classic", None, "JK", "no-jokers", "classic"),
        ("rummy", 5, "AS", "no-wild-rank", "rummy"),
        ("indian", 14, "AS", "not-a-rank", "13"),
    ],
)
def test_an_impossible_hand_is_refused_with_its_reason(game, wild, hand, reason, says):
    with pytest.raises(ImpossibleHand, match=says) as refusal:
        solve(parse_cards(hand), game, wild)
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    ("text", "game", "wild"),
    [
        ("7H 8H", "rummy", None),
        ("Rummy: 7H 8H", "rummy", None),
        ("7H 8H Gin Rummy", "gin", None),
        ("Iranian 14-card 7H 8H", "iranian", None),
        ("indian wild 10 7H 8H", "indian", 10),
        ("wild joker Q♥ 7H 8H", "indian", 12),
        ("cut card: queen of spades, 7H 8H", "indian", 12),
        ("7H 8H, fives are wild", "indian", 5),
        ("جوکر=۹ پیک، ۷ دل ۸ دل", "indian", 9),
        ("7H 8H, wild=K", "indian", 13),
        ("جین رامی ۷ دل، ۸ دل", "gin", None),
        ("رامی چهارده برگی ۷ دل ۸ دل", "iranian", None),
        ("رامی ۱۳ برگی رایج جوکر=بی‌بی ۷ دل ۸ دل", "indian", 12),
    ],
)
def test_a_question_may_name_its_game_and_wild_rank(text, game, wild):
    assert parse_query(text) == (parse_cards("7H 8H"), game, wild)


_PIECES = ["gin", "indian", "rummy", "wild", "جوکر", "جین", "=", ":", " ", "7", "K", "H", "♠", "ﷺ"]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.text() | st.lists(st.sampled_from(_PIECES), max_size=30).map("".join))
def test_any_question_is_solved_or_refused(text):
    with contextlib.suppress(UnreadableCard, ImpossibleHand):
        question = parse_query(text)
        solved = solve(*question)
        best, discard = solved.arrangement, [solved.discard] if solved.discard else []
        assert sorted([*best.melded, *best.unmelded, *discard]) == sorted(question.cards)


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_a_game_answers_to_each_of_its_names(game):
    for name in (game.name, *game.aliases):
        assert parse_query(f"{name.upper()} 7H").game == game.name
