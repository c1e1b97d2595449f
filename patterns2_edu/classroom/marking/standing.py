"""Where each student stands in a task: missing, unread or marked, and whether it has gone back."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from ..base.state import ClassState
from .state import Mark, Marks
from .tasks import Task
from .work import CountedWork

Progress = Literal["missing", "unread", "part marked", "marked"]


@dataclass(frozen=True)
class MarkStanding:
    """How far one mark has come.

    It has `changed` if her work has since it was marked, or if a merge made it from two marks.
    It is `to_hand_back` if she would then read
    something new, and `handed_back` if she can read it just as it is. If all that was marked is
    `gone`, it may have been someone else's, so the mark goes nowhere until the teacher confirms it.
    """

    progress: Progress
    changed: bool
    gone: bool
    to_hand_back: bool
    handed_back: bool
    replied: bool
    new_reply: bool


def rows_in_use(state: ClassState, task: Task) -> list[str]:
    """Return the rows in which anyone has a level, since a teacher may leave a row out for all.

    A row that has since left the lesson's rubric comes last.
    """
    marks = Marks.of(state).by_lesson.get(task.lesson, {}).values()
    used = {row for mark in marks for row in mark.given.levels}
    listed = [row.name for row in task.rubric if row.name in used]
    return listed + sorted(used.difference(listed))


def standing(mark: Mark, work: CountedWork, rows: Collection[str] = ()) -> MarkStanding:
    """Return where a mark stands. `rows` are the `rows_in_use`."""
    given = mark.given
    progress: Progress = "unread" if work else "missing"
    if given:
        progress = "marked" if all(row in given.levels for row in rows) else "part marked"
    gone = bool(given and given.work and not work)
    return MarkStanding(
        progress,
        changed=bool(given) and (given.is_joined or work.digests != given.work),
        gone=gone,
        to_hand_back=given != mark.returned and not gone,
        handed_back=bool(given) and given == mark.returned,
        replied=bool(mark.replies),
        new_reply=mark.has_new_reply,
    )
