"""One reading of a list: what became of every row, and the first thing that is in doubt."""

from dataclasses import dataclass

from ...game.words import listing, quoted
from ..base.actions import Student
from .cells import is_time
from .columns import Choice, Column, ColumnGuess, column_called, columns_of
from .grid import ListGrid
from .id_column import id_column, login_columns
from .lines import ListLine, fault_in_ids, lines_of, with_student, without_repeats
from .name_columns import name_columns
from .outline import ListOutline, outline_of
from .picks import ListQuestion, Picks, Unclear
from .rows import Judge
from .source import ListSource, source_of
from .typed import as_typed


@dataclass(frozen=True)
class Reading:
    """`name` and `id` are places in `labels`. With a `question`, it is only the likeliest."""

    source: ListSource
    labels: tuple[str, ...]
    name: tuple[int, ...]
    id: int | None
    lines: list[ListLine]
    remarks: list[str]
    question: ListQuestion | None

    @property
    def students(self) -> tuple[Student, ...]:
        return tuple(line.student for line in self.lines if line.student and not line.verdict)

    @property
    def notes(self) -> list[str]:
        """Which column became what, and anything else that is worth a look."""
        ids = "There are no ids." if self.id is None else f"Ids are from {self.labels[self.id]}."
        names = f"Names are from {listing(self.labels[n] for n in self.name)}."
        return [f"{names} {ids}", *self.remarks]


def read(content: str | bytes, picks: Picks) -> Reading:
    """The name's columns come first, then the students' rows, then the column of their ids."""
    source = source_of(content, picks)
    outline = _outline(source.grid, picks)
    main = outline.main
    columns = columns_of(main, list(main.rows.values()))
    name = name_columns(columns) if picks.name is None else _picked(picks.name, columns)
    named = tuple(each.index for each in name.columns)

    judge = Judge(columns, name.columns)
    lines = lines_of(outline, name.columns, judge, picks)

    kept = columns_of(main, [line.cells for line in lines if not line.verdict])
    spare = [each for each in kept if each.index not in named]
    id = id_column(spare, main.is_known) if picks.id is None else _picked(picks.id, columns)
    numbered = id.columns[0].index if id.columns else None
    # A meeting's report has a row for each time that someone joined.
    is_log = numbered is None and any(each.mostly(is_time) for each in spare)
    more = [] if numbered is None else login_columns([c for c in spare if c.index != numbered])
    lines = [with_student(line, named, numbered, more) for line in lines]
    lines = without_repeats(lines, is_log, picks.keep)

    question = source.question or _question(name, id, lines)
    labels = tuple(each.label for each in columns)
    also = [f"Homework is also matched by {listing(each.label for each in more)}."] if more else []
    return Reading(source, labels, named, numbered, lines, also + judge.notes, question)


def _outline(grid: ListGrid, picks: Picks) -> ListOutline:
    found = outline_of(grid.rows, picks.skip)
    if not found.main.is_known and picks.name is None and (typed := as_typed(grid)) != grid.rows:
        return outline_of(typed, picks.skip)
    if not found.main.header and picks.skip is None:
        # She may call a column by a heading that we took for a student.
        called = [each for each in _each(picks.name) if isinstance(each, str) and len(each) > 2]
        if top := next((n for n, row in grid.rows.items() if called and called[0] in row), None):
            return outline_of(grid.rows, top)
    return found


def _each(choice: Choice) -> list[object]:
    if choice is None or choice is False:
        return []
    return list(choice) if isinstance(choice, list | tuple) else [choice]


def _picked(choice: Choice, columns: list[Column]) -> ColumnGuess:
    found, labels = list[Column](), [each.label for each in columns]
    for called in _each(choice):
        if not (column := column_called(called, columns)):
            raise Unclear(f"There is no column {quoted(called)}.", labels)
        if column in found:
            raise Unclear(f"{column.label} is picked twice.", labels)
        found.append(column)
    return ColumnGuess(found)


def _question(name: ColumnGuess, id: ColumnGuess, lines: list[ListLine]) -> ListQuestion | None:
    """One at a time, since each answer may settle those after it."""
    has_students = any(not line.verdict for line in lines)
    if name.doubt and any(not line.is_frame for line in lines):
        return ListQuestion(name.doubt, "name", has_guess=has_students)
    if doubted := [line for line in lines if line.verdict and not line.verdict.is_sure]:
        return _about_rows([line for line in doubted if line.verdict == doubted[0].verdict])
    if id.doubt:
        return ListQuestion(id.doubt, "id")
    if fault := fault_in_ids(lines):
        return ListQuestion(fault, "id", has_guess=False)
    if has_students:
        return None
    last = [f"Row {line.row} is {line.verdict.why}." for line in lines[-1:] if line.verdict]
    return ListQuestion(" ".join(["No students were found in that list.", *last]), "name", False)


def _about_rows(lines: list[ListLine]) -> ListQuestion:
    """They are all in doubt for the same reason."""
    who = listing((f"{line.student.name} (row {line.row})" for line in lines if line.student), 4)
    [why] = {line.verdict.why for line in lines if line.verdict}
    verb, ask = ("is", "Is this a student") if len(lines) == 1 else ("are", "Are they students")
    rows = tuple(line.row for line in lines)
    return ListQuestion(f"{who} {verb} {why}. {ask} in this class?", "rows", rows=rows)
