"""Trains the networks of `science/heuristics.py`, on positions from the library's games."""

from collections.abc import Iterator

import numpy as np

from patterns2_edu.science import heuristics
from patterns2_edu.science.families.common import Numbers
from patterns2_edu.science.forecast import one_hot_board
from patterns2_edu.science.heuristics import Weights
from patterns2_edu.science.library import Floats
from patterns2_edu.science.model import Posterior, posterior

WIDTH = 12
BATCH, STEPS, RATE, DECAY = 512, 2_500, 4e-3, 0.1
WILD = 0.15
"""The share of queries that are made at random, as a student's might be."""


def trained(boards: list[list[int]]) -> dict[str, Weights]:
    dice = np.random.default_rng(0)
    aided, unaided = list[tuple[Floats, Numbers]](), list[tuple[Floats, Numbers]]()
    for truth in map(np.array, boards):
        for found in positions(truth, dice):
            seen, cells = one_hot_board(found.observed), found.unobserved
            clues = heuristics.clues(
                seen[None], found.forecast[None], np.log([found.odds], dtype="f4")
            )
            aided.append((clues[0, cells], truth[cells]))
            if len(found.observed) % 4 == 2:
                unaided.append((heuristics.sequential_clues(seen), seen.nonzero()[1]))
    return {
        use: descend(examples, dice)
        for use, examples in {"with the library": aided, "unaided": unaided}.items()
    }


def positions(truth: Numbers, dice: np.random.Generator) -> Iterator[Posterior]:
    """Yield the positions of a game, which goes on a little after every cell is nearly sure."""
    observed: dict[int, int] = {}
    for _ in range(32):
        yield (found := posterior(observed))
        sure = found.forecast.max(axis=1) + dice.random(36) / 20
        if sure.min() > 0.9 and dice.random() < 0.5:
            return
        cells = found.unobserved
        cell = int(dice.choice(cells)) if dice.random() < WILD else min(cells, key=sure.item)
        observed[cell] = int(truth[cell])


def descend(examples: list[tuple[Floats, Numbers]], dice: np.random.Generator) -> Weights:
    """Train by Adam, with weight decay and a rate that falls to nothing."""

    def drawn(*shape: int) -> Floats:
        return np.asarray(dice.normal(size=shape) / shape[0] ** 0.5, np.float32)

    clues, answers = (np.concatenate(each) for each in zip(*examples, strict=True))
    weights: Weights = {
        "first": drawn(clues.shape[-1], WIDTH),
        "second": drawn(WIDTH, WIDTH),
        "rivals": drawn(WIDTH, WIDTH),
        **{name: drawn(WIDTH) / np.float32(10) for name in ("first bias", "second bias", "last")},
    }
    means, squares = ({name: 0 * each for name, each in weights.items()} for _ in range(2))
    for step in range(1, STEPS + 1):
        batch, rate = dice.integers(len(clues), size=BATCH), RATE * (1 - step / STEPS)
        for name, slope in slopes(clues[batch], answers[batch], weights).items():
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.01 * (slope**2 - squares[name])
            usual = np.sqrt(squares[name] / (1 - 0.99**step)) + 1e-8
            weights[name] -= rate * (means[name] / usual + DECAY * weights[name])
    return weights


def slopes(clues: Floats, answers: Numbers, weights: Weights) -> Weights:
    """Return the gradient of the mean surprise at the answers, for each weight."""
    first, second, chances = heuristics.run_network(clues, weights)
    at_votes = (chances - np.eye(4, dtype=np.float32)[answers]) / len(answers)
    at_second = at_votes[..., None] * weights["last"] * (second > 0)
    shared = at_second.sum(axis=1, keepdims=True)
    at_first = (at_second @ weights["second"].T + shared @ weights["rivals"].T / 4) * (first > 0)
    pairs = {
        "first": (clues, at_first),
        "second": (first, at_second),
        "rivals": (first.mean(axis=1, keepdims=True), shared),
        "last": (second, at_votes),
    }
    biases = {"first bias": at_first.sum(axis=(0, 1)), "second bias": at_second.sum(axis=(0, 1))}
    return biases | {name: np.tensordot(a, b, ([0, 1], [0, 1])) for name, (a, b) in pairs.items()}
