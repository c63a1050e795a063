"""Medium and hard take a win that is there in this turn, and hard knows the last round."""

from dataclasses import replace
from random import Random

import pytest

from rummy import Take, parse_cards
from rummy.games import GAMES, OpenTable
from rummy.moves import Undo
from rummy.players import ROSTERS, choose
from rummy.state import Ending, Phase
from tests.rummy.deals import at_table, changed, played
from tests.rummy.players.rounds import one_round

_SURE = (Ending.DECLARED, Ending.WENT_OUT, Ending.GIN, Ending.BIG_GIN)


def has_won(match, seat):
    return bool(match.result) and match.result.winner == seat and match.result.ending in _SURE


def can_win(match, seat, seen):
    """By trying every legal move."""
    if match.turn != seat:
        return has_won(match, seat)
    if (key := (match.round.hand, match.round.melds, match.round.barred)) in seen:
        return False
    seen.add(key)
    moves = [move for move in match.game.moves(match.view(seat)) if move != Undo()]
    if len(match.round.hand) > 1 and isinstance(match.game, OpenTable):
        moves = [move for move in moves if not str(move).startswith("discard")]
    return any(can_win(match.apply(seat, move)[0], seat, seen) for move in moves)


def winning_takes(game):
    """The last turns of seeded rounds, with the card that was drawn lying face up instead."""
    players = [ROSTERS[game].player("greedy")] * 2
    for seed in range(12):
        states = [match for match, _ in one_round(game, players, seed)]
        for match in [each for each in states if each.round.phase == Phase.DRAW][-2:]:
            small = len(match.round.hand) <= 6 or not isinstance(match.game, OpenTable)
            cards = [match.round.stock[-1], *Random(seed).sample(match.round.stock, 1)]
            for card in cards if small and match.round.turns else ():
                offered = changed(match, discards=(*match.round.discards, card))
                may_take = Take() in offered.game.moves(offered.view(match.turn))
                if may_take and can_win(offered.apply(match.turn, Take())[0], match.turn, set()):
                    yield offered


def wins(level, match):
    seat = match.turn
    while match.turn == seat:
        match, _ = match.apply(seat, choose(level, match.view(seat), 0))
    return has_won(match, seat)


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if not game.knock_limit])
def test_a_take_that_wins_is_never_missed(game):
    """Where one can knock, these players end a round long before a sure win is near."""
    found = list(winning_takes(game))
    assert len(found) >= 3
    assert all(wins(level, match) for match in found for level in ("medium", "hard"))


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_takes_that_a_beginner_sees(level):
    assert wins(level, at_table("classic", "KH KD", top="KS"))
    assert wins(level, at_table("iranian", "4H", "TC JC JK KC", top="QC"))
    gin = at_table("gin", "AS 2S 3S 4S 7H 7D 7C 9C TC 2D", top="JC")
    assert wins(level, changed(gin, phase=Phase.DRAW, turns=4, history=()))


def test_in_the_last_round_hard_protects_a_lead_and_gambles_from_behind():
    def move(game, totals, number, others):
        match = at_table(game, "8S 9S TS JS QS KS 2H 6D 9H", opened=False)
        match = played(replace(match, setup=replace(match.setup, rounds=3)), "draw")
        hands = match.round.hand, parse_cards(others)
        view = changed(match, hands=hands, totals=totals, number=number).view(0)
        return str(choose("hard", view, 0)).split()[0]

    many, few = "AH 3H 5H 7H AD 3D 5D 7D", "AH 3H 5H"
    assert [move("classic", (60, 0), n, many) for n in (2, 3)] == ["discard", "lay"]
    assert move("classic", (0, 60), 3, many) == "discard"
    assert [move("iranian", (60, 0), n, few) for n in (2, 3)] == ["lay", "discard"]
    assert move("iranian", (0, 60), 3, few) == "lay"
