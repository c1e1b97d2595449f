"""Writes marks in each platform's documented layout, from the class list alone."""

import csv
import html
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from ...classroom.homework.spelling import words
from ...game.errors import InputError
from ..spreadsheets import FORMULA_SIGN, csv_cell
from .book import Book, BookLesson, BookStudent, shown
from .records import NEEDS_EXPORT, Layout, Written

END_OF_LINE, POINTS_POSSIBLE = "End-of-Line Indicator", "Points Possible"
BLACKBOARDS_NEW_COLUMN = (
    "Blackboard makes a new column a text column worth 0 points. Edit it there to show a score."
)
_Table = list[list[str]]


def for_platform(book: Book, layout: Layout) -> Written:
    """Return a file to import, which names each student by her id on the class list.

    Only Canvas can match a name. Elsewhere a student with no id is left out, since Moodle would
    give her mark to the student in the row above.
    """
    platform = layout.title()
    people = [each for each in book.students if each.id or layout == "canvas"]
    if not people:
        raise InputError(
            f"{platform} finds students by id, and this class has no list with ids. "
            f"Export your gradebook from {platform}, and it can be filled in by name.",
            code=NEEDS_EXPORT,
        )
    table, notes = _WRITERS[layout](people, book.with_points)
    if left_out := {each.seat for each in book.students} - {each.seat for each in people}:
        notes.append(f"With no id on the class list, so left out: {book.names(left_out)}.")
    if any(it.entries[each.seat].points is None for it in book.with_points for each in people):
        notes.append(
            f"A blank can clear a mark that {platform} has already. To keep those, have its own "
            "export filled in."
        )
    rows = ([csv_cell(cell, ",") for cell in row] for row in table)
    return Written(as_text(rows, layout).encode(), "csv", {each.seat for each in people}, notes)


def as_text(rows: Iterable[Sequence[str]], layout: Layout, separator: str = ",") -> str:
    """Return rows as CSV, with every cell as it is. Blackboard wants them all in quotes."""
    quoting: Literal[0, 1] = csv.QUOTE_ALL if layout == "blackboard" else csv.QUOTE_MINIMAL
    csv.writer(text := io.StringIO(), delimiter=separator, quoting=quoting).writerows(rows)
    return text.getvalue()


def as_feedback(comment: str) -> str:
    """Return a comment for Moodle or Blackboard, which would otherwise read it as HTML.

    A sign that could start a formula becomes an entity, so that no apostrophe need go before it.

    >>> as_feedback("o -> +, well-tested")
    'o -&gt; &#43;, well-tested'
    """

    def hidden(run: re.Match[str]) -> str:
        return re.sub(FORMULA_SIGN, lambda sign: f"&#{ord(sign[0])};", run[0])

    text = "<br>".join(html.escape(comment, quote=False).splitlines())
    return re.sub(rf'(?:^|[;\t])(?:[\s"]|{FORMULA_SIGN})+', hidden, text)


def new_headings(layout: Layout, lesson: BookLesson) -> list[str]:
    """Return the heading that makes a column for a lesson, and in Moodle, one for its comments."""
    if layout == "moodle":
        return [lesson.heading, f"{lesson.heading} (Feedback)"]
    return [f"{lesson.heading} Points Grade" if layout == "brightspace" else lesson.heading]


def _headings(layout: Layout, lessons: list[BookLesson]) -> list[str]:
    return [heading for each in lessons for heading in new_headings(layout, each)]


def _marks(student: BookStudent, lessons: list[BookLesson], comments: bool = False) -> list[str]:
    cells = []
    for entry in (each.entries[student.seat] for each in lessons):
        cells.append("" if entry.points is None else shown(entry.points))
        cells += [as_feedback(entry.comment)] * comments
    return cells


def _canvas(people: list[BookStudent], lessons: list[BookLesson]) -> tuple[_Table, list[str]]:
    """`ID` stays empty, because any number but Canvas's own could be another student's.

    Canvas gives a name to the first student who has it. So namesakes get names that nobody has.
    """
    bare = {each.seat: re.sub(r" \(\d+\)$", "", each.name) for each in people}
    used = Counter(map(words, bare.values()))
    identity = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    table = [
        [*identity, *_headings("canvas", lessons)],
        [POINTS_POSSIBLE, "", "", "", "", *(shown(each.out_of) for each in lessons)],
    ]
    for each in people:
        is_first_of_two = used[words(bare[each.seat])] > 1 and each.name == bare[each.seat]
        name = f"{each.name} (1)" if is_first_of_two else each.name
        table.append([name, "", each.id, each.id, "", *_marks(each, lessons)])
    return table, []


def _moodle(people: list[BookStudent], lessons: list[BookLesson]) -> tuple[_Table, list[str]]:
    field = "ID number" if _have_numbers(people) else "Username"
    field = "Email address" if all("@" in each.id for each in people) else field
    rows = ([each.id, each.name, *_marks(each, lessons, comments=True)] for each in people)
    advice = f"In Moodle, map the first column to “{field}”. “User ID” would find other people."
    return [[field, "Full name", *_headings("moodle", lessons)], *rows], [advice]


def _blackboard(people: list[BookStudent], lessons: list[BookLesson]) -> tuple[_Table, list[str]]:
    """A list that has both gives the school's number as the id, and the user name as a login."""
    users = [next((it for it in each.logins if not it.isdigit()), each.id) for each in people]
    rows = ([user, *_marks(each, lessons)] for user, each in zip(users, people, strict=True))
    notes = [f"Blackboard must know them by user names like {users[0]}.", BLACKBOARDS_NEW_COLUMN]
    return [["Username", *_headings("blackboard", lessons)], *rows], notes


def _brightspace(people: list[BookStudent], lessons: list[BookLesson]) -> tuple[_Table, list[str]]:
    field = "OrgDefinedId" if _have_numbers(people) else "Username"
    rows = ([each.id, *_marks(each, lessons), "#"] for each in people)
    advice = "When Brightspace makes a new item, give it the maximum that its lesson is out of."
    return [[field, *_headings("brightspace", lessons), END_OF_LINE], *rows], [advice]


def _have_numbers(people: list[BookStudent]) -> bool:
    """Say whether the ids are a school's numbers, like 0412 or S-0412, and not user names."""
    return all(re.fullmatch(r"[A-Za-z]?[A-Z\d/-]*\d[A-Z\d]*", each.id) for each in people)


_WRITERS = {
    "canvas": _canvas,
    "moodle": _moodle,
    "blackboard": _blackboard,
    "brightspace": _brightspace,
}
