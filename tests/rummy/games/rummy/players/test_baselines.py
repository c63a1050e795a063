from random import Random

import pytest

from rummy import JOKER, Declare, Discard, Draw, Take, best_discard
from rummy.cards import CARDS, deck, without
from rummy.games import GAMES
from rummy.players import ROSTERS
from rummy.state import Phase
from tests.rummy.games.rummy.players.positions import discard, seen, views

PLAYERS = ROSTERS["rummy"].names
PAIRS = "2S 3S 4S 9H 9D 9C 6D 7D KS QH 3C 5H JC"


def move(name, view, seed=0):
    return ROSTERS["rummy"].player(name).move(view, Random(seed))


@pytest.mark.parametrize("name", PLAYERS)
def test_everyone_declares_when_they_can(name):
    view = seen("2S 3S 4S 5S 9H 9D 9C KS KH KC 6D 7D QH", "2C 8D", "draw")
    assert move(name, view) == Declare()


@pytest.mark.parametrize("name", PLAYERS)
def test_no_one_throws_a_joker_that_has_no_meld_yet(name):
    view = seen("AS 4S 7S TS 2H 5H 8H JH 3D 6D 9D QD JK", "2C KC", "draw")
    assert Discard(JOKER) not in {move(name, view, seed) for seed in range(40)}


@pytest.mark.parametrize("name", ["greedy", "lookahead"])
@pytest.mark.parametrize(
    ("top", "wanted"), [("JK", Take()), ("8D", Take()), ("5S", Take()), ("2H", Draw())]
)
def test_a_baseline_takes_only_a_joker_or_a_card_that_melds(name, top, wanted):
    assert move(name, seen(PAIRS, top)) == wanted


def test_a_fourth_card_for_a_meld_is_taken_and_a_mere_pair_is_not():
    assert move("greedy", seen("3S 4S 5S 9H 9D 9C KS KH KC 6D 7D 8D 2C", "6S")) == Take()
    assert move("greedy", seen("3S 4S 5S 9H 9D 9C KS KH KC 6D 7D 8D 2C", "3C")) == Draw()


def test_of_equal_discards_the_dearer_goes():
    assert move("greedy", seen(PAIRS, "2H 8C", "draw")) in map(discard, ("KS", "QH", "JC"))


@pytest.mark.parametrize("seats", [2, 4])
def test_greedy_leaves_the_lowest_penalty(seats):
    for view in (view for seed in range(5) for view in views(seats, seed, "greedy")):
        if isinstance(made := move("greedy", view), Discard):
            assert made.card == best_discard(view.hand, view.barred)[0]


def test_lookahead_leaves_the_lowest_expected_penalty():
    def expected(view, card):
        hand, unseen = without(view.hand, card), GAMES["rummy"].unseen(view)
        draws = [each for each in CARDS[:JOKER] if unseen[each]]
        return sum(best_discard((*hand, drawn))[1] or -15 for drawn in draws)

    late = [view for view in views(2, seed=3) if view.phase == Phase.DISCARD][-4:-1]
    for view in late:
        costs = {card: expected(view, card) for card in set(view.hand) - {view.barred, JOKER}}
        assert costs[move("lookahead", view).card] == min(costs.values())


def test_a_card_that_an_opponent_took_is_not_unseen():
    view = seen(PAIRS, "2H 8C", "draw", "discard KS", "take", "discard AD", theirs="AD")
    gone = (*view.hand, *view.discards, discard("KS").card)
    left = without(deck(1, jokers=2), *gone)
    assert GAMES["rummy"].unseen(view) == [left.count(card) for card in CARDS]


def test_easy_sometimes_overlooks_a_discard_but_takes_no_useless_one():
    assert {move("easy", seen(PAIRS, "8D"), seed) for seed in range(20)} == {Draw(), Take()}
    assert {move("easy", seen(PAIRS, "2H"), seed) for seed in range(20)} == {Draw()}
    assert {move("medium", seen(PAIRS, "8D"), seed) for seed in range(20)} == {Take()}


def test_easy_clings_to_a_king_that_medium_sheds():
    view = seen("2S 3S 4S 9H 9D 9C QS QH QD KC 8S 2D 5H", "2H 3C", "draw")
    assert (move("easy", view), move("medium", view)) == (discard("8S"), discard("KC"))


def test_medium_keeps_a_pair_that_greedy_breaks():
    view = seen("2S 3S 4S 9H 9D 9C 4D 5D 6D KC KH 8S 2H", "7H 3C", "draw")
    assert (move("medium", view), move("greedy", view)) == (discard("8S"), discard("KC"))
