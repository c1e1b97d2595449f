"""Events that any room can have: rounds, sheets, drafts and answers."""

from dataclasses import dataclass, field, replace
from typing import Literal

from ..grid import Cell, Strokes, Symbol, Symbols
from ..pattern import Pattern
from ..rules import Rules
from ..scoring import DesignerScore, Score
from .kinds import event

AnswerKind = Literal["prediction", "check", "step", "draft", "reflection"]
Fate = Literal["keep", "revise", "abandon"]
KeepOrAbandon = Literal["keep", "abandon"]
JottedIn = Literal["round", "conference"]


@dataclass(frozen=True)
class Story:
    """What is told about a ready-made pattern. Its title and rule wait for the reveal."""

    label: str
    title: str
    rule: str


@dataclass(frozen=True)
class Assignment:
    """A round's place in a lesson. Each sheet starts with the `given` cells observed.

    Only the lesson's last pattern has a `reflection`. Nobody plays in a round that is `homework`:
    it shows the sheets that were collected.
    """

    lesson: int
    part: int
    task: str
    reflection: str
    given: tuple[Cell, ...] = ()
    set: int = 1
    homework: bool = False

    @property
    def for_screens(self) -> "Assignment":
        """Its `set` is 0, since whoever knows the set can look up the pattern by playing alone."""
        return replace(self, set=0)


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


@event("answered", whose="hers")
class Answered:
    seat: int
    answer: Answer


@event("jotted", whose="hers", since=3)
class Jotted:
    """The boxes of her half-written work that have changed, in a round or conference."""

    seat: int
    where: JottedIn
    number: int
    boxes: dict[str, str]


@event("turned", whose="hers", since=2)
class Turned:
    """She has gone to this step of a lesson."""

    seat: int
    lesson: int
    step: str


@event("kept company", whose="hers", since=2)
class KeptCompany:
    """In her own room for a lesson: whether she has chosen to do it alone, and her class's name."""

    seat: int
    alone: bool
    room: str


@event("drafts carried", whose="hers", since=3)
class DraftsCarried:
    """In her own room for a lesson: traces of drafts that she rewrote on another device."""

    seat: int
    traces: tuple[str, ...]


@event("lesson kept", whose="the room's", since=2)
class LessonKept:
    """The file of a teacher's own lesson, so that the room needs no other copy of it."""

    lesson: int
    title: str
    text: str = field(repr=False)


@event("seated", whose="mixed")
class Seated:
    """A seat gets its name, or a new one."""

    seat: int
    name: str


@event("painted", whose="hers")
class Painted:
    seat: int
    strokes: Strokes = field(repr=False)


@event("paint undone", whose="hers")
class PaintUndone:
    seat: int


@event("paint redone", whose="hers")
class PaintRedone:
    seat: int


@event("match began", whose="the room's")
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


@event("dealt", whose="the room's")
class Dealt:
    """One dealt `aside` is not for everyone: a lesson's later pattern, or an extra puzzle."""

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
    aside: bool = False


@event("revealed", whose="mixed")
class Revealed:
    round: int
    scores: dict[int, Score]
    designer: DesignerScore


@event("voided", whose="the room's")
class Voided:
    round: int


@event("timer set", whose="the room's")
class TimerSet:
    """`seconds` are left from now, of a time limit that comes to `minutes`. None lifts it."""

    round: int
    seconds: float | None
    minutes: float | None


@event("suggested", whose="hers")
class Suggested:
    round: int
    seat: int
    cell: Cell | None


@event("announced", whose="the room's", since=2)
class Announced:
    """Nature answers the class's experiment, and the cell is given on every sheet."""

    round: int
    cell: Cell
    symbol: Symbol


@dataclass(frozen=True)
class SheetEvent:
    round: int
    seat: int


@event("joined", whose="hers")
class Joined(SheetEvent):
    pass


@event("queried", whose="hers")
class Queried(SheetEvent):
    answers: Symbols


@event("pencilled", whose="hers")
class Pencilled(SheetEvent):
    strokes: Strokes


@event("proposed", whose="hers")
class Proposed(SheetEvent):
    strokes: Strokes


@event("supposed", whose="hers", since=2)
class Supposed(SheetEvent):
    """She states a hypothesis. A sheet's are numbered from 1. One that revises has a `parent`."""

    text: str
    grid: Symbols
    parent: int | None = None
    why: str = ""


@event("decided", whose="hers", since=2)
class Decided(SheetEvent):
    hypothesis: int
    choice: KeepOrAbandon
    why: str = ""


@event("pencil undone", whose="hers")
class PencilUndone(SheetEvent):
    pass


@event("noted", whose="hers")
class Noted(SheetEvent):
    text: str


@event("hinted", whose="hers")
class Hinted(SheetEvent):
    step: int
    text: str
    cells: tuple[Cell, ...]


@event("handed in", whose="hers")
class HandedIn(SheetEvent):
    pass


@event("dropped out", whose="hers")
class DroppedOut(SheetEvent):
    pass


@event("reopened", whose="hers")
class Reopened(SheetEvent):
    pass


@event("withdrew", whose="hers", since=2)
class Withdrew(SheetEvent):
    """Her sheet is set aside. Joining again brings it back."""
