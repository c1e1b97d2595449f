"""What becomes of each row: a student, or a reason why not."""

from dataclasses import dataclass, replace

from ...game.errors import InputError
from ...game.notation import read_name
from ...game.notation.text import NAME_LIMIT
from ..base.actions import Student
from . import names, others
from .cells import filled, is_id_like
from .columns import Column
from .grid import Rows
from .id_column import id_in, is_rounded
from .outline import ListOutline
from .picks import Picks
from .roles import Verdict
from .rows import Judge

_HEADINGS, _ABOVE, _TITLE = Verdict("the headings"), Verdict("above the list"), Verdict("a title")


@dataclass(frozen=True)
class ListLine:
    """`cells` are lined up with the class's columns, and `student` is whom they could give."""

    row: int
    text: str
    cells: list[str]
    verdict: Verdict | None
    student: Student | None = None

    @property
    def is_frame(self) -> bool:
        """Whether it is a heading or a title, which every list has and nobody misses."""
        is_title = self.verdict in (_ABOVE, _TITLE) and not names.is_full_name(self.text)
        return is_title or self.verdict == _HEADINGS


def lines_of(
    outline: ListOutline, name: list[Column], judge: Judge, picks: Picks
) -> list[ListLine]:
    """Every row, and why it is left out. The teacher has the last word."""
    rows, main = outline.rows, outline.main
    top = max(main.top, picks.skip or 0)
    verdicts: dict[int, Verdict | None] = {n: _ABOVE if n <= top else _TITLE for n in rows}
    verdicts |= {table.top: _HEADINGS for table in outline.tables if table.header}
    verdicts |= dict.fromkeys(main.rows) | judge.verdicts(main.rows)
    lined_up = dict(rows)
    for number, cells, verdict in others.judged(outline, name, judge):
        lined_up[number], verdicts[number] = cells, verdict
    if picks.skip is None and _header_may_be_a_child(outline, name):
        verdicts[main.top] = Verdict("like a row of headings", is_sure=False)
    _check_rows(picks, rows)
    verdicts |= dict.fromkeys(picks.keep)
    for number in picks.drop & rows.keys():
        ours = verdicts[number]
        verdicts[number] = ours if ours and ours.is_sure else Verdict("left out by you")
    return [ListLine(n, " ".join(filled(rows[n])[:2]), lined_up[n], verdicts[n]) for n in rows]


def _check_rows(picks: Picks, rows: Rows) -> None:
    """A range to drop may cover empty rows."""
    last = max(rows, default=0)
    if missing := (picks.keep - rows.keys()) | {row for row in picks.drop if row > last}:
        raise InputError(f"There is nothing in row {min(missing)}. Check keep= and drop=.")


def _header_may_be_a_child(outline: ListOutline, name: list[Column]) -> bool:
    """A first row with a word over a column of marks looks like headings, but may be a student."""
    main = outline.main
    if not main.header or main.is_known or len(name) != 1:
        return False
    has_ids = any(is_id_like(cell) for row in list(main.rows.values())[:5] for cell in row)
    return not has_ids and names.is_full_name(name[0].heading)


def with_student(
    line: ListLine, name: tuple[int, ...], id: int | None, more: list[Column]
) -> ListLine:
    who = names.name_from([line.cells[column] for column in name])
    their_id = None if id is None else id_in(line.cells[id])
    also = (id_in(line.cells[each.index].partition("@")[0][:NAME_LIMIT]) for each in more)
    try:
        logins = tuple(dict.fromkeys(read_name(each) for each in also if each))
        student = Student(read_name(who), their_id and read_name(their_id), logins)
        return replace(line, student=student)
    except InputError:
        if line.verdict and line.verdict.is_sure:
            return line
        why = "too long for a name or an id" if who else "without a name"
        return replace(line, verdict=Verdict(why))


def without_repeats(lines: list[ListLine], by_name: bool, keep: frozenset[int]) -> list[ListLine]:
    """Whoever is listed again is left out. Namesakes stay two, unless it goes `by_name`."""
    found, first = list(lines), dict[tuple[str, str], int]()
    for place, line in enumerate(lines):
        who = None if line.verdict else line.student
        if who and (who.id or (by_name and line.row not in keep)):
            earlier = first.setdefault((who.name.casefold(), (who.id or "").casefold()), line.row)
            if earlier != line.row:
                found[place] = replace(line, verdict=Verdict(f"the same student as row {earlier}"))
    return found


def fault_in_ids(lines: list[ListLine]) -> str | None:
    first: dict[str, int] = {}
    for line in lines:
        if line.verdict or not line.student or not (id := line.student.id):
            continue
        if is_rounded(id):
            return f"A spreadsheet has rounded an id to {id}. Export the list afresh."
        if (earlier := first.setdefault(id.casefold(), line.row)) != line.row:
            return f"Rows {earlier} and {line.row} have the same id, {id}, but different names."
    return None
