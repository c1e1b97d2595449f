"""Works out each student's mark in each lesson, for any layout to write."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from decimal import Decimal

from ...classroom.base.state import ClassState
from ...classroom.homework.matching import known_people
from ...classroom.homework.path_clues import Person
from ...classroom.homework.spelling import words
from ...classroom.marking.levels import worths_with
from ...classroom.marking.standing import MarkStanding, rows_in_use, standing
from ...classroom.marking.state import Assessment, Marks
from ...classroom.marking.tasks import Task, students, task, tasks
from ...classroom.marking.work import counted_work
from ...game.referee.rounds import unique_name
from ...game.words import listing, plural
from ...lessons.file_format.rubric import Level
from .records import MakeGradebook, MarkedLesson

MAX_NAMED = 40


@dataclass(frozen=True, repr=False)
class BookStudent:
    """A student, with her `id` and `logins` from the class list."""

    seat: int
    name: str
    id: str
    logins: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Entry:
    """One student's mark in one lesson. It has no `points` until every row in use has a level."""

    points: Decimal | None
    levels: dict[str, Level]
    comment: str
    standing: MarkStanding


@dataclass(frozen=True, repr=False)
class BookLesson:
    """A lesson's `entries`, by seat. No other lesson has its `label`."""

    task: Task
    label: str
    rows: list[str]
    out_of: Decimal
    entries: dict[int, Entry]

    @property
    def heading(self) -> str:
        """Its name on a platform, without the signs and words that one would read as its own."""
        label = re.sub(r'[/"*<>+=|,;%()\[\]]', " ", self.label)
        label = re.sub("(Current|Final|Override) (?=[SPG])", r"\1-", " ".join(label.split()))
        return f"Patterns II {label}"


@dataclass(frozen=True, repr=False)
class Book:
    """All that a gradebook needs of a room. `lessons` are those asked for, of the `marked`."""

    students: list[BookStudent]
    people: tuple[Person, ...]
    marked: list[MarkedLesson]
    lessons: list[BookLesson]
    worths: dict[Level, float]

    @property
    def with_points(self) -> list[BookLesson]:
        """The lessons that have more than comments."""
        return [each for each in self.lessons if each.rows]

    def names(self, seats: Collection[int]) -> str:
        """Return these students' names for a sentence."""
        return listing((each.name for each in self.students if each.seat in seats), MAX_NAMED)


def book_of(state: ClassState, request: MakeGradebook) -> Book:
    """Return the marks that a request asks for, with the students in the order of the alphabet."""
    worths, by_lesson = worths_with(state, request.worths), Marks.of(state).by_lesson
    seats = sorted(students(state), key=lambda seat: words(state.names[seat]))
    marked = [
        each
        for each in tasks(state)
        if any(mark.given for mark in by_lesson.get(each.lesson, {}).values())
    ]
    asked = marked if request.lesson is None else [task(state, request.lesson)]
    labels: dict[int, str] = {}
    for each in (*marked, *asked):
        labels.setdefault(each.lesson, unique_name(each.label, labels.values()))
    return Book(
        [_student(state, seat) for seat in seats],
        known_people(state),
        [MarkedLesson(each.lesson, each.title) for each in marked],
        [_lesson(state, each, labels[each.lesson], seats, worths) for each in asked],
        worths,
    )


def _student(state: ClassState, seat: int) -> BookStudent:
    listed = state.hosted.enrolled.get(seat)
    id, logins = (listed.id or "", listed.logins) if listed else ("", ())
    return BookStudent(seat, state.names[seat], id, logins)


def _lesson(
    state: ClassState, marked: Task, label: str, seats: list[int], worths: dict[Level, float]
) -> BookLesson:
    exact = {level: Decimal(str(worth)) for level, worth in worths.items()}
    rows, entries = rows_in_use(state, marked), {}
    for seat in seats:
        mark = Marks.of(state).get(seat, marked.lesson)
        stands = standing(mark, counted_work(state, seat, marked.lesson), rows)
        given = Assessment() if stands.gone else mark.given
        is_whole = given.levels and stands.progress == "marked"
        points = sum((exact[given.levels[row]] for row in rows), Decimal()) if is_whole else None
        entries[seat] = Entry(points, given.levels, given.comment, stands)
    return BookLesson(marked, label, rows, len(rows) * max(exact.values()), entries)


def shown(points: Decimal) -> str:
    """Return points with a decimal point only if they need one, and never in powers of ten."""
    return f"{points.normalize():f}"


def lesson_notes(book: Book, lesson: BookLesson) -> Iterator[str]:
    """Yield what a lesson is out of, who has no mark in it, and whose work has changed."""
    label, entries = lesson.label, lesson.entries
    if not lesson.rows:
        yield f"Nobody has a level in {label}, so it has no marks."
        return
    yield f"{label} is out of {shown(lesson.out_of)}."
    if skipped := [row.name for row in lesson.task.rubric if row.name not in lesson.rows]:
        yield plural(
            len(skipped),
            "Nobody has a level for {rows} in {label}, so that row does not count.",
            "Nobody has a level for {rows} in {label}, so those rows do not count.",
        ).format(rows=listing(skipped), label=label)
    if gone := {seat for seat, each in entries.items() if each.standing.gone}:
        yield f"The marked work in {label} is gone, so no mark is written: {book.names(gone)}."
    blank = {seat for seat, each in entries.items() if each.points is None} - gone
    part = {seat for seat in blank if entries[seat].levels}
    if blank - part:
        yield f"Not marked in {label}, so no mark is written: {book.names(blank - part)}."
    if part:
        yield f"Only part marked in {label}, so no mark is written: {book.names(part)}."
    if changed := {seat for seat, each in entries.items() if each.standing.changed} - gone:
        yield f"Work in {label} has changed since you marked it: {book.names(changed)}."
