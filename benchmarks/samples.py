"""The patterns that the computer scientist is measured on."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

import patterns2_edu as p2


@dataclass(frozen=True)
class Sample:
    """A pattern. Those of one `task` have one author. A `cropped` one is from a larger grid."""

    pattern: p2.Pattern
    task: str
    cropped: bool = False


def read_samples(path: Path) -> list[Sample]:
    """Read [{"id": "source/task/…", "derived": "exact" or "crop", "rows": ["012210", …]}, …]."""
    return [
        Sample(
            p2.Pattern.parse(" ".join(grid["rows"])),
            grid["id"].split("/")[1],
            grid["derived"] == "crop",
        )
        for grid in json.loads(path.read_text(encoding="utf-8"))
    ]


def drawn_samples(name: str) -> list[Sample]:
    """Read a file beside this one, in which each imagined guest has drawn six patterns."""
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    grids = [grid for line in lines if (grid := line.partition("#")[0].strip())]
    return [Sample(p2.Pattern.parse(grid), f"guest {n // 6}") for n, grid in enumerate(grids)]


def shuffled(pattern: p2.Pattern, dice: random.Random) -> p2.Pattern:
    """Return the pattern in one of the eight orientations, with the symbols in another order."""
    rows = [[pattern[cell].number - 1 for cell in p2.CELLS[n : n + 6]] for n in range(0, 36, 6)]
    for _ in range(dice.randrange(4)):
        rows = [list(row) for row in zip(*rows[::-1], strict=True)]
    rows, symbols = rows[:: dice.choice([1, -1])], dice.sample(p2.SYMBOLS, 4)
    return p2.Pattern.from_rule(lambda row, column: symbols[rows[row - 1][column - 1]])
