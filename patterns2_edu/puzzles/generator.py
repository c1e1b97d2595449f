"""Generates puzzles. A level and a seed always give the same one."""

from collections.abc import Callable
from secrets import randbits

from ..game.events import Story
from ..game.pattern import Pattern
from . import recipes as r
from .codes import SEEDS, generated_code
from .record import Puzzle

RECIPES: dict[int, list[Callable[[r.Dice], r.Design]]] = {
    1: [r.small_tile, r.rings, r.kaleidoscope, r.stripes],
    2: [r.corner, r.sliding, r.off_centre, r.chevrons],
    3: [r.two_mirrors, r.brick, r.snake, r.windmill],
    4: [r.patchwork, r.big_tile, r.swapped_mirror],
    5: [r.flawed, r.carousel, r.one_mirror],
}
_FAR_FROM_OBVIOUS = [r.corner, r.off_centre, r.one_mirror]
"""These are easy to say, and cannot be told from their rivals until much of the board is seen."""


def conference_pattern(seed: int | None = None) -> tuple[Pattern, Story]:
    """Return a pattern, with its story, that suits a conference because rival rules last long."""
    dice = r.Dice(randbits(53) if seed is None else seed)
    title, rule, grid = dice.pick(_FAR_FROM_OBVIOUS)(dice)
    return Pattern(grid, covered=True), Story("The conference", title, rule)


def generate(level: int, seed: int) -> Puzzle:
    """Return the puzzle for a level and a seed."""
    dice = r.Dice(level * SEEDS + seed)
    title, rule, grid = dice.pick(RECIPES[level])(dice)
    return Puzzle(
        None, level, title, rule, Pattern(grid, covered=True), generated_code(level, seed)
    )
