from dataclasses import replace
from itertools import permutations

import pytest

from rummy import Match, Setup, parse_cards
from rummy.games import GAMES
from rummy.games.common.plays import laid, opening_points
from rummy.moves import Lay, parse_move
from rummy.state import Ending, EventKind
from tests.rummy.deals import SEED, at_table, changed, codes, legal, played, refused, timed_out

RULES = GAMES["iranian"].rules


def iranian(hand, *melds, **more):
    return at_table("iranian", hand, *melds, **more)


def table(match):
    return [codes(meld.cards) for meld in match.round.melds]


def test_the_deal():
    view = Match.start(Setup(seed=SEED, game="iranian", seats=4)).view(0)
    assert (view.hand_sizes, view.stock_size, view.game.options) == ((14,) * 4, 51, {"opening": 51})


@pytest.mark.parametrize(
    ("meld", "points"),
    [
        ("AS 2S 3S", 6),
        ("QS KS AS", 31),
        ("AS AH JK", 33),
        ("JK 2S 3S", 6),
        ("2S 3S JK", 9),
        ("QS KS JK", 31),
        ("AS JK 3S 4S 5S 6S 7S 8S 9S TS JS QS", 75),
        ("3S 4S 5S 6S 7S 8S 9S TS JS QS JK AS", 93),
    ],
)
def test_what_a_meld_is_worth_towards_opening(meld, points):
    assert opening_points(laid(parse_cards(meld), RULES)) == points


@pytest.mark.parametrize(
    ("meld", "rule"),
    [("7H JK JK", "one-joker"), ("7H 7H 7S", "not-a-meld"), ("KS AS 2S", "not-a-meld")],
)
def test_what_is_no_meld(meld, rule):
    assert refused(played(iranian(meld), "draw"), f"lay {meld}") == rule


@pytest.mark.parametrize("meld", ["5H 6H JK", "KS AS JK", "AS 2S JK", "5H JK 7H 8H", "9S 9H JK"])
def test_a_meld_is_valid_in_any_order(meld):
    match = played(iranian(meld), "draw")
    for cards in permutations(parse_cards(meld)):
        assert sorted(played(match, Lay(cards)).round.melds[0].cards) == sorted(cards)


def test_the_player_picks_a_jokers_end():
    match = played(iranian("5H 6H JK KD", "8S 9S TS"), "draw")
    assert table(played(match, "lay JK 5H 6H"))[1] == "JK 5H 6H"
    assert table(played(match, "lay 5H 6H JK"))[1] == "5H 6H JK"
    assert table(played(match, "add JK 1 low")) == ["JK 8S 9S TS"]
    assert table(played(match, "add JK 1")) == ["8S 9S TS JK"]


def test_a_meld_takes_no_second_joker_and_a_run_no_fourteenth_card():
    whole = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"
    match = played(iranian("AS JK KD", whole, "5H 6H JK"), "draw")
    assert {refused(match, f"add {what}") for what in ("AS 1", "JK 1", "JK 2")} == {"does-not-fit"}


def test_opening_takes_51_in_one_turn_or_30_if_the_table_chose_so():
    fifty = "KS KH KD 2H 3H 4H 5H 6H 9D"
    assert refused(played(iranian(fifty, opened=False), "draw"), "lay KS KH KD") == (
        "opening-too-small"
    )
    assert played(iranian(fifty, opened=False, opening=30), "draw", "lay KS KH KD", "discard 9D")
    match = played(iranian(fifty, opened=False, stock="AH"), "draw", "lay KS KH KD")
    assert refused(match, "discard 9D") == "opening-too-small"
    assert played(match, "lay AH 2H 3H 4H 5H 6H", "discard 9D").result.winner == 0


def test_adding_waits_for_the_opening_but_may_follow_in_the_same_turn():
    match = played(iranian("KS KH KD 7S 7H 7D 4C 9D", "5C 6C 7C", opened=False), "draw")
    match = played(match, "lay KS KH KD")
    assert refused(match, "add 4C 1") == "not-open"
    assert table(played(match, "lay 7S 7H 7D", "add 4C 1"))[0] == "4C 5C 6C 7C"


def test_a_joker_is_won_from_a_run_by_its_card_and_may_stay_in_hand():
    match = played(iranian("6H 8H", "5H JK 7H"), "draw")
    assert refused(match, "swap 8H 1") == "not-the-jokers-card"
    match = played(match, "swap 6H 1", "discard 8H")
    assert (table(match), codes(match.round.hands[0])) == (["5H 6H 7H"], "3C JK")


def test_a_joker_is_won_from_a_set_by_completing_its_four_suits():
    match = played(iranian("9D 9C", "9S 9H JK"), "draw")
    assert refused(match, "swap 9D 1") == "not-the-jokers-card"
    assert table(played(match, "add 9D 1", "swap 9C 1")) == ["9S 9H 9D 9C"]


def test_a_taken_card_must_go_on_the_table_and_its_twin_may_then_be_discarded():
    assert refused(iranian("8H 9D 2S", top="8H"), "take") == "must-use-taken"
    match = played(iranian("8H 9D 2S", "5H 6H 7H", top="8H"), "take")
    assert refused(match, "discard 9D") == "must-use-taken"
    assert refused(match, "discard 8H") == "just-taken"
    assert played(match, "add 8H 1", "discard 8H").turn == 1


def test_a_play_that_strands_the_taken_card_is_refused():
    match = played(iranian("5H 6H 6S 6D KD", top="7H"), "take")
    assert refused(match, "lay 6S 6H 6D") == "must-use-taken"


def test_a_card_may_be_taken_for_a_joker_that_is_yet_to_be_won():
    match = played(iranian("9D 9C KH 2S", "9S 9H JK", top="KS"), "take")
    assert table(timed_out(match)) == ["9S 9H 9D 9C", "KS KH JK"]


def test_every_turn_ends_with_a_discard():
    assert refused(played(iranian("4C 5C"), "draw"), "lay 3C 4C 5C") == "keep-a-discard"


def test_a_draft_is_private_and_can_be_undone_but_the_draw_cannot():
    drawn = played(iranian("5H 6H 8D 9D KD", "5D 6D JK", top="7H"), "take")
    match, events = drawn.apply(0, parse_move("lay 5H 6H 7H"))
    match = played(match, "add 8D 1")
    assert (events, len(match.view(0).draft), match.view(0).drawn) == ((), 2, None)
    assert (match.view(1), match.view(None)) == (drawn.view(1), drawn.view(None))
    assert played(match, "undo", "undo").round == drawn.round
    assert refused(drawn, "undo") == "nothing-to-undo"
    _, events = match.apply(0, parse_move("discard KD"))
    assert [(e.kind, e.meld) for e in events] == [
        (EventKind.LAID, 1),
        (EventKind.ADDED, 0),
        (EventKind.DISCARDED, None),
    ]


def test_a_time_out_drops_the_draft_and_finishes_with_the_fewest_plays():
    match = iranian("9S TS JS QS KS 4H 4D 4C 7H 7D 7C 2D", top="AS", opened=False)
    match = played(match, "take", "lay 4H 4D 4C", "lay 7H 7D 7C")
    assert not any(move.startswith("discard") for move in legal(match))
    assert table(timed_out(match)) == ["9S TS JS QS KS AS"]


def test_going_out_scores_minus_30_and_the_others_their_cards():
    match = iranian("4C 5C 9D")
    match = changed(match, hands=(match.round.hands[0], parse_cards("AH KD 4S JK")))
    result = played(match, "draw", "lay 3C 4C 5C", "discard 9D").result
    assert (result.ending, result.points, result.doubled) == (Ending.WENT_OUT, (-30, 40), False)


def test_opening_and_going_out_at_once_doubles_everything():
    match = changed(iranian("9S TS JS QS KS AS"), history=())
    result = played(match, "draw", "lay 9S TS JS QS KS AS", "discard 3C").result
    assert (result.points, result.doubled, result.unopened) == ((-60, 200), True, (1,))


def test_when_the_stock_runs_out_a_third_time_all_score_as_losers():
    match = changed(iranian("4S 9D", opened=False), stock=parse_cards("3C"), reshuffles=2)
    result = played(match, "draw", "discard 3C").result
    assert (result.ending, result.winner, result.points) == (Ending.EXHAUSTED, None, (100, 30))


@pytest.mark.parametrize(("before", "winners"), [(3, ()), (4, (0,))])
def test_the_lowest_total_after_five_rounds_wins(before, winners):
    match = replace(iranian("4C 5C 9D"), sheet=((0, 0),) * before)
    assert played(match, "draw", "lay 3C 4C 5C", "discard 9D").winners == winners
