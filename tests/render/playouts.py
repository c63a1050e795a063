"""Real positions of every game, from seeded matches between hasty players."""

import random
from functools import cache

from rummy import Draw, Match, Move, Setup, Take, View
from rummy.games import GAMES
from rummy.moves import Add, Declare, Drop, Knock, Lay, Swap
from rummy.state import Phase

TABLES = [(name, seats) for name, game in GAMES.items() for seats in game.seats]


@cache
def playout(game: str, seats: int, rounds: int = 1, seed: str = "picture") -> list[Match]:
    """Every state of a match, the last with its result."""
    rng = random.Random(seed)
    states = [Match.start(Setup(seed=seed, game=game, seats=seats, rounds=rounds))]
    while not (match := states[-1]).over:
        if match.turn is None:
            states.append(match.next_round())
        else:
            states.append(match.apply(match.turn, _choose(match.view(match.turn), rng))[0])
    return states


def _choose(view: View, rng: random.Random) -> Move:
    game = view.game
    moves = game.moves(view)
    for kind in (Declare, Knock, Swap, Lay, Add):
        if eager := [move for move in moves if isinstance(move, kind)]:
            return eager[0]
    if Drop() in moves and rng.random() < 0.02:
        return Drop()
    if view.phase != Phase.DISCARD and view.top and Take() in moves:
        now = game.arrange(view.hand, view.cut).penalty
        if game.arrange((*view.hand, view.top), view.cut).penalty < now:
            return Take()
    return Draw() if Draw() in moves else game.on_timeout(view)
