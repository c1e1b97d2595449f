"""Puts marks into a platform's own export, and leaves every other cell as it was."""

import re
from collections.abc import Iterator, Mapping
from decimal import ROUND_HALF_UP, Decimal

from ...classroom.homework.spelling import words
from ...game.errors import InputError
from ...game.words import listing, quoted
from ..spreadsheets import csv_cell
from .book import Book, BookLesson, shown
from .exported import Export, Item
from .matching import match
from .platforms import BLACKBOARDS_NEW_COLUMN, as_feedback, as_text, new_headings
from .records import NEEDS_COLUMN, NEEDS_LESSON, NEW_COLUMN, ColumnChoice, Written

_WITH_TABS = ("xls", "tsv", "txt")
_NO_MARK = ("", "-", "Needs Grading", "In Progress")


def choose_columns(book: Book, export: Export, picked: Mapping[int, str]) -> list[ColumnChoice]:
    """Return each lesson's column: the one picked, or the one that is plainly its own, or none."""
    shape, lessons = export.shape, book.with_points
    if shape.for_one_item and len(lessons) > 1:
        raise InputError("That file takes one lesson's marks. Choose which.", code=NEEDS_LESSON)
    choices = []
    for lesson in lessons:
        pick = picked.get(lesson.task.lesson)
        if pick and pick != NEW_COLUMN:
            items = [_called(export, pick)]
        else:
            items = [it for it in shape.items if shape.for_one_item or _is_for(lesson, it.title)]
        column = export.headings[items[0].column] if len(items) == 1 else ""
        if not shape.is_worksheet and (pick == NEW_COLUMN or not shape.items):
            is_there = column and words(items[0].title) == words(lesson.heading)
            column = column if is_there else NEW_COLUMN
        choices.append(ColumnChoice(lesson.task.lesson, lesson.label, column))
    return choices


def _is_for(lesson: BookLesson, title: str) -> bool:
    """Say whether a title is the lesson's, apart from the game's name. "Lesson 2 quiz" is not."""

    def own(text: str) -> list[str]:
        return [each for each in words(text) if each not in ("patterns", "ii")]

    return own(title) in (own(lesson.heading), own(lesson.task.title))


def _called(export: Export, name: str) -> Item:
    """Return the item that has this heading, or else this title."""
    items, wanted = export.shape.items, name.strip().casefold()
    found = [it for it in items if export.headings[it.column].casefold() == wanted]
    found = found or [it for it in items if it.title.casefold() == wanted]
    if len(found) != 1:
        some = "More than one column" if found else "No column"
        raise InputError(
            f"{some} for marks in that file is called {quoted(name)}.", code=NEEDS_COLUMN
        )
    return found[0]


def filled_in(
    book: Book, export: Export, choices: list[ColumnChoice], ending: str | None
) -> Written:
    """Return the export with each lesson's marks in its chosen column."""
    rows = match(book, export)
    seats = {each.seat: rows.rows[each.seat] for each in book.students if each.seat in rows.rows}
    if not seats:
        raise InputError(
            "Nobody in this class was found in that file. Check that it is this class's, and that "
            "it shows names."
        )
    _check(choices)
    cells, notes = [list(row) for row in export.cells], []
    for lesson, choice in zip(book.with_points, choices, strict=True):
        if choice.column == NEW_COLUMN:
            item = _add_column(cells, export, lesson)
            notes.append(f"{lesson.label} is in a new column, “{item.title}”.")
        else:
            item = _called(export, choice.column)
            notes.append(f"{lesson.label} is in the column “{item.title}”.")
        notes += _fill(book, lesson, item, {seat: cells[row] for seat, row in seats.items()})
    if export.shape.layout == "blackboard" and any(it.column == NEW_COLUMN for it in choices):
        notes.append(BLACKBOARDS_NEW_COLUMN)
    if lost := {each.seat for each in book.students} - seats.keys():
        notes.insert(0, f"Not matched to a row in that file, so left out: {book.names(lost)}.")
    if by_part := [f"{book.names([s])} as {it}" for s, it in rows.by_part.items() if s in seats]:
        notes.append(f"Matched by part of a name: {listing(by_part, len(by_part))}.")
    return Written(*_saved(cells, export, ending), set(seats), notes)


def _check(choices: list[ColumnChoice]) -> None:
    if unsure := [each.label for each in choices if not each.column]:
        raise InputError(f"Choose a column for {listing(unsure)}.", code=NEEDS_COLUMN)
    columns = [each.column for each in choices if each.column != NEW_COLUMN]
    if shared := [each.label for each in choices if columns.count(each.column) > 1]:
        raise InputError(f"{listing(shared)} cannot share a column.", code=NEEDS_COLUMN)


def _add_column(cells: list[list[str]], export: Export, lesson: BookLesson) -> Item:
    """Add an empty column after the others, but before one that must end each row."""
    layout, above = export.shape.layout, cells[export.top]
    end = max(n for n, cell in enumerate(above, 1) if cell.strip())
    at = end - (layout in ("brightspace", "moodle"))
    headings = [csv_cell(each, export.separator) for each in new_headings(layout, lesson)]
    for n, row in enumerate(cells):
        if n >= export.top and row:
            row.extend([""] * (end - len(row)))
            row[at:at] = headings if n == export.top else [""] * len(headings)
    if export.maxima:
        cells[export.maxima][at] = shown(lesson.out_of)
    return Item(at, lesson.heading, lesson.out_of, at + 1 if headings[1:] else None)


def _fill(book: Book, lesson: BookLesson, item: Item, rows: dict[int, list[str]]) -> Iterator[str]:
    """Write the marks and comments that there are, and yield what the teacher should know."""
    scale, replaced = (item.out_of or lesson.out_of) / lesson.out_of, set()
    for seat, row in rows.items():
        entry = lesson.entries[seat]
        row.extend([""] * (max(item.column, item.comments or 0) + 1 - len(row)))
        if entry.points is not None:
            mark = shown((entry.points * scale).quantize(Decimal("0.01"), ROUND_HALF_UP))
            if not _is_same(was := row[item.column].strip(), mark):
                replaced |= set() if was in _NO_MARK else {seat}
                row[item.column] = mark
        if entry.comment and item.comments:
            comment = csv_cell(as_feedback(entry.comment), ",")
            replaced |= set() if row[item.comments].strip() in (*_NO_MARK, comment) else {seat}
            row[item.comments] = comment
    if item.out_of and scale != 1:
        yield f"“{item.title}” is out of {shown(item.out_of)}, so the marks are scaled to that."
    elif not item.out_of:
        yield f"That file gives “{item.title}” no maximum. Make sure it is {shown(lesson.out_of)}."
    if replaced:
        yield f"What “{item.title}” held before is replaced for {book.names(replaced)}."


def _is_same(cell: str, mark: str) -> bool:
    is_number = re.fullmatch(r"\d+([.,]\d+)?", cell)
    return bool(is_number) and Decimal(cell.replace(",", ".")) == Decimal(mark)


def _saved(cells: list[list[str]], export: Export, ending: str | None) -> tuple[bytes, str]:
    """Return the file and its ending. One with tabs keeps them, unless it is to be called .csv."""
    layout, is_wide = export.shape.layout, export.encoding.startswith("utf-16")
    has_tabs = export.separator == "\t" and not export.shape.is_worksheet
    ending = ending or (("xls" if layout == "blackboard" else "txt") if has_tabs else "csv")
    if has_tabs and ending in _WITH_TABS:
        return as_text(cells, layout, "\t").encode("utf-16" if is_wide else "utf-8"), ending
    if ending != "csv":
        raise InputError(f"The name of this file for {layout.title()} must end in .csv.")
    separator = ";" if export.separator == ";" and not export.shape.is_worksheet else ","
    is_marked = is_wide or export.encoding == "utf-8-sig"
    return as_text(cells, layout, separator).encode("utf-8-sig" if is_marked else "utf-8"), ending
