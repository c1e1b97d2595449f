"""Rules that lay a simple figure, in one symbol, over a simple background."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from .common import COLUMN, DIRECTIONS, ROW, Rule, both


def figures() -> Iterator[Rule]:
    """Yield a rule for each figure on each background."""
    down, right = np.minimum(ROW, 7 - ROW), np.minimum(COLUMN, 7 - COLUMN)
    shapes = {
        "the diagonal from A1 to F6": (1, ROW == COLUMN),
        "the diagonal from A6 to F1": (1, ROW + COLUMN == 7),
        "the X of the two diagonals": (0, down == right),
        "the border": (0, np.minimum(down, right) == 1),
        "the ring inside the border": (2, np.minimum(down, right) == 2),
        "the square of four in the centre": (1, np.minimum(down, right) == 3),
        "the wide cross through the centre": (1, np.maximum(down, right) == 3),
        "the set of four corners": (2, np.maximum(down, right) == 1),
    }
    for way, n in product(DIRECTIONS, range(6)):
        shapes[f"{way.noun} {way.names[n]}"] = (4, way.line == n)
    grounds = {
        "the rest is plain": (0, ROW * 0),
        "the rest is like a chessboard": (1, (ROW + COLUMN) % 2),
        "behind it, each row has one symbol": (2, ROW),
        "behind it, each column has one symbol": (2, COLUMN),
        "behind it, stripes run down to the right": (3, ROW - COLUMN),
        "behind it, stripes run up to the right": (3, ROW + COLUMN),
        "behind it, each quarter has one symbol": (1, both((ROW - 1) // 3, (COLUMN - 1) // 3)),
        "behind it, each triangle between the diagonals has one symbol": (
            2,
            both(np.sign(ROW - COLUMN), np.sign(ROW + COLUMN - 7)),
        ),
        "behind it are square rings": (2, np.minimum(down, right)),
        "behind it, a tile 2 by 2 repeats": (2, both(ROW % 2, COLUMN % 2)),
        "behind it, a tile 3 by 3 repeats": (3, both(ROW % 3, COLUMN % 3)),
        "behind it, the right half mirrors the left": (3, both(ROW, right)),
        "I have no rule for the rest": (3, both(ROW, COLUMN)),
    }
    for (figure, (cost, inside)), (ground, (more, labels)) in product(
        shapes.items(), grounds.items()
    ):
        yield Rule(
            f"{figure} is all one symbol, and {ground}", cost + more, np.where(inside, -999, labels)
        )
