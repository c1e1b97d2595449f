"""What the teacher and students ask for when the whole class plays one round."""

from dataclasses import dataclass, field

from ...game.actions import ClassAction
from ...game.events import Assignment, Story
from ...game.grid import Cell
from ...game.pattern import Pattern
from ...game.rules import Rules


@dataclass(frozen=True)
class WholeClassAction(ClassAction):
    """An action that starts the whole class's round, or votes in it."""


@dataclass(frozen=True)
class StartRound(WholeClassAction):
    """Start a round.

    By default the next round, on the teacher's draft. `shared` gives the class one sheet.

    With `check`, a pattern that the class has already had is refused.
    """

    rules: Rules = field(default_factory=Rules)
    number: int | None = None
    pattern: Pattern | None = field(default=None, repr=False)
    story: Story | None = field(default=None, repr=False)
    shared: bool = False
    assignment: Assignment | None = None
    check: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, kw_only=True)
class DealOffer(StartRound):
    """Start a round on the pattern that a student offered. She is its Designer."""

    seat: int


@dataclass(frozen=True)
class DealPuzzle(StartRound):
    """Start a round on a numbered puzzle, or on a new one that this class has not had."""

    puzzle: int | None = None
    level: int = 2


@dataclass(frozen=True)
class DealLesson(StartRound):
    """Start a round on one of a lesson's patterns, under the lesson's own rules."""

    lesson: int = 1
    part: int = 1


@dataclass(frozen=True)
class Suggest(WholeClassAction):
    """Vote for the next cell to query on the shared sheet."""

    round: int
    cell: Cell | None
