"""The grid of students by lessons: where each mark stands, and how each rubric row has moved."""

from collections import Counter
from dataclasses import dataclass

from ...game.errors import InputError
from ...lessons.file_format.rubric import LEVELS, Level
from ..base.state import ClassState
from .standing import MarkStanding, rows_in_use, standing
from .state import Marks, version_of
from .tasks import Task, listed_name, students, tasks
from .work import counted_work

CELLS_AT_ONCE = 600
"""A screen gets a larger grid in parts, so that no other request waits long behind it."""


@dataclass(frozen=True)
class ReadGrid:
    """Ask for the grid of students by lessons.

    With `start`, only a few of its columns are sent, from the one with that index.
    """

    start: int | None = None


@dataclass(frozen=True)
class GridStudent:
    """One row of the grid."""

    seat: int
    name: str


@dataclass(frozen=True)
class GridCell:
    """One student's mark in one lesson."""

    seat: int
    standing: MarkStanding
    levels: dict[str, Level]


@dataclass(frozen=True)
class GridColumn:
    """One lesson's cells. `spread` counts the students at each level, for each row in use.

    Of the students `to_mark`, so many are `marked`, and so many have work or half a mark `waiting`.
    If nobody's work is here, it is on paper, and all are to mark. `version` is its latest mark's.
    """

    task: Task
    cells: list[GridCell]
    spread: dict[str, dict[Level, int]]
    to_mark: int
    marked: int
    waiting: int
    version: int


@dataclass(frozen=True)
class MarkGrid:
    """The students by name, and the lessons in the order that they were begun.

    If more columns follow these, `next` is the `start` to ask for.
    """

    version: int
    students: list[GridStudent]
    columns: list[GridColumn]
    next: int | None


def mark_grid(state: ClassState, start: int | None = None) -> MarkGrid:
    """Return the whole grid, or the part of it that begins with the column at `start`."""
    seats, begun = students(state), tasks(state)
    if start is not None and start < 0:
        raise InputError("The grid's columns are counted from 0.")
    end = len(begun) if start is None else start + max(1, CELLS_AT_ONCE // (len(seats) or 1))
    return MarkGrid(
        version_of(state),
        [GridStudent(seat, listed_name(state, seat)) for seat in seats],
        [_column(state, task, seats) for task in begun[start:end]],
        next=end if end < len(begun) else None,
    )


def _column(state: ClassState, task: Task, seats: list[int]) -> GridColumn:
    rows, lesson = rows_in_use(state, task), task.lesson
    marks = {seat: Marks.of(state).get(seat, lesson) for seat in seats}
    work = {seat: counted_work(state, seat, lesson) for seat in seats}
    cells = [
        GridCell(seat, standing(mark, work[seat], rows), mark.given.levels)
        for seat, mark in marks.items()
    ]
    levels = Counter(given for cell in cells for given in cell.levels.items())
    progress = Counter(cell.standing.progress for cell in cells)
    return GridColumn(
        task,
        cells,
        spread={row: {level: levels[row, level] for level in LEVELS} for row in rows},
        to_mark=len(seats) - (progress["missing"] if any(work.values()) else 0),
        marked=progress["marked"],
        waiting=progress["unread"] + progress["part marked"],
        version=max((mark.version for mark in marks.values()), default=0),
    )
