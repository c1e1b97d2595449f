"""The numbered puzzles of `catalogue.toml`."""

import tomllib
from importlib.resources import files

from ..game.pattern import Pattern
from .codes import pattern_code
from .record import Puzzle


def _load() -> dict[int, Puzzle]:
    entries = tomllib.loads((files(__package__) / "catalogue.toml").read_text(encoding="utf-8"))
    puzzles = {}
    for number, entry in entries.items():
        pattern = Pattern.parse(entry["grid"]).cover()
        puzzles[int(number)] = Puzzle(
            int(number),
            entry["level"],
            entry["title"],
            entry["rule"],
            pattern,
            pattern_code(pattern),
        )
    return puzzles


CATALOGUE = _load()
