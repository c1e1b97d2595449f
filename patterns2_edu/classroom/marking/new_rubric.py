"""Gives a class the newer rubric of a teacher's own lesson, which it has had already."""

from ...game import events as ev
from ...game.errors import RuleError
from ...game.words import listing
from ...lessons.events import LessonKept
from ...lessons.file_format.lesson_file import LessonFile
from ...lessons.lookup import in_room, own_lesson
from ..base.state import ClassState
from .state import Marks


def asked_for(state: ClassState, text: str) -> list[ev.Event]:
    """Return the event that gives the class the rubric in a lesson file's text, or refuse."""
    lesson = own_lesson(text)
    if lesson.number not in state.lessons.kept:
        raise RuleError("This class has not had that lesson, with just those steps and patterns.")
    if dropped := _marked_rows_missing_from(lesson, state):
        raise RuleError(
            f"Students in this class have levels in {listing(f'“{it}”' for it in dropped)}. A row "
            "with levels can be reworded, but it must stay in the rubric under the same name."
        )
    return _kept_again(state, lesson)


def on_teaching(state: ClassState, text: str) -> list[ev.Event]:
    """Return the same event for a file that is taught again. No rubric stops a lesson starting."""
    lesson = own_lesson(text)
    if lesson.number not in state.lessons.kept or _marked_rows_missing_from(lesson, state):
        return []
    return _kept_again(state, lesson)


def _kept_again(state: ClassState, lesson: LessonFile) -> list[ev.Event]:
    is_new = lesson.rubric != in_room(state, lesson.number).rubric
    return [LessonKept(lesson.number, lesson.title, lesson.text)] if is_new else []


def _marked_rows_missing_from(lesson: LessonFile, state: ClassState) -> list[str]:
    """Return the rows that a lesson's rubric lacks, though a level was given or handed back."""
    marks = Marks.of(state).by_lesson.get(lesson.number, {}).values()
    used = {row for mark in marks for row in (*mark.given.levels, *mark.returned.levels)}
    return sorted(used.difference(row.name for row in lesson.rubric))
