"""Saves a learner's work on a lesson as one file, and takes such a file in on another device."""

from pathlib import Path

from ..course.homework import work_file
from ..curriculum.lesson_file import LessonFile
from ..game.errors import InputError, RuleError
from ..game.notation import read_name
from ..game.notation.text import NAME_LIMIT
from ..reports.lab_report import Download, Location, safe
from ..rooms.files import deliver, read_path
from ..rooms.solo import lesson_room
from .company import Company

_EXAMPLE = f"ada{work_file.ENDING}"


def saved_work(company: Company, name: str) -> Download:
    if not company.alone:
        raise RuleError("You are in class, so your teacher has your work already.")
    book = company.solo
    book.catch_up()
    content = work_file.as_bytes(work_file.work_in(book.room, book.lesson, read_name(name)))
    if len(content) > work_file.MOST_BYTES:
        raise RuleError("This is too much work for one file. Show your teacher your lab report.")
    stem = "-".join(filter(None, [safe(name)[:40], safe(book.lesson.label.lower())[:30]]))
    return Download(f"{stem or 'work'}{work_file.ENDING}", content.decode())


def to_hand_in(company: Company, name: str) -> Download:
    """An empty file would have the same name as her work on another set, or another attempt."""
    file, book = saved_work(company, name), company.solo
    if not work_file.work_in(book.room, book.lesson, name).made:
        raise RuleError(
            "You have done nothing here yet, so there is nothing to save. If you began this "
            "lesson before, open it again the same way, on the same device."
        )
    return file


def save(company: Company, path: Location, name: str) -> Path:
    target = read_path(path, _EXAMPLE)
    if target.suffix != work_file.ENDING:  # so that no other kind of file is ever replaced
        target = target.with_name(target.name + work_file.ENDING)
    deliver(target, saved_work(company, name or target.stem[:NAME_LIMIT]).html.encode())
    return target


def load(path: Location) -> LessonFile:
    try:
        with read_path(path, _EXAMPLE).open("rb") as file:
            return take_in(file.read(work_file.MOST_BYTES + 1))
    except OSError as error:
        raise InputError(f"{path} could not be opened ({error}). Check its name.") from None


def take_in(content: bytes) -> LessonFile:
    """If this device has work that the file lacks, the file becomes a new attempt beside it."""
    try:
        work, *_ = work_file.read_work_file(content)
    except InputError as error:
        raise InputError(f"That file cannot be opened. {error}") from None
    lesson = work.lesson_file()
    room, _ = lesson_room(lesson.number, lesson.set, None, "…")
    here, there = set(work_file.work_in(room, lesson, "").made), set(work.made)
    if here - there and there - here:
        room, _ = lesson_room(lesson.number, lesson.set, None, "…", afresh=True)
    if there - here:
        work_file.play_into(room, work, lesson)
    return lesson
