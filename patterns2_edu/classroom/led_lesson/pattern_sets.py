"""Which set of a lesson's patterns one class gets, and keeping a printed set for it."""

from pathlib import Path

from ...game.errors import RuleError
from ...lessons.file_format.lesson_file import LessonFile
from ...lessons.rotation import in_turn, read_sets, record_set
from ...storage.files import explain_write_errors, write_whole
from ..base.state import ClassState
from ..homework.files import HomeworkState


def set_for(folder: Path, lesson: LessonFile, state: ClassState) -> int:
    """Return the set that a class has, or that was printed for it, or else the next in turn."""
    printed = read_sets(_printed_path(folder, lesson, state))
    turn = in_turn(lesson, folder, sorted(HomeworkState.of(state).sets(lesson.number)))[0].set
    return state.lessons.sets.get(lesson.number, printed[0] if printed else turn)


def set_aside(folder: Path, lesson: LessonFile, state: ClassState, chosen: int | None) -> int:
    """The set to print for a class. It is kept for that class, whichever class begins first."""
    hers = set_for(folder, lesson, state)
    number = lesson.with_set(chosen or hers).set
    if takes_a_turn(lesson, state):
        with explain_write_errors(path := _printed_path(folder, lesson, state)):
            write_whole(path, bytes([number]))
        record_set(folder, lesson, number)
    elif number != hers:
        raise RuleError(f"This class began the lesson with set {hers}, and keeps it. Print that.")
    return number


def takes_a_turn(lesson: LessonFile, state: ClassState) -> bool:
    """Whether beginning it in this room uses up a set. Ask before it has begun."""
    return len(lesson.sets) > 1 and lesson.number not in state.lessons.sets


def _printed_path(folder: Path, lesson: LessonFile, state: ClassState) -> Path:
    return folder / "sets" / f"{lesson.number}-{state.hosted.identity.code}"
