"""Which rows of a table are students, and which columns hold their names and ids."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...game.errors import InputError
from ...game.words import listing, quoted
from . import names
from .tables import Rows, Tables
from .typed import as_typed, titles

Choice = str | int | bool | Sequence[str | int] | None
"""A column's letter, heading or number, several of them, False for none, or None to find it."""

_HEADER_WITHIN = 40
_NO_ID = re.compile(r"\W*|n/?a|none|null|tb[acd]|0", re.IGNORECASE)
_DATE_OR_PHONE = r"\d{1,4}([-/.])\d{1,3}\1\d{2,4}"
_ROUNDED = re.compile(r"\d[.,]?\d*E\+\d+")


class Unclear(InputError):
    """The list can be read in more than one way. `columns` are those to pick from."""

    def __init__(self, why: str, columns: Sequence[str] = ()) -> None:
        super().__init__(why)
        self.why, self.columns = why, tuple(columns)

    def __str__(self) -> str:
        how = f' Pick, like name=["B", "A"], id="C", from {listing(self.columns, 12)}.'
        return self.why + (how if len(self.columns) > 1 else "")


@dataclass(frozen=True)
class Layout:
    """`top` rows come before the students. The last of them is the `header`, if there is one."""

    labels: tuple[str, ...]
    top: int
    header: list[str] | None
    name: tuple[int, ...] = ()
    id: int | None = None

    @property
    def notes(self) -> list[str]:
        ids = "There are no ids." if self.id is None else f"Ids are from {self.labels[self.id]}."
        return (
            [f"Names are from {listing(self.labels[n] for n in self.name)}. {ids}"]
            if self.name
            else []
        )

    def name_in(self, row: list[str]) -> str:
        parts = [row[n] for n in self.name]
        return names.in_order(parts[0]) if len(parts) == 1 else names.joined(parts)

    def id_in(self, row: list[str]) -> str | None:
        id = "" if self.id is None else re.sub(r"""^="(.*)"$|^'(.*)""", r"\1\2", row[self.id])
        if _ROUNDED.fullmatch(id):
            raise InputError(f"A spreadsheet has rounded an id to {id}. Export the list afresh.")
        return None if _NO_ID.fullmatch(id) else id

    def why_not(self, number: int, row: list[str]) -> str:
        if not any(row):
            return "empty"
        if self.header and (number == self.top or row == self.header):
            return "the headings"
        if number <= self.top:
            return "above the list"
        if any(map(names.is_someone_else, self.header or (), row)):
            return "not a student"
        alone = sum(map(bool, row)) == 1 and len(row) > 1
        return "a remark" if alone and re.search(r"\d|:|^#", "".join(row)) else ""


def layout_of(tables: Tables, name: Choice, id: Choice, skip: int | None) -> tuple[Rows, Layout]:
    rows = max(tables.values(), key=_fit)
    score, top = _header(rows)
    if not score:
        rows = as_typed(rows, tables) if name is None else rows
        top = titles(rows)
    top = top if skip is None else skip
    if isinstance(name, str) and not score and skip is None:  # a heading that we do not know
        top = next((n for n, row in enumerate(rows, 1) if name in row), top)
    header = rows[top - 1] if 0 < top <= len(rows) and (score or name is not None) else None
    if header and top > 1:  # a heading may be merged down over two rows
        above = [cell if names.role(cell) else "" for cell in rows[top - 2]]
        header = [cell or upper for cell, upper in zip(header, above, strict=True)]
    example = header or next((row for row in rows[top:] if any(row)), [""] * len(rows and rows[0]))
    labels = tuple(f"{_letter(n)} ({cell[:30] or 'blank'})" for n, cell in enumerate(example))
    layout, body = Layout(labels, top, header), [row for row in rows[top:] if any(row)]
    if not body:
        return rows, layout
    chosen = _name_columns(layout, body) if name is None else _picked(layout, name)
    layout = replace(layout, name=chosen)
    body = [
        row
        for row in body
        if not (layout.why_not(top + 1, row) or names.why_not(layout.name_in(row)))
    ]
    ids = _id_columns(layout, body) if id is None else _picked(layout, id)
    return rows, replace(layout, id=ids[0] if ids else None)


def _header(rows: Rows) -> tuple[int, int]:
    """How well we know the best header's headings, and its row. (0, 0) if there is none."""
    best = 0, 0
    for number, row in enumerate(rows[:_HEADER_WITHIN], 1):
        score = names.headings_known(row)
        best = (score, number) if score > best[0] else best
    return best


def _fit(rows: Rows) -> tuple[int, int]:
    """A separator that splits the rows and not their header has split "Lovelace, Ada"."""
    known, top = _header(rows)
    return known, min(
        _columns_in_use(rows), sum(map(bool, rows[top - 1])) if known else len(rows and rows[0])
    )


def _columns_in_use(rows: Rows) -> int:
    """How many cells the usual row fills."""
    filled = Counter(sum(map(bool, row)) for row in rows if any(row))
    return max(filled, key=lambda cells: (filled[cells], cells), default=0)


def _name_columns(layout: Layout, body: Rows) -> tuple[int, ...]:
    worded = [
        n
        for n in range(len(layout.labels))
        if _mostly(body, n, r"(\d{1,3}[.):]? ?)?[^\d@]*[^\W\d_][^@]*") and not _is_id(body, n)
    ]
    if not layout.header:
        varied = [n for n in worded if len({row[n] for row in body}) > 1] or worded
        if len(varied) != 1:
            why = (
                "There are no headings that I know, and it is not clear which columns are the name."
                " A row should hold one student."
            )
            raise Unclear(why, layout.labels)
        return (varied[0],)
    header = layout.header
    sparse = [
        n for n in range(len(header)) if any(row[n].isalpha() or " " in row[n] for row in body)
    ]
    again = [n for n in sparse if header[n] in (header[m] for m in worded)]  # a second block

    def headed(role: str | None, among: list[int] | None = None) -> list[int]:
        return [n for n in among or sorted({*worded, *again}) if names.role(header[n]) == role]

    first, last, either, whole = map(headed, ("first", "last", "either", "whole"))
    particle, second = headed("particle", sparse), headed("second last", sparse)
    unknown = [n for n in headed(None) if len({row[n] for row in body}) * 4 > len(body) * 3]
    if (first or last) and (first or either) and (last or either):
        parts = [each for each in (first or either, particle, last or either, second) if each]
    else:
        # The surname may be under a heading that we do not know, or under a merged one.
        beside = [n for n in unknown if not header[n] and n - 1 in whole + either]
        parts = [whole + either + beside or first + last + (unknown if first else [])]
    for columns in parts:
        if len({tuple(row[n] for row in body) for n in columns}) != 1:
            these = listing(layout.labels[n] for n in columns)
            why = (
                f"The name could be in {these}."
                if columns
                else "No heading that I know has names under it."
            )
            raise Unclear(why, layout.labels)
    return tuple(columns[0] for columns in parts)


def _id_columns(layout: Layout, body: Rows) -> list[int]:
    others = [
        n for n in range(len(layout.labels)) if n not in layout.name and _mostly(body, n, ".+")
    ]
    if header := layout.header:
        known = [
            n
            for n in others
            if names.role(header[n]) in ("id", "whole")
            and (names.role(header[n]) == "id" or _is_id(body, n))
        ]
        # Row numbers shift when a student joins, so any other id is better.
        counting = [str(n) for n in range(1, len(body) + 1)]
        return sorted(
            known, key=lambda n: ([row[n] for row in body] == counting, names.id_rank(header[n]))
        )
    found = [
        n
        for n in others
        if _is_id(body, n)
        and len({row[n] for row in body}) > len(body) / 2
        and not _mostly(body, n, _DATE_OR_PHONE)
    ]
    return sorted(found, key=lambda n: "@" in body[0][n])


def _is_id(body: Rows, column: int) -> bool:
    return _mostly(body, column, r"\S+@\S+|[\w'-]*\d{3}[\w-]*")


def _mostly(body: Rows, column: int, form: str) -> bool:
    return sum(bool(re.fullmatch(form, row[column])) for row in body) * 2 >= len(body) > 0


def _picked(layout: Layout, choice: Choice) -> tuple[int, ...]:
    def column(each: object) -> int:
        headings = [names.key(cell) for cell in layout.header or ()]
        letters = [_letter(n) for n in range(len(layout.labels))]
        if isinstance(each, str) and each.strip().upper() in letters:
            return letters.index(each.strip().upper())
        if isinstance(each, str) and names.key(each) and names.key(each) in headings:
            return headings.index(names.key(each))
        if type(each) is int and 1 <= each <= len(letters):
            return each - 1
        raise Unclear(f"There is no column {quoted(each)}.", layout.labels)

    if choice is False:
        return ()
    return tuple(map(column, choice if isinstance(choice, list | tuple) else [choice]))


def _letter(column: int) -> str:
    return (_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
