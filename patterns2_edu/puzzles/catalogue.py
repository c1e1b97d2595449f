"""The numbered puzzles of `catalogue.toml`."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

from ..game.events import Story
from ..game.notation import read_number
from ..game.pattern import Pattern


@dataclass(frozen=True, repr=False)
class Puzzle:
    """A ready-made pattern, covered, with its title and its rule in words."""

    number: int
    title: str
    rule: str
    pattern: Pattern

    @property
    def story(self) -> Story:
        return Story(repr(self), self.title, self.rule)

    def __repr__(self) -> str:
        return f"Puzzle {self.number}"


def _load() -> dict[int, Puzzle]:
    entries = tomllib.loads((files(__package__) / "catalogue.toml").read_text(encoding="utf-8"))
    return {
        int(n): Puzzle(int(n), entry["title"], entry["rule"], Pattern.parse(entry["grid"]).cover())
        for n, entry in entries.items()
    }


CATALOGUE = _load()


def puzzle(number: int) -> Puzzle:
    """A numbered puzzle, to deal to others unseen.

    >>> game = p2.Round(p2.puzzle(5))
    """
    return CATALOGUE[read_number(number, "A puzzle's number", len(CATALOGUE))]
