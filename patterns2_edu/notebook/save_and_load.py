"""Saves a student's work on a lesson as one file, and loads such a file on another device."""

from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

from ..classroom.homework import work_file
from ..classroom.homework.saved_work import read_saved_work
from ..classroom.homework.trail import Trail
from ..game.errors import InputError, RuleError
from ..game.notation import read_name
from ..game.notation.text import NAME_LIMIT
from ..game.state import SOLO_SEAT
from ..lessons.actions import LogEvent
from ..lessons.events import DraftsLoaded
from ..lessons.file_format.lesson_file import LessonFile
from ..local_play.solo import lesson_room
from ..reports.download import Download, file_stem
from ..reports.lab_report import Location
from ..storage.files import explain_write_errors, read_path, write_keeping_earlier
from .work_location import WorkLocation

_EXAMPLE = f"ada{work_file.ENDING}"


def saved_work(location: WorkLocation, name: str) -> Download:
    """Return the work file of a student who is alone, or refuse."""
    if not location.alone:
        raise RuleError("You are in class, so your teacher has your work already.")
    book = location.solo
    book.catch_up()
    content = work_file.as_bytes(work_file.work_in(book.room, book.lesson, read_name(name)))
    if len(content) > work_file.MAX_BYTES:
        raise RuleError("This is too much work for one file. Show your teacher your lab report.")
    stem = "-".join(filter(None, [file_stem(name)[:40], file_stem(book.lesson.label.lower())[:30]]))
    return Download(f"{stem or 'work'}{work_file.ENDING}", content.decode())


def work_to_hand_in(location: WorkLocation, name: str) -> Download:
    """Return the work file, but refuse if the student has done nothing.

    An empty file would have the same name as her work on another set, or another attempt.
    """
    file, book = saved_work(location, name), location.solo
    if not work_file.work_in(book.room, book.lesson, name).made:
        raise RuleError(
            "You have done nothing here yet, so there is nothing to save. If you began this "
            "lesson before, open it again the same way, on the same device."
        )
    return file


def save(location: WorkLocation, path: Location, name: str) -> Path:
    """Write the work file, unless the file at that path has all of this work and more."""
    target = read_path(path, _EXAMPLE)
    if target.suffix != work_file.ENDING:
        target = target.with_name(target.name + work_file.ENDING)
    content = saved_work(location, name or target.stem[:NAME_LIMIT]).text.encode()
    with explain_write_errors(target):
        is_behind = target.is_file() and _is_behind(content, target.read_bytes())
    if is_behind:
        print(
            f"{target} has more of your work than this computer has, so it is left as it is. "
            f"To go on from it, use lesson = lesson.load_work({str(target)!r})."
        )
    else:
        write_keeping_earlier(target, content, replaces=partial(_continues, content))
    return target


def _is_behind(content: bytes, earlier: bytes) -> bool:
    """Whether the earlier file has all of this work, and more."""
    with suppress(InputError):
        old, new = (Trail(read_saved_work(each)[1]) for each in (earlier, content))
        return old.continues(new) and not new.continues(old)
    return False


def _continues(content: bytes, earlier: bytes) -> bool:
    """Whether the earlier file is the same student's, and this one has all of its work."""
    with suppress(InputError):
        (old, before), (new, now) = read_saved_work(earlier), read_saved_work(content)
        return old.name == new.name and Trail(now).continues(Trail(before))
    return False


def load(path: Location) -> LessonFile:
    """Load the work file at a path, and return its lesson."""
    try:
        with read_path(path, _EXAMPLE).open("rb") as file:
            return load_bytes(file.read(work_file.MAX_BYTES + 1))
    except OSError as error:
        raise InputError(f"{path} could not be opened ({error}). Check its name.") from None


def load_bytes(content: bytes) -> LessonFile:
    """Play a work file into this device's saves, and return its lesson.

    If this device has work that the file lacks, the file becomes a new attempt beside it.
    """
    try:
        work, arrived = read_saved_work(content)
    except InputError as error:
        raise InputError(f"That file cannot be opened. {error}") from None
    lesson = work.lesson_file()
    room, _ = lesson_room(lesson.number, lesson.set, None, "…")
    _, kept = read_saved_work(work_file.as_bytes(work_file.work_in(room, lesson, work.name)))
    if Trail(kept).continues(Trail(arrived)):
        return lesson
    if not Trail(arrived).continues(Trail(kept)):
        room, _ = lesson_room(lesson.number, lesson.set, None, "…", afresh=True)
    work_file.play_into(room, work, lesson)
    known = work_file.work_in(room, lesson, work.name).rewritten
    if missing := Counter(work.rewritten) - Counter(known):
        room.act(LogEvent(DraftsLoaded(SOLO_SEAT, tuple(missing.elements()))), SOLO_SEAT)
    return lesson
