from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from rummy import Card, parse_cards
from rummy.cards import without
from rummy.games import GAMES
from rummy.games.gin.solver import arrange_defence, arrange_knock
from rummy.melds import as_meld
from rummy.state import Ending, Phase
from tests.rummy.deals import changed, codes, dealt, legal, played, refused, timed_out
from tests.shared import cases

GIN = GAMES["gin"]
NEARLY = "2S 3S 4S 7H 7D 7C 9D TD JD 5C"
JUNK = "AH 3H 6S 8S 9H JH KH 2D 4C QC"  # 63


def gin(mine=NEARLY, theirs=JUNK, rest="KS QS"):
    return dealt("gin", mine, theirs, rest=rest)


def test_the_face_up_card_is_offered_to_both_and_then_the_starter_must_draw():
    match = gin()
    assert (match.view(0).hand_sizes, match.view(0).stock_size) == ((10, 10), 31)
    assert refused(match, "draw") == "take-or-pass"
    match = played(match, "pass")
    assert (match.turn, legal(match)) == (1, ["pass", "take"])
    assert played(match, "take", "discard QC").turn == 0
    match = played(match, "pass")
    assert (match.turn, refused(match, "take")) == (0, "offer-passed")
    assert refused(match, "pass") == "nothing-offered"
    assert legal(played(match, "draw", "discard QS")) == ["draw", "take"]


def test_a_time_out_passes_the_offer_and_never_knocks():
    match = timed_out(gin(NEARLY.replace("5C", "5S")))
    assert (match.turn, match.round.phase) == (1, Phase.OFFER)
    match = timed_out(timed_out(match))
    assert (match.result, match.turn, match.round.top.code) == (None, 1, "QS")


def test_a_knock_leaves_ten_or_less_and_scores_the_difference():
    match = played(gin(), "take")
    assert refused(match, "knock 2S") == "too-much-to-knock"
    assert refused(match, "knock KS") == "just-taken"
    result = played(match, "knock 5C").result
    assert (result.ending, result.knocker, result.points) == (Ending.KNOCKED, 0, (53, 0))


def test_eleven_is_too_much():
    match = played(gin("2S 3S 4S 5S 7H 7D 7C 7S AC TD"), "take")
    assert refused(match, "knock TD") == "too-much-to-knock"


def test_gin_adds_25_and_takes_no_lay_offs():
    result = played(gin(rest="5S"), "take", "knock 5C").result
    assert (result.ending, result.bonus, result.points) == (Ending.GIN, 25, (88, 0))
    assert not result.hands[1].laid_off


def test_gin_is_never_undercut():
    result = played(
        gin(theirs="AH 2H 3H 4H KH KD KC 8C 9C TC", rest="5S"), "take", "knock 5C"
    ).result
    assert (result.ending, result.points) == (Ending.GIN, (25, 0))


def test_big_gin_adds_31_and_needs_all_eleven():
    assert refused(played(gin(rest="5S"), "take"), "declare") == "not-all-melded"
    result = played(gin(NEARLY.replace("5C", "QD"), rest="5S"), "take", "declare").result
    assert (result.ending, result.bonus, result.points) == (Ending.BIG_GIN, 31, (94, 0))


@pytest.mark.parametrize(("loose", "points"), [("5D", 25), ("2D", 28)])
def test_the_same_count_or_less_undercuts(loose, points):
    match = gin(theirs=f"AH 2H 3H KH KD KC 8C 9C TC {loose}")
    result = played(match, "pass", "pass", "draw", "knock QS").result
    assert (result.ending, result.winner, result.knocker) == (Ending.UNDERCUT, 1, 0)
    assert result.points == (0, points)


def test_lay_offs_chain_on_the_same_end():
    match = gin(theirs="5S 6S QD KD 4C AH 3H 9H JH QC")
    hand = played(match, "pass", "pass", "draw", "knock QS").result.hands[1]
    assert {each.card for each in hand.laid_off} == set(parse_cards("5S 6S QD KD"))
    assert hand.penalty == 37


def test_the_match_bonus_goes_to_the_winner_after_an_undercut():
    match = changed(gin(theirs="AH 2H 3H KH KD KC 8C 9C TC 5D"), totals=(0, 80))
    match = played(match, "pass", "pass", "draw", "knock QS")
    assert (match.winners, match.final_totals) == ((1,), (0, (105 + 25 + 100) * 2))


def test_a_shutout_doubles_all_that_came_before_it():
    sheet = [(42, 0), (84, 0)]
    lines = [(each.reason, each.points) for each in GIN.bonuses((126, 0), sheet)]
    assert lines == [("rounds-won", 50), ("match-won", 100), ("shutout", 276)]
    assert GIN.final_totals((126, 0), sheet) == (552, 0)


def test_a_short_match_that_ends_level_has_no_match_bonus():
    assert GIN.final_totals((20, 20), [(8, 0), (0, 20), (12, 0)]) == (70, 45)


def test_the_first_to_100_wins_even_if_the_losers_sheet_is_higher():
    match = replace(changed(gin(rest="5S"), totals=(12, 99)), sheet=((12, 0), *[(0, 11)] * 9))
    match = played(match, "take", "knock 5C")
    assert (match.winners, match.final_totals) == ((0,), (250, 324))


def test_a_discard_that_leaves_two_in_the_stock_voids_the_round_but_a_knock_stands():
    match = played(gin(), "pass", "pass")
    match = played(changed(match, stock=match.round.stock[-3:]), "draw")
    assert played(match, "knock QS").result.winner == 0
    void = played(match, "discard QS")
    assert (void.result.ending, void.sheet, void.next_round().round.number) == (Ending.VOID, (), 1)


def test_the_knocker_shows_the_melds_that_take_the_fewest_cards():
    sets = arrange_knock(parse_cards("AS 5S 6S 7S 5C 6C 7C 5D 6D 7D")).melds
    assert [meld.kind for meld in sets] == ["set"] * 3


@cache
def least_after_lay_offs(hand, melds):
    """Lay off one card at a time, in every order."""
    counts = [GIN.arrange(hand).penalty]
    for card in hand:
        for meld in melds:
            if as_meld((*meld, card), GIN.rules):
                grown = melds - {meld} | {tuple(sorted((*meld, card)))}
                counts.append(least_after_lay_offs(without(hand, card), grown))
    return min(counts)


def test_the_defence_agrees_with_trying_every_lay_off():
    rng = Random(1)
    for _ in range(120):
        low = rng.randint(1, 7)
        cards = rng.sample([Card.of(low + i, suit) for i in range(7) for suit in range(4)], 20)
        knock, hand = arrange_knock(tuple(cards[:10])), tuple(cards[10:])
        assert knock.penalty == GIN.arrange(tuple(cards[:10])).penalty
        assert all(set(a.cards).isdisjoint(b.cards) for a, b in combinations(knock.melds, 2))
        melds = frozenset(meld.cards for meld in knock.melds)
        assert arrange_defence(hand, knock.melds).penalty == least_after_lay_offs(hand, melds)


def test_it_agrees_with_the_case_file():
    for case in cases("gin-penalties"):
        hand = parse_cards(case["hand"])
        assert GIN.arrange(hand).penalty == arrange_knock(hand).penalty == case["penalty"]


def peer_answers(case):
    hand, expected = parse_cards(" ".join(case["cards"])), case["expected"]
    if "is_meld" in expected:
        return {"is_meld": bool(as_meld(hand, GIN.rules))}
    if "min_deadwood" in expected:
        return {"min_deadwood": GIN.arrange(hand).penalty}
    if "min_deadwood_after_discard" in expected:
        left = without(hand, GIN.best_discard(hand, None))
        return {"min_deadwood_after_discard": GIN.arrange(left).penalty}
    if "final_totals" in expected:
        sheet = [(0, points) if seat else (points, 0) for seat, points in case["hands_won"]]
        totals = tuple(map(sum, zip(*sheet, strict=True)))
        return {"final_totals": list(GIN.final_totals(totals, sheet))}
    match = changed(gin(), phase=Phase.DISCARD, hands=(hand, parse_cards(JUNK)))
    if "knock_discards" in expected:
        return {"knock_discards": [move[-2:] for move in legal(match) if "knock" in move]}
    defender, spare = parse_cards(" ".join(case["defender"])), Card.of(12, 2)
    result = played(changed(match, hands=((*hand, spare), defender)), "knock QD").result
    shown = {codes(sorted(meld.cards)) for meld in result.hands[0].melds}
    assert shown == {codes(sorted(parse_cards(" ".join(m)))) for m in case["knocker_melds"]}
    bonuses = {key: value for key, value in expected.items() if key.endswith("_bonus")}
    return bonuses | {
        "knocker_deadwood": result.hands[0].penalty,
        "defender_deadwood": result.hands[1].penalty,
        "winner": ["knocker", "defender"][result.winner],
        "points": max(result.points) - result.bonus + sum(bonuses.values()),
    }


def test_it_agrees_with_other_projects_cases():
    for case in cases("peer-cases"):
        if case["variant"] == "gin":
            assert peer_answers(case) == case["expected"], case
