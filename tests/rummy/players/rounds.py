"""Seeded rounds between given players."""

from random import Random

from rummy import Match, Setup


def one_round(game, players, seed):
    """Each match of the first round with the move made in it, and then the ended one with None."""
    match, rng = Match.start(Setup(seed=str(seed), game=game, seats=len(players))), Random(seed)
    while (seat := match.turn) is not None:
        move = players[seat].move(match.view(seat), rng)
        yield match, move
        match, _ = match.apply(seat, move)
    yield match, None
