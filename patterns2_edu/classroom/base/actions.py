"""What people ask for in any hosted room: about its seats, and the teacher's controls."""

from dataclasses import dataclass, field

from ...game.actions import ClassAction
from ...game.grid import Cell
from .events import PracticeBoard, Ranking, Slide


@dataclass(frozen=True)
class SeatAction(ClassAction):
    """An action that changes who is in the room."""

    waits_for_a_pause = False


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
    """Who a JupyterHub says that the student is. That does find her old seat."""


@dataclass(frozen=True)
class Student:
    """One student on a class list."""

    name: str
    id: str | None = None
    logins: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """The student's other ids and user names, under which her homework may be filed."""


@dataclass(frozen=True, repr=False)
class Enrol(SeatAction):
    """Seat those on a class list who are new. The server fills in a token and code for each."""

    students: tuple[Student, ...]
    secrets: tuple[tuple[str, str], ...] = ()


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
class Control(ClassAction):
    """Runs the room in any mode: the pause, the timers, a round in play, or the projector."""


@dataclass(frozen=True)
class Pause(Control):
    """Pause or resume the room. With `eyes_up`, the boards stay in view."""

    paused: bool
    eyes_up: bool = False


@dataclass(frozen=True)
class Interrupt(Control):
    """Record that the computer's clock has jumped from `since`, as when the server was away."""

    since: float


@dataclass(frozen=True)
class RingBell(Control):
    """Record the clocks that have run out, so that no later `Interrupt` gives their time back."""


@dataclass(frozen=True)
class SetTimer(Control):
    """Leave `minutes` on the clock, or with `add` that many more. None stops the clock."""

    round: int
    minutes: float | None
    add: bool = False


@dataclass(frozen=True)
class GiveTime(Control):
    """Give one student `minutes` more. Does nothing unless she `had` so many more already."""

    round: int
    seat: int
    minutes: float
    had: float | None = None


@dataclass(frozen=True)
class SetAllowance(Control):
    """Give one student `percent` more time in every timed round. 0 ends that."""

    seat: int
    percent: int


@dataclass(frozen=True)
class Reopen(Control):
    """Take back a student's hand-in or dropout."""

    round: int
    seat: int


@dataclass(frozen=True)
class Void(Control):
    """Cancel a round, so that none of its scores counts."""

    round: int


@dataclass(frozen=True)
class Project(Control):
    """Change what the projector shows. What is left out stays as it is."""

    ranking: Ranking | None = None
    slide: Slide | None = None


@dataclass(frozen=True)
class Practise(Control):
    """Show a `board` on the projector, on a pattern that no sheet has. None puts it away."""

    board: PracticeBoard | None


@dataclass(frozen=True)
class Pick(Control):
    """Put a failed prediction on the projector, or take it off."""

    round: int
    seat: int
    cell: Cell
    shown: bool
