"""No player and no hint can use a secret, and none is within its reach."""

import gc
from dataclasses import replace
from enum import Enum
from functools import cache
from random import Random
from types import ModuleType

import pytest

from rummy import Match, Setup
from rummy.cards import without
from rummy.coaching import advise
from rummy.games import GAMES
from rummy.players import ROSTERS, choose, values
from rummy.players.arena import compete
from rummy.players.simple import Greedy
from rummy.state import Round
from tests.rummy.players.rounds import one_round

TABLES = sorted({(name, game.seats[end]) for name, game in GAMES.items() for end in (0, -1)})


def twin(match):
    """The same match to the seat on turn, with another seed and the hidden cards dealt again."""
    round, view = match.round, match.view(match.turn)
    known = [
        hand if seat == round.turn else view.taken_by(seat) for seat, hand in enumerate(round.hands)
    ]
    secret = [without(hand, *cards) for hand, cards in zip(round.hands, known, strict=True)]
    pool = [*round.stock, *(card for cards in secret for card in cards)]
    Random(match.step).shuffle(pool)
    hands = tuple(
        tuple(sorted([*cards, *(pool.pop() for _ in hidden)]))
        for cards, hidden in zip(known, secret, strict=True)
    )
    assert hands != round.hands
    round = replace(round, hands=hands, stock=tuple(pool))
    return replace(match, setup=replace(match.setup, seed="another"), round=round)


@cache
def twins(game, seats):
    played = one_round(game, [ROSTERS[game].player("medium")] * seats, "secret")
    running = [match for match, move in played if move]
    return [(match, twin(match)) for match in running[:: len(running) // 6 | 1]]


def reachable(thing):
    """Everything that references lead to, hidden fields and closures included, short of code."""
    yield thing
    if not isinstance(thing, type | ModuleType | Enum):
        for each in gc.get_referents(thing):
            if not (isinstance(each, dict) and "__name__" in each):  # a module's globals
                yield from reachable(each)


def answers(match):
    """Asked straight from the match, so that a secret left anywhere on the way would show."""
    seat, names = match.turn, ROSTERS[match.setup.game].names
    moves = [choose(name, match.view(seat), 7) for name in names]
    return moves, values(match.view(seat), 7), advise(match.view(seat))


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_other_secrets_change_no_move_no_value_and_no_hint(game, seats):
    for one, other in twins(game, seats):
        assert answers(one) == answers(other)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_other_secrets_change_nothing_that_can_be_reached_from_a_view(game, seats):
    def contents(match):
        found = reachable(match.view(match.turn))
        return [
            each if isinstance(each, int | float | str | bytes) else type(each) for each in found
        ]

    for one, other in twins(game, seats):
        assert set(one.round.hand) <= set(contents(one))
        assert contents(one) == contents(other)


def test_the_arena_hands_a_player_nothing_that_leads_to_the_match(monkeypatch):
    handed, move = [], Greedy.move
    monkeypatch.setattr(Greedy, "move", lambda *given: handed.append(given) or move(*given))
    compete(["greedy", "easy"], game="gin", matches=1, workers=1)
    assert len(handed) > 20
    assert not {type(each) for each in reachable(handed)} & {Match, Round, Setup}
