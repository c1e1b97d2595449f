"""Makes the pages that a teacher hands back, and one student's report or full log."""

from dataclasses import dataclass

from ..classroom.base.state import ClassState
from ..classroom.marking.state import Marks
from ..classroom.marking.tasks import student_seat, students, task
from ..game.errors import RuleError
from . import class_reports, lab_report
from .download import file_stem
from .summaries import in_class


@dataclass(frozen=True)
class FetchPages:
    """Ask for a page for each student who has had a lesson handed back, in one file to print.

    With `zipped`, each has a file of her own.
    """

    lesson: int
    zipped: bool = False


@dataclass(frozen=True)
class FetchReport:
    """Ask for one student's lab report on a `lesson`, or on all of them.

    With `full`, it is the log of all that she has done.
    """

    seat: int
    lesson: int | None = None
    full: bool = False


def make_file(state: ClassState, request: FetchPages | FetchReport) -> tuple[str, bytes]:
    """Return the name and the content of the file that a teacher asks for."""
    if isinstance(request, FetchPages):
        return _pages(state, request)
    seat = student_seat(state, request.seat)
    name, id = state.names[seat], class_reports.id_of(state, seat)
    if request.full:
        log = lab_report.page(name, class_reports.work_of_student(state, seat), id)
        return lab_report.file_name(name, "full log"), log.encode()
    if request.lesson is None:
        label, summaries = "", class_reports.summaries_of(state, seat)
    else:
        label = task(state, request.lesson).label.lower()
        summaries = [in_class(state, seat, request.lesson)]
    if not any(summaries):
        raise RuleError("There is no work or feedback to put in that report yet.")
    return lab_report.file_name(name, label), lab_report.page(name, [], id, summaries).encode()


def _pages(state: ClassState, request: FetchPages) -> tuple[str, bytes]:
    """Return the pages to hand back. They have no log, since a log may show a pattern."""
    marked, marks = task(state, request.lesson), Marks.of(state)
    pages = [
        (state.names[seat], class_reports.id_of(state, seat), in_class(state, seat, marked.lesson))
        for seat in students(state)
        if marks.get(seat, marked.lesson).returned
    ]
    if not pages:
        raise RuleError("Hand this lesson back first. A page shows only what you have handed back.")
    room, label = state.hosted.identity.name, marked.label.lower()
    stem = f"{file_stem(room)[:40]}-{file_stem(label)[:20]}-pages-to-hand-back"
    if not request.zipped:
        return f"{stem}.html", lab_report.pile(f"{room}: {marked.title}", pages).encode()
    files = (
        (lab_report.file_name(name, label, id), lab_report.page(name, [], id, [summary]))
        for name, id, summary in pages
    )
    return f"{stem}.zip", class_reports.zipped(class_reports.named_apart(files))
