"""A conference's default terms, which `benchmarks/conference.py` tunes, and their limits."""

from numbers import Real
from random import Random

from ..game.errors import InputError
from ..game.grid import CELLS, Cell
from ..game.words import quoted

BUDGET = 8
MINUTES = 25
WAVES = (6, 2, 2, 3, 3, 4, 4)
"""How many cells come within reach, in turn. The rest never do."""
TO_WIN = 30
"""What the consensus must score: +1 for each cell that is right, −1 for each that is wrong."""

MAX_BUDGET = 999
MAX_IN_A_LAB = 6
MAX_CITED = 5
MAX_PAPERS, MAX_PAPERS_IN_ALL = 50, 2_000
MAX_CONFERENCES = 200
TITLE_LIMIT = 200


def waves(dice: Random) -> tuple[tuple[Cell, ...], ...]:
    """Return the cells of each wave. They spread from a corner, and say nothing of the pattern."""
    row, column = dice.choice([1, 6]), dice.choice([1, 6])

    def distance(cell: Cell) -> float:
        return abs(cell.row - row) + abs(cell.column - column) + dice.random()

    order = iter(sorted(CELLS, key=distance))
    return tuple(tuple(sorted((next(order) for _ in range(n)), key=CELLS.index)) for n in WAVES)


def read_noise(noise: object) -> float:
    if isinstance(noise, bool) or not isinstance(noise, Real) or not 0 <= float(noise) <= 1:
        raise InputError(
            f"The noise is the share of readings that are wrong, from 0 to 1, like 0.1, not "
            f"{quoted(noise)}."
        )
    return float(noise)


def read_seed(seed: object) -> int | None:
    if seed is not None and not isinstance(seed, int):
        raise InputError(f"seed= is a whole number, not {quoted(seed)}.")
    return None if seed is None else seed % 2**53
