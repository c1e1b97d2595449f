"""The request for a gradebook file, and its answer."""

from dataclasses import dataclass, field
from typing import Literal

from ...lessons.file_format.rubric import Level

Layout = Literal["plain", "canvas", "moodle", "blackboard", "brightspace"]
NEW_COLUMN = "new"
NEEDS_EXPORT, NEEDS_LESSON, NEEDS_COLUMN = "needs export", "needs lesson", "needs column"
"""The codes of the refusals that the teacher can settle."""


@dataclass(frozen=True, repr=False)
class MakeGradebook:
    """Ask for a gradebook file of one `lesson`, or of all that are marked. It changes nothing.

    `fill` is a platform's own export, and `columns` names the one in it for each lesson. The
    server's route needs the `room`.
    """

    layout: Layout = "plain"
    ending: str | None = None
    lesson: int | None = None
    worths: dict[str, float] = field(default_factory=dict)
    fill: bytes | None = None
    columns: dict[int, str] = field(default_factory=dict)
    separator: str = ","
    room: str = ""


@dataclass(frozen=True)
class MarkedLesson:
    """A lesson in which someone has a mark."""

    lesson: int
    title: str


@dataclass(frozen=True)
class ColumnChoice:
    """The column of an export that a lesson goes in. It is empty until the teacher says."""

    lesson: int
    label: str
    column: str


@dataclass(frozen=True, repr=False)
class GradebookFile:
    """A file's `content` in base 64, with what the teacher should know of it, or else `why` not.

    `columns` are those of her export that can take a mark.
    """

    lessons: list[MarkedLesson]
    worths: dict[Level, float]
    content: str = ""
    ending: str = ""
    summary: str = ""
    notes: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    choices: list[ColumnChoice] = field(default_factory=list)
    why: str = ""
    code: str = ""


@dataclass(frozen=True, repr=False)
class Written:
    """A file's bytes and ending, the seats that have a row in it, and notes on how it was made."""

    content: bytes
    ending: str
    seats: set[int]
    notes: list[str]
