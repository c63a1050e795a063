"""The open table's searches beside plain exhaustive ones, and the choices built on them."""

from itertools import combinations, permutations
from random import Random

import pytest

from rummy import JOKER, Card, IllegalMove
from rummy.cards import without
from rummy.games import GAMES
from rummy.games.common.choices import ChoiceKind, choices, find, menu
from rummy.games.common.going_out import going_out
from rummy.games.common.plays import all_melds, laid
from rummy.games.common.position import Position
from rummy.melds import as_meld
from rummy.moves import Add, Lay, Swap
from tests.rummy.deals import at_table, codes, played

CROWDED = (
    *("AS 2S 3S", "AH 2H 3H", "AD 2D 3D", "AC 2C 3C", "JS QS KS", "JH QH KH", "JD QD KD"),
    *("JC QC KC", "4S 4H 4D", "TS TH TD", "7D 8D 9D", "7C 8C 9C", "2S 2H 2D", "QS QH QD"),
)


def tight_position(rng, game):
    """A small hand and table from a few ranks, so that everything competes for the same cards."""
    game, low = GAMES[game], rng.choice([1, 4, 9, 10])
    pool = [Card.of(low + i, suit) for i in range(6) for suit in range(4)]
    if game.name == "iranian":
        pool = pool[::4] + pool + [JOKER] * 4
    melds = []
    for _ in range(rng.randint(0, 3)):
        if short := [meld for meld in all_melds(pool, game.rules) if len(meld.cards) < 5]:
            melds.append(rng.choice(short))
            pool = list(without(pool, *melds[-1].cards))
    hand = tuple(sorted(rng.sample(pool, rng.randint(2, 7))))
    position = Position(game.table, hand, tuple(melds), rng.choice([None, *hand]))
    return position.needing(rng.choice([0, 0, 12, 30]) if game.name == "iranian" else 0)


def every_play(position):
    tries = [Lay(meld.cards) for meld in all_melds(position.hand, position.rules.melds)]
    for index in range(len(position.melds)):
        tries += [kind(card, index) for kind in (Add, Swap) for card in set(position.hand)]
        tries.append(Add(JOKER, index, low=True))
    for play in tries:
        try:
            yield play, position.after(play)
        except IllegalMove:
            continue


def fewest_plays(position, goal):
    level, plays = {position}, 0
    while level and not any(map(goal, level)):
        level, plays = {after for each in level for _, after in every_play(each)}, plays + 1
    return plays if level else None


def settled(position):
    return position.settled


@pytest.mark.parametrize(("game", "count"), [("iranian", 500), ("classic", 200)])
def test_the_searches_agree_with_trying_every_sequence_of_plays(game, count):
    rng = Random(1)
    for _ in range(count):
        position = tight_position(rng, game)
        fewest = fewest_plays(position, settled)
        assert position.can_finish() == (fewest is not None), position
        if fewest is None:
            continue
        assert len(position.shortest_finish()) == fewest, position
        legal = {p for p, after in every_play(position) if fewest_plays(after, settled) is not None}
        assert set(position.plays()) == legal, position
        out = fewest_plays(position, lambda each: each.settled and len(each.hand) <= 1)
        assert (going_out(position) is None) == (out is None), position


def test_all_melds_are_found_with_the_joker_in_every_place():
    rng, rules = Random(2), GAMES["iranian"].rules
    for _ in range(40):
        hand = tight_position(rng, "iranian").hand
        groups = (g for size in (3, 4, 5) for g in combinations(hand, size) if g.count(JOKER) < 2)
        orders = (cards for g in groups if as_meld(g, rules) for cards in permutations(g))
        short = {meld for meld in all_melds(hand, rules) if len(meld.cards) <= 5}
        assert short == {laid(cards, rules) for cards in orders}


def test_going_out_comes_first_and_wins_the_joker_that_it_needs():
    match = played(at_table("iranian", "6H KS KH 4D", "5H JK 7H", "5D 6D 7D"), "draw")
    best = choices(match.view(0))[0]
    assert (best.kind, best.discard.code) == (ChoiceKind.GO_OUT, "3C")
    assert played(match, *best.moves).result.winner == 0


def test_a_last_card_that_fits_two_melds_goes_out_on_either():
    match = at_table("classic", "7S", "4S 5S 6S", "7H 7D 7C", "4C 5C 6C")
    offered = choices(played(match, "draw", "add 3C 3").view(0))
    assert {(each.kind, each.target) for each in offered} == {
        (ChoiceKind.GO_OUT, 0),
        (ChoiceKind.GO_OUT, 1),
    }


def test_openings_name_their_points_and_one_spares_the_joker():
    match = played(at_table("iranian", "KS KH KD 7S 7H 7D 4H 5H JK 9D", opened=False), "draw")
    openings = [each for each in choices(match.view(0)) if each.kind == ChoiceKind.OPEN]
    assert [(each.points, JOKER in each.cards) for each in openings[:2]] == [
        (66, True),
        (51, False),
    ]
    half = menu(played(match, "lay KS KH KD").view(0))
    assert (half.to_open, half.may_discard, half.choices[0].kind) == (21, False, ChoiceKind.OPEN)


def test_adds_name_their_meld_and_end():
    match = played(at_table("iranian", "JK KD 9S", "5H 6H 7H", "2S 2H 2D"), "draw")
    offered = [each for each in choices(match.view(0)) if each.lead == JOKER]
    assert {(each.target, each.end) for each in offered} == {(0, "low"), (0, "high"), (1, None)}


def test_a_joker_that_costs_two_cards_is_one_choice():
    match = played(at_table("iranian", "9D 9C KD 5S", "9S 9H JK"), "draw")
    best = choices(match.view(0))[0]
    assert (best.kind, codes(best.cards)) == (ChoiceKind.WIN_JOKER, "9D 9C")


def test_only_the_seat_that_has_drawn_has_choices():
    match = at_table("classic", "4C 5C 6C")
    assert choices(match.view(0)) == choices(played(match, "draw").view(1)) == []
    assert find(played(match, "draw").view(0), "stale") is None


@pytest.mark.parametrize("opened", [True, False])
def test_on_a_crowded_table_every_play_is_a_choice(opened):
    hand = "4S 5S 6S 7S 5H 6H 5D 5C 9H KD JK JK JK JK"
    match = played(at_table("iranian", hand, *CROWDED, top="8S", opened=opened), "take")
    view = match.view(0)
    every = choices(view)
    plays = {move for move in match.game.moves(view) if isinstance(move, Lay | Add | Swap)}
    assert plays <= {each.moves[0] for each in every if len(each.moves) == 1}
    assert len({each.key for each in every}) == len(every) > 50
    assert find(view, every[-1].key) == every[-1]
    for each in every:
        assert bool(played(match, *each.moves).result) == (each.kind == ChoiceKind.GO_OUT)
