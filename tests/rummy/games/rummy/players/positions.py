"""Positions for the main game's players, reached through the real engine."""

from dataclasses import replace

from rummy import Discard, Match, Setup, parse_cards
from rummy.cards import deck, without
from rummy.moves import parse_move
from rummy.players import ROSTERS
from tests.rummy.players.rounds import one_round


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


def views(seats, seed, player="medium"):
    played = one_round("rummy", [ROSTERS["rummy"].player(player)] * seats, seed)
    return [match.view(match.turn) for match, move in played if move]
