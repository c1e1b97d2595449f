"""Events that any room can have: rounds, sheets, drafts and answers."""

from dataclasses import dataclass, field, replace
from typing import Literal

from .event_kinds import event
from .grid import Cell, Strokes, Symbol, Symbols
from .pattern import Pattern
from .rules import Rules
from .scoring import DesignerScore, Score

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
    """A student answers on a lesson's card."""

    seat: int
    answer: Answer


@event("jotted", whose="hers", since=3)
class Jotted:
    """A student's half-written text changes, in these boxes of a round or conference."""

    seat: int
    where: JottedIn
    number: int
    boxes: dict[str, str]


@event("turned", whose="hers", since=2)
class Turned:
    """A student goes to this step of a lesson."""

    seat: int
    lesson: int
    step: str


@event("kept company", whose="hers", since=2)
class KeptCompany:
    """A student chooses, in her own room for a lesson, to work alone or in the named class."""

    seat: int
    alone: bool
    room: str


@event("drafts carried", whose="hers", since=3)
class DraftsCarried:
    """A student loads a work file, with traces of the drafts that she rewrote elsewhere."""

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
    """A Designer changes her draft."""

    seat: int
    strokes: Strokes = field(repr=False)


@event("paint undone", whose="hers")
class PaintUndone:
    """A Designer takes back the last change to her draft."""

    seat: int


@event("paint redone", whose="hers")
class PaintRedone:
    """A Designer puts back a change that she undid."""

    seat: int


@event("match began", whose="the room's")
class MatchBegan:
    """A match starts, in which each of these seats designs so many `turns`."""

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
    """A round starts.

    One dealt `aside` is not for everyone: a lesson's later pattern, or an extra puzzle.
    """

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
    """A round ends, with each seat's score and the Designer's."""

    round: int
    scores: dict[int, Score]
    designer: DesignerScore


@event("voided", whose="the room's")
class Voided:
    """A round is cancelled, so that none of its scores counts."""

    round: int


@event("timer set", whose="the room's")
class TimerSet:
    """A round's timer is set.

    `seconds` are left from now, of a time limit that comes to `minutes`. None lifts it.
    """

    round: int
    seconds: float | None
    minutes: float | None


@event("suggested", whose="hers")
class Suggested:
    """A student votes for the next cell to query on a shared sheet."""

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
    """A scientist gets a sheet in a round."""


@event("queried", whose="hers")
class Queried(SheetEvent):
    """A scientist observes cells."""

    answers: Symbols


@event("pencilled", whose="hers")
class Pencilled(SheetEvent):
    """A scientist pencils some guesses, or rubs them out."""

    strokes: Strokes


@event("proposed", whose="hers")
class Proposed(SheetEvent):
    """A scientist pencils a whole grid."""

    strokes: Strokes


@event("supposed", whose="hers", since=2)
class Supposed(SheetEvent):
    """A scientist states a hypothesis. A sheet's count from 1, and a revision has a `parent`."""

    text: str
    grid: Symbols
    parent: int | None = None
    why: str = ""


@event("decided", whose="hers", since=2)
class Decided(SheetEvent):
    """A scientist keeps or abandons a hypothesis."""

    hypothesis: int
    choice: KeepOrAbandon
    why: str = ""


@event("pencil undone", whose="hers")
class PencilUndone(SheetEvent):
    """A scientist takes back her last pencil strokes."""


@event("noted", whose="hers")
class Noted(SheetEvent):
    """A scientist writes a note."""

    text: str


@event("hinted", whose="hers")
class Hinted(SheetEvent):
    """A scientist is given a hint."""

    step: int
    text: str
    cells: tuple[Cell, ...]


@event("handed in", whose="hers")
class HandedIn(SheetEvent):
    """A scientist hands in her sheet."""


@event("dropped out", whose="hers")
class DroppedOut(SheetEvent):
    """A scientist drops out of the round."""


@event("reopened", whose="hers")
class Reopened(SheetEvent):
    """A hand-in or a dropout is taken back."""


@event("withdrew", whose="hers", since=2)
class Withdrew(SheetEvent):
    """A scientist's sheet is set aside. Joining again brings it back."""
