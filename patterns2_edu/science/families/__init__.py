"""The kinds of pattern that people draw. Each function yields the rules of one kind."""

from collections.abc import Callable, Iterator

from .common import Rule
from .layers import figures
from .repeats import blocks, plaids, quarters, shifts, tiles
from .shapes import paths, rings, stripes
from .symmetries import off_centre, swapped, symmetries

FAMILIES: dict[Callable[[], Iterator[Rule]], tuple[str, float]] = {
    symmetries: ("mirrors and turns", 22),
    off_centre: ("mirrors and turns", 11),
    swapped: ("mirrors and turns that swap symbols", 4),
    quarters: ("copies of one quarter", 2),
    tiles: ("repeating tiles", 10),
    shifts: ("rows or columns that slide along", 4),
    plaids: ("rows and columns that repeat", 11),
    blocks: ("blocks of one symbol", 5),
    stripes: ("stripes", 6),
    rings: ("rings and other nested shapes", 7),
    paths: ("spirals and snakes", 2),
    figures: ("a figure on a background", 5),
}
"""Each with its name, and its share of the belief before any evidence, out of 100.

The rest of the 100 is for patterns that follow no rule.
"""
