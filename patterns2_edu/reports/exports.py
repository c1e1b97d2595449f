"""Exports a saved class as scores, lab reports, seat cards or a copy, by the file's ending."""

import io
import zipfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ..classroom.base.state import ClassState
from ..classroom.homework.attempts import attempts
from ..classroom.homework.files import HomeworkState
from ..classroom.homework.work import homework_view
from ..classroom.saved_classes import class_log, copy_of
from ..game.errors import InputError
from ..game.words import listing, quoted
from ..lessons.work import Work, work_view
from . import lab_report, scores, seat_cards

KINDS = {
    "csv": "scores",
    "xlsx": "scores",
    "zip": "lab reports",
    "html": "seat cards",
    "sqlite": "the whole room",
}
SEPARATORS = (",", ";", "\t")


def read_kind(kind: str, separator: str) -> str:
    """Return a file's ending if it can be exported with this separator, or raise `InputError`."""
    if kind not in KINDS:
        choices = listing(f".{ending} for {what}" for ending, what in KINDS.items())
        raise InputError(f"The file's ending says what to write: {choices}.")
    if separator not in SEPARATORS:
        raise InputError(
            f"The separator is a comma, a semicolon or a tab, not {quoted(separator)}."
        )
    return kind


def export_bytes(saved: Path, kind: str, link: str | None = None, separator: str = ",") -> bytes:
    """Return the content of one export of a saved class. Seat cards need the join `link`."""
    if read_kind(kind, separator) == "sqlite":
        (log := class_log(saved)).entries()  # so that no damage is passed on as a backup
        return log.as_bytes()
    with copy_of(saved).reading() as state:
        if not state.mode.kind.has_records:
            raise InputError("An event keeps no scores. It can only be copied, to a .sqlite file.")
        if kind == "html" and not link:
            raise InputError("Seat cards need the join link. Open the room first.")
        if kind == "html":
            return seat_cards.page(state, link or "").encode()
        if kind != "zip":
            return scores.as_xlsx(state) if kind == "xlsx" else scores.as_csv(state, separator)
        with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as folder:
            for name, page in lab_reports(state):
                folder.writestr(name, page)
        return content.getvalue()


def lab_reports(state: ClassState) -> Iterator[tuple[str, str]]:
    """Yield each student's lab report, after a file name that no other has."""
    hosted, names = state.hosted, Counter[str]()
    for student in hosted.students:
        works = work_of_student(state, student)
        name, listed = state.names[student], hosted.enrolled.get(student)
        stem = Path(lab_report.file_name(name)).stem
        names[stem.casefold()] += 1
        again = f" ({names[stem.casefold()]})" if names[stem.casefold()] > 1 else ""
        yield f"{stem}{again}.html", lab_report.page(name, works, listed.id if listed else None)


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
