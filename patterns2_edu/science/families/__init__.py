"""The kinds of pattern that people draw. Each function yields the rules of one kind."""

from collections.abc import Callable, Iterator

from .common import Rule
from .layers import figures
from .repeats import blocks, plaids, quarters, shifts, tiles
from .shapes import paths, rings, stripes
from .symmetries import off_centre, swapped, symmetries

FAMILIES: dict[Callable[[], Iterator[Rule]], tuple[str, float]] = {
    symmetries: ("mirrors and turns", 20.2),
    off_centre: ("mirrors and turns away from the centre", 10.7),
    swapped: ("mirrors and turns that swap symbols", 6.2),
    quarters: ("copies of one quarter", 2.8),
    tiles: ("repeating tiles", 8.2),
    shifts: ("rows or columns that slide along", 4.9),
    plaids: ("rows and columns that repeat", 11.8),
    blocks: ("blocks of one symbol", 3.7),
    stripes: ("stripes", 9.2),
    rings: ("rings and other nested shapes", 7.3),
    paths: ("spirals and snakes", 3.1),
    figures: ("a figure on a background", 4.9),
}
"""Each with its name, and its share of the belief before any evidence, out of 100.

`benchmarks/shares.py` fits them. The rest of the 100 is for patterns that follow no rule.
"""
