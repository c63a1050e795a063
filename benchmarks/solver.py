"""The solver beside the exhaustive search: `python -m benchmarks.solver [CASES.jsonl]`.

With no case file it deals 300 seeded hands. Neither side remembers anything between hands.
"""

import json
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path

from rummy.cards import Cards, deck
from rummy.notation import parse_cards
from rummy.solver import arrange, penalty
from tests.exhaustive import exhaustive_penalty


def seconds(solve: Callable[[Cards], object], hands: list[Cards]) -> float:
    began = time.process_time()
    for hand in hands:
        solve(hand)
    return (time.process_time() - began) / len(hands)


def main() -> None:
    if sys.argv[1:]:
        lines = Path(sys.argv[1]).read_text().splitlines()
        hands = [parse_cards(json.loads(line)["hand"]) for line in lines]
    else:
        rng = random.Random(1)
        hands = [tuple(rng.sample(deck(2, jokers=4), 13)) for _ in range(300)]
    assert [penalty(hand) for hand in hands] == [exhaustive_penalty(hand) for hand in hands]
    best = {
        solve: min(seconds(solve, hands) for _ in range(3))
        for solve in (exhaustive_penalty, penalty, arrange)
    }
    for solve, each in best.items():
        ratio = best[exhaustive_penalty] / each
        print(f"{solve.__name__:20}{each * 1e6:10.1f} µs a hand{ratio:8.0f}×")


if __name__ == "__main__":
    main()
