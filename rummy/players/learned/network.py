"""Two small neural networks, and the file that holds what they learned."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rummy.players.learned.compiled import Floats, Ints, compiled

STORED_NAMES = "reader", "judge"
"""What the file calls the opponent network and the value network."""

Network = tuple[Floats, Floats, Floats]
"""A matrix for each layer, its last row the bias. A layer takes a multiple of 4 inputs."""


class Model(NamedTuple):
    opponent: Network
    """From what an opponent did to what it holds and wants (opponent_network.py)."""
    value: Network
    """From a hand's features to the points at the round's end (value_network.py)."""
    odds: Floats
    """From the totals to the chance of winning the match (match_equity.py)."""
    edges: Ints
    """Where each band of points begins, and where the last one ends."""


@cache
def load(path: Path) -> Model:
    with np.load(path) as file:
        opponent, value = ((file[f"{n}0"], file[f"{n}1"], file[f"{n}2"]) for n in STORED_NAMES)
        return Model(opponent, value, file["odds"], file["edges"])


@compiled
def forward(network: Network, rows: Floats) -> Floats:
    """The outputs for each row of inputs. Plain loops, because BLAS would start threads."""
    for depth in range(len(network)):
        layer = network[depth]
        width = layer.shape[1]
        result = np.empty((len(rows), width), np.float32)
        for row in range(len(rows)):
            for j in range(width):
                result[row, j] = layer[-1, j]
        for i in range(0, len(layer) - 1, 4):
            wa, wb, wc, wd = layer[i], layer[i + 1], layer[i + 2], layer[i + 3]
            for row in range(len(rows)):
                a, b, c, d = rows[row, i], rows[row, i + 1], rows[row, i + 2], rows[row, i + 3]
                if a or b or c or d:
                    for j in range(width):
                        result[row, j] = (
                            result[row, j] + a * wa[j] + b * wb[j] + c * wc[j] + d * wd[j]
                        )
        if depth < len(network) - 1:
            for row in range(len(rows)):
                for j in range(width):
                    result[row, j] = max(result[row, j], np.float32(0))
        rows = result
    return rows
