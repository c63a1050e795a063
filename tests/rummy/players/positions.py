"""Positions for the main game's players, reached through the real engine."""

from dataclasses import replace
from random import Random

from rummy import Discard, Match, Setup, parse_cards
from rummy.cards import deck, without
from rummy.moves import parse_move
from rummy.players import roster


def discard(text):
    return Discard(*parse_cards(text))


def seen(hand, rest, *moves, theirs="", totals=(0, 0)):
    """Seat 0's view after the moves. `rest` is the face-up card and then the stock."""
    mine, known, rest = parse_cards(hand), parse_cards(theirs), parse_cards(rest)
    others = without(deck(1, jokers=2), *mine, *known, *rest)[::2][: 13 - len(known)]
    match = Match.start(Setup(seed="0", prepared=mine + known + others + rest))
    for move in moves:
        match, _ = match.apply(match.turn, parse_move(move))
    return replace(match.view(0), totals=totals)


def one_round(seats, seed, player="medium"):
    """The match before each move of its first round."""
    match, rng = Match.start(Setup(seed=str(seed), seats=seats)), Random(seed)
    mover = roster("rummy")[player](1)
    while (seat := match.turn) is not None:
        yield match
        match, _ = match.apply(seat, mover.move(match.view(seat), rng))


def views(seats, seed, player="medium"):
    return [match.view(match.turn) for match in one_round(seats, seed, player)]
