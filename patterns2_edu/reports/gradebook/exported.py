"""Reads a gradebook that a platform has exported, and finds where its names and marks are."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from decimal import Decimal

from ...classroom.class_list.cells import MAX_BYTES, filled, tidy
from ...classroom.class_list.meanings import meaning
from ...classroom.class_list.source import decode
from ...classroom.class_list.text import likely_separator
from ...game.errors import InputError
from .platforms import END_OF_LINE, POINTS_POSSIBLE
from .records import Layout

_AFRESH = "Export it again as CSV, and choose it without opening it."
_NUMBER = r"\d[\d.,]*"
_ABOUT_COLUMNS = re.compile(f"{POINTS_POSSIBLE}|Muted|Manual Posting.*")
_BLACKBOARD_ITEM = re.compile(rf"(.*?)(?: ?\[[^\[:]*: ?([^\[\d]*)({_NUMBER}) ?([^\[]*)\])? ?\|\d+")
_DATE_OR_NEVER = r"-|(?=.*\d{4})(\D*+\d++){3,6}\D{0,12}"
_MAX_TITLE_ROWS = 10


@dataclass(frozen=True)
class Item:
    """A `column` that takes marks. Its maximum may be unknown, and it may have one for comments."""

    column: int
    title: str
    out_of: Decimal | None = None
    comments: int | None = None


@dataclass(frozen=True)
class Shape:
    """Where an export has the parts of a name, what may be `ids`, and its `items`.

    It is `for_one_item` if the teacher chose its item on the platform. A worksheet can gain none.
    """

    layout: Layout
    names: list[int]
    ids: list[int]
    items: list[Item] = field(default_factory=list)
    for_one_item: bool = False
    is_worksheet: bool = False


@dataclass(frozen=True, repr=False)
class Export:
    """An export's `cells` just as they came, and tidied copies of some rows, by their places there.

    The headings are at `top`. `maxima` is the place of the row in which Canvas has those.
    """

    cells: list[list[str]]
    top: int
    headings: list[str]
    people: dict[int, list[str]]
    maxima: int | None
    shape: Shape
    encoding: str
    separator: str


@dataclass(frozen=True, repr=False)
class _Table:
    headings: list[str]
    people: list[list[str]]
    maxima: list[str]

    @property
    def has_worded_headings(self) -> bool:
        """Whether every heading has a letter, as no student's row in a Moodle export has."""
        return all(any(map(str.isalpha, each)) for each in self.headings)

    def all_in(self, column: int, pattern: str) -> bool:
        """Say whether every student's cell in a column fits a pattern."""
        cells = [row[column] for row in self.people if len(filled(row)) > 1]
        return bool(cells) and all(re.fullmatch(pattern, cell) for cell in cells)

    def named(self) -> list[int]:
        """Return the columns that are headed as a first name and a last name."""
        meanings = [meaning(each) for each in self.headings]
        return [meanings.index(part) for part in ("first", "last") if part in meanings]


def read_export(content: bytes, layout: Layout) -> Export:
    """Return an export from this platform, or from any if the layout is plain. Refuse all else."""
    cells, encoding, separator = _cells(content)
    if not (rows := tidy(enumerate(cells))):
        raise InputError(f"That file is empty. {_AFRESH}")
    for top in list(rows)[:_MAX_TITLE_ROWS]:
        width = max(n for n, cell in enumerate(rows[top], 1) if cell)
        below = {n: row[:width] for n, row in rows.items() if n > top and row != rows[top]}
        maxima = next((n for n, row in below.items() if row[0] == POINTS_POSSIBLE), None)
        people = {n: row for n, row in below.items() if _is_a_person(row)}
        table = _Table(rows[top][:width], [*people.values()], below.get(maxima or 0, [""] * width))
        if width > 1 and (shape := next(filter(None, (it(table) for it in _SHAPES)), None)):
            break
    else:
        platform = "Canvas, Moodle, Blackboard or Brightspace"
        raise InputError(
            f"That is not a gradebook as {platform if layout == 'plain' else layout.title()} "
            f"exports it. {_AFRESH}"
        )
    if layout not in ("plain", shape.layout):
        raise InputError(f"That file is from {shape.layout.title()}, not from {layout.title()}.")
    for n in (n for n, row in people.items() if len(filled(row)) > 1):
        if len(cells[n]) < width or any(rows[n][width:]):
            raise InputError(f"Row {n + 1} of that file does not fit its headings. {_AFRESH}")
    return Export(cells, top, table.headings, people, maxima, shape, encoding, separator)


def _cells(content: bytes) -> tuple[list[list[str]], str, str]:
    """Return a file's cells untouched, with its encoding and separator."""
    if len(content) > MAX_BYTES:
        raise InputError(f"That file is over {MAX_BYTES:,} bytes. Export one class at a time.")
    text, encoding, doubt = decode(content)
    if doubt or not encoding:
        raise InputError(f"That file cannot be read as text. {_AFRESH}")
    text = text.removeprefix("\ufeff")
    try:
        separator = likely_separator(re.sub("\r\n?", "\n", text))
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
        return list(reader), encoding, separator
    except csv.Error:
        raise InputError(f"That file is damaged, or is not a table. {_AFRESH}") from None


def _is_a_person(row: list[str]) -> bool:
    return any(row) and not _ABOUT_COLUMNS.fullmatch(filled(row)[0])


def _maximum(text: str | None) -> Decimal | None:
    """Return a maximum like 9, 9.00, 9,00 or 1,000. One of 0 is no maximum."""
    if not (found := re.fullmatch(r"(\d+(?:[.,]\d{3})*?)(?:\.(\d+)|,(\d\d?))?", text or "")):
        return None
    return Decimal(f"{re.sub('[.,]', '', found[1])}.{found[2] or found[3] or 0}") or None


def _canvas(table: _Table) -> Shape | None:
    headings = table.headings
    if headings[0] not in ("Student", "LastName") or not {"ID", "Section"} <= {*headings}:
        return None
    first, section = headings.index("ID"), headings.index("Section")
    items = [
        Item(n, found[1], _maximum(table.maxima[n]))
        for n in range(section + 1, len(headings))
        if (found := re.fullmatch(r"(.+) \(\d+\)", headings[n]))
        if "read only" not in table.maxima[n]
    ]
    names = [0] if headings[0] == "Student" else [1, 0]
    return Shape("canvas", names, [*range(first + 1, section), first], items)


def _brightspace(table: _Table) -> Shape | None:
    if table.headings[-1] != END_OF_LINE:
        return None
    numeric = re.compile(rf"(.+) Points Grade(?: <Numeric MaxPoints:({_NUMBER}).*>)?")
    found = {n: it for n, each in enumerate(table.headings) if (it := numeric.fullmatch(each))}
    items = [Item(n, it[1], _maximum(it[2])) for n, it in found.items()]
    ids = [n for n, each in enumerate(table.headings) if meaning(each) == "id"]
    return Shape("brightspace", table.named(), ids, items)


def _blackboard(table: _Table) -> Shape | None:
    """A total is worth "up to" so many points. A column that shows letters cannot take a number."""
    headings = table.headings
    found = {n: it for n, each in enumerate(headings) if (it := _BLACKBOARD_ITEM.fullmatch(each))}
    if not found and not {"Username", "Last Name"} <= {*headings}:
        return None
    # A download with comments ends in notes, their format, feedback and its format.
    has_comments = len(found) == 1 and len(headings) - min(found) == 5
    items = [
        Item(n, it[1], _maximum(it[3]), n + 3 if has_comments else None)
        for n, it in found.items()
        if not it[2] and it[4] not in ("Percentage", "Letter", "Complete/Incomplete")
    ]
    ids = [n for n in range(min(found, default=len(headings))) if n not in table.named()]
    return Shape("blackboard", table.named(), ids, items, for_one_item=has_comments)


def _moodle_worksheet(table: _Table) -> Shape | None:
    """Its headings are in the teacher's language, so its columns are known by what they hold.

    The grade comes before its maximum, which is the same in every row and is followed by words.
    Comments come after the last column of dates.
    """
    width = len(table.headings)
    table = replace(table, people=[it for it in table.people if re.fullmatch(r"\D+\d+", it[0])])
    dates = [n for n in range(5, width) if table.all_in(n, _DATE_OR_NEVER)]
    if not (dates and table.has_worded_headings):
        return None
    first = table.people[0]
    maxima = [
        n
        for n in range(3, dates[-1] - 1)
        if _maximum(first[n]) and table.all_in(n, re.escape(first[n]))
        if any(re.fullmatch(f"({_NUMBER})?", row[n - 1]) for row in table.people)
        if table.all_in(n + 1, r"\D+")
    ]
    if len(maxima) != 1:
        raise InputError(
            "That worksheet has no maximum grade. In Moodle, set the assignment's grade type to "
            "Point, and download its worksheet again."
        )
    grade, comments = maxima[0] - 1, dates[-1] + 1 if dates[-1] + 1 < width else None
    item = Item(grade, table.headings[grade], _maximum(first[grade + 1]), comments)
    return Shape("moodle", [1], [*range(2, grade)], [item], for_one_item=True, is_worksheet=True)


def _moodle_gradebook(table: _Table) -> Shape | None:
    """It starts with two names, and ends in the time of the download. It gives no maxima."""
    headings = table.headings
    timed = [row for row in table.people if re.fullmatch(r"\d{10}", row[-1])]
    if not (table.has_worded_headings and len(timed) * 2 > len(table.people)):
        return None
    found = {
        n: it
        for n, each in enumerate(headings[:-1])
        if (it := re.fullmatch(r"((?:[^:]+: )?(.+)) \(([^()]+)\)", each))
    }
    feedback = {it[1]: n for n, it in found.items() if it[3] == "Feedback"}
    items = [
        Item(n, it[2], None, feedback.get(it[1]))
        for n, it in found.items()
        if it[3] not in ("Feedback", "Percentage", "Letter") and not it[1].endswith(" total")
    ]
    return Shape("moodle", [0, 1], [*range(2, min(found))], items) if found else None


_SHAPES: tuple[Callable[[_Table], Shape | None], ...] = (
    _canvas,
    _brightspace,
    _blackboard,
    _moodle_gradebook,
    _moodle_worksheet,
)
