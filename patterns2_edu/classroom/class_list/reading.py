"""Reads a class list: what becomes of every row, and the first thing that is in doubt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...game.errors import InputError
from ...game.notation import read_name
from ...game.notation.text import NAME_LIMIT
from ...game.words import listing, quoted
from ..base.actions import Student
from ..seats.enrolment import MAX_LOGINS
from .cells import Rows, filled, id_in, is_full_name, name_from
from .columns import Column, columns_of, counts_rows, id_columns, letter, may_be_no_id, name_columns
from .meanings import NAME_PARTS, meaning
from .picks import Choice, ListQuestion, Picks, Unclear
from .rows import RowJudge, Verdict
from .source import Source, load
from .tables import Table, find_tables
from .vocabulary import key

_HEADINGS, _ABOVE, _TITLE = Verdict("the headings"), Verdict("above the list"), Verdict("a title")
_TIME_OF_DAY = re.compile(r"\d:\d\d(?<!00:00)")  # a workbook gives a birthday as midnight


@dataclass
class Line:
    """One row. Its `cells` are lined up with the class's columns, and could give `student`."""

    row: int
    text: str
    cells: list[str]
    verdict: Verdict | None
    student: Student | None = None

    @property
    def is_frame(self) -> bool:
        """Whether it is a heading or a title, which every list has and nobody misses."""
        is_title = self.verdict in (_ABOVE, _TITLE) and not is_full_name(self.text)
        return is_title or self.verdict == _HEADINGS


@dataclass
class Reading:
    """How a list was read. `name` and `id` are places in `labels`, and `notes` say so in words."""

    source: Source
    labels: tuple[str, ...]
    name: tuple[int, ...]
    id: int | None
    lines: list[Line]
    notes: list[str]
    question: ListQuestion | None


def read(content: str | bytes, picks: Picks) -> Reading:
    """Find the class's table, then the name's columns, the students' rows, and their ids."""
    source = load(content, picks)
    # A column that is picked by its heading shows which row is the header.
    heading = picks.name[0] if picks.name and isinstance(picks.name, list | tuple) else picks.name
    top = next((n for n, row in source.rows.items() if heading in row and str(heading)[2:]), None)
    main, tables = find_tables(source.rows, top if picks.skip is None else picks.skip)
    columns = columns_of(main, main.rows.values())
    name, doubt = (_picked(picks.name, columns), "") if picks.name else name_columns(columns)
    named = tuple(each.index for each in name)
    lines = _judge_lines(source.rows, main, tables, RowJudge(columns, name), picks)

    kept = columns_of(main, [line.cells for line in lines if not line.verdict])
    ranked = id_columns(spare := [each for each in kept if each.index not in named])
    id = next(iter(ranked if picks.id is None else _picked(picks.id, columns)), None)
    logins = [c for c in ranked if id and c.index != id.index and c.meaning in ("id", "login")]
    logins = [each for each in logins if each.variety > 0.9 and not counts_rows(each)][:MAX_LOGINS]
    # A meeting's report has a row for each time that someone joined.
    is_log = not id and any(each.mostly(_TIME_OF_DAY.search) for each in spare)
    first: dict[tuple[str, str], int] = {}
    for line in lines:
        _find_student(line, named, id, logins)
        who = None if line.verdict else line.student
        if who and (who.id or (is_log and line.row not in picks.keep)):
            earlier = first.setdefault((who.name.casefold(), (who.id or "").casefold()), line.row)
            if earlier != line.row:
                line.verdict = Verdict(f"the same student as row {earlier}")

    ids = f"Ids are from {id.label}." if id else "There are no ids."
    notes = [f"Names are from {listing(each.label for each in name)}. {ids}"]
    if logins:
        notes.append(f"Homework is also matched by {listing(each.label for each in logins)}.")
    question = source.question or next(_questions(lines, doubt, None if picks.id else id), None)
    labels = tuple(each.label for each in columns)
    return Reading(source, labels, named, id.index if id else None, lines, notes, question)


def _picked(choice: Choice, columns: list[Column]) -> list[Column]:
    """Return the columns that the teacher has picked, by letter, heading or number from 1."""
    found, labels = list[Column](), [each.label for each in columns]
    for called in choice if isinstance(choice, list | tuple) else [choice] * (choice is not False):
        text = str(called).strip()
        matches = [c for c in columns if called == c.index + 1 or text.upper() == letter(c.index)]
        matches += [c for c in columns if text.lower() == c.heading.lower() != ""]
        if not matches:
            raise Unclear(f"There is no column {quoted(called)}.", labels)
        if matches[0] in found:
            raise Unclear(f"{matches[0].label} is picked twice.", labels)
        found.append(matches[0])
    return found


def _judge_lines(
    rows: Rows, main: Table, tables: list[Table], judge: RowJudge, picks: Picks
) -> list[Line]:
    """Return every row, and why it is left out. The teacher has the last word."""
    top = max(main.top, picks.skip or 0)
    verdicts: dict[int, Verdict | None] = {n: _ABOVE if n <= top else _TITLE for n in rows}
    cells, listed = dict(rows), set(map(judge.name_in, main.rows.values()))
    for table in tables:
        if table.header:  # a child with a word over a column of marks looks like one
            is_name = any(is_full_name(table.header[each.index]) for each in judge.name)
            is_sure = table.has_name_heading or not is_name or table.top == picks.skip
            verdicts[table.top] = _HEADINGS if is_sure else Verdict("like a row of headings", False)
        cells |= (own := _lined_up(table, main))
        under = f", under {quoted(table.title)}" if table.title else ""
        for n, verdict in judge.verdicts(own, table.title).items():
            who = judge.name_in(own[n])
            is_person = table.has_name_heading or judge.has_id(own[n]) or is_full_name(who)
            if table is main or (verdict and verdict.is_sure and table.header):
                verdicts[n] = verdict
            elif is_person and who not in listed and not (verdict and verdict.is_sure):
                verdicts[n] = Verdict(f"in another table{under}", is_sure=False)
            elif table.header:
                verdicts[n] = Verdict("in another table")
    if missing := picks.keep - rows.keys():
        raise InputError(f"There is nothing in row {min(missing)}. Check keep=.")
    for n in picks.drop & rows.keys():
        verdicts[n] = ours if (ours := verdicts[n]) and ours.is_sure else Verdict("left out by you")
    verdicts |= dict.fromkeys(picks.keep)
    return [Line(n, " ".join(filled(rows[n])[:2]), cells[n], verdicts[n]) for n in rows]


def _lined_up(table: Table, main: Table) -> Rows:
    """Return a table's rows with each cell under the class's heading for it, if both have names."""
    if table.header == main.header or not (table.has_name_heading and main.has_name_heading):
        return table.rows
    places = {meaning(c): n for n, c in enumerate(table.header) if meaning(c) in NAME_PARTS}
    places |= {key(cell): n for n, cell in enumerate(table.header)}
    order = [places.get(key(cell), places.get(meaning(cell))) for cell in main.header]
    return {n: ["" if at is None else row[at] for at in order] for n, row in table.rows.items()}


def _find_student(line: Line, name: tuple[int, ...], id: Column | None, more: list[Column]) -> None:
    who = name_from([line.cells[column] for column in name])
    their_id = id_in(line.cells[id.index]) if id else None
    also = (id_in(line.cells[each.index].partition("@")[0][:NAME_LIMIT]) for each in more)
    try:
        logins = tuple(dict.fromkeys(read_name(each) for each in also if each))
        line.student = Student(read_name(who), their_id and read_name(their_id), logins)
    except InputError:
        if not (line.verdict and line.verdict.is_sure):
            line.verdict = Verdict("too long for a name or an id" if who else "without a name")


def _questions(lines: list[Line], name_doubt: str, id: Column | None) -> Iterator[ListQuestion]:
    """Yield what is in doubt, in order. Each answer may settle the questions after it."""
    students = {line.row: line.student for line in lines if line.student and not line.verdict}
    if name_doubt and not all(line.is_frame for line in lines):
        yield ListQuestion(name_doubt, "name", has_guess=bool(students))
    for doubt in (line.verdict for line in lines if line.verdict and not line.verdict.is_sure):
        alike = {line.row: line.student for line in lines if line.verdict == doubt}
        who = listing((f"{each.name} (row {row})" for row, each in alike.items() if each), 4)
        one, many = f"is {doubt.why}. Is this a student", f"are {doubt.why}. Are they students"
        why = f"{who} {one if len(alike) == 1 else many} in this class?"
        yield ListQuestion(why, "rows", rows=tuple(alike))
    if id and may_be_no_id(id):
        yield ListQuestion(f"It is not clear whether {id.label} holds their ids.", "id")
    first: dict[str, int] = {}
    for row, their_id in ((row, each.id) for row, each in students.items() if each.id):
        if re.fullmatch(r"\d[.,]?\d*E\+\d+", their_id):
            why = f"A spreadsheet has rounded an id to {their_id}. Export the list afresh."
            yield ListQuestion(why, "id", has_guess=False)
        if (earlier := first.setdefault(their_id.casefold(), row)) != row:
            why = f"Rows {earlier} and {row} have the same id, {their_id}, but different names."
            yield ListQuestion(why, "id", has_guess=False)
    if not students:
        last = [f"Row {line.row} is {line.verdict.why}." for line in lines[-1:] if line.verdict]
        yield ListQuestion(" ".join(["No students were found in that list.", *last]), "name", False)
