"""Which set of patterns a teacher's next class gets, so that one class cannot tell another."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..storage.files import write_whole
from .file_format.lesson_file import LessonFile


def in_turn(
    lesson: LessonFile, folder: Path | None = None, homework: Sequence[int] = ()
) -> list[LessonFile]:
    """Return the lesson in each set, from the one that a teacher's classes had longest ago.

    Without her `folder`, they have had none. A shipped first set is for solo play, so it comes
    last, after those that were this class's `homework`.
    """
    had = [
        *(read_sets(_path(folder, lesson)) if folder else ()),
        *homework,
        *[1] * (not lesson.is_own),
    ]
    last_had = {number: place for place, number in enumerate(had)}
    return sorted(lesson.in_each_set(), key=lambda each: last_had.get(each.set, -1))


def record_set(folder: Path, lesson: LessonFile, number: int) -> None:
    """Save that one of a teacher's classes has had a set.

    If this cannot be saved, the lesson goes on, and the next class gets the same set.
    """
    had = [*(each for each in read_sets(_path(folder, lesson)) if each != number), number]
    with suppress(OSError):
        write_whole(_path(folder, lesson), bytes(had))


def read_sets(path: Path) -> bytes:
    """Return the numbers of the sets in a file: a byte for each, with the latest last."""
    with suppress(OSError):
        return path.read_bytes()
    return b""


def _path(folder: Path, lesson: LessonFile) -> Path:
    return folder / "sets" / str(lesson.number)
