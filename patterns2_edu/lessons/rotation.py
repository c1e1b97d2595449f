"""Which set of patterns a teacher's next class gets, so that one class cannot tell another."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..game.errors import RuleError
from ..game.state import RoomState
from ..storage.files import saying_why_not, write_whole
from .file_format.lesson_file import LessonFile


def in_turn(
    lesson: LessonFile, folder: Path | None = None, homework: Sequence[int] = ()
) -> list[LessonFile]:
    """The lesson in each set, beginning with the one that her classes have gone longest without.

    Without her `folder`, she has had none. A shipped first set is for solo play, so it comes
    last, after those that were this class's `homework`.
    """
    had = [*(_read(_path(folder, lesson)) if folder else ()), *homework, *[1] * (not lesson.is_own)]
    last_had = {number: place for place, number in enumerate(had)}
    return sorted(lesson.in_each_set(), key=lambda each: last_had.get(each.set, -1))


def set_for(folder: Path, lesson: LessonFile, state: RoomState) -> int:
    """The one that a class has, or that was printed for it, or else the next in turn."""
    printed = _read(_printed_path(folder, lesson, state))
    turn = in_turn(lesson, folder, sorted(state.homework.sets(lesson.number)))[0].set
    return state.lessons.sets.get(lesson.number, printed[0] if printed else turn)


def set_aside(folder: Path, lesson: LessonFile, state: RoomState, chosen: int | None) -> int:
    """The set to print for a class. It is kept for that class, whichever class begins first."""
    hers = set_for(folder, lesson, state)
    number = lesson.with_set(chosen or hers).set
    if takes_a_turn(lesson, state):
        with saying_why_not(path := _printed_path(folder, lesson, state)):
            write_whole(path, bytes([number]))
        note_set(folder, lesson, number)
    elif number != hers:
        raise RuleError(f"This class began the lesson with set {hers}, and keeps it. Print that.")
    return number


def takes_a_turn(lesson: LessonFile, state: RoomState) -> bool:
    """Whether beginning it in this room uses up a set. Ask before it has begun."""
    return len(lesson.sets) > 1 and lesson.number not in state.lessons.sets


def note_set(folder: Path, lesson: LessonFile, number: int) -> None:
    """If this cannot be saved, the lesson goes on, and the next class gets the same set."""
    had = [*(each for each in _read(_path(folder, lesson)) if each != number), number]
    with suppress(OSError):
        write_whole(_path(folder, lesson), bytes(had))


def _read(path: Path) -> bytes:
    """A byte for each set, with the latest last."""
    with suppress(OSError):
        return path.read_bytes()
    return b""


def _path(folder: Path, lesson: LessonFile) -> Path:
    return folder / "sets" / str(lesson.number)


def _printed_path(folder: Path, lesson: LessonFile, state: RoomState) -> Path:
    return folder / "sets" / f"{lesson.number}-{state.hosted.identity.code}"
