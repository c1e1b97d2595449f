"""Makes the gradebook file that a teacher asks for, and says what she should know of it."""

from base64 import b64encode
from dataclasses import replace
from pathlib import Path

from ...classroom.saved_classes import copy_of
from ...game.errors import InputError
from ...game.words import count, plural
from ..spreadsheets import read_separator
from .book import Book, book_of, lesson_notes
from .exported import read_export
from .filling import choose_columns, filled_in
from .plain import plain_sheet
from .platforms import for_platform
from .records import GradebookFile, Layout, MakeGradebook, Written


def from_saved_room(saved: Path, request: MakeGradebook) -> GradebookFile:
    """Return what `make` does, for a room that need not be open."""
    with copy_of(saved).reading() as state:
        if not state.mode.kind.has_records:
            raise InputError("An event keeps no marks.")
        return make(book_of(state, request), request)


def make(book: Book, request: MakeGradebook) -> GradebookFile:
    """Return the file. A refusal is in the answer, with the choices that could settle it."""
    answer, layout = GradebookFile(book.marked, book.worths), request.layout
    try:
        _check(book, request)
        if request.fill is not None:
            export = read_export(request.fill, layout)
            layout, shape = export.shape.layout, export.shape
            answer = replace(answer, columns=[export.headings[it.column] for it in shape.items])
            choices = choose_columns(book, export, request.columns)
            answer = replace(answer, choices=[] if shape.is_worksheet else choices)
            written = filled_in(book, export, choices, request.ending)
        elif layout == "plain":
            written = plain_sheet(book, request)
        else:
            written = for_platform(book, layout)
    except InputError as refusal:
        return replace(answer, why=str(refusal), code=refusal.code)
    entries = [it.entries[seat] for it in book.lessons for seat in written.seats]
    marks = count(sum(each.points is not None for each in entries), "mark", "marks")
    about_lessons = (note for each in book.lessons for note in lesson_notes(book, each))
    return replace(
        answer,
        content=b64encode(written.content).decode(),
        ending=written.ending,
        summary=f"It has {marks} for {count(len(written.seats), 'student', 'students')}.",
        notes=[*_shown_early(book, written, layout), *written.notes, *about_lessons],
    )


def _check(book: Book, request: MakeGradebook) -> None:
    read_separator(request.separator)
    if request.columns and request.fill is None:
        raise InputError("Columns can be chosen only in an export that is to be filled in.")
    if request.layout == "plain" and request.fill is None:
        return
    if request.separator != ",":
        raise InputError("Only a plain sheet can have another separator.")
    if request.fill is None and request.ending not in (None, "csv"):
        raise InputError(f"The name of this file for {request.layout.title()} must end in .csv.")
    if not book.with_points:
        raise InputError("Nobody has a level yet, so there are no marks to import.")


def _shown_early(book: Book, written: Written, layout: Layout) -> list[str]:
    """Return a warning if importing the file could show students what is not handed back."""
    entries = [it.entries[seat] for it in book.with_points for seat in written.seats]
    early = sum(
        not each.standing.handed_back for each in entries if each.points is not None or each.comment
    )
    warning = plural(
        early,
        "{n} mark is not handed back yet. {platform} may show it once you import this file.",
        "{n} marks are not handed back yet. {platform} may show them once you import this file.",
    )
    return [warning.format(n=early, platform=layout.title())] if early and layout != "plain" else []
