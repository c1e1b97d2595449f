"""Writes the lab reports of a class, each from a student's class work and her homework."""

import io
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..classroom.base.state import ClassState
from ..classroom.homework.attempts import attempts
from ..classroom.homework.files import HomeworkState
from ..classroom.homework.work import homework_view
from ..classroom.marking.tasks import tasks
from ..lessons.work import Work, work_view
from . import lab_report
from .summaries import Summary, in_class

NamedPage = tuple[str, str]
"""A file's name, and its HTML."""


def lab_reports(state: ClassState) -> Iterator[NamedPage]:
    """Yield each student's lab report, after a file name that no other has."""
    return named_apart(_report(state, student) for student in state.hosted.students)


def _report(state: ClassState, student: int) -> NamedPage:
    name, works = state.names[student], work_of_student(state, student)
    page = lab_report.page(name, works, id_of(state, student), summaries_of(state, student))
    return lab_report.file_name(name), page


def id_of(state: ClassState, student: int) -> str | None:
    """Return a student's id on the class list, if she has one."""
    listed = state.hosted.enrolled.get(student)
    return listed.id if listed else None


def summaries_of(state: ClassState, student: int) -> list[Summary]:
    """Return a summary of each task, by its number, with conferences outside a lesson last."""
    numbers = sorted((each.lesson for each in tasks(state)), key=lambda it: (it < 0, abs(it)))
    return [in_class(state, student, lesson) for lesson in numbers]


def work_of_student(state: ClassState, student: int) -> list[Work]:
    """Return a student's work in class, on each seat, and then each attempt from home."""
    works = [work_view(state, seat, now=0) for seat in state.hosted.seats_of(student)]
    for lesson in HomeworkState.of(state).latest:
        tried = attempts(state, student, lesson)
        for each in tried.listed:
            works += [homework_view(state, student, each)] if each.file else []
            if len(tried.listed) > 1:
                which = f"{tried.label(each.id).capitalize()}. {tried.standing(each)}"
                works[-1 if each.file else 0].attempts[lesson] = which
    return works


def named_apart(pages: Iterable[NamedPage]) -> Iterator[NamedPage]:
    """Yield the pages, numbering any name that differs from an earlier one only in its capitals."""
    seen = Counter[str]()
    for name, page in pages:
        seen[key := name.casefold()] += 1
        yield (f"{Path(name).stem} ({seen[key]}).html" if seen[key] > 1 else name), page


def zipped(pages: Iterable[NamedPage]) -> bytes:
    """Return a zip file of these pages."""
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as folder:
        for name, page in pages:
            folder.writestr(name, page)
    return content.getvalue()
