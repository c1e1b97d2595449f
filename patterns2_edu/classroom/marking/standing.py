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

    Her work has `changed` since it was marked. It is `to_hand_back` if she would then read
    something new, and `handed_back` if she can read it just as it is.
    """

    progress: Progress
    changed: bool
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


def standing(mark: Mark, work: CountedWork, rows: Collection[str]) -> MarkStanding:
    """Return where a mark stands. `rows` are the `rows_in_use`."""
    given = mark.given
    progress: Progress = "unread" if work else "missing"
    if given:
        progress = "marked" if all(row in given.levels for row in rows) else "part marked"
    return MarkStanding(
        progress,
        changed=bool(given) and work.digests != given.work,
        to_hand_back=is_to_hand_back(mark, work),
        handed_back=bool(given) and given == mark.returned,
        replied=bool(mark.reply),
        new_reply=mark.has_new_reply,
    )


def is_to_hand_back(mark: Mark, work: CountedWork) -> bool:
    """Say whether handing back would show a student something new.

    If all the work that was marked has been taken from her, it may have been someone else's. The
    mark then waits for the teacher to confirm it.
    """
    has_gone = mark.given and mark.given.work and not work
    return mark.given != mark.returned and not has_gone
