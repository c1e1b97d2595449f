"""Each of a teacher's classes at a glance: its next lesson, and whatever waits for her."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ..game.errors import SaveError
from ..game.words import count, listing
from ..lessons.lookup import in_room
from .base.state import ClassState
from .course_progress import CourseProgress, course_progress
from .homework.overview import homework
from .marking.standing import standing
from .marking.state import Marks
from .marking.tasks import tasks
from .marking.teacher_view import marking_news
from .marking.work import counted_work
from .saved_classes import class_paths, name_in, read_class

_MOST_LESSONS = 3


@dataclass(frozen=True)
class ClassSummary:
    """One class on the teacher's first screen. Each of `waiting` is a sentence.

    A file that has lost its name never `opens`, since that would make a new class beside it.
    """

    name: str
    students: int
    next_lesson: str | None
    waiting: list[str]
    opens: bool = True


def class_summaries(owner: str | None = None) -> list[ClassSummary]:
    """Return a teacher's classes, with the one that was used last first. Events are left out."""
    return [each for path in class_paths(owner) if (each := _read(path))]


def summarise(state: ClassState) -> ClassSummary:
    """Return one class's summary."""
    progress = course_progress(state)
    return ClassSummary(
        name=state.hosted.identity.name,
        students=len(state.hosted.people),
        next_lesson=repr(in_room(state, progress.next)) if progress.next else None,
        waiting=list(_waiting(state, progress)),
    )


def _read(path: Path) -> ClassSummary | None:
    """Summarise a file. One that cannot be read is still listed, or the class would seem lost."""
    try:
        room, name, damage = read_class(path)
    except SaveError as error:
        return ClassSummary(name_in(path), 0, None, [str(error)], opens=False)
    with room.reading() as state:
        if not name or state.hosted.identity.is_event:
            return None
        found = summarise(state)
    waiting = [damage, *found.waiting] if damage else found.waiting
    return replace(found, name=name, waiting=waiting, opens=bool(found.name))


def _waiting(state: ClassState, progress: CourseProgress) -> Iterator[str]:
    for each in progress.begun:
        if not each.done and each.offer["lesson"] == progress.next:
            yield f"The lesson was left at step {each.step} of {each.steps}."
    if state.conference and not state.conference.closed:
        yield "A conference is still open."
    elif state.is_under_way and not state.lesson:
        yield "A game is still in play."
    for row in homework(state):
        if row.set is not None and row.lesson not in state.lessons.gone_through:
            yield f"There is homework to go through, for “{row.title}”."
    yield from _in_marking(state)
    if offers := len(state.hosted.offers.keys() - state.hosted.removed):
        yield count(offers, "student has designed a pattern.", "students have designed patterns.")
    if state.hosted.locked:
        yield "Joining is locked, so new students cannot get in."


def _in_marking(state: ClassState) -> Iterator[str]:
    """Yield what waits in marking. Unread work does not, since a teacher need not mark at all."""
    if replies := marking_news(state).new_replies:
        yield count(
            replies, "reply to your feedback is unread.", "replies to your feedback are unread."
        )
    if kept := [task.label for task in tasks(state) if _has_marks_to_hand_back(state, task.lesson)]:
        yield f"There are marks to hand back, for {listing(kept, _MOST_LESSONS)}."


def _has_marks_to_hand_back(state: ClassState, lesson: int) -> bool:
    return any(
        standing(mark, counted_work(state, seat, lesson)).to_hand_back
        for seat, mark in Marks.of(state).by_lesson.get(lesson, {}).items()
        if mark.given != mark.returned
    )
