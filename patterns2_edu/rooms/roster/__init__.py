"""`p2.read_roster`: a class list, as people and school systems save it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import overload

from ...game.class_actions import Student
from ...game.errors import InputError
from ...game.notation import read_name
from ...game.referee.rounds import MOST_SHEETS
from ...game.words import count, quoted
from . import names
from .columns import Choice, Layout, Unclear, layout_of
from .tables import MOST_BYTES, Rows, tables_in

__all__ = ["Roster", "Unclear", "read_roster"]

_FILE_NAME = re.compile(r"[^\n]*\.(csv|tsv|txt|xls[xm]?|ods|numbers)", re.IGNORECASE)


@dataclass(frozen=True)
class Skipped:
    """`row` counts from 1, as in a spreadsheet."""

    row: int
    text: str
    why: str


@dataclass(frozen=True, repr=False)
class Roster(Sequence[Student]):
    """The students, in order. It displays with how it was read, and why other rows were skipped."""

    students: tuple[Student, ...]
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]
    columns: tuple[str, ...]

    @overload
    def __getitem__(self, index: int) -> Student: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Student]: ...
    def __getitem__(self, index: int | slice) -> Student | Sequence[Student]:
        return self.students[index]

    def __len__(self) -> int:
        return len(self.students)

    def __repr__(self) -> str:
        listed = [f"  {each.name}" + (f" ({each.id})" if each.id else "") for each in self]
        skipped = [
            f"Skipped row {each.row} {quoted(each.text)}: {each.why}." for each in self.skipped
        ]
        return "\n".join([f"{count(len(self), 'student')}:", *listed, *self.notes, *skipped])


def read_roster(
    source: str | bytes | PathLike[str],
    *,
    name: Choice = None,
    id: Choice = None,
    skip: int | None = None,
    encoding: str | None = None,
) -> Roster:
    """Read pasted names, or a CSV, TSV, text or xlsx file. Only names and ids are kept.

    If it is unclear, pick columns by letter or heading: `name=["B", "A"]` joins two in that order,
    and `id=False` takes none. `skip=` is how many rows at the top are not students.

    >>> p2.read_roster("1. Ada Lovelace\\n2. Wu, Chien-Shiung")[1]
    Student(name='Chien-Shiung Wu', id=None)
    """
    if skip is not None and (not isinstance(skip, int) or skip < 0):
        raise InputError(f"skip= is a number of rows, like 1, not {quoted(skip)}.")
    tables, notes = tables_in(_content(source), encoding)
    rows, layout = layout_of(tables, name, id, skip)
    students, skipped = _students(rows, layout)
    if not students:
        why = f" Row {skipped[-1].row} is {skipped[-1].why}." if skipped else ""
        raise Unclear(f"No students were found in that list.{why}", layout.labels)
    if len(students) > MOST_SHEETS:
        raise InputError(
            f"That list has {len(students):,} students, and a room holds {MOST_SHEETS}."
        )
    return Roster(tuple(students), tuple(skipped), (*notes, *layout.notes), layout.labels)


def _content(source: object) -> str | bytes:
    if isinstance(source, bytes):
        return source
    is_path = isinstance(source, str) and _FILE_NAME.fullmatch(source.strip().strip('"'))
    if isinstance(source, str) and not is_path and not _exists(source):
        return source
    if not isinstance(source, str | PathLike):
        raise InputError(f"Give a file's name, or the names as text, not {quoted(source)}.")
    path = Path(source.strip().strip('"') if isinstance(source, str) else source).expanduser()
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise InputError(
            f"{path.absolute()} cannot be opened ({reason}). Check its name."
        ) from None


def _exists(text: str) -> bool:
    try:
        return Path(text).is_file()
    except (OSError, ValueError):
        return False


def _students(rows: Rows, layout: Layout) -> tuple[list[Student], list[Skipped]]:
    students, skipped, first_with = list[Student](), list[Skipped](), dict[str, tuple[int, str]]()
    for number, row in enumerate(rows, 1):
        written, id = layout.name_in(row), layout.id_in(row)
        why = layout.why_not(number, row) or names.why_not(written)
        if not why:
            try:
                student = Student(read_name(written), id and read_name(id))
            except InputError:
                why = "too long for a name or an id"
        if not why and id:
            earlier, name = first_with.setdefault(id.casefold(), (number, student.name))
            if name.casefold() != student.name.casefold():
                raise Unclear(
                    f"Rows {earlier} and {number} have the same id, {id}, but different names.",
                    layout.labels,
                )
            why = f"the same student as row {earlier}" if earlier != number else ""
        if why:
            skipped.append(Skipped(number, " ".join([cell for cell in row if cell][:2]), why))
        else:
            students.append(student)
    return students, skipped
