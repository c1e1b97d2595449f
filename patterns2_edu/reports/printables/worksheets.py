"""A lesson's worksheet: one page, or if its given cells vary, one for each set of patterns."""

from collections.abc import Callable, Sequence
from functools import partial

from ...game.grid import Symbols
from ...game.notation import read_filled
from ...lessons.file_format.lesson_file import LessonFile, PrintedGrid, Worksheet
from ...lessons.file_format.steps import QuestionStep
from ...lessons.state import NAMED
from .layout import RULING, Layout, Pages
from .nature_cards import nature_cards


def for_lesson(sets: Sequence[LessonFile]) -> dict[str, Callable[[Pages], None]]:
    """`sets` is one lesson in each set that is to be printed, in order."""
    name = NAMED.get(sets[0].number, sets[0].number)
    return {
        f"worksheet-{name}": partial(worksheet, sets),
        f"nature-cards-{name}": partial(nature_cards, sets),
    }


def worksheet(sets: Sequence[LessonFile], document: Pages) -> None:
    lesson = sets[0]
    sheet = lesson.keys.worksheet or _usual(lesson)
    vary = any(_printed(each, it) != _printed(lesson, it) for each in sets for it in sheet.grids)
    for each in sets if vary else [lesson]:
        _page(each, sheet, document.page(), f"Set {each.set}" * vary)


def _page(lesson: LessonFile, sheet: Worksheet, page: Layout, corner: str) -> None:
    grids = sheet.grids
    page.text(page.left, page.y, corner, 9)
    page.blank(page.left + page.width - 70, page.y, 70, "Name")
    page.y += 3
    page.title(repr(lesson))
    page.say(sheet.task, 9.5)
    side = {2: 76, 3: 57, 4: 43}[len(grids)]
    for n, grid in enumerate(grids):
        x = page.left + n * (page.width - side) / (len(grids) - 1)
        foot = page.grid(x, page.y, side, _printed(lesson, grid), corners=bool(grid.pattern))
        page.text(x + (side + 5) / 2, foot + 3.5, grid.caption, 9, bold=True, align="center")
    headings, labels = sheet.table, sheet.rows
    rows = [headings, *([label, *[""] * (len(headings) - 1)] for label in labels)]
    page.y = page.table(page.left, foot + 8, page.width, rows, RULING) + 3
    each = 2 if page.bottom - page.y > 23 * len(sheet.questions) + 42 else 1
    for number, question in enumerate(sheet.questions, 1):
        page.say(f"{number}. {question}", 9.5)
        page.ruled(each)
    page.say(f"Look back. {lesson.reflection}", 9.5, bold=True)
    page.ruled(max(2, int((page.bottom - page.y) / RULING)))


def _usual(lesson: LessonFile) -> Worksheet:
    """For a lesson that has none of its own."""
    played = [
        PrintedGrid(caption=f"Pattern {n}", pattern=n) for n in range(1, len(lesson.parts) + 1)
    ]
    spare = [PrintedGrid(caption="For trying out ideas")] * (2 - len(played))
    asked = [step.ask for step in lesson.steps if isinstance(step, QuestionStep)]
    return Worksheet(
        task=next((each.assignment.task for each in lesson.parts), ""),
        grids=(*played[:4], *spare),
        table=("Cell", "I predict", "I saw", "Keep/revise/abandon"),
        rows=("",) * 5,
        questions=tuple(asked[:2]),
    )


def _printed(lesson: LessonFile, grid: PrintedGrid) -> Symbols:
    """Of a hidden pattern, only the cells that the lesson gives to everyone."""
    if grid.pattern:
        part = lesson.part(grid.pattern)
        return {cell: part.pattern[cell] for cell in part.assignment.given}
    return read_filled(grid.shows) if grid.shows else {}
