"""`p2.read_roster`: a class list, as people and school systems save it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import overload

from ...game.errors import InputError
from ...game.words import count, listing, quoted
from ..base.actions import Student
from ..seats.enrolment import check_size
from .columns import Choice
from .grid import MAX_BYTES
from .picks import ListQuestion, Picks, Unclear, row_numbers
from .reading import Reading, read

__all__ = ["Roster", "Unclear", "read_roster"]

_FILE_NAME = re.compile(r"[^\n]*\.(csv|tsv|txt|xls[xm]?|ods|numbers)", re.IGNORECASE)
_LONGEST_PATH, _LONG_GAP = 4096, 20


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
        return "\n".join(
            [f"{count(len(self), 'student', 'students')}:", *listed, *self.notes, *skipped]
        )


def read_roster(
    source: str | bytes | PathLike[str],
    *,
    name: Choice = None,
    id: Choice = None,
    skip: int | None = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
    keep: Collection[int] | int | None = None,
    drop: Collection[int] | int | None = None,
) -> Roster:
    """Read pasted names, or a CSV, TSV, text or xlsx file. It keeps names, ids and user names.

    If it is unclear, pick columns by letter or heading: `name=["B", "A"]` joins two in that order,
    and `id=False` takes none. `skip=` is how many rows at the top are not students. `keep=[4]`
    and `drop=[2, 9]` say which rows are students and which are not. `sheet=` picks from a workbook.

    >>> p2.read_roster("1. Ada Lovelace\\n2. Wu, Chien-Shiung")[1]
    Student(name='Chien-Shiung Wu', id=None)
    """
    kept, dropped = row_numbers(keep, "keep"), row_numbers(drop, "drop")
    return roster_of(read(_content(source), Picks(name, id, skip, encoding, sheet, kept, dropped)))


def roster_of(reading: Reading) -> Roster:
    """Raises `Unclear` if anything is still in doubt."""
    if question := reading.question:
        raise Unclear(question.why, reading.labels, _how_to_settle(question, reading))
    check_size(reading.students)
    notes = (*reading.source.notes, *reading.notes)
    return Roster(reading.students, tuple(_skipped(reading)), notes, reading.labels)


def _how_to_settle(question: ListQuestion, reading: Reading) -> str:
    if question.spellings:
        ways = (f'\nFor “{name}”, give encoding="{it}".' for it, name in question.spellings.items())
        return f"Say so in p2.read_roster, and enrol its result.{''.join(ways)}"
    if question.about == "encoding":
        return 'If you know its encoding, give it, like encoding="cp1250".'
    if question.about == "sheet":
        titles = reading.source.sheets
        example = next(t for t in titles if (t == reading.source.sheet) == question.has_guess)
        return f"Pick one, like sheet={example!r}, from {listing(map(repr, titles), 12)}."
    if question.about == "rows":
        first, last = question.rows[0], question.rows[-1]
        is_run = len(question.rows) == last - first + 1 > 4
        rows = f"range({first}, {last + 1})" if is_run else list(question.rows)
        return f"Pick: keep={rows} if so, or drop={rows} if not."
    if question.about == "id":
        return f'Pick, like id="C" or id=False, from {listing(reading.labels, 12)}.'
    return ""


def _skipped(reading: Reading) -> Iterator[Skipped]:
    after = 1
    for line in reading.lines:
        if line.row - after > _LONG_GAP:
            yield Skipped(after, "", f"empty, as far as row {line.row - 1}")
        else:
            yield from (Skipped(row, "", "empty") for row in range(after, line.row))
        if line.verdict:
            yield Skipped(line.row, line.text, line.verdict.why)
        after = line.row + 1


def _content(source: object) -> str | bytes:
    if isinstance(source, bytes) or (isinstance(source, str) and len(source) > _LONGEST_PATH):
        return source
    is_path = isinstance(source, str) and _FILE_NAME.fullmatch(source.strip().strip('"'))
    if isinstance(source, str) and not is_path and not _exists(source):
        return source
    if not isinstance(source, str | PathLike):
        raise InputError(f"Give a file's name, or the names as text, not {quoted(source)}.")
    path = Path(source.strip().strip('"') if isinstance(source, str) else source).expanduser()
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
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
