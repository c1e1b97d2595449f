"""Rules made of mirrors and turns."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from ...game.grid import COLUMNS
from .common import (
    COLUMN,
    MIDDLE,
    NO_SWAP,
    ROW,
    SWAPS,
    Rule,
    Swap,
    both,
    cell_at,
    compose,
    half_steps,
    place_name,
    repeated,
    swap_words,
)

Move = tuple[int, int, int, int]
"""A matrix, read by rows, that moves a cell's (down, right) from the centre."""

STAY, ACROSS, DOWN, HALF_TURN = (1, 0, 0, 1), (1, 0, 0, -1), (-1, 0, 0, 1), (-1, 0, 0, -1)
FALLING, RISING, CLOCKWISE, ANTICLOCKWISE = (
    (0, 1, 1, 0),
    (0, -1, -1, 0),
    (0, 1, -1, 0),
    (0, -1, 1, 0),
)
TURNS = (STAY, CLOCKWISE, HALF_TURN, ANTICLOCKWISE)
ALL_EIGHT = (*TURNS, ACROSS, DOWN, FALLING, RISING)


def symmetries() -> Iterator[Rule]:
    """Yield the mirrors and turns about the board's centre."""
    yield from _symmetries_about(MIDDLE, MIDDLE)


def off_centre() -> Iterator[Rule]:
    """Yield the mirrors and turns about other points. They cost more with distance."""
    for row, column in product(half_steps(2, 5), repeat=2):
        if distance := abs(row - MIDDLE) + abs(column - MIDDLE):
            for rule in _symmetries_about(row, column):
                yield rule._replace(cost=rule.cost + 2.5 * distance)


def swapped() -> Iterator[Rule]:
    """Yield the mirrors and turns about the centre that also swap symbols."""
    pairwise = [swap for swap in SWAPS if repeated(swap, 2) == NO_SWAP]
    across, down = _mirror(MIDDLE, across=True), _mirror(MIDDLE, across=False)
    for swap in pairwise[1:]:
        for words, cost, move in [
            (across, 0, ACROSS),
            (down, 1, DOWN),
            ("the bottom half is the top half turned upside down", 1, HALF_TURN),
            (_diagonal(MIDDLE, MIDDLE, falling=True), 2, FALLING),
            (_diagonal(MIDDLE, MIDDLE, falling=False), 2, RISING),
        ]:
            yield _rule(words + swap_words(swap), cost, {STAY: NO_SWAP, move: swap})
    for first, second in product(pairwise, repeat=2):
        if compose(first, second) == compose(second, first) and {first, second} != {NO_SWAP}:
            moves = {STAY: NO_SWAP, ACROSS: first, DOWN: second, HALF_TURN: compose(first, second)}
            price = 0.5 if first == second or NO_SWAP in (first, second) else 2
            yield _rule(
                f"{across}{swap_words(first)}; and {down}{swap_words(second)}", price, moves
            )
    for swap in SWAPS[1:]:
        if repeated(swap, 4) == NO_SWAP:
            words = f"each quarter is the one before it, turned clockwise{swap_words(swap)}"
            yield _rule(words, 0.5, {turn: repeated(swap, n) for n, turn in enumerate(TURNS)})


def _symmetries_about(row: float, column: float) -> Iterator[Rule]:
    across, down, centre = (
        _mirror(column, across=True),
        _mirror(row, across=False),
        place_name(row, column),
    )
    half, quarter = (f"the board looks the same after a {n} turn" for n in ("half", "quarter"))
    if (row, column) != (MIDDLE, MIDDLE):
        half = f"cells that are opposite each other across {centre} match"
        quarter = f"cells match if a quarter turn about {centre} carries one to the other"
    groups: list[tuple[str, float, tuple[Move, ...]]] = [
        (f"{across}, and {down}", 0, (STAY, ACROSS, DOWN, HALF_TURN)),
        (half, 2, (STAY, HALF_TURN)),
    ]
    if row == MIDDLE:
        groups.append((across, 1, (STAY, ACROSS)))
    if column == MIDDLE:
        groups.append((down, 1.5, (STAY, DOWN)))
    if (row + column) % 1 == 0:  # otherwise these would carry cells on to the lines between cells
        falling, rising = (_diagonal(row, column, falling=way) for way in (True, False))
        groups += [
            (f"{across}, {down}, and both diagonals through {centre} are mirrors", 0, ALL_EIGHT),
            (quarter, 1, TURNS),
            (f"both diagonals through {centre} are mirrors", 2, (STAY, FALLING, RISING, HALF_TURN)),
            (falling, 2.5, (STAY, FALLING)),
            (rising, 2.5, (STAY, RISING)),
        ]
    for words, cost, moves in groups:
        yield _rule(words, cost, dict.fromkeys(moves, NO_SWAP), row, column)


def _rule(
    words: str, cost: float, moves: dict[Move, Swap], row: float = MIDDLE, column: float = MIDDLE
) -> Rule:
    """Return the rule under which cells match if one of `moves` carries one to the other."""
    down, right = 2 * ROW - int(2 * row), 2 * COLUMN - int(2 * column)
    # These matrices are undone by reading them by columns.
    sources = np.array([both(a * down + c * right, b * down + d * right) for a, b, c, d in moves])
    swaps = np.array([SWAPS.index(swap) for swap in moves.values()])
    return Rule(words, cost, sources.min(axis=0), swaps[sources.argmin(axis=0)])


def _mirror(at: float, *, across: bool) -> str:
    """Describe an upright or level mirror."""
    if at == MIDDLE:
        return "the right half mirrors the left" if across else "the bottom half mirrors the top"
    noun, nouns, names = ("column", "columns", COLUMNS) if across else ("row", "rows", "123456")
    if at % 1:
        return f"there is a mirror between {nouns} {names[int(at) - 1]} and {names[int(at)]}"
    return f"the two sides of {noun} {names[int(at) - 1]} mirror each other"


def _diagonal(row: float, column: float, *, falling: bool) -> str:
    """Describe a diagonal mirror through a point."""
    slope = 1 if falling else -1
    line = [(row + slope * (c - column), c) for c in range(1, 7)]
    first, *_, last = [cell_at(r, c) for r, c in line if 1 <= r <= 6]
    return f"the diagonal from {first} to {last} is a mirror"
