from functools import cache
from itertools import combinations
from random import Random

import pytest

from rummy import JOKER, Card, parse_cards
from rummy.cards import without
from rummy.games.indian.solver import Lack, arrange, as_wild, count
from rummy.melds import as_run, as_set
from rummy.notation import parse_rank
from rummy.state import Ending
from tests.rummy.deals import changed, codes, dealt, legal, played, refused, timed_out
from tests.shared import cases

NEARLY = "2S 3S 4S 5H 6H 8C 9D TD JD KS KH KC 7C"
JUNK = "AS 5S 7S TS 2H 4H 9H JH 3D 6D QD 2C 9C"


def indian(mine=NEARLY, up="QC", cut="8D", stock="4C", seats=2):
    others = [JUNK] * (seats - 1)
    return dealt("indian", mine, *others, rest=f"{up} {cut} {stock}")


def test_the_cut_card_stays_out_of_play_and_a_cut_joker_makes_aces_wild():
    match = indian(cut="JK")
    view = match.view(None)
    assert (view.cut, view.stock_size, match.game.wild_rank(view.cut)) == (JOKER, 106 - 28, 1)


@pytest.mark.parametrize("card", ["JK", "8S"])
def test_a_wild_discard_can_be_taken_only_as_the_first_face_up_card(card):
    assert "take" in legal(indian(up=card))
    assert "take" in legal(played(indian(up=card, seats=3), "drop"))
    assert refused(played(indian(stock=card), "draw", f"discard {card}"), "take") == "wild-discard"


@pytest.mark.parametrize("move", ["declare", "discard 7C"])
def test_declaring_wins_and_a_loser_pays_80_at_most(move):
    result = played(indian(up="KD"), "take", move).result
    assert (result.ending, result.points) == (Ending.DECLARED, (0, 80))
    assert [meld.pure for meld in result.hands[0].melds].count(True) == 2


@pytest.mark.parametrize(
    ("hand", "rule"),
    [
        ("2S 3S 8H 5H 6H 8C 9D 9S 9H KS KH KC 7C", "no-pure-run"),
        ("2S 3S 4S 5H 5D 5C 9D 9S 9C KS KH KC 7C", "no-second-run"),
        ("2S 3S 4S 5H 6H 7H 9D 9D 9C KS KH KC 7C", "not-all-melded"),
    ],
)
def test_a_declaration_is_refused_for_what_it_lacks(hand, rule):
    match = played(indian(hand, up="KD"), "take")
    assert refused(match, "declare") == rule
    assert not played(match, "discard 7C").result


@pytest.mark.parametrize(
    ("hand", "penalty", "lacks"),
    [
        # The long run counts least, but 8♠ could leave it and make a second with 2♥ 3♥.
        ("5♠ 6♠ 7♠ 8♠ 9♠ 2♥ 3♥ K♦ Q♣ J♥ 4♣ 5♦ 9♦", 53, "melds"),
        ("2S 3S JK 2H 2D 2C 9D", 20, Lack.PURE_RUN),
        ("2S 3S 4S 5H 5D 5C 9D", 24, Lack.SECOND_RUN),
        ("2S 3S 4S 5H 6H 8C KS KH KC 9D", 9, Lack.MELDS),
        ("7S 8S 9S 5H 6H JK", 0, None),
        ("7S 8H 9S 5H 6H JK", 27, Lack.PURE_RUN),
        ("QS KS AS AH 2H 3H", 0, None),
        ("KS AS 2S", 22, Lack.PURE_RUN),
        ("2S 3S 4S 8H 8D JK", 0, None),
        ("2S 3S 4S 5S 6S 7S KH KD KC", 0, None),
    ],
)
def test_what_a_hand_counts_and_lacks_with_eights_wild(hand, penalty, lacks):
    best = arrange(parse_cards(hand), 8)
    assert (best.penalty, best.lacks) == (penalty, lacks)


def test_melds_that_are_not_yet_exempt_are_pending():
    best = arrange(parse_cards("2S 3S 4S 5H 5D 5C 9D"), 8)
    assert [codes(meld.cards) for meld in best.pending] == ["5H 5D 5C"]


def test_a_drop_costs_20_before_the_first_draw_and_40_later_and_the_last_one_in_wins():
    match = played(indian(seats=3), "draw")
    assert refused(match, "drop") == "already-drew"
    match = played(match, "discard 4C", "drop")
    match = played(match, "take", "discard QD", "take", "discard 2S")
    assert match.turn == 2
    result = played(match, "drop").result
    assert (result.ending, result.winner, result.dropped) == (Ending.DROPPED, 0, (1, 2))
    assert result.points == (0, 20, 40)


def test_a_player_at_101_is_out_and_the_last_one_left_wins():
    match = played(changed(indian(seats=3), totals=(81, 80, 90)), "drop", "drop")
    assert (match.totals, match.over) == ((101, 100, 90), False)
    match = match.next_round()
    assert (match.view(None).hand_sizes, match.turn) == ((0, 13, 13), 1)
    match = played(match, "drop")
    assert (match.result.dropped, match.totals, match.winners) == ((1,), (101, 120, 90), (2,))


def test_a_time_out_keeps_wild_cards():
    match = timed_out(indian(NEARLY.replace("7C", "KD"), stock="5S"))
    assert (match.result.winner, match.round.top.code) == (0, "KC")


def kinds(cards, wild):
    """What these cards can be, found by letting each card in turn stand as itself."""
    found = set()
    fixed = [card for card in cards if card.rank not in (0, wild)]
    for real in [fixed] if fixed else [[card] for card in cards if card.rank]:
        suits = [card.suit for card in real]
        if len(cards) <= 4 and len({c.rank for c in real}) == 1 and len(set(suits)) == len(real):
            found.add("set")
        for low in range(1, 16 - len(cards)):
            run = {Card.of(low + i, suits[0]) for i in range(len(cards))}
            if len(set(real)) == len(real) and run.issuperset(real):
                found |= {"run", "pure"} if run == set(cards) else {"run"}
    return found


def exhaustive_count(hand, wild):
    def points(cards):
        return sum(
            0 if c.rank in (0, wild) else 10 if c.rank == 1 else min(c.rank, 10) for c in cards
        )

    groups = (g for size in range(3, len(hand) + 1) for g in combinations(range(len(hand)), size))
    melds = {frozenset(g): kind for g in groups if (kind := kinds([hand[i] for i in g], wild))}

    @cache
    def least(left):
        return min([points(hand[i] for i in left), *(least(left - m) for m in melds if m <= left)])

    whole, counts = frozenset(range(len(hand))), [points(hand)]
    for pure in (meld for meld in melds if "pure" in melds[meld]):
        counts.append(points(hand[i] for i in whole - pure))
        counts += [least(whole - pure - m) for m in melds if "run" in melds[m] and not m & pure]
    return min(counts)


def check(hand, wild):
    best = arrange(hand, wild)
    assert sorted(best.melded + best.unmelded) == sorted(hand)
    assert all(meld.kind in kinds(meld.cards, wild) for meld in best.melds + best.pending)
    if best.melds:
        assert best.melds[0].pure
        assert [meld.kind for meld in best.melds[1:2]] in ([], ["run"])
    without(best.unmelded, *(card for meld in best.pending for card in meld.cards))
    assert best.penalty == min(80, count(hand, wild))
    return best.penalty


def test_it_agrees_with_exhaustive_search_on_hard_hands():
    rng = Random(1)
    for _ in range(150):
        low, suits = rng.randint(1, 13), rng.choice([1, 2, 2, 3])
        pool = [Card.of(low + i, suit) for i in range(6) for suit in range(suits)] * 2
        hand, wild = tuple(rng.sample([*pool, JOKER, JOKER], 9)), rng.choice(pool).rank
        assert check(hand, wild) == min(80, exhaustive_count(hand, wild)), (hand, wild)


def test_it_agrees_with_the_case_file():
    for case in cases("indian-penalties"):
        assert check(parse_cards(case["hand"]), parse_rank(case["wild"])) == case["penalty"], case


def test_it_agrees_with_other_projects_cases():
    for case in cases("peer-cases"):
        if case["variant"] == "indian13":
            hand = parse_cards(" ".join(case["cards"]))
            wild = case["wild_rank"] and parse_rank(case["wild_rank"])
            run = as_wild(as_run, hand, wild)
            answers = {
                "min_score": arrange(hand, wild).penalty,
                "is_run": bool(run),
                "is_set": bool(as_wild(as_set, hand, wild)),
                "is_pure_run": bool(run and run.pure),
            }
            assert case["expected"].items() <= answers.items(), case
