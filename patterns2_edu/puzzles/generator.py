"""Puzzles without end. A level and a seed always give the same one."""

from collections.abc import Callable

from ..game.pattern import Pattern
from . import recipes as r
from .codes import SEEDS, generated_code
from .record import Puzzle

RECIPES: dict[int, list[Callable[[r.Dice], r.Made]]] = {
    1: [r.small_tile, r.rings, r.kaleidoscope, r.stripes],
    2: [r.corner, r.sliding, r.off_centre, r.chevrons],
    3: [r.two_mirrors, r.brick, r.snake, r.windmill],
    4: [r.patchwork, r.big_tile, r.swapped_mirror],
    5: [r.flawed, r.carousel, r.one_mirror],
}


def generate(level: int, seed: int) -> Puzzle:
    dice = r.Dice(level * SEEDS + seed)
    title, rule, grid = dice.pick(RECIPES[level])(dice)
    return Puzzle(
        None, level, title, rule, Pattern(grid, covered=True), generated_code(level, seed)
    )
