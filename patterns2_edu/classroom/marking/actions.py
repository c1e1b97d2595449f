"""What a teacher and her students ask for in marking. Each `lesson` is the number of a `Task`."""

from dataclasses import dataclass, field

from ...game.actions import Action
from .events import Digests


@dataclass(frozen=True)
class MarkingAction(Action):
    """The base of marking's actions, which go on in any mode."""

    waits_for_a_pause = False


@dataclass(frozen=True)
class GiveMark(MarkingAction):
    """Set some of a student's `levels`, or the `comment`. With neither, confirm her mark.

    A level of None is taken away. `over` is the comment that this one was typed over, so that words
    from another tab are kept. `work` is what was on the screen, and by default is her work now.
    """

    seat: int
    lesson: int
    levels: dict[str, str | None] = field(default_factory=dict)
    comment: str | None = None
    over: str | None = None
    work: Digests | None = None
    was: dict[str, str | None] = field(default_factory=dict)
    """The levels that a closed tab had seen. A row that has changed since is left alone."""


@dataclass(frozen=True)
class HandBack(MarkingAction):
    """Let each student read her own mark for a lesson, or only those with these `seats`."""

    lesson: int
    seats: tuple[int, ...] | None = None


@dataclass(frozen=True)
class SetWorths(MarkingAction):
    """Choose what some or all of the levels are worth in a gradebook."""

    worths: dict[str, float]


@dataclass(frozen=True)
class ReadReply(MarkingAction):
    """Record that the teacher has been shown a student's reply."""

    seat: int
    lesson: int


@dataclass(frozen=True)
class UseRubric(MarkingAction):
    """Mark a teacher's own lesson by the rubric in `text`, which is its file with other rows."""

    text: str = field(repr=False)


@dataclass(frozen=True)
class OpenFeedback(MarkingAction):
    """Record that a student has opened her feedback on a lesson."""

    lesson: int


@dataclass(frozen=True)
class ReplyToFeedback(MarkingAction):
    """Reply to the feedback on a lesson, once."""

    lesson: int
    text: str
