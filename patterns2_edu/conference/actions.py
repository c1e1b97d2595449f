"""What a lab, or whoever runs a conference, may ask for."""

from dataclasses import dataclass, field

from ..game.actions import ClassAction, Needs
from ..game.events import Story
from ..game.grid import Cell, Strokes
from ..game.pattern import Pattern
from .events import Titles
from .terms import BUDGET, MINUTES


@dataclass(frozen=True)
class ConferenceAction(ClassAction):
    """The base of a conference's actions."""

    pass


@dataclass(frozen=True)
class Convene(ConferenceAction):
    """Start a conference.

    With `waves`, cells come within reach a few at a time: by the clock, if it has `minutes`.

    With a `number`, or for a `lesson`, it starts once however often it is asked for. Whoever has
    the puzzles fills in a `surprise`, for when there is no pattern.
    """

    pattern: Pattern | None = field(default=None, repr=False)
    budget: int = BUDGET
    noise: float = 0
    seed: int | None = field(default=None, repr=False)
    waves: bool = True
    minutes: float | None = MINUTES
    lab_size: int = 1
    titles: Titles = "off the wall"
    story: Story | None = field(default=None, repr=False)
    number: int | None = None
    lesson: int | None = None
    surprise: bool = False
    designed: bool = False
    """Whether to take the pattern from the teacher's draft."""


@dataclass(frozen=True, kw_only=True)
class InConference(ConferenceAction):
    """An action in a conference that has started.

    It names its conference, so a late one cannot touch the next.
    """

    conference: int


@dataclass(frozen=True)
class JoinLab(InConference):
    """Put a student in a lab.

    With no `lab`, she founds one. She can change labs until hers has done something.
    """

    lab: int | None = None


@dataclass(frozen=True)
class Register(InConference):
    """Seat a player by name, in a new lab, in a room that has no server."""

    name: str


@dataclass(frozen=True)
class Measure(InConference):
    """Read cells in private."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Publish(InConference):
    """Publish a paper.

    By default it shows all of the lab's readings.

    `anew` says that it was just pressed, and is not a cell that is run again. With `check`, a paper
    that can only lose credit is refused, with the reason.
    """

    title: str
    grid: Strokes
    shown: tuple[Cell, ...] | None = None
    cites: tuple[int, ...] = ()
    revises: int | None = None
    anew: bool = False
    check: bool = False


@dataclass(frozen=True)
class JotInLab(InConference):
    """Keep a student's half-written paper, as `Jot` does on a sheet."""

    boxes: dict[str, str]

    def needs(self) -> Needs:
        return ("conference", self.conference), self.boxes


@dataclass(frozen=True)
class Replicate(InConference):
    """Test a paper's prediction in public.

    With `check`, a test that can earn nothing is refused, with the reason.
    """

    paper: int
    cell: Cell
    check: bool = False


@dataclass(frozen=True)
class Retract(InConference):
    """Withdraw one of the lab's papers."""

    paper: int


@dataclass(frozen=True)
class Widen(InConference):
    """Bring the next cells within reach, if `wave` is still the latest. Waves count from 1."""

    wave: int


@dataclass(frozen=True)
class Adjourn(InConference):
    """Close a conference. One that was closed without a reveal can be revealed later."""

    reveal: bool


@dataclass(frozen=True)
class ShowReveal(InConference):
    """Put a conference's reveal on every screen, or put it away."""

    shown: bool = True


@dataclass(frozen=True)
class MoveToLab(InConference):
    """Move a student to another lab."""

    seat: int
    lab: int


@dataclass(frozen=True)
class SetTitles(InConference):
    """Choose where titles show until they are approved."""

    titles: Titles


@dataclass(frozen=True)
class ApproveTitles(InConference):
    """Let these papers' titles show everywhere."""

    papers: tuple[int, ...]


@dataclass(frozen=True)
class HidePaper(InConference):
    """Take a paper out of the journal, or put it back."""

    paper: int
    hidden: bool = True


FROM_A_LAB: dict[str, type[InConference]] = {
    "join lab": JoinLab,
    "measure": Measure,
    "publish": Publish,
    "jot in lab": JotInLab,
    "replicate": Replicate,
    "retract": Retract,
}
FROM_THE_CHAIR: dict[str, type[InConference]] = {"widen": Widen, "adjourn": Adjourn}
FROM_A_TEACHER: dict[str, type[ConferenceAction]] = {
    **FROM_THE_CHAIR,
    "convene": Convene,
    "show reveal": ShowReveal,
    "move to lab": MoveToLab,
    "set titles": SetTitles,
    "approve titles": ApproveTitles,
    "hide paper": HidePaper,
}
