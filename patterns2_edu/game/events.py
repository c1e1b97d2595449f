"""What happened: accepted actions with their outcomes.

These records are the saved format. Reading them back never judges or scores anything again.
"""

from dataclasses import dataclass, field
from typing import Literal

from .grid import Cell, Strokes, Symbols
from .pattern import Pattern
from .rules import Rules
from .scoring import DesignerScore, Score

Ranking = Literal["aliases", "names", "none"]
AnswerKind = Literal["prediction", "check", "step", "draft", "reflection"]
Slide = Literal["scores", "observations", "cells", "predictions"]


@dataclass(frozen=True)
class Story:
    """What is told about a ready-made pattern. Its title and rule wait for the reveal."""

    label: str
    title: str
    rule: str


@dataclass(frozen=True)
class Assignment:
    """A round's place in a lesson. Each sheet starts with the `given` cells observed."""

    lesson: int
    part: int
    task: str
    reflection: str
    given: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Answer:
    """What a learner said on a lesson's card, with the question and the reply that she got.

    A new draft or reflection replaces the last. `values` are what the card needs to carry on.
    """

    lesson: int
    card: str
    kind: AnswerKind
    question: str
    words: str
    reply: str = ""
    values: dict[str, str] = field(default_factory=dict)

    @property
    def replaces(self) -> bool:
        return self.kind in ("draft", "reflection")


@dataclass(frozen=True)
class Answered:
    seat: int
    answer: Answer


@dataclass(frozen=True)
class Seated:
    """A seat gets its name, or a new one."""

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
class Visit:
    """At an event each round is one visitor's: at a level, or on another visitor's design."""

    seat: int
    level: int | None
    design: int | None = None


@dataclass(frozen=True)
class Dealt:
    round: int
    pattern: Pattern = field(repr=False)
    rules: Rules
    story: Story | None = field(default=None, repr=False)
    solo: bool = False
    match: int | None = None
    designer: int | None = None
    shared: bool = False
    assignment: Assignment | None = None
    visit: Visit | None = None


@dataclass(frozen=True)
class Revealed:
    round: int
    scores: dict[int, Score]
    designer: DesignerScore


@dataclass(frozen=True)
class Voided:
    round: int


@dataclass(frozen=True)
class TimerSet:
    """`seconds` are left from now, of a time limit that comes to `minutes`. None lifts it."""

    round: int
    seconds: float | None
    minutes: float | None


@dataclass(frozen=True)
class Suggested:
    round: int
    seat: int
    cell: Cell | None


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
class Hinted(SheetEvent):
    step: int
    text: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class HandedIn(SheetEvent):
    pass


@dataclass(frozen=True)
class DroppedOut(SheetEvent):
    pass


@dataclass(frozen=True)
class Reopened(SheetEvent):
    pass


@dataclass(frozen=True)
class ClassEvent:
    """Something that happens only in a hosted room."""


@dataclass(frozen=True)
class Founded(ClassEvent):
    name: str
    id: str
    code: str
    key: str = field(repr=False)
    is_event: bool = False


@dataclass(frozen=True)
class Admitted(ClassEvent):
    """Devices hold a seat's `token`. People type its `code`, to get the token on another."""

    seat: int
    alias: str
    token: str = field(repr=False)
    code: str = field(repr=False)
    on_paper: bool = False


@dataclass(frozen=True)
class Enrolled(ClassEvent):
    """A seat's name and id on the class list. On a JupyterHub the id is her user name."""

    seat: int
    name: str
    id: str | None


@dataclass(frozen=True)
class Erased(ClassEvent):
    """All that is left of a student whose events were taken out of the log."""

    seat: int


@dataclass(frozen=True)
class Removed(ClassEvent):
    seat: int


@dataclass(frozen=True)
class Readmitted(ClassEvent):
    seat: int


@dataclass(frozen=True)
class Locked(ClassEvent):
    locked: bool


@dataclass(frozen=True)
class Paused(ClassEvent):
    paused: bool


@dataclass(frozen=True)
class Projected(ClassEvent):
    """What the projector shows after a reveal. `picks` are failed predictions, by seat and cell."""

    ranking: Ranking = "aliases"
    slide: Slide = "scores"
    picks: tuple[tuple[int, Cell], ...] = ()


@dataclass(frozen=True)
class TablesSet(ClassEvent):
    matches: tuple[int, ...]


@dataclass(frozen=True)
class TablesEnded(ClassEvent):
    pass


@dataclass(frozen=True)
class Moved(ClassEvent):
    """A seat joins the match at a table, and leaves any other."""

    seat: int
    match: int


@dataclass(frozen=True)
class Vetoed(ClassEvent):
    seat: int


@dataclass(frozen=True)
class Offered(ClassEvent):
    """A visitor's pattern, for the host to judge."""

    design: int
    seat: int
    pattern: Pattern = field(repr=False)


@dataclass(frozen=True)
class Judged(ClassEvent):
    design: int
    approved: bool


DraftEvent = Painted | PaintUndone | PaintRedone
RoundEvent = Revealed | Voided | TimerSet | Suggested | SheetEvent
Event = Seated | Answered | DraftEvent | MatchBegan | Dealt | RoundEvent | ClassEvent


@dataclass(frozen=True)
class Entry:
    """One line of a log: all that one action did, and when, in seconds since 1970."""

    id: str
    at: float
    events: tuple[Event, ...]
