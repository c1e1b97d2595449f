"""What a teacher asks for, about work that was done elsewhere."""

from dataclasses import dataclass

from ...game.actions import ClassAction
from ...lessons.events import LessonKept
from .events import SavedWork


@dataclass(frozen=True, kw_only=True)
class HomeworkAction(ClassAction):
    """A teacher's action about work that was done elsewhere."""


@dataclass(frozen=True, repr=False, kw_only=True)
class GiveWork(HomeworkAction):
    """An action that gives work to a `seat`.

    With none, the server fills in a new seat's `token` and `code`.
    """

    seat: int = 0
    token: str = ""
    code: str = ""


@dataclass(frozen=True, repr=False, kw_only=True)
class TakeWork(GiveWork):
    """Take in a file of work that has been played through the rules. No screen can send this.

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
