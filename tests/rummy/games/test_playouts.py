"""Seeded random play that every game must pass. A new game in `GAMES` is tested at once."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from rummy import Declare, Discard, Draw, IllegalMove, Match, Setup, Take
from rummy.cards import CARDS, JOKER
from rummy.games import GAMES, OpenTable
from rummy.games.common.plays import all_melds
from rummy.melds import as_meld
from rummy.moves import (
    Add,
    Drop,
    Knock,
    Lay,
    Pass,
    Rule,
    Swap,
    TimeOut,
    Undo,
    parse_move,
)
from rummy.state import Phase
from rummy.tables.formats import TABLE
from rummy.tables.public import TableKind
from rummy.tables.table import Table
from tests.rummy.deals import changed, played, timed_out

pytestmark = pytest.mark.parametrize("game", GAMES)

STEPS = 130


def some_move(match, rng):
    """Random, but leaning to sense, or rounds would never end."""
    view = match.view(match.turn)
    moves = match.game.moves(view)
    if rng.random() < 0.03:
        return TimeOut()
    if rng.random() < 0.15:
        return rng.choice(moves)
    if view.phase != Phase.DISCARD:
        arrange = match.game.arrange
        helps = view.top in arrange((*view.hand, view.top), view.cut).melded
        return (
            Take() if Take() in moves and (helps or isinstance(match.game, OpenTable)) else moves[0]
        )
    plays = [move for move in moves if not isinstance(move, Discard | Undo)]
    return rng.choice(plays) if plays else match.game.on_timeout(view)


@cache
def states(game):
    """Every state of one stretch of play for each number of seats."""
    found = []
    for index, seats in enumerate((GAMES[game].seats * 3)[:3]):
        rng = Random(index)
        match = Match.start(Setup(seed=f"{game}{index}", game=game, seats=seats))
        for _ in range(STEPS):
            found.append(match)
            if match.over:
                match = Match.start(replace(match.setup, seed=str(rng.random())))
            else:
                match = match.next_round() if match.result else played(match, some_move(match, rng))
    return found


def running(game):
    return [match for match in states(game) if not match.result]


def test_the_playouts_reach_the_end_of_a_round(game):
    assert any(match.result and match.result.winner is not None for match in states(game))


def test_no_card_is_made_or_lost(game):
    for match in states(game):
        round = match.round
        table = [meld.cards for meld in round.melds]
        piles = [*round.hands, *table, round.stock, round.discards, [round.cut] * bool(round.cut)]
        assert sorted(c for pile in piles for c in pile) == sorted(match.game.deck(round.seats))
        assert all(as_meld(cards, match.game.rules) and cards.count(JOKER) < 2 for cards in table)
        for shown, hand in zip(
            match.result.hands if match.result else (), round.hands, strict=False
        ):
            laid_off = tuple(each.card for each in shown.laid_off)
            assert sorted(shown.melded + shown.unmelded + laid_off) == list(hand)


def test_some_move_always_exists_and_every_listed_move_is_legal(game):
    for match in running(game):
        moves = match.game.moves(match.view(match.turn))
        assert moves
        assert len(set(moves)) == len(moves)
        for move in moves:
            assert played(match, move).step == match.step + 1
            assert parse_move(str(move)) == move
            assert len(str(move).encode()) <= 44


def test_every_other_move_is_refused_by_a_listed_rule(game):
    rng = Random(1)
    for match in running(game):
        round = match.round
        cards = [*round.hand, rng.choice(CARDS)]
        moves = {Draw(), Take(), Declare(), Pass(), Drop(), Undo()}
        moves |= {kind(card) for kind in (Discard, Knock) for card in cards}
        moves |= {Lay(meld.cards) for meld in all_melds(cards, match.game.rules)}
        for index in range(-1, len(round.melds) + 1) if isinstance(match.game, OpenTable) else [0]:
            moves |= {kind(card, index) for kind in (Add, Swap) for card in cards}
            moves |= {Add(JOKER, index, low=True), Add(cards[0], index, low=True)}
        listed = match.game.moves(match.view(match.turn))
        tries = [(match.turn, move) for move in moves.difference(listed)]
        for seat, move in [*tries, ((match.turn + 1) % round.seats, listed[0])]:
            try:
                match.apply(seat, move)
            except IllegalMove as refusal:
                assert isinstance(refusal.rule, Rule)
            else:
                pytest.fail(f"{move} was accepted but not listed")


def test_the_state_survives_saving_at_each_step(game):
    for match in states(game):
        loaded = TABLE.loads(
            TABLE.dumps(Table(1, TableKind.SOLO, match.game, 0, match=match))
        ).match
        assert loaded == match
        assert repr(loaded.result) == repr(match.result)  # a card is not merely its number


def test_swapping_unseen_cards_never_changes_a_view(game):
    rng = Random(2)
    for match in running(game):
        round = match.round
        for seat in (None, *range(round.seats)):
            hidden = [other for other in range(round.seats) if other != seat]
            pool = [*round.stock, *(card for other in hidden for card in round.hands[other])]
            rng.shuffle(pool)
            hands = list(round.hands)
            for other in hidden:
                hands[other] = tuple(sorted(pool.pop() for _ in hands[other]))
            drawn = round.drawn if seat == round.turn else rng.choice(CARDS)
            swapped = changed(match, hands=tuple(hands), stock=tuple(pool), drawn=drawn)
            assert swapped.view(seat) == match.view(seat)


def test_no_one_else_sees_anything_of_a_turn_between_its_draw_and_its_end(game):
    for before, after in zip(states(game), states(game)[1:], strict=False):
        if before.round.phase == after.round.phase == Phase.DISCARD:
            timeout = after.round.history[len(before.round.history) :]
            assert [event.kind for event in timeout] in ([], ["timed_out"])
            for seat in {None, *range(before.round.seats)} - {before.turn}:
                assert replace(after.view(seat), history=before.round.history) == before.view(seat)


def test_a_time_out_always_finishes_the_turn(game):
    for match in running(game):
        after = timed_out(match)
        assert after.turn != match.turn
        assert not after.round.draft
