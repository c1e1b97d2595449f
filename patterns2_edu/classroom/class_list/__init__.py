"""`p2.read_roster`: a class list, as people and school systems save it."""

import os.path
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...game.errors import InputError
from ...game.words import count, listing, quoted
from ..base.actions import Student
from ..seats.enrolment import check_size
from .cells import MAX_BYTES
from .picks import Choice, ListQuestion, Picks, Unclear, row_numbers
from .reading import Reading, read
from .source import ENCODINGS

_FILE_NAME = re.compile(r"[^\n]*\.(csv|tsv|txt|xls[xm]?|ods|numbers)", re.IGNORECASE)


@dataclass(frozen=True)
class Skipped:
    """A row that was left out, numbered as in a spreadsheet."""

    row: int
    text: str
    why: str


@dataclass(frozen=True, repr=False)
class Roster(Sequence[Student]):
    """The students, in order. It displays with how it was read, and why other rows were skipped."""

    students: tuple[Student, ...]
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]

    def __getitem__(self, index: int | slice) -> Any:
        return self.students[index]

    def __len__(self) -> int:
        return len(self.students)

    def __repr__(self) -> str:
        listed = [f"  {each.name}" + (f" ({each.id})" if each.id else "") for each in self]
        skipped = [f"Skipped row {it.row} {quoted(it.text)}: {it.why}." for it in self.skipped]
        heading = f"{count(len(self), 'student', 'students')}:"
        return "\n".join([heading, *listed, *self.notes, *skipped])


def read_roster(
    source: str | bytes | os.PathLike[str],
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
    """Return the class that a reading found, or raise `Unclear` if anything is in doubt."""
    if question := reading.question:
        raise Unclear(question.why, reading.labels, _how_to_settle(question, reading))
    students = tuple(line.student for line in reading.lines if line.student and not line.verdict)
    check_size(students)
    source, notes = reading.source, reading.notes
    if others := listing(repr(title) for title in source.sheets if title != source.sheet):
        notes = [f"Only the sheet {source.sheet!r} was read. For {others}, give sheet=.", *notes]
    if source.encoding and not source.encoding.startswith(("utf", "ascii")):
        notes = [f"It was read as {ENCODINGS.get(source.encoding, source.encoding)}.", *notes]
    skipped = (Skipped(it.row, it.text, it.verdict.why) for it in reading.lines if it.verdict)
    return Roster(students, tuple(skipped), tuple(notes))


def _how_to_settle(question: ListQuestion, reading: Reading) -> str:
    """Say which argument of `read_roster` answers a question."""
    if ways := [f'\nFor “{name}”, give encoding="{e}".' for e, name in question.spellings.items()]:
        return f"Say so in p2.read_roster, and enrol its result.{''.join(ways)}"
    return {
        "encoding": 'If you know its encoding, give it, like encoding="cp1250".',
        "sheet": f"Pick one, like sheet={reading.source.sheet!r}.",
        "rows": f"Pick: keep={list(question.rows)} if so, or drop={list(question.rows)} if not.",
        "id": f'Pick, like id="C" or id=False, from {listing(reading.labels, 12)}.',
    }.get(question.about, "")


def _content(source: object) -> str | bytes:
    """Return the bytes of the file that `source` names, or else `source` itself."""
    if not isinstance(source, str | bytes | os.PathLike):
        raise InputError(f"Give a file's name, or the names as text, not {quoted(source)}.")
    name = str(source).strip().strip('"')
    is_path = _FILE_NAME.fullmatch(name) or os.path.isfile(name)  # noqa: PTH113 (it never raises)
    if isinstance(source, bytes) or (isinstance(source, str) and not is_path):
        return source
    try:
        with (path := Path(name).expanduser()).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        why = f"{path.absolute()} cannot be opened ({getattr(error, 'strerror', error)})."
        raise InputError(f"{why} Check its name.") from None
