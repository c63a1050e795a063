import pytest

from rummy import Match, Setup
from rummy.state import Ending
from tests.rummy.deals import SEED, at_table, changed, codes, legal, played, refused, timed_out


def classic(hand, *melds, **more):
    return at_table("classic", hand, *melds, **more)


@pytest.mark.parametrize(("seats", "size"), [(2, 10), (3, 7), (4, 7)])
def test_the_deal(seats, size):
    view = Match.start(Setup(seed=SEED, game="classic", seats=seats)).view(0)
    assert (view.hand_sizes, view.stock_size) == ((size,) * seats, 51 - size * seats)


def test_melds_are_laid_between_the_draw_and_the_discard_with_the_ace_low():
    match = classic("AS 2S 3S QS KS 7H 7D 7C")
    assert refused(match, "lay AS 2S 3S") == "draw-first"
    match = played(match, "draw")
    assert refused(match, "lay QS KS AS") == "not-a-meld"
    assert refused(match, "lay 8H 8D 8C") == "not-in-hand"
    assert len(played(match, "lay AS 2S 3S", "lay 7H 7D 7C", "discard KS").view(1).melds) == 2


def test_a_card_that_fits_two_melds_goes_where_the_player_says():
    match = played(classic("7S 8S KH", "4S 5S 6S", "7H 7D 7C", opened=False), "draw")
    assert {"add 7S 1", "add 7S 2"} <= set(legal(match))
    assert refused(played(match, "add 7S 2"), "add 8S 1") == "does-not-fit"
    assert refused(match, "add 7S 3") == "no-such-meld"


def test_lay_offs_chain_on_the_same_end():
    match = played(classic("7S 8S KH", "4S 5S 6S"), "draw", "add 7S 1", "add 8S 1")
    assert codes(match.round.melds[0].cards) == "4S 5S 6S 7S 8S"


@pytest.mark.parametrize("moves", [["lay 3C 4C 5C 6C"], ["lay 3C 4C 5C", "discard 6C"]])
@pytest.mark.parametrize(("opened", "points"), [(True, 20), (False, 40)])
def test_going_out_needs_no_discard_and_doubles_if_all_at_once(moves, opened, points):
    result = played(classic("4C 5C 6C", "7H 7D 7S", opened=opened), "draw", *moves).result
    assert (result.ending, result.points) == (Ending.WENT_OUT, (points, 0))
    assert result.doubled != opened


def test_a_turn_cannot_end_with_only_the_taken_card_in_hand():
    match = played(classic("4H 5H 6H", top="KS"), "take")
    assert refused(match, "discard KS") == "just-taken"
    assert refused(match, "lay 4H 5H 6H") == "only-taken-left"
    assert refused(classic("4H", top="KS"), "take") == "only-taken-left"
    match = played(classic("4H", "TS JS QS", top="KS"), "take")
    assert refused(match, "discard 4H") == "only-taken-left"
    assert timed_out(match).result.winner == 0


def test_a_time_out_drops_the_draft_and_lays_nothing():
    match = timed_out(played(classic("4H 5H 6H KS"), "draw", "lay 4H 5H 6H"))
    assert (match.round.melds, codes(match.round.hands[0])) == ((), "4H 5H 6H 3C")


@pytest.mark.parametrize(("total", "winners"), [(479, ()), (480, (0,))])
def test_the_first_to_500_wins(total, winners):
    match = played(changed(classic("4C 5C"), totals=(total, 490)), "draw", "lay 3C 4C 5C")
    assert match.winners == winners


def test_when_the_stock_runs_out_a_third_time_the_round_ends_with_no_score():
    match = Match.start(Setup(seed=SEED, game="classic"))
    while not match.result:
        match = timed_out(match)
    assert (match.result.ending, match.round.reshuffles) == (Ending.EXHAUSTED, 2)
    assert (match.round.turns, match.sheet) == (93, ((0, 0),))
