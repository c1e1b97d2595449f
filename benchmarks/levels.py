"""Orders the puzzles by simulated play, and checks that each level is harder than the last.

.venv/bin/python -m benchmarks.levels
"""

import os
import random
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

import patterns2_edu as p2
from patterns2_edu.puzzles import CATALOGUE, LEVELS
from patterns2_edu.puzzles.generator import RECIPES
from patterns2_edu.puzzles.recipes import Dice

from .samples import shuffled

TABLE = (p2.scientists.bayesian, p2.scientists.hasty)
GAMES = 8

Entries = dict[str, tuple[int | None, list[p2.Pattern]]]
"""For each puzzle or recipe, its level and the games to play."""


def ease(patterns: list[p2.Pattern]) -> float:
    """Return the mean score of a careful scientist and a hasty one, who sees only the obvious."""
    dice = random.Random(0)
    boards = [shuffled(pattern, dice) for pattern in patterns]
    careful, hasty = (
        p2.tournament([each], boards, progress=False)[each.__name__].finished for each in TABLE
    )
    return 0.75 * fmean(careful) + 0.25 * fmean(hasty)


def main() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    catalogue: Entries = {
        f"{p.number} {p.title}": (p.level, [p.pattern] * GAMES) for p in CATALOGUE.values()
    }
    generator: Entries = {
        recipe.__name__: (level, [p2.Pattern(recipe(Dice(seed)).grid) for seed in range(2 * GAMES)])
        for level in LEVELS
        for recipe in RECIPES[level]
    }
    with ProcessPoolExecutor() as pool:
        for label, entries in [("The catalogue", catalogue), ("The generator", generator)]:
            found = dict(
                zip(
                    entries, pool.map(ease, [boards for _, boards in entries.values()]), strict=True
                )
            )
            print(label)
            for name in sorted(found, key=lambda name: -found[name]):
                print(f"  {found[name]:5.1f}  level {entries[name][0]}  {name}")
            means = (
                fmean([found[n] for n in found if entries[n][0] == level] or [0])
                for level in LEVELS
            )
            print("  Means by level:", ", ".join(f"{mean:.1f}" for mean in means))


if __name__ == "__main__":
    main()
