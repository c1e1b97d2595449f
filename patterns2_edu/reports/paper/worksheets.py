"""A one-page worksheet for each lesson, from `worksheets.toml`."""

import tomllib
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from typing import Any

from ...game.grid import Symbols, with_strokes
from ...game.notation import read_grid
from ...puzzles.syllabus import OUTLINES, Outline
from .page import Document

_PITCH = 7.5


def worksheets() -> dict[str, Callable[[Document], None]]:
    text = (files(__package__) / "worksheets.toml").read_text(encoding="utf-8")
    return {
        f"worksheet-{number}": partial(_worksheet, OUTLINES[int(number)], entry)
        for number, entry in tomllib.loads(text).items()
    }


def _worksheet(lesson: Outline, entry: dict[str, Any], document: Document) -> None:
    page, grids = document.page(), entry["grids"]
    page.blank(page.left + page.width - 70, page.y, 70, "Name")
    page.y += 3
    page.title(repr(lesson))
    page.say(entry["task"], 9.5)
    side = {2: 76, 3: 57, 4: 43}[len(grids)]
    for n, grid in enumerate(grids):
        x = page.left + n * (page.width - side) / (len(grids) - 1)
        foot = page.grid(x, page.y, side, _printed(lesson, grid), corners="part" in grid)
        page.text(x + (side + 5) / 2, foot + 3.5, grid["caption"], 9, bold=True, align="center")
    headings, labels = entry["table"], entry["rows"]
    rows = [headings, *([label, *[""] * (len(headings) - 1)] for label in labels)]
    page.y = page.table(page.left, foot + 8, page.width, rows, _PITCH) + 3
    each = 2 if page.bottom - page.y > 23 * len(entry["questions"]) + 42 else 1
    for number, question in enumerate(entry["questions"], 1):
        page.say(f"{number}. {question}", 9.5)
        page.ruled(each)
    page.say(f"Look back. {lesson.reflection}", 9.5, bold=True)
    page.ruled(max(2, int((page.bottom - page.y) / _PITCH)))


def _printed(lesson: Outline, grid: dict[str, Any]) -> Symbols:
    """Of a hidden pattern, only the cells that the lesson gives to everyone."""
    if "part" in grid:
        part = lesson.parts[grid["part"] - 1]
        return {cell: part.pattern[cell] for cell in part.assignment.given}
    return with_strokes({}, read_grid(grid["shows"])) if "shows" in grid else {}
