"""Prepared matches, and moves written as text."""

from dataclasses import replace

import pytest

from rummy import IllegalMove, Match, Setup, parse_cards
from rummy.games.common.plays import laid
from rummy.moves import Rule, TimeOut, parse_move
from rummy.state import Event, EventKind

SEED = "0" * 64


def dealt(game, *hands, rest="", **options):
    """`rest` is the face-up card, then the stock from its top. Seat 0 starts."""
    prepared = tuple(card for cards in (*hands, rest) for card in parse_cards(cards))
    setup = Setup(seed=SEED, game=game, seats=len(hands), prepared=prepared, options=options)
    return Match.start(setup)


def at_table(game, hand, *melds, top="2C", stock="3C", opened=True, **options):
    """Seat 0 is about to draw, with these melds on the table. Seat 1 has opened."""
    match = Match.start(Setup(seed=SEED, game=game, options=options))
    return changed(
        match,
        turn=0,
        hands=(tuple(sorted(parse_cards(hand))), parse_cards("9C KD AH")),
        melds=tuple(laid(parse_cards(meld), match.game.rules) for meld in melds),
        discards=parse_cards(top),
        stock=match.round.stock + parse_cards(stock),
        history=tuple(Event(seat, EventKind.LAID, meld=0) for seat in ((0, 1) if opened else (1,))),
    )


def changed(match, **fields):
    return replace(match, round=replace(match.round, **fields))


def played(match, *moves):
    for move in moves:
        match, _ = match.apply(match.turn, parse_move(move) if isinstance(move, str) else move)
    return match


def timed_out(match):
    seat, match = match.turn, played(match, TimeOut())
    while match.turn == seat:
        match = played(match, match.game.on_timeout(match.view(seat)))
    return match


def legal(match):
    return [str(move) for move in match.game.moves(match.view(match.turn))]


def refused(match, move, seat=None):
    move = parse_move(move) if isinstance(move, str) else move
    with pytest.raises(IllegalMove) as refusal:
        match.apply(match.turn if seat is None else seat, move)
    assert isinstance(refusal.value.rule, Rule)
    return refusal.value.rule


def codes(cards):
    return " ".join(card.code for card in cards)
