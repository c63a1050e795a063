"""The six habits of good play, as hard shows them."""

from rummy import JOKER, Discard, Take, parse_cards
from rummy.games.rummy.players import WEIGHTS
from rummy.players import choose, values
from rummy.players.learned.network import load
from rummy.players.learned.observation import observe
from rummy.players.learned.opponent_network import infer
from rummy.players.learned.variant import variant_of
from tests.rummy.games.rummy.players.positions import discard, seen, views


def rather_throws(view, one, other):
    worth = values(view, 0)
    return worth[discard(one)] > worth[discard(other)]


def test_it_takes_jokers_and_keeps_them():
    assert choose("hard", seen("AS 4S 7S TS 2H 5H 8H JH 3D 6D 9D QD KC", "JK"), 0) == Take()
    holding = [view for seed in range(6) for view in views(2, seed) if JOKER in view.hand]
    assert len(holding) > 50
    assert Discard(JOKER) not in {choose("hard", view, 0, effort=0.1) for view in holding}


def test_it_builds_a_place_for_a_joker():
    view = seen("AS 4S 7S TS 2H 5H 8H JH 3D 6D 9D QD JK", "7H")
    assert choose("hard", view, 0) == Take()


def test_it_sheds_a_lone_ten_point_card_early():
    view = seen("2S 3S 4S 9H 9D 6D 7D KC 3C 5H 6H 8S 2D", "JS 4C", "draw")
    assert choose("hard", view, 0) == discard("KC")


def test_it_prefers_middle_cards():
    view = seen("2S 3S 4S 5H 6H 7H 2D 3D 4D KC TS 6C 7C", "8D 2H", "draw")
    assert rather_throws(view, "KC", "TS")


def test_it_looks_at_both_ends_of_an_ace():
    for partner in ("2C", "KC"):
        view = seen(f"4S 5S 6S 7H 8H 9H 4D 5D 6D AC {partner} JS 3H", "8S TD", "draw")
        assert rather_throws(view, "JS", "AC")


def test_it_does_not_feed_the_rank_that_an_opponent_took():
    def after_taking(bait):
        hand = f"2S 3S 4S 5H 6H 7H 2D 3D 6C 7C KS JH {bait}"
        moves = "draw", f"discard {bait}", "take", "discard 8D", "draw"
        return seen(hand, "9S 2C 4C", *moves, theirs="8D")

    assert rather_throws(after_taking("KD"), "JH", "KS")
    assert rather_throws(after_taking("JD"), "KS", "JH")


def test_it_does_not_feed_the_suit_that_an_opponent_took():
    def after_taking(bait):
        hand = f"2S 3S 4S 2H 3H 4H 2D 3D 5C 6C JS QH {bait}"
        moves = "draw", f"discard {bait}", "take", "discard 7D", "draw"
        return seen(hand, "8C 2C 5D", *moves, theirs="7D")

    assert rather_throws(after_taking("TS"), "QH", "JS")
    assert rather_throws(after_taking("KH"), "JS", "QH")


def test_near_100_it_gives_up_a_chance_to_declare_for_a_small_loss():
    def thrown(totals):
        hand = "7S 8S 9S TS 9H TH JH KS KH KC 7D 8D 2C"
        moves = "draw", "discard QC", "take", "discard 4C", "draw"
        return choose("hard", seen(hand, "QS QC 3H", *moves, theirs="4C", totals=totals), 0)

    assert thrown((0, 0)) in (discard("2C"), discard("3H"))
    assert thrown((86, 90)) == discard("8D")


def test_of_two_pairs_it_would_break_the_one_whose_cards_are_gone():
    def after(one, other):
        hand = f"2S 3S 4S 5H 6H 7H 2D 3D QC QD KS KH {one}"
        moves = "draw", f"discard {one}", "draw", f"discard {other}", "draw"
        return seen(hand, "8C 4D 9C 2C", *moves, theirs=other)

    assert rather_throws(after("QS", "QH"), "QD", "KS")
    assert rather_throws(after("KD", "KC"), "KS", "QD")


def test_cards_that_an_opponent_had_no_use_for_are_likelier_in_the_stock():
    hand = "2S 3S 4S 5H 6H 7H 2D 3D 2C 4C 6S KH QS"
    view = seen(hand, "8C 4D", "draw", "discard QS", "take", "discard JH", theirs="JH")
    stock = infer(observe(view), variant_of(view.game, view.seats), load(WEIGHTS).opponent).stock
    jack, queen = parse_cards("JD QD")
    assert stock[jack] > 1.3 * stock[queen]
