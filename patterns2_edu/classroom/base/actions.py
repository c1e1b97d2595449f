"""What people ask for in a hosted room, besides moves on a sheet and edits to a draft."""

from dataclasses import dataclass, field
from typing import Literal

from ...game.actions import ClassAction as ClassAction
from ...game.events import Assignment, LessonKept, Ranking, SavedWork, Slide, Story
from ...game.grid import Cell
from ...game.pattern import Pattern
from ...game.rules import Rules


@dataclass(frozen=True)
class SeatAction(ClassAction):
    """About who is in the room."""


@dataclass(frozen=True, repr=False)
class Found(SeatAction):
    """Give a new room its name and its secrets."""

    name: str
    room_id: str
    code: str
    key: str
    is_event: bool = False


@dataclass(frozen=True, repr=False)
class Enter(SeatAction):
    """Take a new seat, unless this token has one. A name never finds an old seat."""

    name: str
    token: str
    code: str
    on_paper: bool = False
    user: str | None = None
    """Who a JupyterHub says that she is. That does find her old seat."""


@dataclass(frozen=True)
class Student:
    name: str
    id: str | None = None
    logins: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """Her other ids and user names, under which her homework may be filed."""


@dataclass(frozen=True, repr=False)
class Enrol(SeatAction):
    """Seat those on a class list who are new. The server fills in a token and code for each."""

    students: tuple[Student, ...]
    secrets: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, kw_only=True)
class HomeworkAction(ClassAction):
    """The teacher's, about work that was done elsewhere."""


@dataclass(frozen=True, repr=False, kw_only=True)
class GiveWork(HomeworkAction):
    """With no `seat`, it is for a new one, and the server fills in a `token` and a `code`."""

    seat: int = 0
    token: str = ""
    code: str = ""


@dataclass(frozen=True, repr=False, kw_only=True)
class TakeWork(GiveWork):
    """A file of work, once it has been played through the rules. No screen can send this.

    With `remember`, it is saved even if the room has its work, as the record of whose it is.
    """

    name: str
    path: str
    work: SavedWork
    kept: LessonKept | None
    remember: bool = False


@dataclass(frozen=True, repr=False, kw_only=True)
class MoveAttempt(GiveWork):
    """Give an attempt at homework to another student."""

    attempt: str


@dataclass(frozen=True)
class TakeBack(HomeworkAction):
    """Take an attempt at homework out of the records."""

    attempt: str


@dataclass(frozen=True)
class ChooseAttempt(HomeworkAction):
    """Say which of a student's attempts counts. With None, the most complete does."""

    seat: int
    lesson: int
    attempt: str | None


@dataclass(frozen=True)
class Arrive(SeatAction):
    """Come back to whatever the class is doing: get a place at a table, and a sheet."""


@dataclass(frozen=True)
class Rename(SeatAction):
    """Change a student's name."""

    seat: int
    name: str


@dataclass(frozen=True)
class Remove(SeatAction):
    """Remove a student or a visitor, keeping her work."""

    seat: int


@dataclass(frozen=True)
class Readmit(SeatAction):
    """Let a removed student or visitor back in."""

    seat: int


@dataclass(frozen=True)
class Merge(SeatAction):
    """Make one seat of a student's two. It is the one on the class list, or else `into`."""

    seat: int
    into: int


@dataclass(frozen=True)
class Lock(SeatAction):
    """Stop taking new seats, or start again."""

    locked: bool


@dataclass(frozen=True)
class WholeClassAction(ClassAction):
    """About the round that the class is playing."""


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
    """Start a round on the pattern that this seat offered. She is its Designer."""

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
class Pause(WholeClassAction):
    """Pause or resume the room. With `eyes_up`, the boards stay in view."""

    paused: bool
    eyes_up: bool = False


@dataclass(frozen=True)
class Interrupt(WholeClassAction):
    """The computer's clock has jumped from `since`: the server was away, or the clock was set."""

    since: float


@dataclass(frozen=True)
class RingBell(WholeClassAction):
    """Record the clocks that have run out, so that no later `Interrupt` gives their time back."""


@dataclass(frozen=True)
class SetTimer(WholeClassAction):
    """Leave `minutes` on the clock, or with `add` that many more. None stops the clock."""

    round: int
    minutes: float | None
    add: bool = False


@dataclass(frozen=True)
class Reopen(WholeClassAction):
    """Take back a student's hand-in or dropout."""

    round: int
    seat: int


@dataclass(frozen=True)
class Void(WholeClassAction):
    """Cancel a round, so that none of its scores counts."""

    round: int


@dataclass(frozen=True)
class Suggest(WholeClassAction):
    """Vote for the next cell to query on the shared sheet."""

    round: int
    cell: Cell | None


@dataclass(frozen=True)
class Project(WholeClassAction):
    """Change what the projector shows. What is left out stays as it is."""

    ranking: Ranking | None = None
    slide: Slide | None = None


@dataclass(frozen=True)
class Pick(WholeClassAction):
    """Put a failed prediction on the projector, or take it off."""

    round: int
    seat: int
    cell: Cell
    shown: bool


@dataclass(frozen=True)
class TableAction(ClassAction):
    """About the tables, at each of which students play a match of their own."""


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


@dataclass(frozen=True)
class VisitAction(ClassAction):
    """About an event, where each visitor plays at her own pace."""


@dataclass(frozen=True)
class NextPuzzle(VisitAction):
    """A new sheet, unless she has one open. The server fills in the `stock` to choose from."""

    choice: Literal["again", "harder", "design"] = "again"
    stock: tuple[tuple[Pattern, Story], ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class OfferDesign(VisitAction):
    """Give her draft to the host."""


@dataclass(frozen=True)
class JudgeDesign(VisitAction):
    """Approve or reject a visitor's design."""

    design: int
    approved: bool
