"""What people ask for. The rules accept an action whole or refuse it whole.

Who asks is not part of an action: whatever carries it says which seat it came from.
"""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from secrets import token_hex
from typing import ClassVar

from .events import Assignment, KeepOrAbandon, Story
from .grid import Cell, Strokes
from .pattern import Pattern
from .rules import Rules

Needs = tuple[Hashable, Collection[str]]
"""A piece of a seat's work, and the parts of it that must be unchanged. See `devices.py`."""


@dataclass(frozen=True, kw_only=True)
class Action:
    """Something that a seat asks a room to do."""

    id: str = field(default_factory=lambda: token_hex(8))
    """A retry from the same seat carries the same id, and counts once."""
    device: str = ""
    seen: int | None = None
    """The `revision` that was on the device's screen. See `devices.py`."""
    typed_in: str = ""
    """A digest of the notebook cell that asks. See `reruns.py`."""
    first_run: bool = False
    """Whether the sender has no record of that cell, so that the room must look in its own."""

    waits_for_a_pause: ClassVar[bool] = True
    """Whether it is refused from a student while the class is paused."""

    def needs(self) -> Needs | None:
        """Return the work that must be as the sender's screen showed it, if any."""
        return None


@dataclass(frozen=True, kw_only=True)
class ClassAction(Action):
    """An action whose rule may depend on who is connected."""

    present: tuple[int, ...] = ()
    """The seats that are connected. The server fills this in, whatever the sender says."""


@dataclass(frozen=True, kw_only=True)
class Move(Action):
    """A scientist's action. It names its round, so a late one cannot touch the next."""

    round: int


@dataclass(frozen=True)
class Query(Move):
    """Observe these cells."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Guess(Move):
    """Pencil some cells, or rub them out."""

    strokes: Strokes


@dataclass(frozen=True)
class Propose(Move):
    """Pencil a whole grid, which may disagree with the observations."""

    strokes: Strokes


@dataclass(frozen=True)
class Suppose(Move):
    """State a hypothesis. With a `parent`, it revises the one of that number."""

    text: str = ""
    grid: Strokes = field(default_factory=dict)
    parent: int | None = None
    why: str = ""


@dataclass(frozen=True)
class Decide(Move):
    """Keep or abandon a hypothesis.

    As with a note, `anew` says that it was just pressed, and is not a cell that is run again.
    """

    hypothesis: int
    choice: KeepOrAbandon
    why: str = ""
    anew: bool = False


@dataclass(frozen=True)
class UndoGuess(Move):
    """Take back the last pencil strokes."""


@dataclass(frozen=True)
class WriteNote(Move):
    """Write a note.

    A cell may be run again, so its note is new only once. `anew` says that it was just typed.
    """

    text: str
    anew: bool = False


@dataclass(frozen=True)
class Jot(Move):
    """Keep what a scientist has half written in these boxes of her sheet.

    An empty box is deleted.
    """

    boxes: dict[str, str]


@dataclass(frozen=True)
class TakeHint(Move):
    """Record what the coach said. It saw only the sheet's view, so the rules need not check it."""

    step: int
    text: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class HandIn(Move):
    """Hand in the sheet."""


@dataclass(frozen=True)
class DropOut(Move):
    """Give up the round, for a score of 0."""


@dataclass(frozen=True)
class Edit(Action):
    """A Designer's action on her own draft."""


@dataclass(frozen=True)
class Paint(Edit):
    """Change cells of the sender's draft."""

    strokes: Strokes = field(repr=False)


@dataclass(frozen=True)
class Paste(Edit):
    """Replace the sender's draft with a grid typed as text."""

    text: str = field(repr=False)
    symbols: str | None = None


@dataclass(frozen=True)
class UndoPaint(Edit):
    """Take back the last change to the draft."""


@dataclass(frozen=True)
class RedoPaint(Edit):
    """Put back a change to the draft that was undone."""


@dataclass(frozen=True)
class Deal(Action):
    """Start round number `round`, unless it has started. `solo` names a lone player."""

    round: int
    pattern: Pattern = field(repr=False)
    rules: Rules
    story: Story | None = field(default=None, repr=False)
    solo: str | None = None
    assignment: Assignment | None = None


@dataclass(frozen=True)
class Join(Action):
    """Give `name` a sheet in a round. With `another`, this is a second person of that name."""

    round: int
    name: str
    another: bool = False


@dataclass(frozen=True)
class RenameScientist(Action):
    """Give a scientist in a round at one screen another name."""

    round: int
    seat: int
    name: str


@dataclass(frozen=True)
class Withdraw(Action):
    """Take a scientist out of a round at one screen."""

    round: int
    seat: int


@dataclass(frozen=True)
class Reveal(Action):
    """End a round. While sheets are open, that takes `force`."""

    round: int
    force: bool = False


@dataclass(frozen=True)
class BeginMatch(Action):
    """Start match number `match`, unless it has started."""

    match: int
    names: tuple[str, ...]
    rules: Rules
    turns: int


@dataclass(frozen=True)
class DealTurn(Action):
    """Start a match's round number `turn`, by default from its Designer's draft."""

    match: int
    turn: int
    pattern: Pattern | None = field(default=None, repr=False)
    story: Story | None = field(default=None, repr=False)
