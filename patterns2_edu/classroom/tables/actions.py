"""What the teacher and students ask for when a class plays at tables."""

from dataclasses import dataclass, field

from ...game.actions import ClassAction, Needs
from ...game.devices import DRAFT, WHOLE
from ...game.rules import Rules


@dataclass(frozen=True)
class TableAction(ClassAction):
    """An action at the tables, where each group of students plays a match of its own."""


@dataclass(frozen=True)
class FormTables(TableAction):
    """Split the class at random into tables."""

    size: int = 4
    rules: Rules = field(default_factory=Rules)


@dataclass(frozen=True)
class EndTables(TableAction):
    """Reveal every table's round, and stop playing at tables."""


@dataclass(frozen=True)
class MoveTo(TableAction):
    """Move a student to another table."""

    seat: int
    table: int


@dataclass(frozen=True)
class Veto(TableAction):
    """Reject a student's draft, or the pattern of hers that is in play in `round`."""

    seat: int
    round: int | None = None


@dataclass(frozen=True)
class TakeTurn(TableAction):
    """Start the table's round number `turn`, as its Designer."""

    match: int
    turn: int

    def needs(self) -> Needs:
        return DRAFT, WHOLE


@dataclass(frozen=True)
class RevealAtTable(TableAction):
    """Reveal the round at the student's table."""

    round: int


@dataclass(frozen=True)
class EndMatch(TableAction):
    """End a table's match without the turns that are left."""

    match: int


@dataclass(frozen=True)
class PlayAgain(TableAction):
    """Start another match at the student's table."""

    match: int
