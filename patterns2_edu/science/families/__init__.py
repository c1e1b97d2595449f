"""The kinds of pattern that people draw. Each function yields the rules of one kind."""

from collections.abc import Callable, Iterator

from .common import Rule
from .layers import figures
from .repeats import blocks, plaids, quarters, shifts, tiles
from .shapes import paths, rings, stripes
from .symmetries import off_centre, swapped, symmetries

FAMILIES: dict[Callable[[], Iterator[Rule]], tuple[str, float]] = {
    symmetries: ("mirrors and turns", 18.3),
    off_centre: ("mirrors and turns away from the centre", 9.6),
    swapped: ("mirrors and turns that swap symbols", 5.6),
    quarters: ("copies of one quarter", 2.6),
    tiles: ("repeating tiles", 7.5),
    shifts: ("rows or columns that slide along", 4.5),
    plaids: ("rows and columns that repeat", 10.2),
    blocks: ("blocks of one symbol", 3.4),
    stripes: ("stripes", 8.4),
    rings: ("rings and other nested shapes", 6.7),
    paths: ("spirals and snakes", 2.8),
    figures: ("a figure on a background", 4.4),
}
"""Each with its name, and its share of the belief before any evidence, out of 100.

`benchmarks/shares.py` fits them. The rest of the 100 is for patterns that follow no rule.
"""
