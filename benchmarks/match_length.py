"""How many turns a round and a match take: the figures behind each game's `turns`.

Medium players at every seat, on seeded deals. Run: python -m benchmarks.match_length [GAME ...]
"""

import sys
from collections.abc import Iterator
from statistics import mean

from rummy import Match, Setup, players
from rummy.games import GAMES

MATCHES = 20


def turns_by_round(setup: Setup) -> Iterator[int]:
    """The turns of all seats together. A void deal counts toward the round that replaces it."""
    match, turns = Match.start(setup), 0
    while not match.over:
        if (seat := match.turn) is None:
            match = match.next_round()
            continue
        match, _ = match.apply(seat, players.choose("medium", match.view(seat), match.step, 0))
        turns += match.turn != seat
        if match.result and match.result.ending != "void":
            yield turns
            turns = 0


def main() -> None:
    for name in sys.argv[1:] or GAMES:
        for seats in GAMES[name].seats:
            setups = (Setup(seed=str(n), game=name, seats=seats) for n in range(MATCHES))
            matches = [list(turns_by_round(setup)) for setup in setups]
            means = (round(mean(sum(each[:n]) for each in matches)) for n in (1, 3, None))
            print(f"{name}, {seats} seats: Turns{tuple(means)}", flush=True)


if __name__ == "__main__":
    main()
