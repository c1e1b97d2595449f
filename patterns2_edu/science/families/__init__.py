"""The kinds of pattern that people draw. Each function yields the rules of one kind."""

from collections.abc import Callable, Iterator

from .bands import paths, rings, stripes
from .common import Rule
from .overlays import figures
from .pictures import faces, frames, letters, outlines
from .repeats import blocks, plaids, quarters, shifts, tiles
from .symmetries import off_centre, swapped, symmetries

FAMILIES: dict[Callable[[], Iterator[Rule]], tuple[str, float]] = {
    symmetries: ("mirrors and turns", 22.7),
    off_centre: ("mirrors and turns away from the centre", 10.6),
    swapped: ("mirrors and turns that swap symbols", 4.7),
    quarters: ("copies of one quarter", 1.5),
    tiles: ("repeating tiles", 4.7),
    shifts: ("rows or columns that slide along", 3.0),
    plaids: ("rows and columns that repeat", 18.5),
    blocks: ("blocks of one symbol", 2.9),
    stripes: ("stripes", 6.9),
    rings: ("rings and other nested shapes", 4.3),
    paths: ("spirals and snakes", 1.2),
    figures: ("a figure on a background", 4.2),
    letters: ("letters and numbers", 1.3),
    faces: ("faces", 0.9),
    frames: ("frames", 4.3),
    outlines: ("a box or a spiral line on a plain ground", 1.3),
}
"""Each with its name, and its share of the belief before any evidence, out of 100.

`benchmarks/fitting.py` fits them. The rest of the 100 is for patterns that follow no rule.
"""
