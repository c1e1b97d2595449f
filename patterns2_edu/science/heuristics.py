"""Predicts what no exact rule covers, by heuristics: lines go on, patches fill, corners match.

Each is a clue: a number that speaks for a symbol in a cell. A very small neural network weighs
the clues against the library's forecast. It treats the four symbols alike, and every direction.
`benchmarks/fitting.py` fits its weights.

A board here is an array of 36 cells by 4 symbols, and boards come in stacks.
"""

import json
from functools import cache
from importlib.resources import files
from itertools import product

import numpy as np

from .families.common import COLUMN, ROW, Numbers
from .library import Floats

Weights = dict[str, Floats]

_DOWN, _RIGHT = ROW - ROW[:, None], COLUMN - COLUMN[:, None]
_DEPTH = np.minimum.reduce([ROW, 7 - ROW, COLUMN, 7 - COLUMN])
_OTHERS = 1 - np.eye(36, dtype=np.float32)


def _step(down: int, right: int) -> Floats:
    """Return the matrix that, times a board, gives each cell what lies that far from it."""
    return np.asarray((down == _DOWN) & (right == _RIGHT), np.float32)


def _image(row: Numbers, column: Numbers) -> Floats:
    """Return the matrix that gives each cell what lies at its `row` and `column`."""
    return np.asarray(_OTHERS * (row[:, None] == ROW) * (column[:, None] == COLUMN))


def _both_ways(*steps: tuple[int, int]) -> list[Floats]:
    return [_step(down, right) + _step(-down, -right) for down, right in steps]


def _mean_of_others(labels: Numbers) -> Floats:
    alike = _OTHERS * (labels[:, None] == labels)
    return np.asarray(alike / alike.sum(axis=1, keepdims=True))


_WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
_SIDES = np.array([_step(*way) for way in _WAYS])
_BEYOND = np.array([_step(2 * down, 2 * right) for down, right in _WAYS])
_CORNERS = np.array([_step(down + right, right - down) for down, right in _WAYS])
"""Each lies between a side and the next."""
_LINES = np.array([_mean_of_others(labels) for labels in (ROW, COLUMN, _DEPTH)])
_ANALOGIES = [
    np.array(kind)
    for kind in (
        [_image(ROW, 7 - COLUMN), _image(7 - ROW, COLUMN)],
        [_image(7 - ROW, 7 - COLUMN), _image(COLUMN, ROW), _image(7 - COLUMN, 7 - ROW)],
        [_image(ROW, n - COLUMN) for n in (5, 6, 8, 9)]
        + [_image(n - ROW, COLUMN) for n in (5, 6, 8, 9)],
        _both_ways((0, 1), (1, 0)),
        _both_ways((1, 1), (1, -1)),
        _both_ways(
            *((n * a, n * b) for n, (a, b) in product((2, 3, 4), [*_WAYS[:2], (1, 1), (1, -1)]))
        ),
    )
]


def clues(seen: Floats, forecast: Floats, log_odds: Floats) -> Floats:
    """Return the clues for each board, cell and symbol, along a new last axis.

    `forecast` is the library's, and `log_odds` says how well that has done.
    """
    counts = seen.sum(axis=1, keepdims=True)
    observed = counts.sum(axis=2, keepdims=True)
    shares = (counts + 0.5) / (observed + 2)
    found = [
        np.log(forecast + 1e-3) / 3,
        forecast,
        forecast.max(axis=2, keepdims=True),
        np.clip(log_odds, -4, 12)[:, None, None] / 5,
        observed / 18,
        2 * shares,
        counts == 0,
        (counts == 0).sum(axis=2, keepdims=True) / 2,
        (_DEPTH == 1)[:, None],
        ((ROW % 5 == 1) & (COLUMN % 5 == 1))[:, None],
        _SIDES.sum(axis=0) @ seen / 2,
        *_surroundings(forecast),
        *_analogies(seen, (shares**2).sum(axis=2)),
    ]
    return np.stack(np.broadcast_arrays(*found), axis=-1, dtype=np.float32)


def _surroundings(board: Floats) -> list[Floats]:
    """Return the clues that come from a cell's neighbours, row, column and ring."""
    side, beyond, corner = (each[:, None] @ board for each in (_SIDES, _BEYOND, _CORNERS))
    row, column, ring = _LINES[:, None] @ board
    next_side = np.roll(side, -1, axis=0)
    beside, below = ((each * corner).sum(axis=3, keepdims=True) for each in (next_side, side))
    return [
        side.sum(axis=0) / 2,
        corner.sum(axis=0) / 2,
        beyond.sum(axis=0) / 2,
        (side[:2] * side[2:]).sum(axis=0),  # it lies between two
        (side * beyond).sum(axis=0),  # a line runs into it
        (corner[:2] * corner[2:]).sum(axis=0),  # it lies on a slanting line
        (side * next_side).sum(axis=0),  # it is in an elbow
        (side * next_side * corner).sum(axis=0),  # it completes a square
        (side * beside + next_side * below).sum(axis=0) / 2,  # an edge goes on
        2 * np.maximum(row, column),
        2 * np.minimum(row, column),
        2 * ring,
    ]


def _analogies(seen: Floats, by_luck: Floats) -> list[Floats]:
    """Return what each cell's images hold, weighted by how far their matches have beaten luck."""
    observed = seen.sum(axis=2, keepdims=True)
    matches, pairs = (
        (each @ each.swapaxes(1, 2)).reshape(len(seen), -1) for each in (seen, observed)
    )
    found = []
    for kind in _ANALOGIES:
        flat = kind.reshape(len(kind), -1)
        rate = (matches @ flat.T + 4 * by_luck) / (pairs @ flat.T + 4)
        found.append(2 * ((rate - by_luck) @ flat).reshape(-1, 36, 36) @ seen)
    return found


def run_network(found: Floats, weights: Weights) -> tuple[Floats, Floats, Floats]:
    """Return the two hidden layers and the chances. The second layer sees all four symbols."""
    first = np.maximum(0, found @ weights["first"] + weights["first bias"])
    rivals = first.mean(axis=-2, keepdims=True) @ weights["rivals"]
    second = np.maximum(0, first @ weights["second"] + rivals + weights["second bias"])
    votes = second @ weights["last"] + 3 * found[..., 0]
    chances = np.exp(votes - votes.max(axis=-1, keepdims=True))
    return first, second, chances / chances.sum(axis=-1, keepdims=True)


def sequential_clues(seen: Floats) -> Floats:
    """Return the clues for each of a board's observations, from those before it and no library."""
    cells = seen.nonzero()[0]
    before = seen * (np.arange(36) < cells[:, None])[:, :, None]
    blank = 1 - before.sum(axis=2, keepdims=True)
    found = clues(before, before + blank / 4, np.zeros(len(cells), np.float32))
    return found[np.arange(len(cells)), cells]


def refined(seen: Floats, forecast: Floats, odds: float) -> Floats:
    """Return one board's forecast, corrected by the heuristics."""
    found = clues(seen[None], forecast[None], np.log([odds], dtype=np.float32))
    return run_network(found[0], fitted_weights()["with the library"])[-1]


def odds_against_chance(seen: Floats) -> float:
    """Return how much better than chance the heuristics foretell each observation in turn."""
    if not seen.any():
        return 1.0
    chances = run_network(sequential_clues(seen), fitted_weights()["unaided"])[-1]
    return float(np.prod(4 * chances[seen[seen.any(axis=1)] > 0], dtype=float))


@cache
def fitted_weights() -> dict[str, Weights]:
    """Return the network's saved weights, for use "with the library" and "unaided"."""
    saved = json.loads((files(__package__) / "heuristics.json").read_bytes())
    return {
        use: {name: np.array(each, np.float32) for name, each in weights.items()}
        for use, weights in saved.items()
    }
