from random import Random

import pytest

from rummy import JOKER, Card, arrange, best_discard, parse_cards
from rummy.cards import deck, without
from rummy.melds import as_meld
from tests.exhaustive import exhaustive_penalty, is_meld, points
from tests.shared import cases


def hard_hand(rng, size):
    """Few ranks and suits, so that melds overlap; often both ends of the ace and many jokers."""
    low = rng.choice([10, 11, 12, rng.randint(1, 13)])
    ranks = range(low, low + rng.choice([4, 6, 7, 9]))
    suits = rng.sample(range(4), rng.randint(2, 4))
    pool = [Card.of(rank, suit) for rank in ranks for suit in suits] * 2
    jokers = rng.choice([0, 1, 1, 2, 3, 4, 4])
    strays = rng.sample(deck(1, jokers=0), rng.randint(0, 4))
    return tuple([JOKER] * jokers + strays + rng.sample(pool, size - jokers - len(strays)))


def check(hand, expected):
    best = arrange(hand)
    assert best.penalty == expected == sum(map(points, best.unmelded)), hand
    assert sorted(best.melded + best.unmelded) == sorted(hand)
    assert all(is_meld(meld.cards) for meld in best.melds)


@pytest.mark.parametrize(
    ("hand", "penalty"),
    [
        ("KS AS 2S 5H 5D 9C 9H JD 3C 7D QH 4D 8S", 92),
        ("4S 5S 6S 7S 2H 2D 2C 9D TD JD KC 7H JK", 10),
        ("AS 4S 7S TS 2H 5H 8H JH 3D 6D 9D QD JK", 104),
        ("7H 7H 7S 2C 5C 9C KC 3D 6D JD 4S QS AH", 69),
        ("QS KS AS AS 2S 3S 5H 9H KH 4D 8D JC 6C", 52),
        ("2S 2H 2D 2C 7S 7H 7D 7C KS KH KD KC JK", 2),
        ("JK JK JK", 60),
        ("JK JK JK JK 9D", 0),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS", 0),
        ("", 0),
    ],
)
def test_the_smallest_penalty(hand, penalty):
    check(parse_cards(hand), penalty)


def test_it_agrees_with_the_case_file():
    for case in cases("rummy-penalties"):
        check(parse_cards(case["hand"]), case["penalty"])


def test_it_agrees_with_exhaustive_search_on_hard_hands():
    rng = Random(1)
    for size in [13] * 120 + [9] * 1000:
        hand = hard_hand(rng, size)
        check(hand, exhaustive_penalty(hand))


def test_the_best_discard_is_the_best_legal_one():
    rng = Random(2)
    for size in [14] * 8 + [9] * 100:
        hand = hard_hand(rng, size)
        barred = rng.choice([best_discard(hand)[0], rng.choice(hand), None])
        left = {card: exhaustive_penalty(without(hand, card)) for card in set(hand) - {barred}}
        card, penalty = best_discard(hand, barred)
        assert left[card] == penalty == min(left.values())


def test_on_a_tie_the_dearer_card_goes_and_a_joker_last():
    assert best_discard(parse_cards("7S 8S 9S TS JK")) == (*parse_cards("TS"), 0)


def test_runs_that_touch_are_shown_as_one():
    assert len(arrange(parse_cards("2S 3S 4S 5S 6S 7S 8S")).melds) == 1


def test_a_meld_never_depends_on_the_order_of_its_cards():
    rng = Random(3)
    for _ in range(3000):
        cards = rng.sample(hard_hand(rng, 9), rng.randint(2, 6))
        assert bool(as_meld(cards)) == is_meld(cards)
        assert as_meld(cards) == as_meld(reversed(cards))
