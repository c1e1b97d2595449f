"""Where the tables of a list begin and end, and which of them is the class."""

import re
from dataclasses import dataclass, field
from itertools import takewhile

from . import names
from .cells import DATA, Shape, filled, is_id_like, shape
from .grid import Rows
from .headings import Meaning, headings_known, is_of_names, meaning
from .standing import OUT, Membership, is_grouping, is_only_standing, is_role, standing

_HEADER_WITHIN, _LATER_HEADINGS, _NEARBY = 40, 8, 5
_TITLE = re.compile(r"\b(class|period|roster|list|year|grade|term|klasse|classe|clase)\b|:$", re.I)


@dataclass
class ListTable:
    """`top` is the number of the header's row, or of the last row above a table without one."""

    top: int = 0
    header: list[str] = field(default_factory=list)
    title: str = ""
    rows: Rows = field(default_factory=dict)

    @property
    def is_known(self) -> bool:
        """Whether it has a heading of names, in a language that we know."""
        return any(map(is_of_names, self.header))

    @property
    def says(self) -> Membership | None:
        """Who is in it, if its title tells, or its only heading of people."""
        if is_only_standing(self.title):
            return standing(self.title)
        first = next(iter(filled(self.header)), "")
        return Membership.STAFF if meaning(first) is Meaning.ADULT and not self.is_known else None

    def may_continue(self, other: "ListTable") -> bool:
        """As on the next page of a report, or for the next group."""
        is_same = self.title == other.title and not is_only_standing(self.title)
        return self.header == other.header and (
            not self.title or is_same or is_grouping(self.title)
        )

    @property
    def merit(self) -> tuple[bool, bool, bool, bool, int]:
        """How likely it is to be the class: the greater, the likelier."""
        rows = list(self.rows.values())
        columns = list(zip(*(row[:_HEADER_WITHIN] for row in rows), strict=True))
        people = max((len(set(filter(names.is_worded, each))) for each in columns), default=0)
        has_ids = any(sum(map(is_id_like, each)) * 2 > len(rows) for each in columns)
        is_class = bool(people) and self.says not in OUT
        return (
            is_class,
            self.is_known,
            self.says is Membership.STUDENT,
            bool(self.header) and has_ids,
            people,
        )


@dataclass(frozen=True)
class ListOutline:
    """`main` is the one of the `tables` that is the class."""

    rows: Rows
    tables: list[ListTable]
    main: ListTable


def outline_of(rows: Rows, skip: int | None = None) -> ListOutline:
    """`skip` rows at the top are in no table."""
    tables = _split(rows)
    if skip is not None:
        tables = _below(tables, rows, skip)
        return ListOutline(rows, tables, tables[0])
    main = max([table for table in tables if table.header] or tables, key=lambda t: t.merit)
    unheaded = [any(map(names.is_full_name, row)) for row in tables[0].rows.values()]
    if main.says in OUT and sum(unheaded) > max(1, len(unheaded) / 2):
        main = tables[0]
    if not main.header:
        main.top = _last_title(main.rows)
        main.rows = {number: row for number, row in main.rows.items() if number > main.top}
    # A header that is repeated, as on each page of a report, begins the class at its first.
    same = (t for t in tables if t.rows and t.says not in OUT and main.may_continue(t))
    return ListOutline(rows, tables, next(same, main))


@dataclass(frozen=True)
class _Place:
    """A row among its neighbours. It `is_apart` after an empty row or a lone cell."""

    row: list[str]
    above: list[str]
    below: list[list[str]]
    is_apart: bool
    is_early: bool


def _split(rows: Rows) -> list[ListTable]:
    tables, numbers, cells = [ListTable()], list(rows), list(rows.values())
    for n, (number, row) in enumerate(rows.items()):
        table, above = tables[-1], cells[n - 1] if n else []
        title = filled(above)[0] if len(filled(above)) == 1 and numbers[n - 1] in table.rows else ""
        is_apart = number - 1 not in rows or (bool(title) and len(filled(row)) > 1)
        is_early = not table.is_known and n < _HEADER_WITHIN
        place = _Place(row, above, cells[n + 1 : n + 1 + _NEARBY], is_apart, is_early)
        if row != table.header and not _is_header(place, table):
            table.rows[number] = row
            continue
        if title and table.header and _is_title(title, row, numbers[n - 1] - 1 not in rows):
            del table.rows[numbers[n - 1]]
        # A heading may be merged down over two rows.
        upper = table.header if table.header and table.top == number - 1 else row
        tables.append(ListTable(number, [a or b for a, b in zip(row, upper, strict=True)], title))
    return tables


def _is_title(text: str, header: list[str], after_a_gap: bool) -> bool:
    """Whether a lone cell between two tables is the second's title, and not the first's child."""
    is_wide = len(filled(header)) > 1
    return after_a_gap or is_only_standing(text) or (is_wide and not names.is_full_name(text))


def _is_header(place: _Place, table: ListTable) -> bool:
    """By headings that we know, or by how it stands out. `table` is the one that it would end."""
    row = place.row[: _HEADER_WITHIN if place.is_early else _LATER_HEADINGS]
    may_begin = place.is_apart or place.is_early
    cells, has_data = filled(row), any(shape(cell) in DATA for cell in row)
    if has_data and (not may_begin or (table.header and _is_like(place.row, place.above))):
        return False
    # "Student" heads a column of names, but not a column that goes on "Student", "Teacher".
    near = [other for other in (place.above, *place.below) if other and other != place.row]
    own = ["" if _is_value(n, cell, near) else cell for n, cell in enumerate(row)]
    known, is_wider = headings_known(own), len(filled(place.row)) > len(filled(place.above))
    if known and names.is_trial_account(" ".join(cells[:2])):
        return False
    # Among rows like it, one that has only a word for "pupil" may be a child with that surname.
    is_plain = is_wider or len(cells) == 1 or not any(map(standing, cells))
    if known > 3 or (known == 3 and may_begin and is_plain):
        return True
    is_first = place.is_early and not table.header and (is_wider or known == 3)
    if not (place.is_apart or is_first) or len(cells) < 2 or (has_data and table.header):
        return False
    headings = sum(map(_is_heading, filled(own)))
    are_headings = headings == len(cells) or (known > 0 and headings > 1)
    return _stands_out(row, place.below) or (are_headings and not has_data)


def _is_heading(cell: str) -> bool:
    return meaning(cell) is not Meaning.UNKNOWN and not names.is_full_name(cell)


def _is_value(column: int, cell: str, near: list[list[str]]) -> bool:
    if not cell or not standing(cell):
        return False
    others = [other[column] for other in near if other[column] and len(filled(other)) > 1]
    return sum(map(is_role, others)) * 2 > len(others)


def _is_like(row: list[str], other: list[str]) -> bool:
    return list(map(shape, row)) == list(map(shape, other))


def _stands_out(row: list[str], below: list[list[str]]) -> bool:
    """Whether it has words over numbers, dates or addresses, as a header in any language does."""
    over_data = False
    for column, cell in enumerate(row[:_HEADER_WITHIN]):
        under = [shape(each[column]) for each in below if len(filled(each)) > 1 and each[column]]
        if under and sum(each in DATA for each in under) * 2 > len(under):
            if shape(cell) in DATA and shape(cell) in under:
                return False
            over_data |= shape(cell) in (Shape.WORDS, Shape.TEXT) and not standing(cell)
    return over_data and not filled(row)[0].endswith(":")


def _below(tables: list[ListTable], rows: Rows, skip: int) -> list[ListTable]:
    """The tables from row `skip` down. Its own row is the header, if no other was found."""
    first = [table for table in tables if table.top <= skip][-1]
    later = [table for table in tables if table.top > skip]
    own = {number: row for number, row in first.rows.items() if number > skip}
    if not own and later and skip:
        return later
    if not own and later:  # she says that what looks like a header is a student
        unheaded, *later = later
        own = {unheaded.top: rows[unheaded.top], **unheaded.rows}
    if first.header:
        return [ListTable(first.top, first.header, rows=own), *later]
    header = rows.get(skip, [])
    is_wide = len(filled(header)) * 2 > len(header)
    return [ListTable(skip, header if is_wide else [], rows=own), *later]


def _last_title(rows: Rows) -> int:
    """The number of the last row at the top that is a title, of a list with no header."""
    at_foot = [filled(row) for row in list(rows.values())[1:][-3:]]
    usual = [" ".join(cells) for cells in at_foot]

    def is_title(number: int) -> bool:
        text = " ".join(cells := filled(rows[number]))
        if names.is_numbered(text) or 1 < len(cells) == len(at_foot[-1]):
            return False
        is_unlike = len(usual) > 1 and {*map(_has_id, usual)} == {not _has_id(text)}
        may_be_child = names.is_full_name(text) and number + 1 in rows
        is_unnumbered = all(map(names.is_numbered, usual[-2:]))
        return bool(_TITLE.search(text)) or is_unnumbered or (is_unlike and not may_be_child)

    return max(takewhile(is_title, list(rows)[:-1][:3]), default=0)


def _has_id(text: str) -> bool:
    return bool(re.search(r"[\d@]", text))
