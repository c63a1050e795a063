"""Learn hard's weights: `python -m benchmarks.players.train GAME [--steps N]`.

Each step plays some matches with the networks as they are, then fits them to the latest samples.
What is saved is the mean of the late weights, which is steadier than the last ones.

Set OPENBLAS_NUM_THREADS=1. The run is seeded, but another processor may round differently, and
then gives other weights.

A run plays about 345,000 rounds of Rummy, 80,000 of Gin or 207,000 of Indian. Rummy's shipped
weights cannot be reproduced exactly with this script.

A new game with closed hands can be learned if `variant.py` and `selfplay.py` can describe it. Add
a `Plan` for it, train it, and build its roster with `learned_roster`, as Gin does.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.players.selfplay import (
    GREEDY,
    LEARNER,
    LOOKAHEAD,
    ReplayBuffer,
    empty_buffer,
    play_round,
)
from rummy import games
from rummy.games import GAMES, Game
from rummy.players.learned.compiled import Floats, Ints
from rummy.players.learned.match_equity import BANDS, UNLIMITED
from rummy.players.learned.network import STORED_NAMES, Model, Network, load
from rummy.players.learned.opponent_network import INPUTS, OUTPUTS
from rummy.players.learned.value_network import FEATURES
from rummy.players.learned.variant import Variant, variant_of

Table = tuple[int, ...]


class Plan(NamedTuple):
    """How one game is learned."""

    steps: int
    tables: dict[Table, int]
    """The matches of one step."""
    edges: tuple[int, ...]
    """Of the bands. A price or a bonus that the rules fix should lie on one."""
    opponent_layers: tuple[int, int] = (32, 16)
    value_layers: tuple[int, int] = (64, 32)
    memory: int = 300_000
    batches: int = 240
    parent: str | None = None
    """A game whose networks are the starting point. The layers must be as wide as its own."""


PLANS = {
    "rummy": Plan(
        steps=200,
        tables={
            (LEARNER, LEARNER): 35,
            (LEARNER, GREEDY): 45,
            (LEARNER, LOOKAHEAD): 30,
            (LEARNER, LEARNER, LEARNER): 10,
            (LEARNER, GREEDY, LOOKAHEAD): 15,
            (LEARNER, LEARNER, LEARNER, LEARNER): 15,
            (LEARNER, LEARNER, GREEDY, LOOKAHEAD): 20,
            (LEARNER, LEARNER, GREEDY, GREEDY): 45,
            (LEARNER, GREEDY, GREEDY, GREEDY): 80,
        },
        edges=(0, 2, 5, 9, 14, 20, 30, 45, 70),
        opponent_layers=(64, 32),
        value_layers=(192, 64),
        memory=1_000_000,
        batches=400,
    ),
    "gin": Plan(
        steps=90,
        tables={(LEARNER, LEARNER): 35, (LEARNER, GREEDY): 130},
        edges=(0, 1, 10, 18, 25, 33, 43, 58, 85),
    ),
    "indian": Plan(
        steps=150,
        tables={
            (LEARNER, LEARNER): 80,
            (LEARNER, GREEDY): 190,
            (LEARNER, LEARNER, LEARNER): 5,
            (LEARNER, LEARNER, GREEDY): 5,
            (LEARNER, LEARNER, LEARNER, LEARNER): 3,
            (LEARNER, LEARNER, GREEDY, GREEDY): 5,
        },
        edges=(0, 2, 10, 20, 30, 40, 52, 66, 80),
        opponent_layers=(64, 32),
        value_layers=(192, 64),
        memory=1_000_000,
        parent="rummy",
    ),
}
LENGTHS = (UNLIMITED,) * 8 + (1, 3)
"""Each match has one of these numbers of rounds, at most."""
BATCH = 512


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

    def inherit(self, network: Network) -> None:
        """Begin from these weights. Inputs that they lack begin with none."""
        for layer, average, old in zip(self.layers, self.average, network, strict=True):
            layer[:] = 0
            layer[: len(old) - 1], layer[-1] = old[:-1], old[-1]
            average[:] = layer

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
    plan: Plan,
    opponent: Trainer,
    value: Trainer,
    buffer: ReplayBuffer,
    rate: float,
    rng: np.random.Generator,
) -> None:
    """Cross-entropy for the opponent network; squared error for values, mostly of the margin."""
    values, beliefs = np.minimum(buffer.written, plan.memory)
    widths = np.diff(plan.edges) / 15  # the margin is in units of 15 points
    margin = np.concatenate([-widths, widths]).astype(np.float32)
    for batch in range(plan.batches):
        at = rng.integers(values, size=BATCH)

        def miss(bands: Floats, truth: Floats = buffer.bands[at]) -> Floats:
            return 0.3 * (bands - truth) + np.outer((bands - truth) @ margin, margin)

        value.learn(buffer.features[at], miss, rate)
        if batch % 4:
            at = rng.integers(beliefs, size=BATCH)

            def surprise(logits: Floats, truth: Floats = buffer.outputs[at]) -> Floats:
                return (1 + np.tanh(logits / 2)) / 2 - truth

            opponent.learn(buffer.inputs[at], surprise, 2 * rate)


def play_match(
    game: Game, table: Table, model: Model, buffer: ReplayBuffer, rng: np.random.Generator
) -> list[Ints]:
    """Each round's points."""
    kinds, totals, sheet = np.array(table), np.zeros(len(table), np.int64), list[Ints]()
    seats, length, first = len(table), LENGTHS[rng.integers(len(LENGTHS))], int(rng.integers(12))
    deck = game.deck(seats)
    for _ in range(min(length, 40)):
        cut = deck[rng.integers(len(deck))] if game.cuts_wild else None
        left, starter = length - len(sheet) - 1, (first + len(sheet)) % seats
        variant, seed = variant_of(game, seats, cut), int(rng.integers(2**31))
        sheet.append(play_round(kinds, totals, left, starter, seed, variant, model, 0.02, buffer))
        totals += sheet[-1]
        if game.is_over(tuple(totals), len(sheet)):
            break
    return sheet


def round_sharpness(rounds: Ints) -> float:
    """What a point of lead is worth with one round to play: a logistic curve of equal spread."""
    return float(1.7 / np.sqrt(np.mean((rounds - np.roll(rounds, 1, axis=1)) ** 2)))


def fit_odds(rounds: Ints, variant: Variant, rng: np.random.Generator) -> Floats:
    """The coefficients of `match_equity`, from matches put together out of these rounds."""
    target, seats = variant.target, rounds.shape[1]
    start = rng.integers(target, size=(20_000, seats))
    start = (start * rng.random((len(start), 1)) ** 0.3).astype(np.int64)
    totals = start.copy()
    while (going := (totals < target).sum(1) >= (2 if variant.eliminates else seats)).any():
        points = rng.permuted(rng.choice(rounds, going.sum()), axis=1)
        totals[going] += points * (totals[going] < target)
    terms = np.stack([start[:, 0] * 0 + target, start.max(1), start.min(1)], 1) ** 2 / target**2
    if not variant.lowest_wins:
        start, totals = -start, -totals
    won = totals == totals.min(1, keepdims=True)
    won = won / won.sum(1, keepdims=True)
    fit = np.zeros(3)
    for _ in range(8):  # Newton's method
        chances = np.exp(-start * (terms @ fit)[:, None])
        chances /= chances.sum(1, keepdims=True)
        spread = (chances * start**2).sum(1) - (chances * start).sum(1) ** 2
        fit += np.linalg.solve(terms.T * spread @ terms, terms.T @ ((chances - won) * start).sum(1))
    return np.append(fit, round_sharpness(rounds)).astype(np.float32)


def snapshot(model: Model) -> dict[str, Floats]:
    networks = zip(STORED_NAMES, (model.opponent, model.value), strict=True)
    arrays = {f"{name}{i}": layer for name, network in networks for i, layer in enumerate(network)}
    return {name: array.copy() for name, array in (arrays | {"odds": model.odds}).items()}


def weights_of(name: str) -> Path:
    return Path(games.__file__).parent / name / "players" / "weights.npz"


def train(name: str, steps: int | None, out: Path | None) -> None:
    game, plan, rng = GAMES[name], PLANS[name], np.random.default_rng(1)
    steps = steps or plan.steps
    opponent = Trainer([INPUTS, *plan.opponent_layers, OUTPUTS], rng)
    value = Trainer([FEATURES, *plan.value_layers, 2 * BANDS], rng)
    if plan.parent:
        parent = load(weights_of(plan.parent))
        opponent.inherit(parent.opponent)
        value.inherit(parent.value)
    odds = np.full((len(game.seats), 4), 0.02, np.float32)
    model = Model(opponent.average, value.average, odds, np.array(plan.edges))
    buffer, rounds = empty_buffer(plan.memory), 0
    sheets: dict[Table, list[list[Ints]]] = defaultdict(list)
    late: list[dict[str, Floats]] = []
    best = np.argmin if game.lowest_wins else np.argmax
    for step in range(1, steps + 1):
        for table, matches in plan.tables.items():
            for _ in range(matches):
                sheets[table].append(play_match(game, table, model, buffer, rng))
                rounds += len(sheets[table][-1])
        rate = 2e-3 * min(1, 0.04 + 1.3 * (1 - step / (1.1 * steps)))
        fit_networks(plan, opponent, value, buffer, rate, rng)
        if step % 10 == 0:
            for seats in game.seats:
                # No seat has left before a match's third round.
                recent = np.concatenate([sheet[:2] for sheet in sheets[(LEARNER,) * seats]])
                odds[seats - 2] = fit_odds(recent, variant_of(game, seats), rng)
            shares = (
                f"{np.mean([best(np.sum(sheet, 0)) == 0 for sheet in sheets[table]]):.0%}"
                for table in plan.tables
                if any(table)
            )
            print(f"step {step}, {rounds} rounds, {time.process_time():.0f} s: won", *shares)
            sheets.clear()
            if 10 * step >= 7 * steps:
                late.append(snapshot(model))
    late = late or [snapshot(model)]
    mean = {key: np.mean([each[key] for each in late], 0) for key in late[0]}
    np.savez(out or weights_of(name), allow_pickle=False, edges=model.edges, **mean)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", metavar="GAME", choices=PLANS)
    parser.add_argument("--steps", type=int)
    parser.add_argument("--out", type=Path, help="instead of the game's own weights.npz")
    train(**vars(parser.parse_args()))
