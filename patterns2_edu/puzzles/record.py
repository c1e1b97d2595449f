"""The `Puzzle` record, and the levels of difficulty."""

from dataclasses import dataclass

from ..game.events import Story
from ..game.pattern import Pattern

LEVELS = range(1, 6)
"""From easiest to hardest, as ordered by simulated play."""


@dataclass(frozen=True, repr=False)
class Puzzle:
    """A ready-made pattern, covered, with its title and its rule in words.

    Only the catalogue's have a `number`. One that came from a friend's code has no level or rule.
    """

    number: int | None
    level: int | None
    title: str
    rule: str
    pattern: Pattern
    code: str

    @property
    def story(self) -> Story:
        """What the reveal says about the puzzle."""
        return Story(repr(self), self.title, self.rule)

    def __repr__(self) -> str:
        return f"Puzzle {self.number or self.code}"
