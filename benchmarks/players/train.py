"""Learn hard's weights from nothing: `python -m benchmarks.players.train [--steps N] [--out FILE]`.

Each step plays some matches with the networks as they are, then fits them to the latest samples.
What is saved is the mean of the late weights, which is steadier than the last ones.

Set OPENBLAS_NUM_THREADS=1. The run is seeded, but another processor may round differently, and
then gives other weights.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks.players.selfplay import (
    GREEDY,
    LEARNER,
    LOOKAHEAD,
    ReplayBuffer,
    empty_buffer,
    play_round,
)
from rummy.games.rummy.players.compiled import Floats, Ints
from rummy.games.rummy.players.match_equity import BANDS, EDGES, TARGET
from rummy.games.rummy.players.network import STORED_NAMES, WEIGHTS_FILE, Model, Network
from rummy.games.rummy.players.opponent_network import INPUTS, OUTPUTS
from rummy.games.rummy.players.value_network import FEATURES

Table = tuple[int, ...]

TABLES: dict[Table, int] = {
    (LEARNER, LEARNER): 35,
    (LEARNER, GREEDY): 45,
    (LEARNER, LOOKAHEAD): 30,
    (LEARNER, LEARNER, LEARNER): 10,
    (LEARNER, GREEDY, LOOKAHEAD): 15,
    (LEARNER, LEARNER, LEARNER, LEARNER): 15,
    (LEARNER, LEARNER, GREEDY, LOOKAHEAD): 20,
    (LEARNER, LEARNER, GREEDY, GREEDY): 45,
    (LEARNER, GREEDY, GREEDY, GREEDY): 80,
}
"""The matches of one step."""
MEMORY = 1_000_000
BATCH = 512
MARGIN = (np.concatenate([-np.diff(EDGES), np.diff(EDGES)]) / 15).astype(np.float32)
"""From bands to the round's margin, in units of 15 points."""


class Trainer:
    """A network under Adam. `average` is a running mean of its weights, and is what plays."""

    def __init__(self, widths: list[int], rng: np.random.Generator) -> None:
        self.layers = [
            (rng.normal(size=(inputs + 1, outputs)) / inputs**0.5).astype(np.float32)
            for inputs, outputs in pairwise(widths)
        ]
        self.layers[-1] *= 0.1
        first, second, third = (layer.copy() for layer in self.layers)
        self.average: Network = first, second, third
        self.momentum = [np.zeros_like(layer) for layer in self.layers]
        self.scale = [np.full_like(layer, 1e-4) for layer in self.layers]

    def learn(self, rows: Floats, slope: Callable[[Floats], Floats], rate: float) -> None:
        """One step down `slope`, which gives the loss's gradient at the outputs."""
        inputs = []
        for layer in self.layers:
            inputs.append(np.maximum(rows, 0) if inputs else rows)
            rows = inputs[-1] @ layer[:-1] + layer[-1]
        error = slope(rows) / len(rows)
        for depth in reversed(range(len(self.layers))):
            layer, momentum, scale = self.layers[depth], self.momentum[depth], self.scale[depth]
            gradient = np.vstack([inputs[depth].T @ error, error.sum(0)]) + 2e-6 * layer
            if depth:
                error = error @ layer[:-1].T * (inputs[depth] > 0)
            momentum += 0.1 * (gradient - momentum)
            scale += 0.005 * (gradient**2 - scale)
            layer -= rate * momentum / (np.sqrt(scale) + 1e-8)
            layer[abs(layer) < 1e-9] = 1e-9  # or idle weights decay to slow subnormal numbers
            self.average[depth][:] += 0.01 * (layer - self.average[depth])


def fit_networks(
    opponent: Trainer, value: Trainer, buffer: ReplayBuffer, rate: float, rng: np.random.Generator
) -> None:
    """Cross-entropy for the opponent network; squared error for values, mostly of the margin."""
    values, beliefs = np.minimum(buffer.written, MEMORY)
    for batch in range(400):
        at = rng.integers(values, size=BATCH)

        def miss(bands: Floats, truth: Floats = buffer.bands[at]) -> Floats:
            return 0.3 * (bands - truth) + np.outer((bands - truth) @ MARGIN, MARGIN)

        value.learn(buffer.features[at], miss, rate)
        if batch % 4:
            at = rng.integers(beliefs, size=BATCH)

            def surprise(logits: Floats, truth: Floats = buffer.outputs[at]) -> Floats:
                return (1 + np.tanh(logits / 2)) / 2 - truth

            opponent.learn(buffer.inputs[at], surprise, 2 * rate)


def play_match(
    table: Table, seed: int, model: Model, epsilon: float, buffer: ReplayBuffer
) -> list[Ints]:
    """Each round's penalties."""
    kinds, totals, sheet = np.array(table), np.zeros(len(table), np.int64), list[Ints]()
    while totals.max() < TARGET:
        starter, deal = (seed + len(sheet)) % len(table), (seed * 101 + len(sheet)) % 2**32
        sheet.append(play_round(kinds, totals, starter, deal, model, epsilon, buffer))
        totals += sheet[-1]
    return sheet


def fit_odds(rounds: Ints, rng: np.random.Generator) -> Floats:
    """The coefficients of `match_equity`, from matches put together out of these rounds."""
    start = rng.integers(TARGET, size=(40_000, rounds.shape[1]))
    start = (start * rng.random((len(start), 1)) ** 0.3).astype(np.int64)
    totals = start.copy()
    while (going := totals.max(1) < TARGET).any():
        totals[going] += rng.permuted(rng.choice(rounds, going.sum()), axis=1)
    won = totals == totals.min(1, keepdims=True)
    won = won / won.sum(1, keepdims=True)
    terms = np.stack([start[:, 0] * 0 + TARGET, start.max(1), start.min(1)], 1) ** 2 / TARGET**2
    fit = np.zeros(3)
    for _ in range(8):  # Newton's method
        chances = np.exp(-start * (terms @ fit)[:, None])
        chances /= chances.sum(1, keepdims=True)
        spread = (chances * start**2).sum(1) - (chances * start).sum(1) ** 2
        fit += np.linalg.solve(terms.T * spread @ terms, terms.T @ ((chances - won) * start).sum(1))
    return fit.astype(np.float32)


def snapshot(model: Model) -> dict[str, Floats]:
    networks = zip(STORED_NAMES, (model.opponent, model.value), strict=True)
    arrays = {f"{name}{i}": layer for name, network in networks for i, layer in enumerate(network)}
    return {name: array.copy() for name, array in (arrays | {"odds": model.odds}).items()}


def train(steps: int, out: Path) -> None:
    rng = np.random.default_rng(1)
    opponent, value = (
        Trainer([INPUTS, 64, 32, OUTPUTS], rng),
        Trainer([FEATURES, 192, 64, 2 * BANDS], rng),
    )
    model = Model(opponent.average, value.average, np.full((3, 3), 0.03, np.float32))
    buffer, rounds = empty_buffer(MEMORY), 0
    sheets: dict[Table, list[list[Ints]]] = defaultdict(list)
    late: list[dict[str, Floats]] = []
    for step in range(1, steps + 1):
        for table, matches in TABLES.items():
            for seed in rng.integers(2**31, size=matches).tolist():
                sheets[table].append(play_match(table, seed, model, 0.02, buffer))
                rounds += len(sheets[table][-1])
        fit_networks(
            opponent, value, buffer, 1.5e-3 * min(1, 0.04 + 1.3 * (1 - step / (1.5 * steps))), rng
        )
        if step % 10 == 0:
            for seats in (2, 3, 4):
                recent = np.concatenate(sheets[(LEARNER,) * seats])
                model.odds[seats - 2] = fit_odds(recent, rng)
            shares = (
                f"{np.mean([np.sum(sheet, 0).argmin() == 0 for sheet in sheets[table]]):.0%}"
                for table in TABLES
                if any(table)
            )
            print(f"step {step}, {rounds} rounds, {time.process_time():.0f} s: won", *shares)
            sheets.clear()
            if 10 * step >= 7 * steps:
                late.append(snapshot(model))
    late = late or [snapshot(model)]
    mean = {name: np.mean([each[name] for each in late], 0) for name in late[0]}
    np.savez(out, allow_pickle=False, **mean)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=200)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    train(**vars(parser.parse_args()))
