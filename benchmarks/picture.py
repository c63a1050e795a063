"""Each picture beside its encoding alone: `python -m benchmarks.picture`.

The positions come from seeded matches. A whole picture includes the solver, the layout, the
painting and the JPEG; the baseline is one JPEG pass over the same
pixels. "First pass" includes drawing the sprites that later pictures reuse.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from statistics import median
from typing import Any

from handlers.screens.context import look_for
from handlers.storage.profiles import Profile
from render import Nameplate
from render.canvas import Canvas, encode
from render.hand import hand_canvas
from render.result import result_canvas
from render.table import table_canvas
from rummy.games import GAMES
from tests.render.playouts import TABLES, playout

Drawing = Callable[[], Canvas]
LOOK = replace(
    look_for(Profile(0, grouped=False)),
    players=(
        Nameplate("Anahita"),
        Nameplate("محمدرضا"),
        Nameplate("Heron", True),
        Nameplate("Ben"),
    ),
    progress=("Round 2", "Ends at 100. Lowest score wins"),
)
GROUPED = replace(LOOK, grouped=True)


def milliseconds(work: Callable[[Any], object], items: Sequence[object]) -> float:
    began = time.process_time()
    for item in items:
        work(item)
    return (time.process_time() - began) / len(items) * 1000


def report(name: str, drawings: Sequence[Drawing]) -> None:
    def whole(drawing: Drawing) -> bytes:
        return drawing().jpeg()

    first = milliseconds(whole, drawings)
    images = [drawing().paint() for drawing in drawings]
    passes = [(milliseconds(whole, drawings), milliseconds(encode, images)) for _ in range(5)]
    total, alone = map(min, zip(*passes, strict=True))
    sizes = [len(whole(drawing)) for drawing in drawings]
    size = f"{median(sizes):14,.0f}{max(sizes):12,}"
    print(f"{name:22}{first:11.2f}{total:9.2f}{alone:10.2f}{total / alone:7.2f}{size}")


def main() -> None:
    print(f"{'ms a picture':22} first pass    whole  encoding  ratio  median bytes  most bytes")
    for game, seats in TABLES:
        states = playout(game, seats, rounds=3)
        playing = [match for match in states if not match.result]
        playing = playing[:: max(1, len(playing) // 40)]
        hands = [match.view(match.turn) for match in playing]
        name = f"{game} {seats}"
        report(f"{name} hand", [partial(hand_canvas, view, LOOK) for view in hands])
        report(f"{name} grouped", [partial(hand_canvas, view, GROUPED) for view in hands])
        report(f"{name} table", [partial(table_canvas, each.view(None), LOOK) for each in playing])
        results = [match.result for match in states if match.result]
        report(
            f"{name} result", [partial(result_canvas, each, GAMES[game], LOOK) for each in results]
        )


if __name__ == "__main__":
    main()
