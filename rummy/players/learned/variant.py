"""A game's rules as numbers, so that one set of compiled functions serves every game."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from rummy.cards import CARDS, Card
from rummy.games.game import Game
from rummy.players.learned.compiled import Ints

WILD = 52
"""The printed joker."""


class Variant(NamedTuple):
    points: Ints
    """By card."""
    deck: Ints
    """Counts, by card, less the card that was cut."""
    packs: int
    hand_size: int
    ace_high: int
    twins_in_set: bool
    wild_rank: int
    """Or 0."""
    needs_runs: bool
    """A declaration needs a pure run and a second run."""
    knock_limit: int
    """Or 0."""
    target: int
    lowest_wins: bool
    eliminates: bool
    """A seat that reaches the target leaves, and the others play on."""


@cache
def variant_of(game: Game, seats: int, cut: Card | None = None) -> Variant:
    deck, wild, target = Counter(game.deck(seats)), game.wild_rank(cut), game.target or 0
    return Variant(
        points=np.array([0 if c.rank == wild else game.rules.points[c] for c in CARDS], np.int64),
        deck=np.array([deck[card] - (card == cut) for card in CARDS], np.int64),
        packs=deck[CARDS[0]],
        hand_size=game.hand_size(seats),
        ace_high=int(game.rules.ace_high),
        twins_in_set=game.rules.twins_in_set,
        wild_rank=wild or 0,
        needs_runs=game.needs_pure_run,
        knock_limit=game.knock_limit or 0,
        target=target,
        lowest_wins=game.lowest_wins,
        eliminates=bool(game.sitting_out((target, 0))),
    )
