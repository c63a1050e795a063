from functools import cache

import pytest

from rummy import Match, Setup, parse_cards
from rummy.games import GAMES
from rummy.players import ROSTERS, choose, values
from rummy.players.opponent_model import OpponentModel
from tests.rummy.deals import at_table, changed, dealt, played

HEURISTIC = [game for game, roster in ROSTERS.items() if not roster.values_are_chances]
TABLES = [(game, seats) for game in HEURISTIC for seats in GAMES[game].seats]
NAMES = ("hard", "easy", "medium", "greedy")


def move(level, match, seed=0):
    return str(choose(level, match.view(match.turn), seed))


@cache
def states(game, seats):
    """A match between the levels, begun near its end."""
    setup = Setup(seed=f"{game}{seats}", game=game, seats=seats, rounds=2)
    match = changed(Match.start(setup), totals=((GAMES[game].target or 0) * 3 // 4,) * seats)
    found = [match]
    while not match.over and match.step < 2000:
        if match.result:
            match = match.next_round()
        else:
            level = NAMES[(match.turn + match.deals - 1) % 4]
            match = played(match, move(level, match, match.step))
        found.append(match)
    return found


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_the_levels_finish_a_match_with_legal_moves(game, seats):
    assert states(game, seats)[-1].winners


@pytest.mark.parametrize("game", HEURISTIC)
def test_hard_values_every_legal_move_and_plays_the_first_of_the_best(game):
    running = [
        each for seats in GAMES[game].seats for each in states(game, seats) if not each.result
    ]
    for match in running[:: len(running) // 40 | 1]:
        view = match.view(match.turn)
        worth = values(view, 0)
        assert set(worth) == set(match.game.moves(view))
        assert max(worth, key=worth.get) == choose("hard", view, 0)


GIN_JUNK = "AH 3H 6S 8S 9H JH KH 2D 4C QC"


def gin(hand, rest):
    return played(dealt("gin", hand, GIN_JUNK, rest=rest), "pass", "pass", "draw")


def test_hard_gives_up_a_pair_whose_cards_are_gone():
    match = gin("2S 3S 4S 7H 7D 7C TS TD 5D 5C", "KS 9C")
    match = changed(
        match, hands=(parse_cards("2S 3S 4S 7S TS 7H 5D 7D TD 5C 7C"), match.round.hands[1])
    )
    assert move("hard", changed(match, discards=parse_cards("TH TC")))[-2] == "T"
    assert move("hard", changed(match, discards=parse_cards("5H 5S")))[-2] == "5"


def test_a_card_near_one_that_the_next_player_took_is_thought_dangerous():
    match = played(dealt("gin", "2S 3S 4S 7H 7D 7C 9D TD JD 2C", GIN_JUNK, rest="KS"), "pass")
    view = played(match, "take", "discard QC").view(0)
    wants = OpponentModel(view, view.game.unseen(view)).wants
    near, far = parse_cards("KD 5D")
    assert wants(near) > 2 * wants(far)


def test_easy_clings_to_high_cards_and_overlooks_discards():
    match = gin("2S 3S 4S 7H 7D 7C KD KC 5C 2H", "KS 9S")
    assert (move("greedy", match)[-2], move("easy", match)) == ("K", "discard 9S")
    offer = dealt("gin", "2S 3S 4S 7H 7D 7C KD KC 5C 9S", GIN_JUNK, rest="KS")
    assert {move("easy", offer, seed) for seed in range(12)} == {"take", "pass"}


@pytest.mark.parametrize("level", NAMES)
def test_every_level_takes_a_wild_card_and_declares_when_it_can(level):
    hand = "2S 3S 4S 5H 6H 7H 9D TD JD KS KH KC 2C"
    match = dealt("indian", hand, hand, rest="8C 8D")
    assert move(level, match) == "take"
    assert move(level, played(match, "take")) == "declare"


@pytest.mark.parametrize("game", ["classic", "iranian"])
def test_hard_holds_its_melds_until_someone_is_nearly_out(game):
    match = played(at_table(game, "8S 9S TS JS QS KS 2H 6D 9H", opened=False), "draw")
    far = changed(match, hands=(match.round.hand, parse_cards("AH 3H 5H 7H AD 3D 5D 7D")))
    assert [move("hard", each).split()[0] for each in (far, match)] == ["discard", "lay"]
    assert move("greedy", far).startswith("lay")
