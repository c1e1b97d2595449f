"""Writes the plain sheet: every mark, and then each lesson's levels and comment."""

from ...game.errors import InputError
from .. import spreadsheets
from ..spreadsheets import Value
from .book import Book, shown
from .records import MakeGradebook, Written


def plain_sheet(book: Book, request: MakeGradebook) -> Written:
    """Return the sheet as CSV or xlsx."""
    people = book.students
    columns: list[tuple[str, int, list[Value]]] = [
        ("id", 13, [each.id or None for each in people]),
        ("name", 24, [each.name for each in people]),
    ]
    for lesson in book.with_points:
        heading = f"{lesson.label} (out of {shown(lesson.out_of)})"
        columns.append((heading, 20, [lesson.entries[each.seat].points for each in people]))
    for lesson in book.lessons:
        entries = [lesson.entries[each.seat] for each in people]
        for row in lesson.rows:
            columns.append((f"{lesson.label}: {row}", 14, [it.levels.get(row) for it in entries]))
        columns.append((f"{lesson.label} comment", 50, [it.comment or None for it in entries]))
    headings, widths, cells = zip(*columns, strict=True)
    rows, ending = zip(*cells, strict=True), request.ending or "csv"
    if ending == "xlsx":
        by_heading = dict(zip(headings, widths, strict=True))
        content = spreadsheets.as_xlsx(headings, rows, "Marks", by_heading)
    elif ending == "csv":
        content = spreadsheets.as_csv(headings, rows, request.separator)
    else:
        raise InputError("A plain sheet's name ends in .csv or .xlsx.")
    return Written(content, ending, {each.seat for each in people}, [])
