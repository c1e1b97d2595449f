"""What a rule is, and the pieces of geometry and English that rules are made from."""

from collections.abc import Iterator
from itertools import permutations
from math import ceil, floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...game.grid import CELLS, COLUMNS, SYMBOLS
from ...game.words import listing

Numbers = NDArray[np.int64]
Swap = tuple[int, ...]
"""What each of the four symbols turns into."""

ROW: Numbers = np.array([cell.row for cell in CELLS])
COLUMN: Numbers = np.array([cell.column for cell in CELLS])
MIDDLE = 3.5

SWAPS: list[Swap] = list(permutations(range(4)))
NO_SWAP = SWAPS[0]


class Rule(NamedTuple):
    """Says which cells match: those with the same label. It does not say what they hold.

    `cost` is roughly how many yes-or-no questions it takes to pick the rule out from its family,
    and each one halves its share. `swaps` gives each cell's place in `SWAPS`, for a rule under
    which matching cells hold different symbols.
    """

    words: str
    cost: float
    labels: Numbers
    swaps: Numbers | None = None


def both(first: Numbers, second: Numbers) -> Numbers:
    """Combine two sets of labels, so that cells match only where they match in both."""
    return first * 100 + second


def cycles(bands: Numbers, noun: str) -> Iterator[tuple[str, float, Numbers]]:
    """Yield numbered bands as they are and repeating, each with the words and cost that it adds."""
    yield "", 1, bands
    for period in (2, 3, 4):
        if np.ptp(bands) >= period:
            yield f", and the symbols repeat every {period} {noun}", 1.5, bands % period


def compose(first: Swap, second: Swap) -> Swap:
    """Return the swap that does `first` and then `second`."""
    return tuple(second[symbol] for symbol in first)


def repeated(swap: Swap, times: int) -> Swap:
    """Return the swap that does `swap` so many times."""
    return NO_SWAP if times == 0 else compose(repeated(swap, times - 1), swap)


def swap_words(swap: Swap) -> str:
    """Describe a swap, like `, with circles and stars swapped`. No swap gets no words."""
    if swap == NO_SWAP:
        return ""
    if repeated(swap, 2) == NO_SWAP:
        pairs = [
            f"{SYMBOLS[a].plural} and {SYMBOLS[b].plural} swapped"
            for a, b in enumerate(swap)
            if a < b
        ]
        return f", with {', and '.join(pairs)}"
    changes = (f"{SYMBOLS[a]} to {SYMBOLS[b]}" for a, b in enumerate(swap) if a != b)
    return f", changing {listing(changes)}"


def cell_at(row: float, column: float) -> str:
    """Return the name of the cell at a row and column, counted from 1."""
    return f"{COLUMNS[int(column) - 1]}{int(row)}"


def place_name(row: float, column: float) -> str:
    """Name a cell, or a point between cells."""
    if row == column == MIDDLE:
        return "the centre"
    first, last = cell_at(floor(row), floor(column)), cell_at(ceil(row), ceil(column))
    return first if first == last else f"the point between {first} and {last}"


def half_steps(first: float, last: float) -> list[float]:
    """Return the positions from `first` to `last`, in steps of half a cell."""
    return [n / 2 for n in range(int(2 * first), int(2 * last) + 1)]


class Direction(NamedTuple):
    """The board read by rows or by columns, so that one piece of code serves for both."""

    line: Numbers
    along: Numbers
    noun: str
    plural: str
    before: str
    onward: str
    back: str
    names: str


DIRECTIONS = (
    Direction(ROW - 1, COLUMN - 1, "row", "rows", "above", "right", "left", "123456"),
    Direction(COLUMN - 1, ROW - 1, "column", "columns", "to its left", "down", "up", COLUMNS),
)
