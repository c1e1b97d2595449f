"""The kinds of pattern that people draw. Each function yields the rules of one kind."""

from collections.abc import Callable, Iterator

from .common import Rule
from .layers import figures
from .repeats import blocks, plaids, quarters, shifts, tiles
from .shapes import paths, rings, stripes
from .symmetries import off_centre, swapped, symmetries

FAMILIES: dict[Callable[[], Iterator[Rule]], tuple[str, float]] = {
    symmetries: ("mirrors and turns", 16),
    off_centre: ("mirrors and turns", 8),
    swapped: ("mirrors and turns that swap symbols", 5),
    quarters: ("copies of one quarter", 2),
    tiles: ("repeating tiles", 9),
    shifts: ("rows or columns that slide along", 7),
    plaids: ("rows and columns that repeat", 11),
    blocks: ("blocks of one symbol", 5),
    stripes: ("stripes", 6),
    rings: ("rings and other nested shapes", 8),
    paths: ("spirals and snakes", 3),
    figures: ("a figure on a background", 4),
}
"""Each with its name, and its share of the belief before any evidence, out of 100.

The rest of the 100 is for patterns that follow no rule.
"""
