from random import Random

import numpy as np
import pytest

from rummy import best_discard, parse_cards
from rummy.cards import deck, without
from rummy.games import GAMES
from rummy.players.learned.compiled import compiled
from rummy.players.learned.draw_analysis import analyse_draws, penalties, scores
from rummy.players.learned.variant import variant_of
from rummy.solver import penalty

RUMMY = variant_of(GAMES["rummy"], 4)
DECK = deck(2, jokers=4)
POOLS = {
    "any": DECK,
    "one suit": [card for card in DECK if card.suit in (0, 4)],
    "three ranks": [card for card in DECK if card.rank in (0, 1, 2, 13)],
    "round the corner": [c for c in DECK if c.suit in (0, 1, 4) and not 4 < c.rank < 11],
}


def counts(cards):
    return np.bincount(cards, minlength=53)


@pytest.mark.parametrize("pool", POOLS)
def test_each_discard_leaves_what_the_solver_says(pool):
    rng = Random(1)
    for _ in range(30):
        hand = rng.sample(POOLS[pool], 14)
        left = penalties(counts(hand), RUMMY)
        assert [left[card] for card in hand] == [penalty(without(hand, card)) for card in hand]


@pytest.mark.parametrize("pool", POOLS)
def test_each_draw_leads_where_the_solver_says(pool):
    rng = Random(2)
    for _ in range(5):
        hand = rng.sample(POOLS[pool], 13)
        found = analyse_draws(counts(hand), RUMMY)
        assert found.penalty == penalty(hand)
        for card in set(without(DECK, *hand)):
            assert found.penalty_after[card] == best_discard((*hand, card))[1], (hand, card)


def test_the_cards_that_would_declare_are_known():
    found = analyse_draws(counts(parse_cards("2S 3S 4S 5S 9H 9D 9C KS KH KC 6D 7D QH")), RUMMY)
    assert (found.fewest, list(found.loose)) == (3, list(parse_cards("QH 7D 6D")))
    assert list(np.flatnonzero(found.fewest_after == 0)) == list(parse_cards("5D 8D JK"))


@pytest.mark.parametrize("pool", POOLS)
@pytest.mark.parametrize("name", ["gin", "indian"])
def test_a_relative_is_counted_and_won_as_its_rules_say(name, pool):
    game, rng = GAMES[name], Random(3)
    deck = [card for card in game.deck(2) if card in POOLS[pool]]
    for _ in range(8):
        cut, *hand = rng.sample(deck, 1 + game.hand_size(2))
        found = analyse_draws(counts(hand), variant_of(game, 2, cut))
        assert min(found.score, 80) == min(game.arrange(tuple(hand), cut).penalty, 80), (hand, cut)
        for card in rng.sample(without(deck, cut, *hand), 1):
            kept = without((*hand, card), game.best_discard((*hand, card), None, cut))
            wins = not game.arrange(kept, cut).penalty
            assert (found.penalty_after[card] == 0) == wins, (hand, cut, card)


@pytest.mark.parametrize("pool", POOLS)
def test_each_indian_discard_leaves_what_the_rules_count(pool):
    game, rng = GAMES["indian"], Random(4)
    for _ in range(4):
        cut, *hand = rng.sample([card for card in game.deck(2) if card in POOLS[pool]], 15)
        left = scores(counts(hand), variant_of(game, 2, cut))
        for card in (card for card in hand if not game.is_wild(card, cut)):
            assert min(left[card], 80) == min(game.arrange(without(hand, card), cut).penalty, 80)


def test_code_that_cannot_be_cached_still_compiles():
    nowhere = {}
    exec("def double(number): return 2 * number", nowhere)
    assert compiled(nowhere["double"])(21) == 42
