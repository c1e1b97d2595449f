"""What happened: accepted actions with their outcomes.

These records are the saved format. Reading them back never judges or scores anything again.
"""

from dataclasses import dataclass, field

from .grid import Strokes, Symbols
from .pattern import Pattern
from .rules import Rules
from .scoring import DesignerScore, Score


@dataclass(frozen=True)
class Story:
    """What is told about a ready-made pattern. Its title and rule wait for the reveal."""

    label: str
    title: str
    rule: str


@dataclass(frozen=True)
class Seated:
    seat: int
    name: str


@dataclass(frozen=True)
class Painted:
    seat: int
    strokes: Strokes = field(repr=False)


@dataclass(frozen=True)
class PaintUndone:
    seat: int


@dataclass(frozen=True)
class PaintRedone:
    seat: int


@dataclass(frozen=True)
class MatchBegan:
    match: int
    seats: tuple[int, ...]
    rules: Rules
    turns: int


@dataclass(frozen=True)
class Dealt:
    round: int
    pattern: Pattern = field(repr=False)
    rules: Rules
    story: Story | None = field(default=None, repr=False)
    solo: bool = False
    match: int | None = None
    designer: int | None = None


@dataclass(frozen=True)
class Revealed:
    round: int
    scores: dict[int, Score]
    designer: DesignerScore


@dataclass(frozen=True)
class SheetEvent:
    round: int
    seat: int


@dataclass(frozen=True)
class Joined(SheetEvent):
    pass


@dataclass(frozen=True)
class Queried(SheetEvent):
    answers: Symbols


@dataclass(frozen=True)
class Pencilled(SheetEvent):
    strokes: Strokes


@dataclass(frozen=True)
class Proposed(SheetEvent):
    strokes: Strokes


@dataclass(frozen=True)
class PencilUndone(SheetEvent):
    pass


@dataclass(frozen=True)
class Noted(SheetEvent):
    text: str


@dataclass(frozen=True)
class HandedIn(SheetEvent):
    pass


@dataclass(frozen=True)
class DroppedOut(SheetEvent):
    pass


Event = Seated | Painted | PaintUndone | PaintRedone | MatchBegan | Dealt | Revealed | SheetEvent


@dataclass(frozen=True)
class Entry:
    """One line of a log: all that one action did, and when, in seconds since 1970."""

    id: str
    at: float
    events: tuple[Event, ...]
